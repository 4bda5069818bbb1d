"""A real server on a disk that stops taking writes, and on a laptop that sleeps."""

import os
import subprocess
import time
from contextlib import contextmanager, suppress

import psutil

from masquerade_host.party.clock import MAX_GAP_SECONDS
from tests.support.server import Server, until

CAN_LIMIT_FILES = hasattr(psutil.Process, "rlimit")


@contextmanager
def files_cannot_grow(server):
    """The system refuses every write past the first few kilobytes of a file."""
    process = psutil.Process(server.process.pid)
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (8192, before[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, before)


@contextmanager
def small_disk(folder):
    """A real file system of 8 MB at `folder`. It takes root, on Linux."""
    folder.mkdir(parents=True)
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=8m,mode=700", "tmpfs", folder], check=True)
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(server):
    """Only for a data folder on a small disk."""
    folder = server.folder / "data"
    assert os.path.ismount(folder)
    with suppress(OSError), (folder / "ballast").open("wb", buffering=0) as ballast:
        for _ in range(4096):
            ballast.write(bytes(4096))
    yield
    (folder / "ballast").unlink()


@contextmanager
def read_only(server):
    """The server must be stopped: Linux will not do this under an open file."""
    subprocess.run(["mount", "-o", "remount,ro", server.folder / "data"], check=True)
    yield
    subprocess.run(["mount", "-o", "remount,rw", server.folder / "data"], check=True)


def _last_event(server, table):
    return [event["id"] for event in server.view(table)["public"]["log"][-1:]]


def ride_out(server, trouble):
    """Play into the trouble and out of it. Returns the refusal that a guest was shown."""
    guests = server.add_guests(8)
    ball = server.deal(guests, opening=False)
    noble = server.cards(ball, guests)["red_noble"][0]
    bots = server.open_table("marbles", [{"bot": "easy"}] * 4, pace=0.1)
    dealt = _last_event(server, bots)
    until(lambda: _last_event(server, bots) != dealt, 120)
    # A loaded machine can stall the server for long enough to pause the ball.
    server.act(ball, server.host, "resume")
    death = {"request_id": "a death", "type": "killed", "standing": "masked"}
    with trouble(server):
        until(lambda: server.get("/api/me", server.host).ok()["disk_trouble"])
        until(lambda: not server.view(ball)["public"]["clock"]["running"])
        before = [server.view(table) for table in (ball, bots)]
        refusal = server.post(f"/api/tables/{ball}/actions", noble, death)
        assert refusal.status == 507, refusal
        time.sleep(1.2)
        assert [server.view(table) for table in (ball, bots)] == before, "something moved that was not saved"
        stuck = _last_event(server, bots)
    until(lambda: server.get("/api/me", server.host).ok()["disk_trouble"] is None)
    until(lambda: _last_event(server, bots) != stuck, 120)
    server.post(f"/api/tables/{ball}/actions", noble, death).ok()
    log = server.view(ball)["public"]["log"]
    assert [entry["victim"] for entry in log] == [noble.id]
    server.restart()
    assert server.view(ball)["public"]["log"] == log
    return refusal.message


def refused_start(server, trouble):
    """Returns the one line with which the server declines to start. Afterwards it starts as ever."""
    guests = server.party()["guests"]
    server.kill()
    with trouble(server):
        run = subprocess.run(server.command, cwd=server.cwd, capture_output=True, text=True, timeout=240)
    assert (run.returncode, len(run.stderr.splitlines())) == (1, 1), run
    server.start()
    assert server.party()["guests"] == guests
    return run.stderr.strip()


def sleep_through_midnight(folder):
    """Stop the process for longer than the round has left. Returns the milliseconds that the clock lost."""
    seconds = 3 * MAX_GAP_SECONDS
    with Server(folder) as server:
        ball = server.deal(server.add_guests(8), opening=False, game_seconds=seconds, grace_seconds=1)
        before = server.view(ball)["public"]["clock"]["remaining_ms"]
        process = psutil.Process(server.process.pid)
        process.suspend()
        time.sleep(seconds + 2)
        process.resume()
        public = server.view(ball)["public"]
        assert (public["phase"], public["interrupted"], public["clock"]["running"]) == ("ball", True, False)
        server.act(ball, server.host, "resume").ok()
        return before - public["clock"]["remaining_ms"]
