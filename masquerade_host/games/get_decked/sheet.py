"""Cards as rows, for nanDECK and spreadsheets."""

from collections.abc import Iterable

from masquerade_host.games.get_decked.cards import Card
from masquerade_host.games.get_decked.wording import face

COLUMNS = (
    "name",
    "deck",
    "category",
    "rarity",
    "damage",
    "element",
    "slots",
    "action_text",
    "flavor_text",
    "icon",
)


def rows(cards: Iterable[Card]) -> list[list[str]]:
    table = [list(COLUMNS)]
    for card in cards:
        cells: dict[str, object] = {
            **face(card),
            "slots": " ".join(card.slots),
            "action_text": face(card)["text"],
        }
        table.append(["" if cells[column] is None else str(cells[column]) for column in COLUMNS])
    return table
