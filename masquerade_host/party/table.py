"""A table: one game's state, and the one way in which it changes.

Humans, bots and timers all go through `changing`: validate, apply, commit. Pushes follow the commit.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic_core import to_json

from masquerade_host.games.protocol import Actor, AnyGame, Clock, Event, Json, Saved
from masquerade_host.party.clock import GameClock
from masquerade_host.party.guests import GuestBook
from masquerade_host.party.store import Store
from masquerade_host.party.viewers import Viewer

# So that a chain of forced moves cannot hold up the server. The next tick carries on.
MAX_DEADLINES_AT_ONCE = 100

R = TypeVar("R", bound=Saved)


@dataclass(frozen=True)
class Venue:
    """What every table of one party shares."""

    party_id: int
    store: Store
    clock: GameClock
    rng: Random
    guests: GuestBook


class Snapshot(NamedTuple):
    time_ms: int
    state_version: int
    record: str
    state: str | None


class Table(ABC, Generic[R]):
    record_type: type[R]
    record: R
    state: Any

    def __init__(self, venue: Venue, number: int, game: AnyGame, snapshot: Snapshot) -> None:
        self.venue, self.number, self.game = venue, number, game
        self.id = f"t{number}"
        self.revision = 0
        self._time_ms, self._since = snapshot.time_ms, venue.clock.now()
        self._stopped = False
        self._restore(snapshot)

    def _restore(self, snapshot: Snapshot) -> None:
        self._saved = snapshot
        self.record = self.record_type.model_validate_json(snapshot.record)
        self.state = None if snapshot.state is None else self._load(snapshot.state, snapshot.state_version)
        self._refresh()

    def _load(self, text: str, version: int) -> Any:
        if version > self.game.state_version:
            raise ValueError("it was saved by a newer Masquerade Host")
        for step in range(version, self.game.state_version):
            text = json.dumps(self.game.migrate(json.loads(text), step))
        return self.game.state_type.model_validate_json(text)

    def _refresh(self) -> None:
        """Bring what is derived from the record and the state up to date."""
        if self.time_stands_still != self._stopped:
            self._time_ms, self._since = self.now(), self.venue.clock.now()
            self._stopped = self.time_stands_still
        self.deadline = None if self.state is None or self._stopped else self.game.deadline(self.state)

    def now(self) -> int:
        return self._time_ms if self._stopped else self._time_ms + self.venue.clock.now() - self._since

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Whatever is done to the record and the state in here is saved, or else undone."""
        store, before = self.venue.store, self._saved
        with store.transaction():
            store.undo_with(lambda: self._restore(before))
            yield
            self._before_saving()
            self._refresh()
            state = None if self.state is None else self.state.model_dump_json()
            self._saved = Snapshot(self.now(), self.game.state_version, self.record.model_dump_json(), state)
            store.write(
                "REPLACE INTO tables VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                *(self.number, self.venue.party_id, self.game.id, self.closed, *self._saved),
            )
            self.revision += 1

    def note(self, actor: Actor | str, action: Json, events: list[Event]) -> None:
        """Keep what happened beside the snapshot. The journal is never replayed."""
        self.venue.store.write(
            "INSERT INTO journal VALUES (?, ?, ?, ?, ?)",
            *(self.number, self.now(), str(actor), to_json(action).decode(), to_json(events).decode()),
        )

    def apply(self, actor: Actor, body: Json) -> None:
        """One move, inside `changing`."""
        action = self.game.parse_action(body)
        self.note(actor, body, self.game.apply(self.state, actor, action, self.now(), self.venue.rng))
        self._expire_overdue()

    def _expire_overdue(self) -> None:
        for _ in range(MAX_DEADLINES_AT_ONCE):
            deadline = self.game.deadline(self.state)
            if deadline is None or deadline > self.now():
                return
            self.note("clock", {"type": "expire"}, self.game.expire(self.state, deadline, self.venue.rng))

    def catch_up(self) -> None:
        if self.deadline is not None and self.deadline <= self.now():
            with self.changing():
                self._expire_overdue()

    def save_result(self, result: Saved) -> None:
        self.venue.store.write(
            "REPLACE INTO results VALUES (?, ?, ?)",
            self.number,
            self.venue.party_id,
            result.model_dump_json(),
        )

    @property
    def result(self) -> Json | None:
        return None if self.state is None else self.game.result(self.state)

    @property
    def clock(self) -> Clock | None:
        return None if self.state is None else self.game.clock(self.state)

    def clock_view(self) -> Json | None:
        """Time remaining rather than a deadline, so that a phone's own clock does not matter."""
        clock = self.clock
        if clock is None:
            return None
        running = clock.since is not None and not (self._stopped or self.venue.clock.held)
        return {"remaining_ms": clock.remaining(self.now()), "running": running}

    @property
    @abstractmethod
    def closed(self) -> bool:
        """Whether nothing more can happen here, so that the table need not be loaded at the start."""

    @property
    @abstractmethod
    def time_stands_still(self) -> bool: ...

    @abstractmethod
    def _before_saving(self) -> None: ...

    @abstractmethod
    def act(self, viewer: Viewer, body: Json) -> None: ...

    @abstractmethod
    def public(self) -> Json:
        """The public view, less its clock."""

    @abstractmethod
    def personal(self, viewer: Viewer) -> Json:
        """`private`, `actions`, and whatever else differs from viewer to viewer."""
