"""How much one sender may ask. Each limit is well above what a party brings."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable

MAX_BODY_BYTES = 64 * 1024
MAX_NESTING = 10
MAX_SOCKETS_PER_SENDER = 20
# The party code is shared, so many screens behind one proxy count as one sender.
MAX_SOCKETS_PER_CODE = 300
MAX_SOCKETS = 1000
# Sockets that have yet to show a secret, and how long each has to do so.
MAX_STRANGERS, STRANGER_SECONDS = 500, 15
MAX_CONNECTIONS = 1000
SILENT_SECONDS = 60
MAX_HEADER_BYTES = 32 * 1024
MAX_MESSAGE_BYTES = 16 * 1024
# From one socket, at once and then each second. A page sends only its secret and a pong every four seconds.
SOCKET_PACKETS = (50, 2)
SOCKET_READS, SOCKET_READ_BYTES = (100, 5), 1024
# Waiting for a client that does not read: on a websocket, and in Engine.IO's queue.
MAX_UNSENT_BYTES, MAX_UNSENT_PACKETS = 4 * 1024 * 1024, 500
MAX_SENDERS_REMEMBERED = 5000


class Allowance:
    """A token bucket for each key: `burst` at once, and then `per_second`."""

    def __init__(self, burst: int, per_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self.burst, self.per_second, self._clock = burst, per_second, clock
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def left(self, key: Hashable) -> float:
        tokens, at = self._buckets.get(key, (self.burst, self._clock()))
        return min(self.burst, tokens + (self._clock() - at) * self.per_second)

    def spend(self, key: Hashable) -> bool:
        left = self.left(key)
        if left < 1:
            return False
        self._buckets[key] = (left - 1, self._clock())
        self._buckets.move_to_end(key)
        if len(self._buckets) > MAX_SENDERS_REMEMBERED:
            self._buckets.popitem(last=False)
        return True
