"""The Socket.IO endpoint. It authenticates in the handshake and then only pushes."""

import logging
from contextlib import suppress
from typing import Annotated, Any, cast

from flask import Flask, request
from flask_socketio import SocketIO
from pydantic import ConfigDict, Field
from socketio.exceptions import ConnectionRefusedError  # type: ignore[import-untyped]

from masquerade_host.games.errors import NotYours, Refusal
from masquerade_host.games.protocol import Input
from masquerade_host.party import links
from masquerade_host.party.errors import NotSaved, TooFast, UnknownSecret
from masquerade_host.web.asking import parsed
from masquerade_host.web.limits import MAX_MESSAGE_BYTES, MAX_SOCKETS_PER_CODE, MAX_SOCKETS_PER_SENDER
from masquerade_host.web.pushes import Client, Pusher
from masquerade_host.web.sessions import Session, Sessions

# A screen learns within about twelve seconds that the laptop is gone.
PING_SECONDS, PING_TIMEOUT_SECONDS = 4, 8

# The libraries print a traceback for each packet that they cannot read.
UNHEARD = logging.Logger("sockets", logging.CRITICAL)

log = logging.getLogger(__name__)

Short = Annotated[str, Field(min_length=1, max_length=200)]


class Auth(Input):
    model_config = ConfigDict(extra="ignore")

    token: Short
    device: Short | None = None
    watch: Annotated[list[Short], Field(max_length=100)] | None = None


def _client(pusher: Pusher, sent: object, line: Session) -> Client:
    site, address = pusher.site, request.remote_addr or ""
    if not isinstance(sent, dict):
        raise UnknownSecret("Connect with auth: {token: …}.")
    auth = parsed(Auth, sent)
    viewer = site.gate.admit(auth.token, address)
    if viewer.role in ("desk", "passer-by"):
        raise NotYours("This link gets no live updates.")
    sender = site.gate.sender_key(viewer, address)
    already = sum(client.sender == sender for client in pusher.clients.values())
    if already >= (MAX_SOCKETS_PER_SENDER if viewer.guest or viewer.table else MAX_SOCKETS_PER_CODE):
        raise TooFast("This link is open in too many tabs. Close some.")
    if viewer.guest:
        # A client that names no device counts as another one while the seat is open elsewhere.
        with suppress(NotSaved):
            links.arrive(site.party, viewer.guest, auth.device or f"unnamed {already}")
    return Client(line, auth.token, viewer, sender, None if auth.watch is None else frozenset(auth.watch))


def attach(app: Flask, pusher: Pusher) -> SocketIO:
    sockets = SocketIO(
        app,
        async_mode="gevent",
        ping_interval=PING_SECONDS,
        ping_timeout=PING_TIMEOUT_SECONDS,
        max_http_buffer_size=MAX_MESSAGE_BYTES,
        http_compression=False,
        manage_session=False,
        logger=UNHEARD,
        engineio_logger=UNHEARD,
        # The secret is in the handshake and there are no cookies, so another origin gains nothing.
        cors_allowed_origins=[],
    )

    sessions = Sessions(cast(Any, sockets).server)

    def sid() -> str:
        return str(cast(Any, request).sid)

    def connect(auth: object = None) -> None:
        session = sessions.behind(sid())
        try:
            pusher.clients[sid()] = _client(pusher, auth, session)
        except Refusal as refusal:
            raise ConnectionRefusedError(refusal.message, {"code": refusal.code}) from None
        except Exception:
            log.exception("A fault in a socket's handshake.")
            raise ConnectionRefusedError("Something went wrong on the laptop.", {"code": "fault"}) from None
        sessions.admit(session, sid())
        pusher.site.changed()

    def disconnect(reason: object = None) -> None:
        if client := pusher.clients.pop(sid(), None):
            sessions.dismiss(cast(Session, client.line))

    sockets.on_event("connect", connect)
    sockets.on_event("disconnect", disconnect)
    return sockets
