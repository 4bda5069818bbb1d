"""Counting how often each sender does something."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable

MAX_SENDERS_REMEMBERED = 5000


class RateLimit:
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
