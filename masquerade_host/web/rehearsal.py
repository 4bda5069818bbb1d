"""The console's rehearsal: `masquerade-host rehearse` as another process, apart from the real party."""

import subprocess

from masquerade_host.games.errors import IllegalAction
from masquerade_host.web.background import in_thread
from masquerade_host.web.children import module_command

GUESTS, USUAL_GUESTS = (5, 200), 26
SPEEDS, USUAL_SPEED = (0.1, 1000), 5
# Clear of the real party's port, which must be free when that starts.
REHEARSAL_PORT = 8865
LINES = {"Host console": "host", "TV": "tv", "Join": "join"}


class Rehearsal:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._links: dict[str, str] | None = None

    @property
    def links(self) -> dict[str, str] | None:
        return self._links if self._process and self._process.poll() is None else None

    def start(self, *flags: str) -> dict[str, str]:
        self.stop()
        command, environment = module_command(
            "masquerade_host", "rehearse", "--no-browser", "--until-input-closes", *flags
        )
        process = subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._process = process
        links = in_thread(lambda: _read_links(process))
        if links is None or process is not self._process:
            raise IllegalAction("The rehearsal did not start. The laptop's window may say why.")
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


def _read_links(process: "subprocess.Popen[bytes]") -> dict[str, str] | None:
    assert process.stdout
    links = {}
    for line in process.stdout:
        label, _, link = line.decode(errors="replace").strip().partition(": ")
        if label in LINES:
            links[LINES[label]] = link
        if len(links) == len(LINES):
            return links
    return None
