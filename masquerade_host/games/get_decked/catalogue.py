"""Every card that a deck can be built from: the core set, and the host's packs."""

from collections.abc import Iterable
from functools import cache
from itertools import count

from masquerade_host.games.get_decked.cards import Card
from masquerade_host.games.get_decked.data_files import data_text
from masquerade_host.games.get_decked.packs import read_pack
from masquerade_host.games.get_decked.species import all_species


@cache
def core_set() -> dict[str, Card]:
    return {card.name: card for card in read_pack(data_text("core.yaml")).cards}


def home_made(packs: Iterable[str]) -> dict[str, Card]:
    """The packs' cards by name. One whose name is taken gets a number, so it never changes a ready deck."""
    cards: dict[str, Card] = {}
    taken = {*core_set(), *(attack.name for kind in all_species().values() for attack in kind.attacks)}
    for text in packs:
        for card in read_pack(text).cards:
            name, numbers = card.name, count(2)
            while name in taken:
                name = f"{card.name[:72]} ({next(numbers)})"
            taken.add(name)
            cards[name] = card if name == card.name else Card(**{**card.model_dump(), "name": name})
    return cards
