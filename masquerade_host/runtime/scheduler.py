"""Running the server's own work between requests."""

import logging
from collections.abc import Callable, Sequence

import gevent
from gevent.event import Event

MAX_WAIT_SECONDS = 0.5

# It does what is due, and returns how many seconds may pass before it runs again.
Job = Callable[[], float]

log = logging.getLogger(__name__)


class Scheduler:
    """Runs each job in its own greenlet: after each `wake`, and when the wait that it asked for is up."""

    def __init__(self, jobs: Sequence[Job]) -> None:
        self._jobs = [(job, Event()) for job in jobs]
        self._greenlets: list[gevent.Greenlet[..., None]] = []

    def start(self) -> None:
        self._greenlets = [gevent.spawn(_repeat, job, woken) for job, woken in self._jobs]

    def stop(self) -> None:
        gevent.killall(self._greenlets)

    def wake(self) -> None:
        """Calls that come before a job runs again share one run, which merges the pushes of a burst."""
        for _, woken in self._jobs:
            woken.set()


def _repeat(job: Job, woken: Event) -> None:
    while True:
        woken.clear()
        try:
            wait = job()
        except Exception:
            log.exception("A fault in the server's own work. The party goes on.")
            gevent.sleep(1)
            continue
        if woken.is_set() or wait <= 0:
            # Unlike sleep(0), a real wait lets requests that have arrived be read first.
            gevent.sleep(0.001)
        else:
            woken.wait(min(wait, MAX_WAIT_SECONDS))
