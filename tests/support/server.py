"""The real server as another process, on loopback."""

import socket
import subprocess
import sys
import time
from pathlib import Path

import requests

from tests.support.evening import Evening, Reply

ROOT = Path(__file__).resolve().parents[2]
COMMAND = (sys.executable, "-m", "masquerade_host")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def until(check, seconds=30):
    """Wait for `check` to give something true. The bound is for a test that fails, not a measure of speed."""
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return found


class Server(Evening):
    """`hostname` goes into the links, for a browser that maps it to loopback."""

    def __init__(self, folder, *flags, hostname=None, command=COMMAND, cwd=ROOT):
        self.folder, self.port, self.cwd = Path(folder), free_port(), cwd
        self.url = f"http://127.0.0.1:{self.port}"
        self.origin = f"http://{hostname}:{self.port}" if hostname else self.url
        self.command = [*command, *flags, "--bind", "127.0.0.1", "--port", str(self.port), "--no-browser"]
        self.command += [
            "--data",
            str(self.folder / "data"),
            *(["--public-url", self.origin] if hostname else []),
        ]
        self.folder.mkdir(parents=True, exist_ok=True)
        self.start()

    def start(self):
        self.session = requests.Session()
        self.session.trust_env = False
        with (self.folder / "output.txt").open("wb") as output:
            self.process = subprocess.Popen(
                self.command, cwd=self.cwd, stdout=output, stderr=subprocess.STDOUT
            )
        until(lambda: "\nTV: " in self.output or self.process.poll() is not None, 90)
        assert self.process.poll() is None, self.output
        links = dict(
            line.split(": ", 1) for line in self.output.splitlines() if line.startswith(("Host c", "TV: "))
        )
        self.host_link, self.tv_link = links["Host console"], links["TV"]
        self.host, self.code = (link.rsplit("/", 1)[1] for link in (self.host_link, self.tv_link))

    @property
    def output(self):
        return (self.folder / "output.txt").read_text(encoding="utf-8", errors="replace")

    def kill(self):
        self.session.close()
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()
        assert "Traceback" not in self.output, self.output

    def send(self, method, path, headers, data):
        reply = self.session.request(method, self.url + path, headers=headers, data=data, timeout=60)
        return Reply(reply.status_code, reply.content, dict(reply.headers))
