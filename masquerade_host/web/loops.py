"""What the server does between requests: pushes, deadlines, bots and housekeeping."""

import logging
import time
from collections.abc import Callable

import gevent
from gevent.event import Event

from masquerade_host.web.awake import StayAwake
from masquerade_host.web.bots import Bots
from masquerade_host.web.pushes import Pusher
from masquerade_host.web.site import Site

MAX_WAIT_SECONDS = 0.5
CATCH_UP_WAIT = 0.05
ADDRESS_SECONDS = 5

log = logging.getLogger(__name__)


class Loops:
    def __init__(self, site: Site, pusher: Pusher) -> None:
        self._site, self._pusher = site, pusher
        self._bots, self._awake = Bots(site), StayAwake()
        self._addresses_read = time.monotonic()
        self._wakers: list[Event] = []
        self._greenlets: list[gevent.Greenlet[..., None]] = []

    def start(self) -> None:
        self._site.house.store.on_change = self._wake
        for step in (self._push, self._tick, self._bots.step):
            self._wakers.append(Event())
            self._greenlets.append(gevent.spawn(self._repeat, step, self._wakers[-1]))

    def stop(self) -> None:
        gevent.killall(self._greenlets)
        self._bots.worker.close()
        self._awake.want(False)

    def _wake(self) -> None:
        for waker in self._wakers:
            waker.set()

    @staticmethod
    def _repeat(step: Callable[[], float], waker: Event) -> None:
        """Run the step after each change, or when the wait that it asked for is up. Changes that land
        before it runs again share one run, which merges the pushes of a burst."""
        while True:
            waker.clear()
            try:
                wait = step()
            except Exception:
                log.exception("A fault in the server's own work. The party goes on.")
                gevent.sleep(1)
                continue
            if waker.is_set() or wait <= 0:
                # A timer, unlike sleep(0), lets waiting requests in first.
                gevent.sleep(0.001)
            else:
                waker.wait(min(wait, MAX_WAIT_SECONDS))

    def _push(self) -> float:
        return MAX_WAIT_SECONDS if self._pusher.flush() else CATCH_UP_WAIT

    def _tick(self) -> float:
        site = self._site
        party = site.party
        party.tick()
        self._awake.want(party.round_under_way)
        site.stays_awake = self._awake.granted
        if time.monotonic() - self._addresses_read > ADDRESS_SECONDS:
            self._addresses_read = time.monotonic()
            site.addresses.refresh()
        if party.store.trouble:
            return MAX_WAIT_SECONDS
        due = [table.deadline - table.now() for table in party.live_tables if table.deadline is not None]
        return min(due, default=MAX_WAIT_SECONDS * 1000) / 1000
