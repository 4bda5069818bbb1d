"""A game of Royal Family, its options and its actions. Seat 0 is Black and seat 1 is Red."""

from typing import Annotated, Literal

from pydantic import Field, field_serializer

from masquerade_host.games.protocol import Input, Json, Saved, Seat, TableOptions
from masquerade_host.games.royal_family.cards import Card, Suit
from masquerade_host.games.royal_family.castles import OPENING, Castles
from masquerade_host.games.royal_family.wire import Age, Reason
from masquerade_host.language.messages import label

MAX_ROUNDS = 150


class Options(TableOptions):
    # The first castle to fall decides.
    quick: bool = Field(default=False, title=label("Quick game"))


class Held(Saved):
    card: Card
    # None for the deck.
    pile: int | None


class Raid(Saved):
    """A raid that has done its damage and may still kill, kidnap or rescue."""

    card: Card
    castle: Suit


class State(Saved):
    """The top of the deck, of a pile and of the discard is the end of its list."""

    options: Options
    deck: list[Card]
    piles: list[list[Card]] = Field(default=[[], [], []])
    discard: list[Card] = Field(default=[])
    removed: list[Card] = Field(default=[])
    joker_aside: bool = False
    castles: Castles = OPENING
    damage_dealt: list[int] = Field(default=[0, 0])
    round: int = 0
    # Who takes turns 1 and 3 of this round.
    leader: Seat = 0
    turn: int = 0
    held: Held | None = None
    raid: Raid | None = None
    # Counts actions, so that a stale one can be told from a fresh one.
    step: int = 0
    winners: list[Seat] = Field(default=[])
    reason: Reason | None = None

    @field_serializer("castles")
    def _by_name(self, castles: Castles) -> list[Json]:
        return [castle._asdict() for castle in castles]

    @property
    def order(self) -> list[Seat]:
        return [self.leader, 1 - self.leader, self.leader]

    @property
    def mover(self) -> Seat:
        return self.order[self.turn]

    @property
    def age(self) -> Age:
        return "oppression" if self.joker_aside else "uprising"


Pile = Annotated[int, Field(ge=0, le=2)]
Royal = Annotated[str, Field(pattern=r"^[JQK][SCHD]$")]


class Plain(Input):
    type: Literal["draw", "rescue", "withdraw"]
    step: int


class AtPile(Input):
    type: Literal["take", "field"]
    step: int
    pile: Pile


class AtCastle(Input):
    type: Literal["persuade", "threaten", "fortify", "upgrade", "repair", "battle", "raid", "enthrone"]
    step: int
    castle: Suit


class AtRoyal(Input):
    type: Literal["assassinate", "sacrifice", "kill"]
    step: int
    victim: Royal


class Kidnap(Input):
    type: Literal["kidnap"]
    step: int
    victim: Royal
    castle: Suit
    pile: Pile | None = None


Action = Annotated[Plain | AtPile | AtCastle | AtRoyal | Kidnap, Field(discriminator="type")]
