"""The words on the printed cards, and the lists in the printed rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from masquerade_host.extensions.get_decked.type_size import type_size
from masquerade_host.games.get_decked.cards import Card
from masquerade_host.games.get_decked.elements import combine, name_of, tables
from masquerade_host.games.get_decked.sentences import sentences
from masquerade_host.games.get_decked.species import all_species
from masquerade_host.games.get_decked.vocabulary import ELEMENTS, KINDS, RARITIES, SLOTS
from masquerade_host.games.get_decked.wording import rules_text
from masquerade_host.language.messages import Listed, Message, in_context, listed, msg
from masquerade_host.language.tags import ENGLISH
from masquerade_host.language.translator import Translator
from masquerade_host.runtime.threads import let_others_run

CARDS_A_PAGE = 9


@dataclass(frozen=True)
class Printed:
    card: Card
    kind: str
    text: str
    size: str


def _kind(card: Card) -> Message:
    kind: Message = KINDS[card.category]
    if (element := name_of(combine(card.elements))) != "Null":
        kind = in_context("kind of card", "{element} {kind}", element=ELEMENTS[element], kind=kind)
    return in_context("kind of card", "{rarity} {kind}", rarity=RARITIES[card.rarity], kind=kind)


def _printed(card: Card, words: Translator) -> Printed:
    kind = words(_kind(card))
    text = rules_text(card) if words.language == ENGLISH else words(listed(sentences(card), "sentences"))
    return Printed(card, kind, text, type_size(card, kind, text))


def pages(cards: Sequence[Card], words: Translator) -> list[list[Printed]]:
    made = []
    for start in range(0, len(cards), CARDS_A_PAGE):
        let_others_run()
        made.append([_printed(card, words) for card in cards[start : start + CARDS_A_PAGE]])
    return made


def _counted(places: Iterable[tuple[str, int]]) -> Listed:
    several = msg("{slot}\u00a0×{count}")
    return listed(
        (
            several.fill(slot=SLOTS[name], count=count) if count > 1 else SLOTS[name]
            for name, count in places
            if count
        ),
        "commas",
    )


def slots_to_fill(species: str) -> tuple[Listed, Listed]:
    """Those that it must fill, and those that it may."""
    slots = all_species()[species].slots.items()
    return (
        _counted((name, slot.required) for name, slot in slots),
        _counted((name, slot.count - slot.required) for name, slot in slots),
    )


def matchups() -> list[tuple[Message, Listed, Listed]]:
    """Each element, with those that it is strong against and weak against."""

    def named(elements: list[str]) -> Listed:
        return listed((ELEMENTS[name] for name in elements), "commas")

    rows = tables()["matchups"].items()
    return [(ELEMENTS[name], named(row["strong"]), named(row["weak"])) for name, row in rows]
