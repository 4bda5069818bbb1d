"""Marbles' views, events and result, as clients get them."""

from typing import Literal

from typing_extensions import TypedDict

from masquerade_host.games.protocol import Seat, SeatView

# As board.py names them, such as "track-12", "lane-1", "bullseye" and "home".
Hole = str
Suit = Literal["spades", "hearts", "diamonds", "clubs"]
StuckReason = Literal[
    "needs_start_card", "start_taken", "needs_face_card", "blocked", "overshoots", "forward_only", "arrived"
]


class CardView(TypedDict):
    """A joker has no suit."""

    rank: str
    suit: Suit | None


class PlayerView(TypedDict):
    side: int
    partner: Seat | None
    in_lane: int
    card: CardView | None
    cards_left: int
    resigned: bool


class MarbleView(TypedDict):
    seat: Seat
    hole: Hole
    ready: bool


class PartView(TypedDict):
    marble: int
    steps: int
    to: Hole


class Route(PartView):
    path: list[Hole]


class StuckMarble(TypedDict):
    marble: int
    reason: StuckReason


class TurnView(TypedDict):
    seat: Seat
    plays_for: Seat
    draw: int
    card: CardView
    again: bool
    play: Literal["choice", "forced", "no_move"]
    routes: list[Route]
    stuck: list[StuckMarble]


class Public(TypedDict):
    teams: bool
    start_kills: bool
    goal: int
    players: list[PlayerView]
    marbles: list[MarbleView]
    turn: TurnView | None


class Private(TypedDict):
    """No seat knows more than another."""


class MoveOffer(TypedDict):
    type: Literal["move"]
    draw: int
    parts: list[PartView]


class SwapOffer(TypedDict):
    type: Literal["swap"]
    draw: int
    marble: int
    other: int


Offer = MoveOffer | SwapOffer


class SeatCard(TypedDict):
    seat: Seat
    card: CardView


class Cut(TypedDict):
    kind: Literal["cut"]
    cards: list[SeatCard]
    highest: list[Seat]


class NoMove(SeatCard):
    kind: Literal["no_move"]


class SeatEvent(TypedDict):
    kind: Literal["shuffle", "finished", "withdrawn"]
    seat: Seat


# These three have a key called "from", which a class cannot declare.
Moved = TypedDict(
    "Moved",
    {
        "kind": Literal["move"],
        "seat": Seat,
        "card": CardView,
        "marble": int,
        "steps": int,
        "from": Hole,
        "path": list[Hole],
        "split": bool,
    },
)
Swapped = TypedDict(
    "Swapped",
    {"kind": Literal["swap"], "seat": Seat, "card": CardView, "marbles": list[int], "from": list[Hole]},
)
Killed = TypedDict("Killed", {"kind": Literal["kill"], "seat": Seat, "marble": int, "from": Hole})

GameEvent = Cut | Moved | Swapped | NoMove | Killed | SeatEvent


class Result(TypedDict):
    winners: list[Seat]
    reason: Literal["finished", "resigned"]


class Constants(TypedDict):
    """The server waits these times for a move to be shown, before it plays the next card."""

    marbles_each: int
    step_ms: int
    kill_ms: int
    swap_ms: int


BotView = SeatView[Public, Private, Offer]
