"""The ball's clock, the graces and the endings."""

from typing import Literal

from masquerade_host.games.errors import IllegalAction
from masquerade_host.games.masquerade.state import Countdown, Stage, State, Verdict
from masquerade_host.language.messages import because

MIN_RESTORED_OPENING_MS = 30_000
BEFORE_FIRST_KILL: tuple[Stage, ...] = ("opening", "window", "window_grace", "forfeit")


def shown_countdown(state: State) -> Countdown:
    return state.last_breath or state.countdown


def _enter(state: State, stage: Stage, left_ms: int) -> None:
    state.stage, state.countdown = stage, Countdown(left_ms=left_ms)


def _run(countdown: Countdown, running: bool, now: int) -> None:
    if running and countdown.since is None:
        countdown.since = now
    elif not running and countdown.since is not None:
        countdown.left_ms, countdown.since = countdown.clock.remaining(now), None


def _until_forfeit(state: State, now: int) -> int:
    rules = state.rules
    after = {"opening": rules.window_seconds + rules.grace_seconds, "window": rules.grace_seconds}
    return state.countdown.clock.remaining(now) + after.get(state.stage, 0) * 1000


def _follow_time_of_day(state: State, due: int, now: int) -> None:
    """Count to a midnight that nothing moves. An opening that would outlast it gives way."""
    if state.in_opening and state.stage != "dealt" and due - now <= _until_forfeit(state, now):
        state.stage = "ball"
    if state.stage in ("dealt", "ball") and not state.in_opening:
        state.countdown = Countdown(left_ms=max(0, due - now), since=now)


def set_midnight(state: State, due: int, now: int) -> None:
    state.midnight_due = due
    settle(state, now)


def runs_out_at(state: State) -> int | None:
    """A countdown to a time of day runs before the start and in a pause, but cannot run out then."""
    return None if state.paused or state.stage == "dealt" else shown_countdown(state).ends_at


def _verdict(state: State, breathed: bool) -> Verdict | None:
    if not state.living("magistrate"):
        return Verdict(winner="black", reason="magistrates_dead")
    if not state.living("assassin"):
        if state.living("magistrate") == 1 and not breathed and state.stage != "dealt":
            return None
        return Verdict(winner="red", reason="assassins_gone")
    if state.stage == "midnight":
        return Verdict(winner="red", reason="midnight")
    if state.stage == "forfeit":
        return Verdict(winner="red", reason="forfeit")
    return None


def settle(state: State, now: int, breathed: bool = False) -> None:
    """Make the result, the last breath and the running of the clocks follow the board and the stage."""
    was_decided = state.verdict is not None
    state.verdict = _verdict(state, breathed or was_decided)
    if state.verdict or state.living("assassin"):
        state.last_breath = None
    elif state.last_breath is None:
        state.last_breath = Countdown(left_ms=state.rules.grace_seconds * 1000)
    if state.verdict:
        state.paused = False
    elif was_decided and state.stage != "dealt":
        # The room has stopped playing, so a reopened round waits for the host.
        state.paused = True
    if state.verdict or state.last_breath:
        for claim in state.claims.values():
            if claim.status == "pending":
                claim.fail("lapsed", now)
    running = not (state.paused or state.verdict or state.stage == "dealt")
    _run(state.countdown, running and not state.last_breath, now)
    if state.last_breath:
        _run(state.last_breath, running, now)
    if state.midnight_due is not None and not state.verdict:
        _follow_time_of_day(state, state.midnight_due, now)


def run_out(state: State, now: int) -> None:
    """The countdown on show has reached zero."""
    rules = state.rules
    following: dict[Stage, tuple[Stage, int]] = {
        "opening": ("window", rules.window_seconds),
        "window": ("window_grace", rules.grace_seconds),
        "window_grace": ("forfeit", 0),
        "ball": ("midnight_grace", rules.grace_seconds),
        "midnight_grace": ("midnight", 0),
    }
    if state.last_breath is None:
        stage, seconds = following[state.stage]
        _enter(state, stage, seconds * 1000)
    settle(state, now, breathed=state.last_breath is not None)


def note_kill(state: State, now: int) -> None:
    """The first kill ends the opening and gives the full game."""
    if state.stage in BEFORE_FIRST_KILL:
        state.opening_left_ms = state.countdown.clock.remaining(now) if state.stage == "opening" else 0
        _enter(state, "ball", state.rules.game_seconds * 1000)


def restore_opening(state: State) -> None:
    _enter(state, "opening", max(state.opening_left_ms, MIN_RESTORED_OPENING_MS))


def start(state: State, now: int) -> None:
    if state.midnight_due is not None and state.midnight_due <= now:
        raise IllegalAction(
            because(
                "round_past_midnight",
                "It is past {time}. Abandon this round, and deal again.",
                time=str(state.rules.midnight_at),
            )
        )
    state.stage, state.started_at = "opening" if state.rules.opening else "ball", now
    settle(state, now)


def set_paused(state: State, paused: bool, now: int) -> None:
    state.paused = paused
    settle(state, now)


def add_time(state: State, seconds: int, now: int) -> None:
    if state.stage == "midnight_grace":
        if seconds <= 0:
            raise IllegalAction(
                because("round_no_time_to_take", "Midnight has struck, so there is no time left to take.")
            )
        _enter(state, "ball", seconds * 1000)
    else:
        _enter(state, state.stage, max(0, state.countdown.clock.remaining(now) + seconds * 1000))
    settle(state, now)


def finish(state: State, ending: Literal["unmasked", "abandoned"], now: int) -> None:
    """Make the round final. Nothing is due after this."""
    state.ending, state.last_breath, state.paused = ending, None, False
    if ending == "abandoned":
        state.verdict = None
    _run(state.countdown, False, now)
    state.claims, state.may_show = {}, []
    for until in state.expiries:
        until.clear()
