"""Arrests whose card comes first, and settling afterwards who made them.

Only a guard is ever named, and who is a guard is public, so no refusal here depends on a face-down card.
"""

from masquerade_host.games.errors import IllegalAction, NotYours
from masquerade_host.games.masquerade import clock, reports
from masquerade_host.games.masquerade.state import Entry, Player, State
from masquerade_host.games.masquerade.wire import Standing
from masquerade_host.language.messages import because

DISOWN_MS = 60_000
NOT_A_GUARD = because(
    "round_named_not_a_guard",
    "Only someone who was a guard at that arrest can be named for it. For anyone else, pick “No feather”.",
)


def _is_feathered(state: State, player: Player) -> bool:
    return reports.counts_as(state, player) == "guard"


def arrest(state: State, target: Player, standing: Standing, by_id: str | None, now: int) -> None:
    if target.id in state.on_show:
        raise IllegalAction(reports.ALREADY_RECORDED)
    reports.check_fits(target, standing)
    present = (player for player in state.players if player.standing != "out" or player.id in state.just_out)
    guards = [player.id for player in present if player is not target and _is_feathered(state, player)]
    if by_id is not None and by_id not in guards:
        raise IllegalAction(NOT_A_GUARD)
    if by_id is not None and reports.is_recorded(state, state.player(by_id), target, now):
        raise IllegalAction(reports.ALREADY_RECORDED)
    outcome = (target, reports.after_arrest(target))
    reports.add_entry(state, now, [outcome], kind="arrest", settled=False, guards=guards)
    state.on_show[target.id] = now + reports.ON_SHOW_MS
    if by_id is not None:
        _settle(state, state.log[-1], by_id, now)
    clock.settle(state, now)


def find_arrest(state: State, entry_id: str) -> Entry:
    for entry in state.log:
        if entry.id == entry_id and entry.kind == "arrest":
            return entry
    raise IllegalAction(
        because("round_no_such_arrest", "That arrest is not in the log. It may have been undone.")
    )


def _was_wrongful(state: State, entry: Entry) -> bool:
    return state.player(entry.players[0]).card != "assassin"


def _settle(state: State, entry: Entry, by_id: str | None, now: int) -> None:
    if entry.settled:
        raise IllegalAction(because("round_arrest_settled", "Who made that arrest is already settled."))
    if by_id is not None:
        if by_id not in entry.guards:
            raise IllegalAction(NOT_A_GUARD)
        by = state.player(by_id)
        entry.changes.append(
            reports.move(state, by, "out" if _was_wrongful(state, entry) else by.standing, now)
        )
        entry.by_standing = "guard"
        state.may_disown[entry.id] = now + DISOWN_MS
    entry.settled = True


def name(state: State, entry_id: str, by_id: str | None, namer: Player | None, now: int) -> None:
    """A `namer` of None is the host."""
    entry = find_arrest(state, entry_id)
    if namer and namer.id != entry.players[0]:
        raise NotYours(
            because(
                "round_not_your_arrest", "Only the player who was arrested, or the host, can say who did it."
            )
        )
    _settle(state, entry, by_id, now)


def own(state: State, entry_id: str, guard: Player, now: int) -> None:
    entry = find_arrest(state, entry_id)
    if not entry.settled and guard.id not in entry.guards:
        raise IllegalAction(
            because(
                "round_owner_not_a_guard", "Only someone who was a guard at that arrest can own up to it."
            )
        )
    _settle(state, entry, guard.id, now)


def disown(state: State, entry_id: str, guard: Player, now: int) -> None:
    entry = find_arrest(state, entry_id)
    change = entry.arrester
    if change is None or change.player != guard.id or entry.id not in state.may_disown:
        raise IllegalAction(
            because(
                "round_cannot_disown",
                "Only the guard who was named can say that, within a minute. See the host.",
            )
        )
    del state.may_disown[entry.id], entry.changes[1]
    entry.settled, entry.by_standing = False, None
    if change.was != change.now:
        guard.standing = change.was
        state.just_out.pop(guard.id, None)
    keep_reprisals(state, now)


def forget_voided_feathers(state: State) -> None:
    """For good: a feather that is earned again later was not worn at an earlier arrest."""
    feathered = {player.id for player in state.players if _is_feathered(state, player)}
    for entry in state.log:
        entry.guards = [guard for guard in entry.guards if guard in feathered]


def keep_reprisals(state: State, now: int) -> None:
    """A guard may be named for a wrongful arrest while out for another reason. If that reason has just been
    taken back, the arrest puts them out instead."""
    for entry in state.log:
        change = entry.arrester
        if change and entry.by_standing == "guard" and change.was == "out":
            guard = state.player(change.player)
            if guard.standing != "out":
                after = "out" if _was_wrongful(state, entry) else guard.standing
                entry.changes[1] = reports.move(state, guard, after, now)
