"""Websockets whose writes never wait, so that one pass over the clients can write to them all."""

import socket
from contextlib import suppress
from typing import Any, Self
from wsgiref.types import WSGIEnvironment

import gevent
import simple_websocket  # type: ignore[import-untyped]
from gevent.event import Event

from masquerade_host.web import limits

# The system's own buffer would grow to megabytes of old views, which a slow phone must read through.
SYSTEM_BUFFER_BYTES = 64 * 1024
CLOSE_FRAME = b"\x88\x02" + (1000).to_bytes(2)


def text_frame(text: str) -> bytes:
    """A server's frames are not masked (RFC 6455, 5.2), so one serves every client."""
    data = text.encode()
    if len(data) < 126:
        return bytes([0x81, len(data)]) + data
    if len(data) < 2**16:
        return b"\x81\x7e" + len(data).to_bytes(2) + data
    return b"\x81\x7f" + len(data).to_bytes(8) + data


class Wire:
    """A socket that keeps what it cannot send at once, and is cut if too much comes in or piles up."""

    def __init__(self, connection: Any) -> None:
        self._socket = connection
        self._reads = limits.Allowance(*limits.SOCKET_READS)
        self.unsent = bytearray()
        with suppress(OSError):
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SYSTEM_BUFFER_BYTES)

    def recv(self, size: int) -> bytes:
        # A flood would otherwise be read without a pause.
        gevent.sleep(0)
        return bytes(self._socket.recv(size)) if self._reads.spend(None) else b""

    def sendall(self, data: bytes) -> None:
        if len(self.unsent) > limits.MOST_UNSENT_BYTES:
            self.cut()
        elif self.unsent:
            self.unsent += data
        elif rest := data[self._send_now(data) :]:
            self.unsent += rest
            gevent.spawn(self._drain)

    def _send_now(self, data: bytes) -> int:
        try:
            return int(self._socket.send(data, timeout=0.0))
        except BlockingIOError:
            return 0
        except OSError:
            self.cut()
            return len(data)

    def _drain(self) -> None:
        try:
            while self.unsent:
                del self.unsent[: self._socket.send(self.unsent[:SYSTEM_BUFFER_BYTES])]
        except OSError:
            self.cut()

    def cut(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self.cut()
        self._socket.close()


class WebSocket:
    """What Engine.IO asks of a websocket: `send`, `wait` and `close`."""

    def __init__(self, environ: WSGIEnvironment) -> None:
        self._ws = simple_websocket.Server(
            environ,
            receive_bytes=limits.SOCKET_READ_BYTES,
            max_message_size=limits.MOST_MESSAGE_BYTES,
            thread_class=lambda target: gevent.Greenlet(target),
            event_class=Event,
        )
        self.wire = self._ws.sock = Wire(self._ws.sock)

    @classmethod
    def accept(cls, environ: WSGIEnvironment) -> Self | None:
        try:
            return cls(environ)
        except Exception:
            # Three libraries read the handshake, and each has errors of its own for a bad one.
            return None

    def send(self, message: str) -> None:
        self.wire.sendall(text_frame(message))

    def wait(self) -> str | bytes | None:
        with suppress(simple_websocket.ConnectionClosed):
            message: str | bytes | None = self._ws.receive(limits.SILENT_SECONDS)
            return message
        return None

    def close(self) -> None:
        if self._ws.connected:
            self.wire.sendall(CLOSE_FRAME)
        self.wire.cut()
