"""Royal Family's views, events and result, as clients get them."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from masquerade_host.games.protocol import Seat, SeatView
from masquerade_host.games.royal_family.cards import Card, Suit
from masquerade_host.language.wire import Coded

Age = Literal["uprising", "oppression"]
Phase = Literal["draw", "act", "sacrifice", "raid", "over"]
CastleStatus = Literal["undeveloped", "active", "fallen"]
Reason = Literal["conquest", "first_castle", "round_limit", "resigned"]
SwayOutcome = Literal["added", "squared", "wiped", "joined"]
WallMove = Literal["fortify", "upgrade", "repair"]
# What a card in hand can be used for.
Use = Literal["persuade", "threaten", WallMove, "battle", "raid", "enthrone", "assassinate"]
MoveType = Literal[Use, "draw", "take", "field", "sacrifice", "kill", "kidnap", "rescue", "withdraw"]


class CastleView(TypedDict):
    suit: Suit
    seat: Seat
    status: CastleStatus
    wall: Card | None
    siege: list[Card]
    wall_left: int
    royals: list[Card]
    damage: list[Card]
    damage_total: int
    prisoner: Card | None
    persuasion: list[Card]
    threats: list[Card]
    support: int


class HeldView(TypedDict):
    """`pile` is null for the deck."""

    card: Card
    pile: int | None


class RaidView(TypedDict):
    card: Card
    castle: Suit


class Public(TypedDict):
    phase: Phase
    quick: bool
    round: int
    last_round: int
    age: Age
    order: list[Seat]
    turn: int
    deck_size: int
    piles: list[list[Card]]
    discard: list[Card]
    removed: list[Card]
    castles: list[CastleView]
    damage_dealt: list[int]
    held: HeldView | None
    raid: RaidView | None


class Flopped(TypedDict):
    kind: Literal["flop"]
    round: int
    cards: list[Card]
    leader: Seat


class AgeTurned(TypedDict):
    kind: Literal["joker"]
    age: Age


class Reshuffled(TypedDict):
    kind: Literal["reshuffle"]


class Played(TypedDict):
    seat: Seat
    card: Card


class Drew(Played):
    kind: Literal["drew"]
    pile: int | None


class Fielded(Played):
    kind: Literal["field"]
    pile: int
    covered: Card | None


class Assassinated(Played):
    kind: Literal["assassinate"]
    victim: Card


class Sacrificed(Played):
    """An assassin from the deck has no victim if its drawer has no royal."""

    kind: Literal["sacrifice"]
    victim: Card | None


class PlayedAtCastle(Played):
    castle: Suit


class Placed(PlayedAtCastle):
    kind: Literal[WallMove, "enthrone"]


class Swayed(PlayedAtCastle):
    kind: Literal["persuade", "threaten"]
    outcome: SwayOutcome
    support: int
    discarded: list[Card]


class Battled(PlayedAtCastle):
    kind: Literal["battle"]
    wall_left: int


class Rescue(TypedDict):
    """Both are left out if the dungeon was empty. A homeless royal's castle has fallen."""

    rescued: NotRequired[Card]
    homeless: NotRequired[bool]


class Raided(PlayedAtCastle, Rescue):
    kind: Literal["raid"]
    damage: int
    total: int
    fell: bool


class Rescued(Rescue):
    kind: Literal["rescue"]
    seat: Seat


class Killed(TypedDict):
    kind: Literal["kill"]
    seat: Seat
    victim: Card


class Kidnapped(TypedDict):
    kind: Literal["kidnap"]
    seat: Seat
    victim: Card
    castle: Suit
    released: Card | None
    pile: int | None


class Resigned(TypedDict):
    kind: Literal["resigned"]
    seat: Seat


GameEvent = (
    Flopped
    | AgeTurned
    | Reshuffled
    | Drew
    | Fielded
    | Assassinated
    | Sacrificed
    | Placed
    | Swayed
    | Battled
    | Raided
    | Rescued
    | Killed
    | Kidnapped
    | Resigned
)


class MoveTarget(TypedDict):
    castle: NotRequired[Suit]
    victim: NotRequired[Card]
    pile: NotRequired[int]


class Offer(MoveTarget):
    type: MoveType
    step: int


class Blocked(MoveTarget):
    """A move that is not allowed. The type "use" stands for every use of the card."""

    type: Literal[MoveType, "use"]
    reason: str
    reason_coded: Coded


class Private(TypedDict):
    """`offers`: what each pile's top card is good for. `outlook`: the event that each action would cause."""

    offers: list[list[MoveType]]
    outlook: list[GameEvent | None]
    blocked: list[Blocked]


class Result(TypedDict):
    winners: list[Seat]
    reason: Reason


class Constants(TypedDict):
    support_to_join: int
    damage_to_fall: int
    can_be_drawn: bool


BotView = SeatView[Public, Private, Offer]
