"""Routes for tables: a round of the masquerade, or a game in the games room."""

import gevent
from flask import Blueprint, Response, request
from pydantic import Field

from masquerade_host.games.errors import IllegalAction, NotYours, validated
from masquerade_host.games.protocol import AnyView, Input, Json
from masquerade_host.language.messages import because, label
from masquerade_host.party.errors import NotFound, NotSaved
from masquerade_host.party.guests import links
from masquerade_host.party.party import AnyTable
from masquerade_host.party.rounds.constants import PLAYER_COUNTS
from masquerade_host.party.rounds.wire import Advice, VoidPreview
from masquerade_host.party.storage.idempotency import once, receipt
from masquerade_host.party.tables.seats import SealedSeat, SeatRequest
from masquerade_host.party.viewers import Viewer
from masquerade_host.web.qr import qr_png
from masquerade_host.web.request import (
    AT_THE_PARTY,
    RequestId,
    body,
    context,
    json_body,
    png,
    referee,
    viewer,
)
from masquerade_host.web.views import table_view
from masquerade_host.web.wire import Done, OpenedTable

routes = Blueprint("tables", __name__, url_prefix="/api")


class NewTable(Input):
    game: str = Field(title=label("Game"))
    seats: list[SeatRequest] = Field(max_length=PLAYER_COUNTS[-1], title=label("Players"))
    options: Json = Field(default_factory=dict, title=label("Options"))
    request_id: RequestId | None = None


class Envelope(Input):
    request_id: RequestId


def _table(table_id: str, asker: Viewer, request_id: str | None = None) -> AnyTable:
    """The table, with whatever was overdue at it done."""
    if asker.table not in (None, table_id):
        raise NotYours(because("link_for_another_table", "This link is for another table."))
    party = context().party
    table = party.table(table_id)
    try:
        party.catch_up(table)
    except NotSaved:
        # A look, or a repeat of what was recorded before the disk filled, needs nothing written.
        if request_id and receipt(party.rows, asker.sender, request_id) is None:
            raise
    return table


def _check_seal(seat: SealedSeat) -> None:
    guest = context().party.roster[seat.guest]
    try:
        context().auth.check_seal(guest, seat.seal, request.remote_addr or "")
    except NotYours:
        raise NotYours(
            because(
                "wrong_seal_of_guest",
                "That is not the seal of {name}. It is the four digits on their slip or phone.",
                name=guest.name,
            ),
            guest=guest.id,
        ) from None


@routes.get("/deal")
def suggest_deal() -> Advice:
    viewer("host")
    return context().party.rounds.advice(
        request.args.get("players", type=int), request.args.get("midnight_at")
    )


@routes.post("/tables")
def open_table() -> tuple[OpenedTable, int]:
    opener = viewer("host", "guest")
    sent = body(NewTable)
    party = context().party

    def open_it() -> OpenedTable:
        for seat in sent.seats:
            if isinstance(seat, SealedSeat):
                _check_seal(seat)
        table = party.open_table(opener, sent.game, sent.seats, sent.options)
        if token := table.device_token:
            return {"id": table.id, "device_token": token, "device_link": context().link("d", token)}
        return {"id": table.id}

    return once(party.rows, opener.sender, sent.request_id, open_it), 201


@routes.get("/tables/<table_id>")
def get_table(table_id: str) -> AnyView:
    asker = viewer(*AT_THE_PARTY, "device", "passer-by")
    return table_view(context(), _table(table_id, asker), asker)


@routes.post("/tables/<table_id>/actions")
def act(table_id: str) -> Done:
    asker = viewer("host", "guest", "desk", "device", "passer-by")
    action = json_body()
    envelope = validated(Envelope, {key: action.pop(key) for key in ("request_id",) if key in action})
    party, table = context().party, _table(table_id, asker, envelope.request_id)

    def do_it() -> Done:
        party.act(table, asker, action)
        links.announce_desk_answer(party, asker, action)
        return {"ok": True}

    answer = once(party.rows, asker.sender, envelope.request_id, do_it, final=(IllegalAction, NotYours))
    # It is on disk, so the push can go out before the reply: one turn to queue it, and one to write it.
    gevent.sleep(0)
    gevent.sleep(0)
    return answer


@routes.get("/tables/<table_id>/log/<entry_id>")
def entries_going_with(table_id: str, entry_id: str) -> VoidPreview:
    table = _table(table_id, referee())
    return {"entries": context().party.entries_going_with(table, entry_id)}


@routes.get("/tables/<table_id>/qr.png")
def passer_by_qr(table_id: str) -> Response:
    table = _table(table_id, viewer(*AT_THE_PARTY, "device"))
    if table.passer_by_token is None:
        raise NotFound(because("table_has_no_qr_code", "This table has no QR code of its own."))
    return png(qr_png(context().link("x", table.passer_by_token)))
