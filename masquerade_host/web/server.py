"""The launcher: gevent's server, and a clean stop."""

import gc
import signal
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from gevent import socket
from gevent.event import Event

from masquerade_host.web import sockets
from masquerade_host.web.app import create_app
from masquerade_host.web.connections import HttpServer
from masquerade_host.web.loops import Loops
from masquerade_host.web.pushes import Pusher
from masquerade_host.web.site import Site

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


def _front(app: WSGIApplication, public_url: str | None) -> WSGIApplication:
    prefix = urlsplit(public_url or "").path

    def prepared(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if prefix and environ["PATH_INFO"].startswith(f"{prefix}/"):
            environ["PATH_INFO"] = environ["PATH_INFO"].removeprefix(prefix)
        forwarded = environ.get("HTTP_X_FORWARDED_FOR")
        # Only a proxy on this machine is believed about who is calling.
        if public_url and forwarded and ip_address(environ["REMOTE_ADDR"]).is_loopback:
            environ["REMOTE_ADDR"] = forwarded.rsplit(",", 1)[-1].strip()[:64]
        if environ["PATH_INFO"].startswith("/socket.io"):
            # A polling client's replies carry its card, and do not pass through Flask.
            private = [("Cache-Control", "no-store"), ("X-Content-Type-Options", "nosniff")]
            return app(
                environ, lambda status, headers, *rest: start_response(status, headers + private, *rest)
            )
        return app(environ, start_response)

    return prepared


def serve(site: Site, listener: socket.socket, on_ready: Callable[[Event], None]) -> None:
    """Run until Ctrl-C, or until the event given to `on_ready` is set."""
    _raise_descriptor_limit()
    # Each greenlet would otherwise keep a copy of the stack that started it.
    gevent.config.track_greenlet_tree = False
    app, pusher = create_app(site), Pusher(site)
    sockets.attach(app, pusher)
    loops, stopping, hub = Loops(site, pusher), Event(), gevent.get_hub()
    server = HttpServer(listener, _front(app, site.addresses.public_url))
    # Asking the loop to stop, rather than raising KeyboardInterrupt, lets whatever is running finish.
    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: hub.loop.run_callback_threadsafe(stopping.set))
    # The collector would otherwise stop the party now and then to look through all that was imported.
    gc.collect()
    gc.freeze()
    server.start()
    loops.start()
    try:
        on_ready(stopping)
        stopping.wait()
    finally:
        server.close()
        loops.stop()
        site.rehearsal.stop()
