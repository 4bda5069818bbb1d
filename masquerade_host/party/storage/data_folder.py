"""The folder that holds the save file. One process at a time may use it."""

from pathlib import Path

from filelock import FileLock, Timeout

from masquerade_host.party.errors import CannotOpen


def lock_folder(folder: Path) -> FileLock:
    """The system drops this lock when the process ends, however it ends."""
    lock = FileLock(folder / "running.lock", timeout=0)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise CannotOpen(
            f"Masquerade Host is already running on the data folder {folder}. "
            "Use that one, or stop it with Ctrl-C in its window."
        ) from None
    except OSError as error:
        raise CannotOpen(
            f"The data folder {folder} cannot be used ({error.strerror}). Choose another with --data."
        ) from None
    return lock
