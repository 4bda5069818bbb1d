"""Keeping the laptop and its screen awake while a round runs."""

import threading
from contextlib import suppress


class KeepAwake:
    """Asks from its own thread: asking can be slow, and on Windows it lasts as long as the thread."""

    def __init__(self) -> None:
        self._release: threading.Event | None = None
        # Whether the system agreed. None until it is asked.
        self.granted: bool | None = None

    def want(self, awake: bool) -> None:
        if awake and self._release is None:
            self._release = threading.Event()
            threading.Thread(target=self._hold, args=(self._release,), daemon=True).start()
        elif not awake and self._release:
            self._release.set()
            self._release, self.granted = None, None

    def _hold(self, release: threading.Event) -> None:
        # Whatever the system answers, the party goes on, and the console says that it may sleep.
        with suppress(Exception):
            from wakepy import keep

            with keep.presenting(on_fail="pass") as mode:
                self.granted = bool(mode.active)
                release.wait()
                return
        self.granted = False
