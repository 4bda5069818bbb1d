"""Websockets whose writes never wait, so that one pass over the clients can write to them all."""

import socket
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIEnvironment

import gevent
from wsproto import WSConnection
from wsproto.connection import Connection, ConnectionType
from wsproto.events import AcceptConnection, CloseConnection, Event, Ping, TextMessage
from wsproto.utilities import ProtocolError

from masquerade_host.web import limits

# The system's own buffer would grow to megabytes of old views, which a slow phone must read through.
SYSTEM_BUFFER_BYTES = 64 * 1024
CLOSE_FRAME = b"\x88\x02" + (1000).to_bytes(2)
HANDSHAKE = ("Host", "Connection", "Upgrade", "Sec-WebSocket-Key", "Sec-WebSocket-Version")


def text_frame(text: str) -> bytes:
    """A server's frames are not masked (RFC 6455, 5.2), so one serves every client."""
    data = text.encode()
    if len(data) < 126:
        return bytes([0x81, len(data)]) + data
    if len(data) < 2**16:
        return b"\x81\x7e" + len(data).to_bytes(2) + data
    return b"\x81\x7f" + len(data).to_bytes(8) + data


def acceptance(environ: WSGIEnvironment) -> bytes | None:
    """The reply that opens a websocket, if the request is fit for one.

    It takes up no offer of compression, which costs about 200 kB a client and slows every push.
    """
    headers = [(name, environ.get(f"HTTP_{name.upper().replace('-', '_')}", "")) for name in HANDSHAKE]
    handshake = WSConnection(ConnectionType.SERVER)
    try:
        handshake.initiate_upgrade_connection([(n.encode(), v.encode()) for n, v in headers], "/")
        return handshake.send(AcceptConnection())
    except Exception:
        # Two libraries read the headers, and each has errors of its own for bad ones.
        return None


class WebSocket:
    """Engine.IO calls `send`, `wait` and `close`. What cannot be written at once is kept in `unsent`."""

    def __init__(self, connection: Any) -> None:
        self._socket = connection
        self._protocol = Connection(ConnectionType.SERVER)
        self._reads = limits.Allowance(*limits.SOCKET_READS)
        self.unsent = bytearray()
        with suppress(OSError):
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SYSTEM_BUFFER_BYTES)

    def _events(self) -> Iterator[Event]:
        with suppress(OSError, ProtocolError):
            while True:
                yield from self._protocol.events()
                # A flood would otherwise be read without a pause.
                gevent.sleep(0)
                data = self._socket.recv(limits.SOCKET_READ_BYTES)
                if not (data and self._reads.spend(None)):
                    return
                self._protocol.receive_data(data)

    def wait(self) -> str | None:
        """The next message, or None once the client has gone, fallen silent or sent too much."""
        message = ""
        for event in self._events():
            if isinstance(event, Ping):
                self.write(self._protocol.send(event.response()))
            elif isinstance(event, TextMessage):
                message += event.data
                if len(message) > limits.MAX_MESSAGE_BYTES:
                    break
                if event.message_finished:
                    return message
            elif isinstance(event, CloseConnection):
                break
        return None

    def send(self, message: str) -> None:
        self.write(text_frame(message))

    def write(self, data: bytes) -> None:
        if len(self.unsent) > limits.MAX_UNSENT_BYTES:
            self._cut()
        elif self.unsent:
            self.unsent += data
        elif rest := data[self._write_now(data) :]:
            self.unsent += rest
            gevent.spawn(self._drain)

    def _write_now(self, data: bytes) -> int:
        try:
            return int(self._socket.send(data, timeout=0.0))
        except BlockingIOError:
            return 0
        except OSError:
            self._cut()
            return len(data)

    def _drain(self) -> None:
        try:
            while self.unsent:
                del self.unsent[: self._socket.send(self.unsent[:SYSTEM_BUFFER_BYTES])]
        except OSError:
            self._cut()

    def _cut(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self.write(CLOSE_FRAME)
        self._cut()
