"""Routes for tables: a round of the masquerade, or a game in the games room."""

import gevent
from flask import Blueprint, Response, request
from pydantic import Field

from masquerade_host.games.errors import IllegalAction, Malformed, NotYours
from masquerade_host.games.masquerade.deal import PLAYER_COUNTS
from masquerade_host.games.protocol import Input, Json
from masquerade_host.party.advice import advice
from masquerade_host.party.ball import Ball
from masquerade_host.party.errors import NotFound, NotSaved
from masquerade_host.party.game_table import GameTable
from masquerade_host.party.party import ROUNDS_WITH_OPENING, AnyTable
from masquerade_host.party.receipts import kept_answer, once
from masquerade_host.party.results import results_of, streak
from masquerade_host.party.seats import SeatRequest
from masquerade_host.party.viewers import Viewer
from masquerade_host.web.asking import AT_THE_PARTY, RequestId, body, json_body, parsed, png, site, viewer
from masquerade_host.web.qr import qr_png
from masquerade_host.web.views import table_view

routes = Blueprint("tables", __name__, url_prefix="/api")


class NewTable(Input):
    game: str
    seats: list[SeatRequest]
    options: Json = Field(default_factory=dict)
    request_id: RequestId | None = None


class Envelope(Input):
    request_id: RequestId


def _table(table_id: str, asker: Viewer, request_id: str | None = None) -> AnyTable:
    """The table, with whatever was overdue at it done."""
    if asker.table not in (None, table_id):
        raise NotYours("This link is for another table.")
    party = site().party
    table = party.table(table_id)
    try:
        party.catch_up(table)
    except NotSaved:
        # A look, or a repeat of what was recorded before the disk filled, needs nothing written.
        if request_id and kept_answer(party.venue, asker.sender, request_id) is None:
            raise
    return table


@routes.get("/deal")
def suggest_deal() -> Json:
    viewer("host")
    players = request.args.get("players", type=int)
    if players not in PLAYER_COUNTS or players is None:
        raise Malformed(f"A round needs {PLAYER_COUNTS[0]} to {PLAYER_COUNTS[-1]} players.")
    party = site().party
    last = party.ball and party.ball.state
    return advice(
        players,
        len(party.rounds) < ROUNDS_WITH_OPENING,
        streak(results_of(party.store, party.id)),
        (len(last.players), last.rules.assassins, last.rules.magistrates) if last else None,
    )


@routes.post("/tables")
def open_table() -> tuple[Json, int]:
    opener = viewer("host", "guest")
    sent = body(NewTable)
    party = site().party

    def open_it() -> Json:
        table = party.open_table(opener, sent.game, sent.seats, sent.options)
        token = table.record.device_token if isinstance(table, GameTable) else None
        return {"id": table.id} | (
            {"device_token": token, "device_link": site().link("d", token)} if token else {}
        )

    return once(party.venue, opener.sender, sent.request_id, open_it), 201


@routes.get("/tables/<table_id>")
def get_table(table_id: str) -> Json:
    asker = viewer(*AT_THE_PARTY, "device", "passer-by")
    return table_view(site(), _table(table_id, asker), asker)


@routes.post("/tables/<table_id>/actions")
def act(table_id: str) -> Json:
    asker = viewer("host", "guest", "desk", "device", "passer-by")
    action = json_body()
    envelope = parsed(Envelope, {key: action.pop(key) for key in ("request_id",) if key in action})
    party, table = site().party, _table(table_id, asker, envelope.request_id)

    def do_it() -> Json:
        party.act(table, asker, action)
        return {"ok": True}

    answer = once(party.venue, asker.sender, envelope.request_id, do_it, final=(IllegalAction, NotYours))
    # It is on disk, so the room may hear of it before the reply is put together.
    gevent.sleep(0)
    return answer


@routes.get("/tables/<table_id>/log/<entry_id>")
def entries_going_with(table_id: str, entry_id: str) -> Json:
    table = _table(table_id, viewer("host"))
    if not isinstance(table, Ball):
        raise NotFound("Only a masquerade has entries to void.")
    return {"entries": table.going_with(entry_id)}


@routes.get("/tables/<table_id>/qr.png")
def passer_by_qr(table_id: str) -> Response:
    table = _table(table_id, viewer(*AT_THE_PARTY, "device"))
    if not isinstance(table, GameTable) or table.record.passer_by_token is None:
        raise NotFound("This table has no QR code of its own.")
    return png(qr_png(site().link("x", table.record.passer_by_token)))
