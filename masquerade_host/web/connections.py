"""gevent's HTTP server, with limits on what a connection may hold, and with nothing logged."""

import re
import socket
import sys
from contextlib import suppress
from functools import partial
from io import BufferedReader
from typing import Any

import gevent
from gevent.pywsgi import Input, WSGIHandler, WSGIServer

from masquerade_host.web import limits
from masquerade_host.web.crowd import Crowd

HEADER = re.compile(r"([\w!#$%&'*+.^`|~-]+):([^\r\n\0]*)\r?\n", re.ASCII)
MAX_HEADERS = 100


class Headers(dict[str, str]):
    """A request's headers by lower-case name, as gevent's handler reads them.

    Its own reader takes 6 MB of them, and goes through the e-mail parser, a tenth of a report's time.
    """

    status = ""

    def __init__(self, stream: BufferedReader, seekable: int = 0) -> None:
        self.headers: list[str] = []
        room = limits.MAX_HEADER_BYTES
        while (line := stream.readline(room).decode("latin-1")) not in ("\r\n", "\n"):
            room -= len(line)
            header = HEADER.fullmatch(line)
            if header is None or len(self.headers) == MAX_HEADERS:
                raise ValueError("The headers are malformed, too long or cut short.")
            self.headers.append(line)
            self.setdefault(header[1].lower(), header[2].strip())
        self.typeheader = self.get("content-type")

    def get(self, name: str, default: Any = None) -> Any:
        return super().get(name.lower(), default)

    getheader = get


class Handler(WSGIHandler):
    server: "HttpServer"
    MessageClass = Headers  # type: ignore[assignment]

    def handle(self) -> None:
        with suppress(OSError):
            # Without this, the second of two small writes stalls for 40 ms.
            self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.settimeout(limits.SILENT_SECONDS)
        try:
            with suppress(OSError):
                super().handle()
        finally:
            self.server.crowd.leave(self)
            # It refers back to this handler, which would then wait in memory for the collector.
            vars(self).pop("environ", None)

    def handle_one_request(self) -> Any:
        greenlet: Any = gevent.getcurrent()
        self.server.crowd.enter(self, str(self.client_address[0]), partial(greenlet.kill, block=False))
        outcome = super().handle_one_request()
        # A client that always has another request ready would otherwise never give up its turn.
        gevent.sleep(0)
        return outcome

    def get_environ(self) -> Any:
        return super().get_environ() | {"masquerade.take_socket": self._take_socket}

    def _take_socket(self) -> Any:
        """For a websocket. From here the limits on sockets apply, and no request can follow."""
        self.server.crowd.leave(self)
        self.close_connection = True
        # Its buffer is of no more use, and nor is any body.
        self.rfile.close()
        self.wsgi_input = Input(self.rfile, 0)
        return self.socket

    def _handle_client_error(self, error: Exception) -> tuple[str, bytes]:
        """gevent would print a traceback."""
        return "400", b"HTTP/1.1 400 Bad Request\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"

    def log_request(self) -> None:
        """A request's path may hold a guest's token, so none is ever printed."""

    def log_error(self, msg: str, *args: object) -> None:
        """The same goes for a request that could not be parsed."""

    def handle_error(self, t: Any, v: Any, tb: Any) -> None:
        self.close_connection = True
        if not issubclass(t, (OSError, gevent.GreenletExit)):
            print(f"A connection failed: {t.__name__}", file=sys.stderr)


class HttpServer(WSGIServer):
    handler_class = Handler

    def __init__(self, listener: Any, app: Any) -> None:
        # Without a name, gevent would look this machine's up, which hangs on a network with no internet.
        super().__init__(listener, app, log=None, environ={"SERVER_NAME": "masquerade"})
        self.crowd = Crowd(limits.MAX_CONNECTIONS)
