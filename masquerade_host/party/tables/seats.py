"""Who sits at a table game, and the things that players do to the table rather than in the game."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from masquerade_host.games.protocol import Input, Json, Level, Saved
from masquerade_host.language.messages import because, label
from masquerade_host.party.tables.wire import TableVerb, WhyClosed

DEFAULT_LEVEL: Level = "normal"
MAX_SEAT_FIELDS = 2


class Hold(Saved):
    """Whom an open seat is kept for: a guest, or someone on a shared device who has only a name."""

    guest: str | None = None
    name: str | None = None


class Occupant(Saved):
    """An open seat has no guest, name or bot. A seat that a guest handed to a bot has `guest` and `bot`."""

    guest: str | None = None
    # Someone playing on the shared device, known only by name.
    name: str | None = None
    bot: Level | None = None
    shared: bool = False
    # A guest on another guest's device. Their own link must not open the other hands on it.
    borrowed: bool = False
    resigned: bool = False
    held_for: Hold | None = None
    # Still in the round under way. None until the lobby has looked.
    at_ball: bool | None = None
    # The table time at which they last came back from the ball.
    back_at: int = 0

    @property
    def is_person(self) -> bool:
        return self.guest is not None or self.name is not None

    @property
    def is_open(self) -> bool:
        return not self.is_person and self.bot is None

    @property
    def has_device(self) -> bool:
        """Whether whoever sits here speaks for the whole shared device."""
        return self.shared and not self.borrowed


class TableDetails(Saved):
    options: Json
    seats: list[Occupant]
    opened_by: str | None = None
    # Its guests were called back to the ball.
    waiting: bool = False
    closed: bool = False
    why_closed: WhyClosed | None = None
    # Its place in the order in which the tables of the games room finished.
    finished: int | None = None
    rematch: str | None = None
    device_token: str | None = None
    passer_by_token: str | None = None
    log: list[Json] = Field(default_factory=list)
    events_made: int = 0
    moved_at: int = 0


class BotSeat(Input):
    bot: Level = Field(title=label("Bot's skill"))


class SharedSeat(Input):
    shared: str = Field(title=label("Their name"))


class SealedSeat(Input):
    """A guest on the opener's device. Their seal is their agreement, and the route checks it."""

    guest: str = Field(title=label("Who is playing"))
    seal: str = Field(title=label("Their seal"))


class InvitedSeat(Input):
    invite: str = Field(title=label("Who is playing"))


def _few_fields(seat: object) -> object:
    """Each kind of seat would otherwise list every unknown field, which is slow for thousands."""
    if isinstance(seat, dict) and len(seat) > MAX_SEAT_FIELDS:
        raise ValueError(
            because("seat_too_many_fields", "A seat has at most {most} fields", most=MAX_SEAT_FIELDS)
        )
    return seat


SeatRequest = Annotated[
    str | BotSeat | SharedSeat | SealedSeat | InvitedSeat | None, BeforeValidator(_few_fields)
]


class TableAction(Input):
    type: TableVerb
    seat: Annotated[int, Field(ge=0, le=7)] | None = Field(default=None, title=label("Seat"))
    level: Level = Field(default=DEFAULT_LEVEL, title=label("Bot's skill"))
    as_seat: int | None = None
