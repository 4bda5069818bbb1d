"""A match of E-Card. It has 12 rounds, each of up to five plays in which two cards meet."""

from typing import Literal

from pydantic import Field

from masquerade_host.games.protocol import Input, Saved, Seat, TableOptions
from masquerade_host.language.messages import label

Card = Literal["emperor", "citizen", "slave"]
Side = Literal["emperor", "slave"]
Reason = Literal["points", "decider", "resigned"]

SEATS = (0, 1)
ROUNDS = 12
ROUNDS_A_SIDE = 3
POINTS: dict[Side, int] = {"emperor": 1, "slave": 5}


class Options(TableOptions):
    # The sides take it in turns to place first, in place of choosing at the same time.
    ordered: bool = Field(default=False, title=label("Take turns to place first"))


class Place(Input):
    type: Literal["place"]
    card: Card
    round: int
    play: int


class Reveal(Saved):
    """One pair of cards turned over. A tie has no winner."""

    round: int
    play: int
    cards: list[Card]
    winner: Seat | None
    points: int


class State(Saved):
    options: Options
    first_emperor: Seat
    emperor: Seat
    round: int = 1
    play: int = 1
    placed: list[Card | None] = Field(default=[None, None])
    reveals: list[Reveal] = Field(default=[])
    # When the table next moves by itself: to turn the cards over, or to place the last two.
    due: int | None = None
    winner: Seat | None = None
    reason: Reason | None = None

    @property
    def decider(self) -> bool:
        return self.round > ROUNDS

    @property
    def last_play(self) -> int:
        return 2 if self.decider else 5

    @property
    def scores(self) -> list[int]:
        return [sum(reveal.points for reveal in self.reveals if reveal.winner == seat) for seat in SEATS]

    def side(self, seat: Seat) -> Side:
        return "emperor" if seat == self.emperor else "slave"

    def hand(self, seat: Seat) -> list[Card]:
        """Every earlier play of this round was a tie, and cost one Citizen."""
        cards: list[Card] = [self.side(seat)]
        cards.extend("citizen" for _ in range(self.last_play - self.play))
        if placed := self.placed[seat]:
            cards.remove(placed)
        return cards
