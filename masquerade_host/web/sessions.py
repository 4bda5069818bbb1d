"""Engine.IO's sessions: writing to them quickly, and keeping each within its limits.

The libraries offer no hooks for either, so every use of their inner parts is in this file.
"""

import time
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import gevent
from engineio.packet import MESSAGE, PING, Packet  # type: ignore[import-untyped]

from masquerade_host.web import limits
from masquerade_host.web.crowd import Crowd
from masquerade_host.web.websockets import WebSocket, acceptance, text_frame

# A client that polls counts as behind when more than this many packets wait for it.
MAX_QUEUED = 16


@lru_cache(maxsize=8)
def _event_frame(event: str, json: str) -> bytes:
    return text_frame(f'42["{event}",{json}]')


class Session:
    """One client's line. Its events carry ready-made JSON, which `emit` would encode for each client."""

    def __init__(self, server: Any, engine_id: str, address: str) -> None:
        self._server, self._engine_id, self.address = server, engine_id, address
        self._socket = server.eio.sockets[engine_id]
        self._packets = limits.Allowance(*limits.SOCKET_PACKETS)
        self._socket.receive = partial(self._receive, self._socket.receive)
        self._socket.send = partial(self._send_packet, self._socket.send)
        # The library keeps a greenlet asleep until each ping. One that has not started is far smaller.
        self._socket._send_ping = partial(gevent.spawn_later, server.eio.ping_interval, self._ping)
        # By default it waits until the client has fetched everything, which may be never.
        self._socket.close = partial(self._socket.close, wait=False)
        self.websocket: WebSocket | None = None
        # Socket.IO's id, while the client is admitted.
        self.sid: str | None = None
        self.deadline: gevent.Greenlet[..., None] | None = None

    def _receive(self, receive: Callable[[object], None], packet: object) -> None:
        if self._packets.spend(None) and self._socket.queue.qsize() < limits.MAX_UNSENT_PACKETS:
            receive(packet)
        else:
            self.end()

    def _ping(self) -> None:
        if not self._socket.closing:
            self._socket.last_ping = time.time()
            self._socket.send(Packet(PING))

    def _shortcut(self) -> WebSocket | None:
        """The library's queue costs a copy and a switch of greenlet, so it is used only to keep the order."""
        return self.websocket if self._socket.upgraded and not self._socket.queue.qsize() else None

    def _send_packet(self, enqueue: Callable[[object], None], packet: Any) -> None:
        # Pings take the queue, since the library ends a session whose queue stays empty.
        if packet.packet_type == MESSAGE and (websocket := self._shortcut()):
            websocket.send(packet.encode())
        else:
            enqueue(packet)

    def send(self, event: str, json: str) -> None:
        if websocket := self._shortcut():
            websocket.write(_event_frame(event, json))
        else:
            self._server.eio.send(self._engine_id, f'2["{event}",{json}]')

    def is_behind(self) -> bool:
        return bool((self.websocket and self.websocket.unsent) or self._socket.queue.qsize() > MAX_QUEUED)

    def hang_up(self) -> None:
        """Tell the client so. Our pages then try their secret again, and learn why."""
        self._server.disconnect(self.sid, namespace="/")

    def let_go(self) -> None:
        """Break the cycles with the library's socket, so that memory is freed at once."""
        del self._socket.receive, self._socket.send, self._socket._send_ping, self._socket.close

    def end(self) -> None:
        self._socket.close(wait=False, abort=True)
        self._server.eio.sockets.pop(self._engine_id, None)
        if self.websocket:
            self.websocket.close()


class Sessions:
    def __init__(self, server: Any) -> None:
        self._server = server
        self._open: dict[str, Session] = {}
        self._strangers, self._admitted = Crowd(limits.MAX_STRANGERS), Crowd(limits.MAX_SOCKETS)
        engine = server.eio
        engine.on("connect", partial(self._opened, engine.handlers["connect"]))
        engine.on("disconnect", partial(self._closed, engine.handlers["disconnect"]))
        engine._async = engine._async | {"websocket": lambda handler, _: partial(self._upgrade, handler)}

    def _opened(self, tell_library: Callable[..., None], engine_id: str, environ: WSGIEnvironment) -> None:
        tell_library(engine_id, environ)
        self._open[engine_id] = Session(self._server, engine_id, environ["REMOTE_ADDR"])
        self.dismiss(self._open[engine_id])

    def _closed(self, tell_library: Callable[..., None], engine_id: str, reason: str) -> None:
        tell_library(engine_id, reason)
        session = self._open.pop(engine_id)
        self._release(session)
        session.let_go()

    def _upgrade(self, handler: Any, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        session = self._open.get(handler.__self__.sid)
        reply = acceptance(environ)
        if session is None or session.websocket or reply is None:
            start_response("400 Bad Request", [])
            return []
        websocket = session.websocket = WebSocket(environ["masquerade.take_socket"]())
        websocket.write(reply)
        try:
            handler(websocket)
        except (ValueError, RecursionError):
            # It sent something that is no packet.
            session.end()
        finally:
            session.websocket = None
            websocket.close()
        return []

    def _release(self, session: Session) -> None:
        self._strangers.leave(session)
        self._admitted.leave(session)
        if session.deadline:
            session.deadline.kill(block=False)
        session.sid = session.deadline = None

    def behind(self, sid: str) -> Session:
        return self._open[self._server.manager.eio_sid_from_sid(sid, "/")]

    def admit(self, session: Session, sid: str) -> None:
        self._release(session)
        session.sid = sid
        self._admitted.enter(session, session.address, session.end)

    def dismiss(self, session: Session) -> None:
        """It is a stranger, with a short while to show a secret."""
        self._release(session)
        session.deadline = gevent.spawn_later(limits.STRANGER_SECONDS, session.end)
        self._strangers.enter(session, session.address, session.end)
