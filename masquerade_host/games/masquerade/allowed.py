"""Which actions each phase allows. Nothing here looks at a card."""

from masquerade_host.games.masquerade.state import State
from masquerade_host.games.masquerade.wire import HostVerb, Phase, StoryVerb
from masquerade_host.language.messages import Reason, because

IN_PLAY: tuple[Phase, ...] = ("opening", "window", "ball", "grace")
OPEN: tuple[Phase, ...] = ("dealt", *IN_PLAY, "decided")

PLAYER_PHASES: dict[str, tuple[Phase, ...]] = {
    "look": ("dealt",),
    "killed": IN_PLAY,
    "arrested": IN_PLAY,
    "confirm_arrest": IN_PLAY,
    "deny_arrest": IN_PLAY,
    "show_card": (*IN_PLAY, "decided"),
    "keep_card": (*IN_PLAY, "decided"),
    "name_arrester": (*IN_PLAY, "decided"),
    "own_arrest": (*IN_PLAY, "decided"),
    "disown_arrest": (*IN_PLAY, "decided"),
}
HOST_PHASES: dict[HostVerb, tuple[Phase, ...]] = {
    "start": ("dealt",),
    "pause": IN_PLAY,
    "resume": IN_PLAY,
    "add_time": ("dealt", *IN_PLAY),
    "end_grace": ("grace",),
    "record_kill": (*IN_PLAY, "decided"),
    "record_arrest": IN_PLAY,
    "void": OPEN,
    "remove": ("dealt", *IN_PLAY),
    "admit": ("dealt", *IN_PLAY),
    "unmask": ("decided",),
    "abandon": OPEN,
    "reveal": ("unmasked",),
    "first_kill": (*IN_PLAY, "decided"),
    "board": (*IN_PLAY, "decided"),
}
STORY_PHASES: dict[StoryVerb, tuple[Phase, ...]] = {
    "guess": (*IN_PLAY, "decided"),
    "last_words": (*IN_PLAY, "decided"),
    "vote_death": ("decided", "unmasked"),
    "confess": ("unmasked",),
}
AFTERWARDS: dict[str, tuple[Phase, ...]] = {"held": ("unmasked",), "strike": ("unmasked",)}
PHASES = dict([*PLAYER_PHASES.items(), *HOST_PHASES.items(), *STORY_PHASES.items(), *AFTERWARDS.items()])
PAPER_ONLY = ("first_kill", "board", "held")
PHONES_ONLY = (*PLAYER_PHASES, *STORY_PHASES, "strike", "record_kill", "record_arrest", "remove", "admit")
ARRESTS = ("arrested", "record_arrest", "confirm_arrest", "deny_arrest")

ONLY_A_DEATH = because("round_only_a_death", "The last assassin is gone. Only a death can still be reported.")
WHY_NOT_NOW = {
    "dealt": because("round_not_started", "The ball has not started yet."),
    "decided": because(
        "round_decided", "This round is decided. Only the host can now add a late death or undo a mistake."
    ),
    "unmasked": because("round_over", "That round is over, so nothing was recorded."),
    "abandoned": because("round_abandoned", "That round was abandoned, so nothing was recorded."),
}
WHY_NOT_IN_PLAY = {
    "end_grace": because("round_time_left", "Time has not run out."),
    "unmask": because("round_undecided", "Nobody has won yet, so the masks stay on."),
    "reveal": because("round_not_unmasked", "The round has not been unmasked."),
    "vote_death": because("round_vote_not_open", "The vote opens when the round is decided."),
}


def why_not(state: State, action: str) -> Reason | None:
    """The reason that this kind of action cannot be taken now, if there is one."""
    phase = state.phase
    if state.on_paper and action in PHONES_ONLY:
        return because(
            "round_phones_only",
            "This round is played with real cards, so only the first kill and the board are recorded.",
        )
    if not state.on_paper and action in PAPER_ONLY:
        return because("round_real_cards_only", "That is only for a round with real cards.")
    if action == "held" and phase in OPEN:
        return because("round_card_still_secret", "Keep your card a secret until the unmasking.")
    if action == "confess" and phase != "abandoned" and not state.has_shown("assassins"):
        return because("round_confession_too_early", "Nobody owns up until the TV has shown the assassins.")
    if action == "strike" and phase in OPEN:
        return because("round_last_words_sealed", "Last words are sealed until the unmasking.")
    if phase not in PHASES[action]:
        return WHY_NOT_NOW.get(phase) or WHY_NOT_IN_PLAY.get(
            action, because("round_already_started", "The ball has already started.")
        )
    if action == "record_kill" and state.stage == "dealt":
        # A leaver can decide a round before it starts.
        return WHY_NOT_NOW["dealt"]
    if action in ARRESTS and state.last_breath:
        return ONLY_A_DEATH
    if action == "first_kill" and state.has_kill:
        return because("round_first_kill_recorded", "The first kill is already recorded.")
    if action == "pause" and state.paused:
        return because("round_already_paused", "The clock is already paused.")
    if action == "resume" and not state.paused:
        return because("round_already_running", "The clock is already running.")
    if action == "add_time" and state.grace not in (None, "midnight"):
        return because(
            "round_grace_fixed", "The wait for the dying cannot be changed, but you can pause it or end it."
        )
    if action == "add_time" and state.rules.midnight_at and not state.in_opening:
        return because(
            "round_midnight_fixed",
            "Midnight is at {time}, so no time can be added or taken.",
            time=state.rules.midnight_at,
        )
    return None


def open_to_players(state: State) -> set[str]:
    return {action for action in PLAYER_PHASES if not why_not(state, action)}
