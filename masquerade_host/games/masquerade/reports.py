"""Kills, arrests, and the claims that come before some arrests."""

from typing import Any

from masquerade_host.games.errors import IllegalAction
from masquerade_host.games.masquerade import clock
from masquerade_host.games.masquerade.state import BOARD_ROLES, Change, Claim, Entry, Player, State
from masquerade_host.games.masquerade.wire import Standing
from masquerade_host.language.messages import because

ON_SHOW_MS = 10_000
JUST_OUT_MS = 60_000
CLAIM_MS = 60_000
SAME_ARREST_MS = 60_000
TOLD_MS = 20_000
ALREADY_RECORDED = because("round_arrest_recorded", "That arrest is already recorded, so nothing more was.")
PLAYER_IS_NOW = {
    "masked": because(
        "round_player_now_masked",
        "That player is masked, with no feather now, so this may already be recorded. Nothing more was.",
    ),
    "guard": because(
        "round_player_now_guard",
        "That player is a guard now, so this may already be recorded. Nothing more was.",
    ),
}
ARRESTER_IS_NOW = {
    "masked": because(
        "round_arrester_now_masked",
        "The arrester is masked, with no feather now. Check who it was and report it again.",
    ),
    "guard": because(
        "round_arrester_now_guard", "The arrester is a guard now. Check who it was and report it again."
    ),
}


def forget(state: State, player_id: str) -> None:
    """The player's standing has changed, so drop any claim against them and any offer to show their card."""
    state.claims.pop(player_id, None)
    if player_id in state.may_show:
        state.may_show.remove(player_id)


def _since_start(state: State, now: int) -> int:
    return 0 if state.started_at is None else now - state.started_at


def move(state: State, player: Player, after: Standing, now: int) -> Change:
    change = Change(player=player.id, was=player.standing, now=after)
    if after != player.standing:
        player.standing = after
        forget(state, player.id)
        if after == "out":
            state.just_out[player.id] = now + JUST_OUT_MS
    return change


def add_entry(state: State, now: int, outcomes: list[tuple[Player, Standing]], **details: Any) -> None:
    """Write an entry, and give each player in it their new standing."""
    changes = [move(state, player, after, now) for player, after in outcomes]
    state.entries_made += 1
    state.log.append(
        Entry(id=str(state.entries_made), at_ms=_since_start(state, now), changes=changes, **details)
    )


def check_fits(player: Player, standing: Standing) -> None:
    if player.standing == "out":
        raise IllegalAction(
            because("round_player_already_out", "That player is already out, so nothing more was recorded.")
        )
    if player.standing != standing:
        raise IllegalAction(PLAYER_IS_NOW[player.standing])


def kill(state: State, victim: Player, standing: Standing, now: int) -> None:
    check_fits(victim, standing)
    second_life = victim.standing == "masked" and victim.card not in BOARD_ROLES
    add_entry(state, now, [(victim, "guard" if second_life else "out")], kind="kill")
    if standing == "guard":
        state.may_show.append(victim.id)
    clock.note_kill(state, now)
    clock.settle(state, now)


def counts_as(state: State, by: Player) -> Standing:
    """Someone who has just gone out may have made the arrest first."""
    return state.stood_before(by.id) if by.standing == "out" else by.standing


def is_recorded(state: State, by: Player, target: Player, now: int) -> bool:
    """An arrested magistrate stands as before, so their standing cannot show that a report is a repeat."""
    return any(
        entry.kind == "arrest"
        and entry.players == [target.id, by.id]
        and entry.changes[0].was == target.standing
        and _since_start(state, now) - entry.at_ms < SAME_ARREST_MS
        for entry in state.log
    )


def after_arrest(target: Player) -> Standing:
    if target.standing == "guard" or target.card == "assassin":
        return "out"
    return "masked" if target.card == "magistrate" else "guard"


def _arrest(state: State, by: Player, target: Player, now: int, *, feathered: bool, on_trust: bool) -> None:
    by_after: Standing = "out" if feathered and target.card != "assassin" else by.standing
    state.claims.pop(target.id, None)
    add_entry(
        state,
        now,
        [(target, after_arrest(target)), (by, by_after)],
        kind="arrest",
        by_standing="guard" if feathered else "masked",
        on_trust=on_trust,
    )
    state.on_show[target.id] = now + ON_SHOW_MS
    clock.settle(state, now)


def report_arrest(
    state: State,
    by: Player,
    target: Player,
    standing: Standing,
    by_standing: Standing | None,
    now: int,
    *,
    from_host: bool = False,
    on_trust: bool = False,
) -> None:
    """Record the arrest, or leave a claim. No check here looks at a card."""
    check_fits(target, standing)
    if by is target:
        raise IllegalAction(
            because("round_self_arrest", "Nobody can arrest themselves. Pick who made the arrest.")
        )
    if is_recorded(state, by, target, now):
        raise IllegalAction(ALREADY_RECORDED)
    if by.standing == "out" and by.id not in state.just_out:
        raise IllegalAction(
            because(
                "round_arrester_long_out",
                "That arrester has been out for over a minute. Pick again, or see the host.",
            )
        )
    stood = counts_as(state, by)
    if by_standing not in (None, stood, by.standing):
        raise IllegalAction(ARRESTER_IS_NOW[stood])
    if stood == "guard":
        _arrest(state, by, target, now, feathered=True, on_trust=False)
    elif on_trust or state.rules.arrest_check == "trust":
        _arrest(state, by, target, now, feathered=False, on_trust=True)
    else:
        state.claims[target.id] = Claim(by=by.id, from_host=from_host, lapses_at=now + CLAIM_MS)


def answer_claim(state: State, by: Player, target_id: str, confirmed: bool, now: int) -> None:
    claim = state.claims.get(target_id)
    if claim is None or claim.by != by.id or claim.status != "pending":
        raise IllegalAction(
            because(
                "round_no_such_claim",
                "No such arrest is waiting for your word. It may have lapsed: report it again.",
            )
        )
    if confirmed and by.card == "magistrate":
        _arrest(state, by, state.player(target_id), now, feathered=False, on_trust=False)
        return
    claim.fail("denied", now)
    if confirmed:
        state.told_no_right[by.id] = now + TOLD_MS


def choose_to_show(state: State, player: Player, show: bool, now: int) -> None:
    if player.id not in state.may_show:
        raise IllegalAction(
            because(
                "round_cannot_show_card",
                "Only a guard who has been killed may show their card, and is asked once.",
            )
        )
    state.may_show.remove(player.id)
    if show:
        add_entry(state, now, [(player, player.standing)], kind="show_card")


def lapse(state: State, now: int) -> None:
    """End the timed states and claims that are due. A pause does not hold them up."""
    for until in state.expiries:
        for key in [key for key, end in until.items() if end <= now]:
            del until[key]
    for target, claim in list(state.claims.items()):
        if claim.lapses_at > now:
            continue
        if claim.status == "pending":
            claim.fail("lapsed", now)
        else:
            del state.claims[target]
