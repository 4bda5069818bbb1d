"""The folder that holds the save file. One process at a time may use it."""

from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from masquerade_host.games.errors import for_terminal
from masquerade_host.party.errors import CannotOpen

RUNNING_LOCK = "running.lock"


def default_folder() -> Path:
    return platformdirs.user_data_path("masquerade-host", appauthor=False)


def is_locked(path: Path) -> bool:
    try:
        with FileLock(path, timeout=0):
            return False
    except Timeout:
        return True


def cause_of(error: OSError) -> str | None:
    """Why the folder cannot be made or used. The system's "File exists" would not tell a host."""
    return "A file of that name is in the way" if isinstance(error, FileExistsError) else error.strerror


def lock_folder(folder: Path) -> FileLock:
    """The system drops this lock when the process ends, however it ends."""
    lock = FileLock(folder / RUNNING_LOCK, timeout=0)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise CannotOpen(
            for_terminal(
                f"Masquerade Host is already running on the data folder {folder}. "
                "Use that one, or stop it with Quit in its console."
            )
        ) from None
    except OSError as error:
        problem = f"The data folder {folder} cannot be used ({cause_of(error)})."
        raise CannotOpen(
            for_terminal(f"{problem} Choose another with --data."), without_flags=problem
        ) from None
    return lock
