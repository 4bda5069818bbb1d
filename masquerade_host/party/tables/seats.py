"""Who sits at a table game, and the things that players do to the table rather than in the game."""

from typing import Annotated

from pydantic import Field

from masquerade_host.games.protocol import Input, Json, Level, Saved
from masquerade_host.party.tables.wire import TableVerb

DEFAULT_LEVEL: Level = "normal"


class Occupant(Saved):
    """An open seat has none of these. A guest whose seat was handed to a bot has `guest` and `bot`."""

    guest: str | None = None
    # Someone playing on the shared device, known only by name.
    name: str | None = None
    bot: Level | None = None
    shared: bool = False
    resigned: bool = False

    @property
    def is_person(self) -> bool:
        return self.guest is not None or self.name is not None

    @property
    def is_open(self) -> bool:
        return not self.is_person and self.bot is None


class TableDetails(Saved):
    options: Json
    seats: list[Occupant]
    opened_by: str | None = None
    # Its guests were called back to the ball.
    waiting: bool = False
    closed: bool = False
    rematch: str | None = None
    device_token: str | None = None
    passer_by_token: str | None = None
    log: list[Json] = Field(default_factory=list)
    events_made: int = 0
    moved_at: int = 0


class BotSeat(Input):
    bot: Level


class SharedSeat(Input):
    shared: str


SeatRequest = str | BotSeat | SharedSeat | None


class TableAction(Input):
    type: TableVerb
    seat: Annotated[int, Field(ge=0, le=7)] | None = None
    level: Level = DEFAULT_LEVEL
    as_seat: int | None = None
