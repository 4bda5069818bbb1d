"""The four species, and which of their slots a card could ever go in."""

from functools import cache
from typing import Literal

from masquerade_host.games.get_decked.cards import Card
from masquerade_host.games.get_decked.data_files import data
from masquerade_host.games.get_decked.elements import Element
from masquerade_host.games.protocol import Saved

SpeciesId = Literal["human", "octopode", "spider", "centaur"]


class Slot(Saved):
    count: int = 1
    required: int = 0
    takes: list[str] = []  # noqa: RUF012
    # A limb takes everything but these.
    refuses: list[str] | None = None
    split: int = 1
    layers: Literal["thin", "light", "any"] | None = None
    horse: bool = False


class Species(Saved):
    name: str
    quirk: str
    element: Element = "Null"
    resists: list[str] = []  # noqa: RUF012
    slots: dict[str, Slot]
    attacks: list[Card] = []  # noqa: RUF012


@cache
def all_species() -> dict[str, Species]:
    table = data("species.yaml")
    for entry in table.values():
        for attack in entry.get("attacks", ()):
            attack["category"] = "weapon"
    return {name: Species.model_validate(entry) for name, entry in table.items()}


def slots_for(species: str, card: Card) -> tuple[str, ...]:
    if not card.wearable or (card.species and species not in card.species):
        return ()
    return _slots_for(species, card.category, card.slots, "horse" in card.traits)


@cache
def _slots_for(species: str, category: str, others: tuple[str, ...], horse: bool) -> tuple[str, ...]:
    def takes(name: str, slot: Slot) -> bool:
        if slot.refuses is not None:
            return category not in slot.refuses
        if horse:
            return slot.horse
        return not {category, *others}.isdisjoint(slot.takes or [name])

    return tuple(name for name, slot in all_species()[species].slots.items() if takes(name, slot))


def can_use(species: str, card: Card) -> bool:
    return bool(slots_for(species, card)) if card.wearable else not card.species or species in card.species
