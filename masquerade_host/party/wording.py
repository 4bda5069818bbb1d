"""How each touch is told on paper. The English is the pages' own, so that it is translated once."""

from typing import NamedTuple

from masquerade_host.language.messages import Message, msg
from masquerade_host.party.wire import Touch


class TouchRules(NamedTuple):
    kill: Message
    arrest: Message


_BY_POINTING = msg("A guard or a magistrate arrests by pointing at you and shouting “Assassin!”")
TOUCHES: dict[Touch, TouchRules] = {
    "back": TouchRules(
        msg("An assassin kills by secretly squeezing your lower back."),
        msg("A guard or a magistrate arrests by lifting your wrist and shouting “Assassin!”"),
    ),
    "shoulder": TouchRules(msg("An assassin kills by secretly tapping your shoulder twice."), _BY_POINTING),
    "whisper": TouchRules(
        msg("An assassin kills by coming close to whisper “goodnight” in your ear."), _BY_POINTING
    ),
}
