"""The host's corrections: voids, leavers and latecomers."""

from random import Random

from masquerade_host.games.errors import IllegalAction
from masquerade_host.games.masquerade import card_first, clock
from masquerade_host.games.masquerade.deal import PLAYER_COUNTS
from masquerade_host.games.masquerade.reports import add_entry, forget
from masquerade_host.games.masquerade.state import BOARD_ROLES, Entry, Player, State
from masquerade_host.games.masquerade.wire import Role
from masquerade_host.language.messages import because

NOBLES: tuple[Role, ...] = ("black_noble", "red_noble")


def going_with(state: State, entry_id: str) -> list[Entry]:
    """The entry, and every later one that involves the same players, however indirectly."""
    going: list[Entry] = []
    involved: set[str] = set()
    for entry in state.log:
        if entry.id == entry_id or involved.intersection(entry.players):
            going.append(entry)
            involved.update(entry.players)
    if not going:
        raise IllegalAction(
            because("round_no_such_entry", "That entry is not in the log. It may have been undone already.")
        )
    if going[0].kind == "void":
        raise IllegalAction(
            because(
                "round_undo_of_undo", "An undo cannot be undone. Record the kill or arrest again instead."
            )
        )
    return going


def _showed_card(state: State, entry: Entry) -> bool:
    if not entry.players:
        return False
    return entry.kind in ("arrest", "show_card") or state.player(entry.players[0]).card in BOARD_ROLES


def _undo(state: State, entry: Entry) -> None:
    for change in entry.changes:
        player = state.player(change.player)
        if entry.kind == "admit":
            state.players.remove(player)
            state.claims = {target: claim for target, claim in state.claims.items() if claim.by != player.id}
        if entry.kind == "admit" or change.was != change.now:
            player.standing = change.was
            forget(state, player.id)
            state.just_out.pop(player.id, None)
    if entry.kind == "arrest":
        state.on_show.pop(entry.players[0], None)
        state.may_disown.pop(entry.id, None)
    state.log.remove(entry)


def void(state: State, entry_id: str, expected: list[str] | None, now: int) -> None:
    going = going_with(state, entry_id)
    if expected is not None and expected != [entry.id for entry in going]:
        raise IllegalAction(
            because(
                "round_log_changed",
                "The log has changed since you looked. Check what goes with this entry again.",
            )
        )
    seen = list(dict.fromkeys(entry.players[0] for entry in going if _showed_card(state, entry)))
    had_kill = state.has_kill
    out = [player for player in state.players if player.standing == "out"]
    for entry in reversed(going):
        _undo(state, entry)
    card_first.forget_voided_feathers(state)
    card_first.keep_reprisals(state, now)
    back = [player.id for player in out if player.standing != "out" and player in state.players]
    add_entry(state, now, [], kind="void", voided=going, seen=seen, back=back)
    if state.rules.opening and had_kill and not state.has_kill:
        clock.restore_opening(state)
    clock.settle(state, now)


def remove(state: State, player: Player, now: int) -> None:
    if player.standing == "out":
        raise IllegalAction(because("round_leaver_already_out", "That player is already out."))
    add_entry(state, now, [(player, "out")], kind="leave")
    clock.settle(state, now)


def admit(state: State, player_id: str, now: int, rng: Random) -> None:
    if any(player.id == player_id for player in state.players):
        raise IllegalAction(because("round_already_in", "That guest is already in this round."))
    if len(state.players) >= PLAYER_COUNTS[-1]:
        raise IllegalAction(
            because("round_full", "A round holds at most {most} players.", most=PLAYER_COUNTS[-1])
        )
    player = Player(id=player_id, card=rng.choice(NOBLES))
    state.players.append(player)
    add_entry(state, now, [(player, "masked")], kind="admit")
