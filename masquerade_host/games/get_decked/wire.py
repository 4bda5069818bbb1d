"""Get Decked's views, events and result, as clients get them."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from masquerade_host.games.get_decked.cards import Category, Per, Rarity, Trait, Verb, Who
from masquerade_host.games.get_decked.elements import Element
from masquerade_host.games.get_decked.species import SpeciesId
from masquerade_host.games.protocol import PasserByOffer, Seat, SeatView
from masquerade_host.language.wire import Coded

Theme = Literal["classic", "warrior", "mage", "rogue"]
How = Literal["play", "equip", "strike", "respond"]
Change = Literal["life", "move", "deal", "draw"]
Reason = Literal["last_standing", "nobody_standing", "cannot_dress", "stalemate", "too_long", "agreed"]


class StepView(TypedDict):
    """A field at its default is left out."""

    do: Verb
    amount: NotRequired[int]
    who: NotRequired[Who]
    what: NotRequired[str]
    element: NotRequired[Element]
    per: NotRequired[Per]
    every: NotRequired[int]


class OwnWords(TypedDict):
    """The part of a card's `text` that its maker wrote, counted in code points. It is not sent twice."""

    start: int
    end: int


class Face(TypedDict):
    """What is printed on a card. `text` is English, and `text_coded` its sentences for other languages."""

    name: str
    deck: str
    category: Category
    rarity: Rarity
    icon: str
    text: str
    text_coded: list[Coded | OwnWords]
    flavor_text: str
    element: str
    damage: int | None
    traits: list[Trait]
    response: bool
    by_agreement: bool
    effects: list[StepView]


class CardView(Face):
    """One copy of a card in play."""

    id: int


class Piece(CardView):
    slot: str
    place: int
    potency: float


class PlayerView(TypedDict):
    species: SpeciesId | None
    life: int
    shield: int
    armour: int
    element: str
    resists: list[str]
    tangled: bool
    stunned: bool
    out: bool
    resigned: bool
    hand: int
    hand_limit: int
    decks: dict[str, int]
    discard: int
    top_discard: CardView | None
    worn: list[Piece]
    natural: list[CardView]
    required: int
    missing: list[str]


class TurnView(TypedDict):
    seat: Seat
    stage: Literal["draw", "act", "discard", "search"]
    to_draw: int
    equips: int
    big_move: bool


class PlayView(TypedDict):
    seat: Seat
    how: How
    card: CardView
    target: Seat | None
    piece: str | None


class WindowView(TypedDict):
    waiting: list[Seat]
    held: list[Seat]


class ProposalView(TypedDict):
    by: Seat
    change: Change
    seat: Seat
    amount: int
    card: str | None
    to: str | None
    waiting: list[Seat]
    id: int


class ChaosView(TypedDict):
    left: int
    last: Face | None


class SpeciesView(TypedDict):
    id: SpeciesId
    name: str
    quirk: str
    element: Element


class ThemeView(TypedDict):
    id: Theme
    name: str
    about: str


class Menu(TypedDict):
    species: list[SpeciesView]
    themes: list[ThemeView]


class TableMenu(Menu):
    home_made: int


class Public(TypedDict):
    phase: Literal["choosing", "playing", "over"]
    menu: TableMenu | None
    round: int
    players: list[PlayerView]
    turn: TurnView | None
    ground: list[CardView]
    stack: list[PlayView]
    window: WindowView | None
    last_played: CardView | None
    last_cancelled: bool
    to_carry_out: Face | None
    proposal: ProposalView | None
    chaos: ChaosView | None


class FitView(TypedDict):
    slot: str
    place: int
    share: bool
    replaces: list[int]
    fills: int
    shuts: int


class Hint(TypedDict):
    why_not: str | None
    why_not_coded: Coded | None
    fits: list[FitView]
    needed: list[str]


class Private(TypedDict):
    """`hints` is keyed by card id. `proposed` names the card in one's own proposal."""

    hand: list[CardView]
    search: list[CardView]
    hints: dict[str, Hint]
    proposed: str | None


class ChooseOffer(TypedDict):
    type: Literal["choose"]
    species: SpeciesId
    theme: Theme
    shuffled: bool
    home_made: bool


class DrawOffer(TypedDict):
    type: Literal["draw"]
    step: int
    equipment: int
    combat: int


class EquipOffer(TypedDict):
    type: Literal["equip"]
    step: int
    card: int
    slot: str
    place: int
    share: bool


class AimOffer(TypedDict):
    type: Literal["play", "strike"]
    step: int
    card: int
    target: Seat | None
    piece: int | None


class CardOffer(TypedDict):
    type: Literal["respond", "pick", "discard"]
    step: int
    card: int


class BareOffer(TypedDict):
    type: Literal["allow", "hold", "play_out"]
    step: int


class PassOffer(TypedDict):
    type: Literal["pass"]
    step: int
    discard: list[int]


class AcceptOffer(TypedDict):
    type: Literal["accept"]
    proposal: int


class ChaosOffer(PasserByOffer):
    type: Literal["chaos"]
    round: int


Offer = (
    ChooseOffer
    | DrawOffer
    | EquipOffer
    | AimOffer
    | CardOffer
    | BareOffer
    | PassOffer
    | AcceptOffer
    | ChaosOffer
)


class SeatEvent(TypedDict):
    kind: Literal["tangled", "stunned", "dazzled", "proposed", "agreed", "declined", "lapsed"]
    seat: Seat


class CardEvent(TypedDict):
    kind: Literal["dropped", "cancelled", "knocked_off"]
    seat: Seat
    card: str


class CountEvent(TypedDict):
    kind: Literal["drew", "recycled"]
    seat: Seat
    count: int


class Chose(TypedDict):
    kind: Literal["chose"]
    seat: Seat
    species: SpeciesId


class TurnBegan(TypedDict):
    kind: Literal["turn"]
    seat: Seat
    round: int


class Played(TypedDict):
    kind: Literal["played"]
    seat: Seat
    how: How
    card: str
    target: Seat | None


class PutOn(TypedDict):
    kind: Literal["worn"]
    seat: Seat
    card: str
    slot: str
    replaced: list[str]
    missing: int


class Hit(TypedDict):
    kind: Literal["hit"]
    seat: Seat
    amount: int
    life: int
    element: str
    matchup: int
    resisted: bool
    blocked: int


class LifeChanged(TypedDict):
    kind: Literal["life"]
    seat: Seat
    change: int
    life: int
    cause: str


class Shielded(TypedDict):
    kind: Literal["shielded"]
    seat: Seat
    amount: int


class Stolen(TypedDict):
    kind: Literal["stolen"]
    seat: Seat
    by: Seat
    card: str


class Discarded(TypedDict):
    kind: Literal["discarded"]
    seat: Seat
    cards: list[str]


class Searched(TypedDict):
    kind: Literal["searched"]
    seat: Seat
    pile: str | None


class Swept(TypedDict):
    kind: Literal["swept"]
    count: int


class HandsPassed(TypedDict):
    kind: Literal["hands_passed"]


class LeftToAgreement(TypedDict):
    kind: Literal["by_agreement"]
    card: str


class ChaosTurned(TypedDict):
    kind: Literal["chaos"]
    card: str
    scanned: bool


class Moved(TypedDict):
    kind: Literal["moved"]
    seat: Seat
    card: str | None
    to: str | None


class WentOut(TypedDict):
    kind: Literal["out"]
    seat: Seat
    resigned: bool


class Result(TypedDict):
    winners: list[Seat]
    reason: Reason


class Ended(Result):
    kind: Literal["over"]


GameEvent = (
    SeatEvent | CardEvent | CountEvent | Chose | TurnBegan | Played | PutOn | Hit | LifeChanged | Shielded
    | Stolen | Discarded | Searched | Swept | HandsPassed | LeftToAgreement | ChaosTurned | Moved | WentOut
    | Ended
)  # fmt: skip


class Constants(TypedDict):
    """`max_name_letters` is for a pack or a pair of decks, and `max_life_change` for a proposal."""

    species: list[SpeciesId]
    default_theme: Theme
    max_pack_bytes: int
    max_name_letters: int
    max_life_change: int
    can_be_drawn: bool


BotView = SeatView[Public, Private, Offer]
