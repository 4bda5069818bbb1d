"""The Socket.IO endpoint. It authenticates in the handshake and then only pushes."""

import json
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, cast

import gevent
from flask import Flask, request
from flask_socketio import SocketIO
from pydantic import ConfigDict, Field
from socketio.exceptions import ConnectionRefusedError  # type: ignore[import-untyped]

from masquerade_host.games.errors import NotYours, Refusal, validated
from masquerade_host.games.protocol import Input
from masquerade_host.language.messages import Reason, because
from masquerade_host.language.tags import first_known
from masquerade_host.language.wire import coded
from masquerade_host.party.errors import NotSaved, TooFast, UnknownSecret
from masquerade_host.party.guests import links
from masquerade_host.runtime.limits import MAX_MESSAGE_BYTES, MAX_SOCKETS_PER_CODE, MAX_SOCKETS_PER_SENDER
from masquerade_host.web.context import Context
from masquerade_host.web.language import translator
from masquerade_host.web.realtime.broadcaster import Broadcaster, Client
from masquerade_host.web.realtime.patches import Patcher
from masquerade_host.web.realtime.sessions import SESSION, Session, Sessions

# A screen learns within about twelve seconds that the laptop is gone.
PING_SECONDS, PING_TIMEOUT_SECONDS = 4, 8
GOODBYE_SECONDS = 0.3
MAX_LANGUAGES = 100
FAULT = because("socket_fault", "Something went wrong on the laptop.")

# The libraries print a traceback for each packet that they cannot read.
SILENT_LOG = logging.Logger("sockets", logging.CRITICAL)

log = logging.getLogger(__name__)

Short = Annotated[str, Field(min_length=1, max_length=200)]


class Handshake(Input):
    model_config = ConfigDict(extra="ignore")

    token: Short
    device: Short | None = None
    watch: Annotated[list[Short], Field(max_length=100)] | None = None
    patches: bool = False
    # The device's own, the best first.
    languages: list[Short] = Field(default_factory=list, max_length=MAX_LANGUAGES)


@dataclass(frozen=True)
class Encoded:
    """An event's argument that is JSON already."""

    text: str


class Codec:
    """Socket.IO's `json` module. With it, a view is not walked and encoded again for each `emit`."""

    loads = staticmethod(json.loads)

    @staticmethod
    def dumps(value: object, **options: Any) -> str:
        match value:
            case [str(event), Encoded(text)]:
                return f'["{event}",{text}]'
        return json.dumps(value, **options)


def _sid() -> str:
    return str(cast(Any, request).sid)


class Endpoint:
    """Adds Socket.IO to the app, and is the broadcaster's way to the clients."""

    def __init__(self, app: Flask, context: Context) -> None:
        self._context, self.broadcaster = context, Broadcaster(context, self)
        sockets = SocketIO(
            app,
            async_mode="gevent",
            ping_interval=PING_SECONDS,
            ping_timeout=PING_TIMEOUT_SECONDS,
            max_http_buffer_size=MAX_MESSAGE_BYTES,
            http_compression=False,
            manage_session=False,
            json=Codec,
            logger=SILENT_LOG,
            engineio_logger=SILENT_LOG,
            # The secret is in the handshake and there are no cookies, so another origin gains nothing.
            cors_allowed_origins=[],
        )
        sockets.on_event("connect", self._on_connect)
        sockets.on_event("disconnect", self._on_disconnect)
        self._server = cast(Any, sockets).server
        self._admitted: dict[str, Session] = {}
        self._sessions = Sessions(app.wsgi_app, self.disconnect)
        app.wsgi_app = self._sessions  # type: ignore[method-assign]

    def emit(self, event: str, json: str, sids: Sequence[str]) -> None:
        for sid in sids:
            if session := self._admitted.get(sid):
                session.unfetched += 1
        self._server.emit(event, Encoded(json), to=sids)

    def is_behind(self, sid: str) -> bool:
        return self._admitted[sid].is_behind()

    def disconnect(self, sid: str) -> None:
        """Our pages then try their secret again, and learn why."""
        self._forget(sid)
        self._server.disconnect(sid)

    def say_goodbye(self) -> None:
        """A party's pages wait for it to come back, but a rehearsal never does."""
        if self._context.is_rehearsal and self._admitted:
            self.emit("rehearsal_ended", "{}", list(self._admitted))
            # Time for the sockets' writers to send it.
            gevent.sleep(GOODBYE_SECONDS)

    def _client(self, sent: object) -> Client:
        context, address = self._context, request.remote_addr or ""
        if not isinstance(sent, dict):
            raise UnknownSecret(
                because("socket_without_token", "Connect with auth: {example}.", example="{token: …}")
            )
        handshake = validated(Handshake, sent)
        viewer = context.auth.admit(handshake.token, address)
        if viewer.role in ("desk", "passer-by"):
            raise NotYours(because("socket_not_allowed", "This link gets no live updates."))
        context.reach.note(request)
        sender = context.auth.sender_key(viewer, address)
        already = sum(client.sender == sender for client in self.broadcaster.clients.values())
        if already >= (MAX_SOCKETS_PER_SENDER if viewer.guest or viewer.table else MAX_SOCKETS_PER_CODE):
            raise TooFast(because("too_many_tabs", "This link is open in too many tabs. Close some."))
        if viewer.guest:
            # A client that names no device counts as another one while the seat is open elsewhere.
            with suppress(NotSaved):
                device = handshake.device or f"unnamed {already}"
                links.arrive(context.party, viewer.guest, device, first_known(handshake.languages))
        watching = None if handshake.watch is None else frozenset(handshake.watch)
        polls = request.environ[SESSION].polling_id is not None
        patcher = Patcher(numbered=polls) if handshake.patches else None
        return Client(handshake.token, viewer, sender, watching, patcher)

    def _language_of(self, sent: object) -> str | None:
        """A page cannot set a websocket's headers. A program that names no languages gets the request's."""
        match sent:
            case {"token": str(token), "languages": list(tags)}:
                guest = self._context.party.roster.with_token(token)
                own = guest.language if guest else None
                return own or first_known(map(str, tags[:MAX_LANGUAGES]))
        return None

    def _refused(self, sent: object, code: str, reason: Reason) -> Exception:
        message = translator(self._language_of(sent))(reason)
        refused: Exception = ConnectionRefusedError(message, {"code": code, **coded(reason)})
        return refused

    def _on_connect(self, auth: object = None) -> None:
        try:
            client = self._client(auth)
        except Refusal as refusal:
            raise self._refused(auth, refusal.code, refusal.reason) from None
        except Exception:
            log.exception("A fault in a socket's handshake.")
            raise self._refused(auth, "fault", FAULT) from None
        sid, session = _sid(), request.environ[SESSION]
        self.broadcaster.clients[sid], self._admitted[sid] = client, session
        self._sessions.admit(session, sid)
        self._context.changed()

    def _on_disconnect(self, reason: object = None) -> None:
        session = self._admitted.get(_sid())
        self._forget(_sid())
        if session and reason == self._server.reason.PING_TIMEOUT:
            # Engine.IO would wait for the silent client to close its end.
            self._sessions.end(session)

    def _forget(self, sid: str) -> None:
        if session := self._admitted.pop(sid, None):
            del self.broadcaster.clients[sid]
            self._sessions.dismiss(session)
