"""Tables as clients get them: what every table's view has, and what a table adds to a table game's."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from masquerade_host.games.protocol import AnyEvent, AnyOffer, AnyTableResult, AnyView, Level, Seat
from masquerade_host.language.wire import Coded

TableStatus = Literal["open", "playing", "waiting", "over", "closed"]
TableVerb = Literal[
    "sit",
    "decline_seat",
    "stand",
    "seat_bot",
    "resign",
    "hand_to_bot",
    "take_back",
    "carry_on",
    "rematch",
    "close",
]
# The host closed it, its players left, or its game had been over for a while.
WhyClosed = Literal["host", "left", "finished"]


class ClockView(TypedDict):
    remaining_ms: int
    running: bool


class AnyPublic(TypedDict):
    clock: ClockView | None


class TableListing(TypedDict):
    id: str
    game: str


class SharedView(TableListing):
    """The part of a table's view that is the same for every viewer."""

    public: AnyPublic


class HoldView(TypedDict):
    """Whom an open seat is kept for. `guest` is null for someone on a shared device."""

    guest: str | None
    name: str


class OccupantView(TypedDict):
    """`name` is null for an open seat. `borrowed` marks a guest who plays on another's device.
    A bot's own `name` is English, and comes with a `name_coded`."""

    name: str | None
    name_coded: NotRequired[Coded]
    guest: str | None
    bot: Level | None
    shared: bool
    borrowed: bool
    resigned: bool
    at_ball: bool
    held_for: HoldView | None


class TableSummary(TypedDict):
    status: TableStatus
    seats: list[OccupantView]
    options: dict[str, Any]


class LobbyTable(TableListing, TableSummary):
    pass


class LoggedEvent(AnyEvent):
    """Ids rise, so a board can animate the events that it has not yet seen."""

    id: int


class TablePublic(TableSummary, AnyPublic):
    """What the table adds to the game's own public view. `log` has the latest events, oldest first."""

    result: AnyTableResult | None
    waiting_on: list[Seat]
    log: list[LoggedEvent]
    rematch: str | None
    why_closed: WhyClosed | None


class SharedDeviceOffer(AnyOffer):
    as_seat: Seat


class TableOffer(TypedDict):
    type: TableVerb
    seat: NotRequired[Seat]


class Hand(TypedDict):
    """What one seat sees and may do."""

    seat: Seat | None
    private: AnyView | None
    actions: list[AnyOffer]


class Hands(Hand):
    """A shared device also gets one hand for each of its seats."""

    hands: NotRequired[list[Hand]]
    has_secrets: NotRequired[bool]


class TablePersonal(Hands):
    """The viewer's own part of a table game's view."""

    table_actions: list[TableOffer]
    device_token: str | None
