"""Opening the save file: its schema, its version, and refusing one that is damaged or newer."""

import sqlite3
from contextlib import closing
from pathlib import Path

from masquerade_host.party.errors import CannotOpen

FILE_NAME = "masquerade.sqlite3"
APPLICATION_ID = 0x4D415351  # "MASQ"

# Step N takes a file from format version N to N + 1. Never edit a released step: add another.
MIGRATIONS = [
    """
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE parties (id INTEGER PRIMARY KEY, record TEXT NOT NULL);
    CREATE TABLE guests (party INTEGER, number INTEGER, record TEXT NOT NULL, PRIMARY KEY (party, number));
    CREATE TABLE tables (
        id INTEGER PRIMARY KEY, party INTEGER NOT NULL, game TEXT NOT NULL, closed INTEGER NOT NULL,
        time_ms INTEGER NOT NULL, state_version INTEGER NOT NULL, record TEXT NOT NULL, state TEXT
    );
    CREATE TABLE journal (
        table_id INTEGER NOT NULL, time_ms INTEGER NOT NULL, actor TEXT NOT NULL, action TEXT NOT NULL,
        events TEXT NOT NULL
    );
    CREATE TABLE receipts (
        party INTEGER, sender TEXT, request_id TEXT, answer TEXT NOT NULL,
        PRIMARY KEY (party, sender, request_id)
    ) WITHOUT ROWID;
    CREATE TABLE results (table_id INTEGER PRIMARY KEY, party INTEGER NOT NULL, record TEXT NOT NULL);
    CREATE TABLE shelf (
        owner TEXT, name TEXT, content TEXT NOT NULL, PRIMARY KEY (owner, name)
    );
    """,
]


def _explain(path: Path, trouble: str) -> CannotOpen:
    return CannotOpen(f"The save file {path} {trouble} It has not been changed.")


def _version_of(path: Path) -> int:
    """Look the file over without writing to it."""
    if not path.exists() or path.stat().st_size == 0:
        return 0
    start_again = "Put a backup in its place, or move it away to start afresh."
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as db:
            version: int = db.execute("PRAGMA user_version").fetchone()[0]
            if version > len(MIGRATIONS):
                raise _explain(path, "was made by a newer Masquerade Host. Update the program to open it.")
            if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise _explain(path, f"is damaged. {start_again}")
            used = db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]
            if used and db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                raise _explain(path, f"is not a Masquerade Host save. {start_again}")
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        raise _explain(path, f"is damaged. {start_again}") from None
    return version


def _migrate(db: sqlite3.Connection, path: Path, version: int) -> None:
    if version:
        with closing(sqlite3.connect(path.with_suffix(f".before-v{version + 1}.sqlite3"))) as backup:
            db.backup(backup)
    db.executescript(
        f"BEGIN; {''.join(MIGRATIONS[version:])} PRAGMA application_id = {APPLICATION_ID};"
        f"PRAGMA user_version = {len(MIGRATIONS)}; COMMIT;"
    )


def open_save_file(folder: Path) -> sqlite3.Connection:
    path = folder / FILE_NAME
    db = None
    try:
        version = _version_of(path)
        db = sqlite3.connect(path, isolation_level=None, timeout=1)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        if version < len(MIGRATIONS):
            _migrate(db, path, version)
    except (sqlite3.Error, OSError) as error:
        if db:
            db.close()
        raise _explain(path, f"cannot be opened ({error}). Is the disk full or read-only?") from None
    return db
