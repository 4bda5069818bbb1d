"""Opening the save file: upgrading an older one, and refusing one that is damaged or newer."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from masquerade_host.games.errors import for_terminal
from masquerade_host.party.errors import CannotOpen
from masquerade_host.party.storage.schema import MIGRATIONS

FILE_NAME = "masquerade.sqlite3"
APPLICATION_ID = 0x4D415351  # "MASQ"
MIN_FILE_BYTES = 512
DISK_ERRORS = tuple(
    f"SQLITE_{name}" for name in ("BUSY", "LOCKED", "CANTOPEN", "FULL", "IOERR", "READONLY", "PERM")
)


def _explain(path: Path, trouble: str) -> CannotOpen:
    return CannotOpen(for_terminal(f"The save file {path} {trouble} It has not been changed."))


def damaged(path: Path, trouble: str = "is damaged") -> CannotOpen:
    # SQLite would apply a leftover -wal file to whatever is put in the save file's place.
    return _explain(
        path,
        f"{trouble}. Move it away, with any -wal and -shm files beside it, "
        "and then put a backup in its place or start afresh.",
    )


def _has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _check_writable(path: Path) -> None:
    """SQLite gives its side files the save file's permissions, and they would outlast a repair."""
    files = [path.with_name(path.name + suffix) for suffix in ("", "-wal", "-shm")]
    if names := [file.name for file in files if file.exists() and not os.access(file, os.W_OK)]:
        raise _explain(
            path, f"is read-only. Allow writing to {' and '.join(names)}, under Properties or Get Info."
        )


def read_only_uri(path: Path) -> str:
    """Opened by path, a file would have its log written into it on closing.

    Slashes are escaped too, or SQLite would take a Windows share's server for a host, which it refuses.
    """
    return f"file:{quote(os.fsencode(path), safe='')}?mode=ro"


def _version_of(path: Path) -> int:
    """Look the file over without writing to it."""
    # SQLite takes a file of one byte or none for a new one, and throws its log away.
    if not _has_content(path):
        if path.exists() and _has_content(path.with_name(f"{path.name}-wal")):
            raise damaged(path)
        return 0
    if path.stat().st_size < MIN_FILE_BYTES:
        raise damaged(path)
    try:
        with closing(sqlite3.connect(read_only_uri(path), uri=True)) as db:
            version: int = db.execute("PRAGMA user_version").fetchone()[0]
            ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
            if ours and version > len(MIGRATIONS):
                raise _explain(path, "was made by a newer Masquerade Host. Update the program to open it.")
            if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok" or (ours and version < 1):
                raise damaged(path)
            if not ours and (version or db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]):
                raise damaged(path, "is not a Masquerade Host save")
    except (sqlite3.DatabaseError, UnicodeError) as error:
        if getattr(error, "sqlite_errorname", "").startswith(DISK_ERRORS):
            raise
        raise damaged(path) from None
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
        _check_writable(path)
        version = _version_of(path)
        db = sqlite3.connect(path, isolation_level=None, timeout=1)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        # In kB. The party is read from memory, so the usual 2 MB would only fill with old journal pages.
        db.execute("PRAGMA cache_size = -500")
        # On macOS a plain sync stops at the drive's cache. Other systems ignore this.
        db.execute("PRAGMA fullfsync = ON")
        if version < len(MIGRATIONS):
            _migrate(db, path, version)
    except (sqlite3.Error, OSError) as error:
        if db:
            db.close()
        raise _explain(path, f"cannot be opened ({error}). Is the disk full or read-only?") from None
    return db
