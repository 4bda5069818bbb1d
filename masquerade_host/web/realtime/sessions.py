"""WSGI middleware that keeps each Socket.IO client within its limits.

The libraries have no options for these. So it works from what passes through it: a websocket's connection,
and a polling client's requests. Engine.IO drops its own record of a session when the pings go unanswered.
"""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from io import BytesIO
from urllib.parse import parse_qs
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent

from masquerade_host.runtime import limits
from masquerade_host.runtime.connections import CONNECTION, Connection
from masquerade_host.runtime.fair_pool import FairPool
from masquerade_host.runtime.rate_limit import RateLimit

# Where the WSGI environment of a handshake has its `Session`.
SESSION = "masquerade.session"
# A polling client's replies carry its card, and do not pass through Flask.
PRIVATE = [("Cache-Control", "no-store"), ("X-Content-Type-Options", "nosniff")]
# From the Engine.IO protocol.
OPEN_PACKET, PACKET_SEPARATOR = re.compile(rb'0\{\\?"sid\\?":\\?"([\w-]+)'), b"\x1e"


class Session:
    """One client, on a websocket or polling."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.websocket: Connection | None = None
        # Engine.IO's id, if the client began by polling.
        self.polling_id: str | None = None
        # Socket.IO's id, while the client is admitted.
        self.sid: str | None = None
        # Since a polling client's last fetch: the pushes to it, and the packets from it.
        self.unfetched = self.posted = 0
        self.deadline: gevent.Greenlet[..., None] | None = None

    def is_behind(self) -> bool:
        return self.websocket.is_blocked if self.websocket else self.unfetched > limits.MAX_UNFETCHED


def _refuse(start_response: StartResponse, status: str = "400 Bad Request") -> list[bytes]:
    start_response(status, [*PRIVATE, ("Content-Length", "0")])
    return []


class Sessions:
    def __init__(self, app: WSGIApplication, disconnect: Callable[[str], None]) -> None:
        self._app, self._disconnect = app, disconnect
        self._polling: dict[str, Session] = {}
        self._handshakes = RateLimit(*limits.HANDSHAKES)
        self._strangers, self._admitted = FairPool(limits.MAX_STRANGERS), FairPool(limits.MAX_SOCKETS)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not environ["PATH_INFO"].startswith("/socket.io"):
            return self._app(environ, start_response)
        query = {key: values[0] for key, values in parse_qs(environ.get("QUERY_STRING", "")).items()}
        if "sid" in query:
            session = self._polling.get(query["sid"])
            if session is None:
                return _refuse(start_response)
        elif self._handshakes.spend(environ["REMOTE_ADDR"]):
            session = environ[SESSION] = Session(environ["REMOTE_ADDR"])
        else:
            return _refuse(start_response, "429 Too Many Requests")
        if query.get("transport") == "websocket":
            return self._websocket(session, environ, start_response)
        # Engine.IO would upgrade on this header alone, and the websocket would have no limits.
        environ.pop("HTTP_UPGRADE", None)
        if environ["REQUEST_METHOD"] == "POST" and session.polling_id:
            return self._post(session, environ, start_response)
        return self._fetch(session, environ, start_response)

    def _pass_on(self, environ: WSGIEnvironment, start_response: StartResponse) -> bytes:
        return b"".join(
            self._app(
                environ, lambda status, headers, *rest: start_response(status, headers + PRIVATE, *rest)
            )
        )

    def _fetch(
        self, session: Session, environ: WSGIEnvironment, start_response: StartResponse
    ) -> list[bytes]:
        if environ["REQUEST_METHOD"] == "GET":
            session.unfetched = session.posted = 0
        reply = self._pass_on(environ, start_response)
        if session.polling_id is None and (opened := OPEN_PACKET.search(reply)):
            session.polling_id = opened[1].decode()
            self._polling[session.polling_id] = session
            self.dismiss(session)
        return [reply]

    def _post(self, session: Session, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        length = int(environ.get("CONTENT_LENGTH", 0))
        if length <= limits.MAX_MESSAGE_BYTES:
            body = environ["wsgi.input"].read(length)
            environ["wsgi.input"] = BytesIO(body)
            session.posted += 1 + body.count(PACKET_SEPARATOR)
            if session.posted <= limits.MAX_POSTED:
                # After a bad packet, Engine.IO waits for the client's next fetch, which may never come.
                with suppress(TimeoutError), gevent.Timeout(1, TimeoutError):
                    return [self._pass_on(environ, start_response)]
        self.end(session)
        return _refuse(start_response)

    def _websocket(
        self, session: Session, environ: WSGIEnvironment, start_response: StartResponse
    ) -> list[bytes]:
        if session.websocket:
            return _refuse(start_response)
        connection = session.websocket = environ[CONNECTION]
        connection.become_websocket()
        # Compression would cost about 200 kB a client, and slow every push.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        if session.polling_id is None:
            self.dismiss(session)
        try:
            return [self._pass_on(environ, start_response)]
        except Exception:
            # A bad handshake, or something that is no packet. Each library has errors of its own for them.
            return _refuse(start_response)
        finally:
            session.websocket = None
            # A client whose move to a websocket failed goes on polling.
            if session.polling_id is None:
                self.end(session)

    def _release(self, session: Session) -> None:
        self._strangers.leave(session)
        self._admitted.leave(session)
        if session.deadline:
            session.deadline.kill(block=False)
        session.sid = session.deadline = None

    def end(self, session: Session) -> None:
        if session.sid:
            self._disconnect(session.sid)
        self._release(session)
        self._polling.pop(session.polling_id or "", None)
        if session.websocket:
            session.websocket.cut()

    def admit(self, session: Session, sid: str) -> None:
        self._release(session)
        session.sid = sid
        self._admitted.enter(session, session.address, lambda: self.end(session))

    def dismiss(self, session: Session) -> None:
        """Make it a stranger, which has a short while to show a secret."""
        self._release(session)
        session.deadline = gevent.spawn_later(limits.STRANGER_SECONDS, self.end, session)
        self._strangers.enter(session, session.address, lambda: self.end(session))
