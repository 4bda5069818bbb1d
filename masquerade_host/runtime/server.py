"""Running a WSGI app and a scheduler until Ctrl-C."""

import gc
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from wsgiref.types import WSGIApplication

import gevent
from gevent import socket
from gevent.event import Event

from masquerade_host.runtime.connections import HttpServer
from masquerade_host.runtime.scheduler import Scheduler

WANTED_DESCRIPTORS = 8192


def _raise_descriptor_limit() -> None:
    """A phone holds several connections, and macOS allows only 256 at first."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = WANTED_DESCRIPTORS if hard == resource.RLIM_INFINITY else min(hard, WANTED_DESCRIPTORS)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def serve(
    app: WSGIApplication, scheduler: Scheduler, listener: socket.socket, on_ready: Callable[[Event], None]
) -> None:
    """Run until Ctrl-C, or until the event given to `on_ready` is set."""
    _raise_descriptor_limit()
    # Each greenlet would otherwise keep a copy of the stack that started it.
    gevent.config.track_greenlet_tree = False
    stopping, hub = Event(), gevent.get_hub()
    # A websocket's writer ends with one of these when its phone has gone, and gevent would print it.
    hub.NOT_ERROR += (OSError,)
    server = HttpServer(listener, app)
    # Asking the loop to stop, rather than raising KeyboardInterrupt, lets whatever is running finish.
    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: hub.loop.run_callback_threadsafe(stopping.set))
    # The collector would otherwise stop the party now and then to look through all that was imported.
    gc.collect()
    gc.freeze()
    server.start()
    scheduler.start()
    try:
        on_ready(stopping)
        stopping.wait()
    finally:
        server.close()
        scheduler.stop()
