"""The one contract between a game and the table that runs it.

A game is rules only. Time arrives as `now` and chance as `rng`.

* `apply`, `expire` and `resign` change the state in place and return what happened. They check
  everything before they change anything, so a refusal leaves the state as it was.
* `now` is table time in milliseconds. It is 0 at setup and stands still while the server is down.
* Events are public facts, as data: `{"kind": ..., ...}`. The browser makes the sentences.
* A view names each thing that it shows, in plain JSON types, and shares nothing mutable with
  the state. It does not depend on the time: a countdown goes through `clock`.
* What goes to a client is declared once, as TypedDicts in the game's `wire.py`, and given to `Game` as
  type parameters. The pages' TypeScript types are generated from them.
* The state holds any choice that is awaited. The contract has no "current player", as some games have none.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Literal, Protocol, Self, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter
from typing_extensions import ReadOnly, TypedDict

from masquerade_host.games.errors import Malformed, validated
from masquerade_host.language.messages import Message, because, label
from masquerade_host.language.wire import Coded

# JSON whose shape is not known yet: a request's body, or a state saved by an older release.
Json = dict[str, Any]
Seat = int
# A passer-by is whoever scanned a table's own QR code.
Actor = Seat | Literal["host", "passer-by"]
# The levels that a game's own bot plays at. "random" is the same in every game, so no game implements it.
Skill = Literal["easy", "normal", "hard"]
Level = Literal["random", Skill]
LEVELS: tuple[Level, ...] = get_args(Level)

NEEDS_EXACTLY = because(
    "wrong_player_count",
    "{game} needs {count} player, not {given}.",
    "{game} needs {count} players, not {given}.",
)
NEEDS_BETWEEN = because("player_count_out_of_range", "{game} needs {least} to {most} players, not {given}.")


class Saved(BaseModel):
    """Base of everything that is stored. A new field needs a default, so that old saves still open."""

    model_config = ConfigDict(extra="forbid")


class Input(BaseModel):
    """Base of everything that comes from outside: actions, options and request bodies."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, allow_inf_nan=False)


class TableOptions(Input):
    """`pace` multiplies every wait: for a bot, a forced move or a response."""

    pace: float = Field(default=1, ge=0, le=10, title=label("Pace"))


@dataclass(frozen=True)
class Seating:
    """What a game is set up from: one id per seat."""

    players: Sequence[str]


class Library(Protocol):
    """What the host has loaded for a game, such as card packs, as named entries of text.

    Each load is an edition, which never changes. A state can hold its number in place of a copy of it.
    """

    def editions(self) -> list[int]:
        """Those that are loaded now."""

    def names(self, editions: Sequence[int], tag: str) -> list[str]:
        """The entries that have this tag."""

    def texts(self, editions: Sequence[int], names: Sequence[str]) -> dict[str, str]:
        """Each of these entries that exists, from the first edition that has it."""


@dataclass(frozen=True)
class Clock:
    """A countdown that had `left_ms` to go at table time `since`, or stands still if that is None."""

    left_ms: int
    since: int | None

    def remaining(self, now: int) -> int:
        return self.left_ms if self.since is None else max(0, self.left_ms - (now - self.since))


class AnyOffer(TypedDict):
    """An entry of `actions`."""

    type: ReadOnly[str]


class PasserByOffer(AnyOffer):
    """What a passer-by may do. `label` is the text of its button, in English."""

    label: str
    label_coded: Coded


class AnyEvent(TypedDict):
    kind: ReadOnly[str]


class AnyTableResult(TypedDict):
    # Empty in a draw.
    winners: ReadOnly[list[Seat]]
    reason: ReadOnly[str]


AnyView = Mapping[str, object]

StateT = TypeVar("StateT", bound=Saved)
OptionsT = TypeVar("OptionsT", bound=Input)
TableOptionsT = TypeVar("TableOptionsT", bound=TableOptions)
ActionT = TypeVar("ActionT", bound=Input)
OfferT = TypeVar("OfferT", bound=AnyOffer)
PublicT = TypeVar("PublicT", bound=AnyView)
PrivateT = TypeVar("PrivateT", bound=AnyView)
EventT = TypeVar("EventT", bound=AnyEvent)
ResultT = TypeVar("ResultT", bound=AnyView)
TableResultT = TypeVar("TableResultT", bound=AnyTableResult)


class SeatView(TypedDict, Generic[PublicT, PrivateT, OfferT]):
    """All that one seat knows, and so all that its bot is given."""

    seat: Seat
    public: PublicT
    private: PrivateT
    actions: list[OfferT]


class Game(ABC, Generic[StateT, OptionsT, ActionT, OfferT, PublicT, PrivateT, EventT, ResultT]):
    """An action is what a player posts, once parsed. An offer is an action as a view lists it."""

    id: str
    title: str
    seat_counts: range
    state_type: type[StateT]
    options_type: type[OptionsT]
    action_type: TypeAdapter[ActionT]
    # Raise it when a saved state no longer validates, and teach `migrate` the step.
    state_version = 1

    @abstractmethod
    def setup(self, seating: Seating, options: OptionsT, rng: Random) -> tuple[StateT, list[EventT]]: ...

    @abstractmethod
    def actions(self, state: StateT, actor: Actor) -> list[OfferT]:
        """What the actor may do now. At a table game each entry is a whole action, marked with
        its moment so that a late one can be refused."""

    @abstractmethod
    def apply(self, state: StateT, actor: Actor, action: ActionT, now: int, rng: Random) -> list[EventT]:
        """Carry out the action, or raise IllegalAction or NotYours with the reason."""

    @abstractmethod
    def public_view(self, state: StateT) -> PublicT:
        """What anyone may see. The table adds keys of its own, which the game must not use."""

    @abstractmethod
    def private_view(self, state: StateT, seat: Seat) -> PrivateT: ...

    @abstractmethod
    def result(self, state: StateT) -> ResultT | None:
        """None until decided."""

    def deadline(self, state: StateT) -> int | None:
        """The table time at which `expire` is next due."""
        return None

    def expire(self, state: StateT, now: int, rng: Random) -> list[EventT]:
        """Do what was due at the deadline, which is `now`."""
        return []

    def clock(self, state: StateT) -> Clock | None:
        """The countdown that everyone sees, if there is one."""
        return None

    def migrate(self, saved: Json, version: int) -> Json:
        """Turn a state saved at `version` into one of `version + 1`."""
        raise ValueError(f"{self.title} has no migration from version {version}")

    def check_setup(self, seat_count: int, options: OptionsT) -> None:
        """Raise Malformed if these options do not suit this many seats."""
        if seat_count not in self.seat_counts:
            low, high = self.seat_counts[0], self.seat_counts[-1]
            wrong = NEEDS_EXACTLY.fill(count=low) if low == high else NEEDS_BETWEEN.fill(least=low, most=high)
            raise Malformed(wrong.fill(game=Message(self.title), given=seat_count))

    def parse_options(self, options: object) -> OptionsT:
        return validated(self.options_type, options)

    def parse_action(self, action: object) -> ActionT:
        return validated(self.action_type, action)


class TableGame(Game[StateT, TableOptionsT, ActionT, OfferT, PublicT, PrivateT, EventT, TableResultT]):
    """A game of the games room. The table passes `apply` only seats, and passers-by if they are welcome."""

    # Whether a shared device must be handed over between seats.
    has_secrets = False
    # Limits and defaults that the game's pages need before any view. Its type is `Constants` in `wire.py`.
    constants: AnyView = {}  # noqa: RUF012

    @abstractmethod
    def resign(self, state: StateT, seat: Seat, now: int, rng: Random) -> list[EventT]:
        """Take the seat out of a game that is not yet decided."""

    @abstractmethod
    def bot(self, view: SeatView[PublicT, PrivateT, OfferT], level: Skill, rng: Random) -> OfferT | None:
        """Choose one of the view's actions, or None to wait for the next change. Runs in another process."""

    @abstractmethod
    def turns(self, state: StateT) -> int:
        """How long the game has run, for `simulate`."""

    def with_library(self, library: Library) -> Self:
        """The game as a table runs it. One that uses what the host has loaded returns a copy that can."""
        return self

    def waiting_on(self, state: StateT, seat_count: int) -> list[Seat]:
        """Whose move it is. This is public, and only these seats' bots are asked."""
        return [seat for seat in range(seat_count) if self.actions(state, seat)]

    def bot_pause_ms(self, state: StateT, seat: Seat) -> int:
        """How long a bot lingers at pace 1, so that people can follow."""
        return 1200

    def welcomes_passers_by(self, options: TableOptionsT) -> bool:
        """Whether the table gets a QR code with which anyone can act as "passer-by"."""
        return False


# Any game, to code that runs them all. It knows of each type only what every game's has.
AnyGame = Game[Any, Any, Any, Any, Any, Any, Any, Any]
AnyTableGame = TableGame[Any, Any, Any, AnyOffer, AnyView, AnyView, AnyEvent, AnyTableResult]
AnySeatView = SeatView[AnyView, AnyView, AnyOffer]
