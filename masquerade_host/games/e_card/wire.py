"""E-Card's views, events and result, as clients get them."""

from typing import Literal

from typing_extensions import TypedDict

from masquerade_host.games.e_card.state import Card, Reason, Reveal, Side
from masquerade_host.games.protocol import Seat, SeatView
from masquerade_host.language.wire import Coded

Phase = Literal["choosing", "turning", "last_cards", "over"]


class RevealView(TypedDict):
    round: int
    play: int
    cards: list[Card]
    winner: Seat | None
    points: int


class RoundScore(TypedDict):
    emperor: Seat
    winner: Seat | None
    points: int


class Public(TypedDict):
    phase: Phase
    round: int
    play: int
    decider: bool
    emperor: Seat
    leader: Seat | None
    ready: list[bool]
    hand_sizes: list[int]
    scores: list[int]
    rounds: list[RoundScore]
    last_reveal: RevealView | None


class Private(TypedDict):
    side: Side
    hand: list[Card]
    placed: Card | None
    why_wait: str | None
    why_wait_coded: Coded | None


class Offer(TypedDict):
    type: Literal["place"]
    card: Card
    round: int
    play: int


class SidesTaken(TypedDict):
    kind: Literal["sides"]
    round: int
    emperor: Seat


class DeciderBegun(TypedDict):
    kind: Literal["decider"]
    emperor: Seat


class Revealed(RevealView):
    kind: Literal["revealed"]


class Resigned(TypedDict):
    kind: Literal["resigned"]
    seat: Seat


GameEvent = SidesTaken | DeciderBegun | Revealed | Resigned


class Result(TypedDict):
    winners: list[Seat]
    reason: Reason
    scores: list[int]


BotView = SeatView[Public, Private, Offer]


def reveal_view(reveal: Reveal) -> RevealView:
    return {
        "round": reveal.round,
        "play": reveal.play,
        "cards": list(reveal.cards),
        "winner": reveal.winner,
        "points": reveal.points,
    }
