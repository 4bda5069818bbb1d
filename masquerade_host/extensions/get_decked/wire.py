"""The replies of the routes for packs, cards and decks."""

from typing_extensions import TypedDict

from masquerade_host.games.get_decked.species import SpeciesId
from masquerade_host.games.get_decked.wire import Face, Menu
from masquerade_host.language.wire import Coded


class Remark(TypedDict):
    """A note on a pack."""

    line: int
    card: str | None
    message: str


class PackProblem(Remark):
    """`mended` is what to write in place of the line, where that can be told."""

    mended: str | None


class PackSummary(TypedDict):
    name: str
    cards: int
    by_agreement: int
    notes: list[Remark]


class PackPreview(PackSummary):
    """`faces` have the names that they would be played by. `lost` are only in the pack that it `replaces`."""

    faces: list[Face]
    replaces: bool
    lost: list[str]


class PackList(TypedDict):
    packs: list[PackSummary]


class PackText(TypedDict):
    name: str
    text: str


class ListedCard(Face):
    copy_limit: int
    home_made: bool
    usable_by: list[str]


class DeckPair(TypedDict):
    equipment: list[str]
    combat: list[str]


class Catalogue(Menu):
    """`ready` is keyed by species, and then by theme."""

    cards: list[ListedCard]
    ready: dict[str, dict[str, DeckPair]]


class DeckCheck(TypedDict):
    problems: list[str]
    problems_coded: list[Coded]
    advice: list[str]
    advice_coded: list[Coded]


class NamedDecks(DeckPair):
    name: str
    species: SpeciesId


class KeptDecks(NamedDecks, DeckCheck):
    pass


class DeckList(TypedDict):
    decks: list[KeptDecks]
