"""The console's rehearsal: `masquerade-host rehearse` as another process, apart from the real party."""

import subprocess
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict

from masquerade_host.games.errors import IllegalAction
from masquerade_host.language.messages import because
from masquerade_host.party.rounds.constants import PLAYER_COUNTS
from masquerade_host.runtime.app_log import app_log
from masquerade_host.runtime.subprocesses import module_command
from masquerade_host.runtime.threads import in_thread

GUESTS, DEFAULT_GUESTS = (PLAYER_COUNTS[0], PLAYER_COUNTS[-1]), 26
SPEEDS, DEFAULT_SPEED = (0.1, 1000), 5
# Clear of the real party's port, which must be free when that starts.
REHEARSAL_PORT = 8865


class RehearsalLinks(TypedDict):
    host: str
    tv: str
    join: str


class Rehearsal:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._links: RehearsalLinks | None = None

    @property
    def links(self) -> RehearsalLinks | None:
        return self._links if self._process and self._process.poll() is None else None

    def start(self, *flags: str) -> RehearsalLinks:
        self.stop()
        command, environment = module_command("masquerade_host", "rehearse", "--from-console", *flags)
        process = subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._process = process
        links = in_thread(lambda: _read_links(process))
        if links is None or process is not self._process:
            raise IllegalAction(
                because(
                    "rehearsal_failed_see_log",
                    "The rehearsal did not start. The app's log, under Set up, may say why.",
                )
                if app_log()
                else because(
                    "rehearsal_failed_see_window",
                    "The rehearsal did not start. The laptop's window may say why.",
                )
            )
        self._links = links
        return links

    def stop(self) -> None:
        """Closing its input stops it cleanly. The system does the same if this server is killed."""
        process, self._process, self._links = self._process, None, None
        if process and process.stdin:
            process.stdin.close()
            in_thread(process.wait)
            if process.stdout:
                process.stdout.close()


def _read_links(process: "subprocess.Popen[bytes]") -> RehearsalLinks | None:
    assert process.stdout
    for line in process.stdout:
        # Python or a library may print something first.
        with suppress(ValidationError):
            return TypeAdapter(RehearsalLinks).validate_json(line)
    return None
