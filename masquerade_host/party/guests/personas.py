"""Parts for guests to play. They are drawn without sight of the cards, and hint at no team."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from random import Random
from typing import TypeVar

from masquerade_host.games.protocol import Saved
from masquerade_host.language.messages import Message
from masquerade_host.language.translator import Translator
from masquerade_host.party.guests.persona_parts import (
    CHARACTERS,
    ESTATES,
    EVERY_OPENER,
    OPENERS,
    RANKS,
    TITLE,
)
from masquerade_host.party.wire import PersonaWords

Id = TypeVar("Id")


class Persona(Saved):
    """Each part is one of ours, by its id, or else text that stays as it was written."""

    rank_id: int | None = None
    estate_id: int | None = None
    character_id: str | None = None
    opener_id: str | None = None
    title: str = ""
    character: str = ""
    opener: str = ""

    def title_message(self) -> Message | str:
        if self.rank_id and self.estate_id:
            return TITLE.fill(rank=RANKS[self.rank_id], estate=ESTATES[self.estate_id])
        return self.title

    def words(self, t: Translator) -> PersonaWords:
        return {
            "title": t(self.title_message()),
            "character": t(CHARACTERS[self.character_id]) if self.character_id else self.character,
            "opener": t(EVERY_OPENER[self.opener_id]) if self.opener_id else self.opener,
        }

    def rewritten(self, title: str, character: str) -> "Persona":
        return Persona(title=title, character=character, opener_id=self.opener_id, opener=self.opener)


def draw_persona(taken: Sequence[Persona], rng: Random) -> Persona:
    """A title that nobody has, and an estate, character and opener that the fewest guests have."""
    estate = _rarest(ESTATES, (persona.estate_id for persona in taken), rng)
    return Persona(
        estate_id=estate,
        rank_id=_rarest(RANKS, (persona.rank_id for persona in taken if persona.estate_id == estate), rng),
        character_id=_rarest(CHARACTERS, (persona.character_id for persona in taken), rng),
        opener_id=_rarest(OPENERS, (persona.opener_id for persona in taken), rng),
    )


def _rarest(choices: Collection[Id], used: Iterable[object], rng: Random) -> Id:
    uses = Counter(used)
    fewest = min(uses[choice] for choice in choices)
    return rng.choice([choice for choice in choices if uses[choice] == fewest])
