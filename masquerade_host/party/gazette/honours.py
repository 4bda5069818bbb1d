"""The honours' names. A test holds them equal to the pages' own, in games/masquerade/words.ts."""

from masquerade_host.games.masquerade.wire import Award, AwardKind
from masquerade_host.language.messages import Message, msg, plural
from masquerade_host.language.translator import Translator

HONOURS: dict[AwardKind, tuple[Message, Message]] = {
    "sharpest_eye": (
        msg("The Sharpest Eye"),
        plural("Arrested {count} assassin", "Arrested {count} assassins"),
    ),
    "own_goal": (
        msg("The Own Goal"),
        plural(
            "Arrested {count} assassin from their own side", "Arrested {count} assassins from their own side"
        ),
    ),
    "never_caught": (msg("The Shadow"), msg("Never caught")),
    "plain_sight": (msg("Hidden in Plain Sight"), msg("Never exposed as a magistrate")),
    "first_to_fall": (msg("First to Fall"), msg("Died before it was fashionable")),
    "twice_killed": (msg("The Encore"), msg("Was killed twice in one night")),
    "wrong_wrist": (
        msg("The Wrong Suspect"),
        plural("Made {count} wrongful arrest", "Made {count} wrongful arrests"),
    ),
    "deadliest_blade": (
        msg("The Deadliest Blade"),
        plural("Owned up to {count} victim", "Owned up to {count} victims"),
    ),
    "friendly_fire": (
        msg("Friendly Fire"),
        plural("Killed {count} of their own side", "Killed {count} of their own side"),
    ),
    "best_death": (msg("The Best Death"), plural("Won {count} vote", "Won {count} votes")),
    "sharpest_ghost": (
        msg("The Sharpest Ghost"),
        plural("Guessed {count} assassin from beyond", "Guessed {count} assassins from beyond"),
    ),
}


def honour_words(award: Award, t: Translator) -> tuple[str, str]:
    """Its title, and why it was given."""
    title, why = HONOURS[award["kind"]]
    return t(title), t(why.fill(count=award["count"]))
