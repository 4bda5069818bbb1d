"""Slow work, kept off the event loop."""

from collections.abc import Callable
from typing import TypeVar

from gevent import get_hub

T = TypeVar("T")


def in_thread(work: Callable[[], T]) -> T:
    """Other greenlets run meanwhile, so `work` must not touch the party."""

    def attempt() -> tuple[T] | Exception:
        # gevent prints any exception that leaves one of its threads, a refusal included.
        try:
            return (work(),)
        except Exception as error:
            return error

    outcome = get_hub().threadpool.apply(attempt)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome[0]
