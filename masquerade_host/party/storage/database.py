"""Transactions over the save file that keep memory and disk in step.

There is no lock. A transaction never waits on the network, so no other greenlet runs inside one.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeVar

from gevent import getcurrent

from masquerade_host.party.errors import NotSaved
from masquerade_host.party.storage.disk_trouble import DiskTrouble, trouble_behind
from masquerade_host.party.storage.save_file import open_save_file

# More than a move needs, so that a disk with only a few bytes free still counts as full.
TRIAL_BYTES = 64 * 1024

T = TypeVar("T")


class Restorable(Protocol[T]):
    """Something in memory that goes back to how it was when a transaction fails."""

    def snapshot(self) -> T: ...
    def restore(self, snapshot: T) -> None: ...


class Database:
    def __init__(self, folder: Path) -> None:
        self._connection = open_save_file(folder)
        # The greenlet whose transaction is open, and the steps that would take its changes back.
        self._owner: object = None
        self._undo: list[Callable[[], None]] = []
        # Why the last write failed, until one succeeds.
        self.trouble: DiskTrouble | None = None
        self.on_change: Callable[[], None] = lambda: None

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def transaction(self, *changing: Restorable[Any]) -> Iterator[None]:
        """On leaving, all is on disk, or else nothing is and each of `changing` is restored.

        A transaction inside another joins it.
        """
        self._check_greenlet()
        self._undo += [partial(each.restore, each.snapshot()) for each in changing]
        if self._owner is not None:
            yield
            return
        self._owner = getcurrent()
        try:
            self._connection.execute("BEGIN")
            written = self._connection.total_changes
            yield
            self._connection.execute("COMMIT")
        except BaseException as error:
            with suppress(sqlite3.Error):
                self._connection.rollback()
            for step in reversed(self._undo):
                step()
            if not isinstance(error, sqlite3.DatabaseError):
                raise
            self.trouble = trouble_behind(error)
            raise NotSaved(self.trouble.refusal) from error
        finally:
            self._owner, self._undo = None, []
        if self._connection.total_changes != written:
            self.trouble = None
            self.on_change()

    def try_disk(self) -> None:
        """Write something and take it away again, which sets or clears `trouble`."""
        with suppress(NotSaved), self.transaction():
            self.set_setting("trial", "." * TRIAL_BYTES)
            self.write("DELETE FROM settings WHERE key = 'trial'")

    def _check_greenlet(self) -> None:
        assert self._owner in (None, getcurrent()), "A transaction let another greenlet run."

    def write(self, sql: str, *values: object) -> None:
        with self.transaction():
            self._connection.execute(sql, values)

    def rows(self, sql: str, *values: object) -> list[Any]:
        self._check_greenlet()
        return self._connection.execute(sql, values).fetchall()

    def value(self, sql: str, *values: object) -> Any:
        rows = self.rows(sql, *values)
        return rows[0][0] if rows else None

    def setting(self, key: str) -> str | None:
        value: str | None = self.value("SELECT value FROM settings WHERE key = ?", key)
        return value

    def set_setting(self, key: str, value: str) -> None:
        self.write("REPLACE INTO settings VALUES (?, ?)", key, value)
