"""Transactions over the save file that keep memory and disk in step.

Nothing inside a transaction waits on the network, so no other greenlet ever sees a half-made change.
That is the only lock that the party needs.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from masquerade_host.party.errors import NotSaved
from masquerade_host.party.save_file import open_save_file

# More than a move needs, so that a disk with a few bytes to spare does not count as well again.
ROOM_FOR_A_MOVE = 64 * 1024


def _cause(error: sqlite3.Error) -> str:
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith("SQLITE_READONLY"):
        return "The laptop's disk is read-only"
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return "Another program on the laptop is holding the save file"
    return "The laptop's disk is full" if name == "SQLITE_FULL" else "The laptop's disk is full or failing"


class Store:
    def __init__(self, folder: Path) -> None:
        self._db = open_save_file(folder)
        self._undo: list[Callable[[], None]] | None = None
        # Why the last write failed, until one succeeds.
        self.trouble: str | None = None
        self.on_change: Callable[[], None] = lambda: None

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """On leaving, all is on disk, or all is undone. A transaction inside another joins it."""
        if self._undo is not None:
            yield
            return
        undo: list[Callable[[], None]] = []
        self._undo = undo
        try:
            self._db.execute("BEGIN")
            written = self._db.total_changes
            yield
            self._db.execute("COMMIT")
        except BaseException as error:
            with suppress(sqlite3.Error):
                self._db.rollback()
            for step in reversed(undo):
                step()
            if not isinstance(error, sqlite3.DatabaseError):
                raise
            self.trouble = _cause(error)
            raise NotSaved(
                f"{self.trouble}, so that was not recorded. Tell the host, then try again."
            ) from error
        finally:
            self._undo = None
        if self._db.total_changes != written:
            self.trouble = None
            self.on_change()

    def try_disk(self) -> None:
        """Write something and take it away again, which sets or clears `trouble`."""
        with suppress(NotSaved), self.transaction():
            self.set_setting("trial", "." * ROOM_FOR_A_MOVE)
            self.write("DELETE FROM settings WHERE key = 'trial'")

    def undo_with(self, step: Callable[[], None]) -> None:
        """Say how to take back a change to memory, should the open transaction fail."""
        assert self._undo is not None
        self._undo.append(step)

    def assign(self, owner: object, name: str, value: object) -> None:
        """Set an attribute as part of the open transaction."""
        before = getattr(owner, name)
        self.undo_with(lambda: setattr(owner, name, before))
        setattr(owner, name, value)

    def write(self, sql: str, *values: object) -> None:
        with self.transaction():
            self._db.execute(sql, values)

    def rows(self, sql: str, *values: object) -> list[Any]:
        return self._db.execute(sql, values).fetchall()

    def value(self, sql: str, *values: object) -> Any:
        rows = self.rows(sql, *values)
        return rows[0][0] if rows else None

    def setting(self, key: str) -> str | None:
        value: str | None = self.value("SELECT value FROM settings WHERE key = ?", key)
        return value

    def set_setting(self, key: str, value: str) -> None:
        self.write("REPLACE INTO settings VALUES (?, ?)", key, value)
