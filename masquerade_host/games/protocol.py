"""The one contract between a game and the table that runs it.

A game is rules only. Time arrives as `now` and chance as `rng`.

* `apply`, `expire` and `resign` change the state in place and return what happened. They check
  everything before they change anything, so a refusal leaves the state as it was.
* `now` is table time in milliseconds. It is 0 at setup and stands still while the server is down.
* Events are public facts, as data: `{"kind": ..., ...}`. The browser makes the sentences.
* A view names each thing that it shows, in plain JSON types, and shares nothing mutable with
  the state. It does not depend on the time: a countdown goes through `clock`.
* The state holds any choice that is awaited. The contract has no "current player", as some games have none.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Literal, TypedDict, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from masquerade_host.games.errors import Malformed, malformed

Json = dict[str, Any]
Event = Json
Seat = int
# A passer-by is whoever scanned a table's own QR code.
Actor = Seat | Literal["host", "passer-by"]
Level = Literal["random", "easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = ("random", "easy", "normal", "hard")


class Saved(BaseModel):
    """Base of everything that is stored. A new field needs a default, so that old saves still open."""

    model_config = ConfigDict(extra="forbid")


class Input(BaseModel):
    """Base of everything that comes from outside: actions, options and request bodies."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, allow_inf_nan=False)


class TableOptions(Input):
    """`pace` multiplies every wait: for a bot, a forced move or a response."""

    pace: float = Field(default=1, ge=0, le=10)


@dataclass(frozen=True)
class Seating:
    """What a game is set up from: one id per seat, and the text of each card pack the host loaded."""

    players: Sequence[str]
    packs: Sequence[str] = ()


@dataclass(frozen=True)
class Clock:
    """A countdown that had `left_ms` to go at table time `since`, or stands still if that is None."""

    left_ms: int
    since: int | None

    def remaining(self, now: int) -> int:
        return self.left_ms if self.since is None else max(0, self.left_ms - (now - self.since))


class View(TypedDict):
    """All that one seat knows, and so all that its bot is given."""

    seat: Seat
    public: Json
    private: Json
    actions: list[Json]


S = TypeVar("S", bound=Saved)
O = TypeVar("O", bound=Input)  # noqa: E741
A = TypeVar("A")
T = TypeVar("T", bound=TableOptions)


class Game(ABC, Generic[S, O, A]):
    """Rules over a state S, with options O and actions A (a union told apart by `type`)."""

    id: str
    title: str
    seat_counts: range
    state_type: type[S]
    options_type: type[O]
    action_type: TypeAdapter[A]
    # Raise it when a saved state no longer validates, and teach `migrate` the step.
    state_version = 1

    @abstractmethod
    def setup(self, seating: Seating, options: O, rng: Random) -> tuple[S, list[Event]]: ...

    @abstractmethod
    def actions(self, state: S, actor: Actor) -> list[Json]:
        """What the actor may do now. At a table game each entry is a whole action, marked with
        its moment so that a late one can be refused."""

    @abstractmethod
    def apply(self, state: S, actor: Actor, action: A, now: int, rng: Random) -> list[Event]:
        """Carry out the action, or raise IllegalAction or NotYours with the reason."""

    @abstractmethod
    def public_view(self, state: S) -> Json:
        """What anyone may see. The table adds `result` and `clock`, and at a table game also `seats`,
        `status`, `options`, `waiting_on` and `log` (the latest events, each with an `id`)."""

    @abstractmethod
    def private_view(self, state: S, seat: Seat) -> Json: ...

    @abstractmethod
    def result(self, state: S) -> Json | None:
        """None until decided. A table game's has `winners` (seats; none in a draw) and a `reason`."""

    def deadline(self, state: S) -> int | None:
        """The table time at which `expire` is next due."""
        return None

    def expire(self, state: S, now: int, rng: Random) -> list[Event]:
        """Do what was due at the deadline, which is `now`."""
        return []

    def clock(self, state: S) -> Clock | None:
        """The countdown that everyone sees, if there is one."""
        return None

    def migrate(self, saved: Json, version: int) -> Json:
        """Turn a state saved at `version` into one of `version + 1`."""
        raise ValueError(f"{self.title} has no migration from version {version}")

    def check_setup(self, seat_count: int, options: O) -> None:
        """Raise Malformed if these options do not suit this many seats."""
        if seat_count not in self.seat_counts:
            low, high = self.seat_counts[0], self.seat_counts[-1]
            needed = str(low) if low == high else f"{low} to {high}"
            raise Malformed(f"{self.title} needs {needed} players, not {seat_count}.")

    def parse_options(self, options: Json) -> O:
        try:
            return self.options_type.model_validate(options)
        except ValidationError as error:
            raise malformed(error) from None

    def parse_action(self, action: Json) -> A:
        try:
            return self.action_type.validate_python(action)
        except ValidationError as error:
            raise malformed(error) from None


class TableGame(Game[S, T, A]):
    """A game of the games room. The table passes `apply` only seats, and passers-by if they are welcome."""

    # Whether a shared device must be handed over between seats.
    has_secrets = False

    @abstractmethod
    def resign(self, state: S, seat: Seat, now: int, rng: Random) -> list[Event]:
        """Take the seat out of a game that is not yet decided."""

    @abstractmethod
    def bot(self, view: View, level: Level, rng: Random) -> Json | None:
        """Choose one of the view's actions, or None to wait for the next change. Runs in another process."""

    @abstractmethod
    def turns(self, state: S) -> int:
        """How long the game has run, for `simulate`."""

    def waiting_on(self, state: S, seat_count: int) -> list[Seat]:
        """Whose move it is. This is public, and only these seats' bots are asked."""
        return [seat for seat in range(seat_count) if self.actions(state, seat)]

    def bot_pause_ms(self, state: S, seat: Seat) -> int:
        """How long a bot lingers at pace 1, so that people can follow."""
        return 1200

    def welcomes_passers_by(self, options: T) -> bool:
        """Whether the table gets a QR code with which anyone can act as "passer-by"."""
        return False


AnyGame = Game[Any, Any, Any]
AnyTableGame = TableGame[Any, Any, Any]
