"""The Socket.IO endpoint. It authenticates in the handshake and then only pushes."""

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
from masquerade_host.web.limits import MOST_SOCKETS_A_CODE, MOST_SOCKETS_A_SENDER
from masquerade_host.web.pushes import Client, Pusher

# A screen learns within about twelve seconds that the laptop is gone.
PING_SECONDS, PING_TIMEOUT_SECONDS = 4, 8
MOST_UNSENT = 16

Short = Annotated[str, Field(min_length=1, max_length=200)]


class Auth(Input):
    model_config = ConfigDict(extra="ignore")

    token: Short
    device: Short | None = None
    watch: Annotated[list[Short], Field(max_length=100)] | None = None


class SocketLine:
    """Writes Socket.IO event packets whose JSON is ready made, which `emit` would encode for each client."""

    def __init__(self, server: Any, sid: str) -> None:
        self._server, self._sid = server, sid
        self._eio_sid = server.manager.eio_sid_from_sid(sid, "/")
        self._queue = server.eio.sockets[self._eio_sid].queue

    def send(self, event: str, json: str) -> None:
        self._server.eio.send(self._eio_sid, f'2["{event}",{json}]')

    def is_behind(self) -> bool:
        return bool(self._queue.qsize() > MOST_UNSENT)

    def hang_up(self) -> None:
        self._server.disconnect(self._sid, namespace="/")


def _client(pusher: Pusher, sent: object, line: SocketLine) -> Client:
    site, address = pusher.site, request.remote_addr or ""
    if not isinstance(sent, dict):
        raise UnknownSecret("Connect with auth: {token: …}.")
    auth = parsed(Auth, sent)
    viewer = site.gate.admit(auth.token, address)
    if viewer.role in ("desk", "passer-by"):
        raise NotYours("This link gets no live updates.")
    sender = site.gate.sender_key(viewer, address)
    already = sum(client.sender == sender for client in pusher.clients.values())
    if already >= (MOST_SOCKETS_A_SENDER if viewer.guest or viewer.table else MOST_SOCKETS_A_CODE):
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
        max_http_buffer_size=16 * 1024,
        http_compression=False,
        manage_session=False,
        # The secret is in the handshake and there are no cookies, so another origin gains nothing.
        cors_allowed_origins=[],
    )

    def sid() -> str:
        return str(cast(Any, request).sid)

    def connect(auth: object = None) -> None:
        try:
            pusher.clients[sid()] = _client(pusher, auth, SocketLine(cast(Any, sockets).server, sid()))
        except Refusal as refusal:
            raise ConnectionRefusedError(refusal.message, {"code": refusal.code}) from None
        pusher.site.changed()

    def disconnect(reason: object = None) -> None:
        pusher.clients.pop(sid(), None)

    sockets.on_event("connect", connect)
    sockets.on_event("disconnect", disconnect)
    return sockets
