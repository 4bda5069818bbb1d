"""What is saved of a game, and the options it is set up with."""

from pydantic import Field

from masquerade_host.games.marbles.cards import rank_of
from masquerade_host.games.marbles.moves import Marble, Move, Position, legal_moves
from masquerade_host.games.protocol import Saved, Seat, TableOptions
from masquerade_host.language.messages import label


class Options(TableOptions):
    teams: bool = Field(default=False, title=label("Teams"))
    quick: bool = Field(default=False, title=label("Quick game"))
    start_kills: bool = Field(default=False, title=label("Starting kills"))


class Deck(Saved):
    """All 54 cards in order. The last of those `drawn` lies face up."""

    cards: list[str]
    drawn: int = 0


class State(Saved):
    options: Options
    # For each seat, its side of the board: 0 to 3, clockwise.
    sides: list[int]
    decks: list[Deck]
    # For each marble, its spot as board.py counts them.
    spots: list[int]
    ready: list[Marble] = Field(default_factory=list)
    turn: Seat
    turns: int = 1
    # Cards drawn by everyone so far. An action names it, so that a late one is refused.
    draw: int = 0
    # When the card plays itself, or None if it offers a choice.
    due: int | None = None
    # How long the screens take to show the last move, at pace 1.
    showing_ms: int = 0
    resigned: list[Seat] = Field(default_factory=list)
    winners: list[Seat] = Field(default_factory=list)

    def position(self) -> Position:
        rules = self.options
        ready = frozenset(self.ready)
        return Position(tuple(self.sides), tuple(self.spots), ready, rules.teams, rules.start_kills)

    def take(self, position: Position) -> None:
        self.spots, self.ready = list(position.spots), sorted(position.ready)

    def card(self) -> str:
        deck = self.decks[self.turn]
        return deck.cards[deck.drawn - 1]

    def moves(self) -> tuple[Move, ...]:
        return () if self.winners else legal_moves(self.position(), self.turn, rank_of(self.card()))

    def goal(self) -> int:
        """How many marbles a player, or a team, needs in the lanes."""
        return (2 if self.options.quick else 4) * (2 if self.options.teams else 1)
