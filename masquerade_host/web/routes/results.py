"""Routes by which the host records a table game that was played with real pieces."""

from flask import Blueprint
from pydantic import Field

from masquerade_host.games.protocol import Input
from masquerade_host.games.registry import table_game_named
from masquerade_host.language.messages import label
from masquerade_host.party.storage.idempotency import once
from masquerade_host.party.tables.recorded import UnlistedPlayer
from masquerade_host.web.request import RequestId, body, context, viewer
from masquerade_host.web.wire import Done, RecordedResult

routes = Blueprint("results", __name__, url_prefix="/api/results")

MAX_PLAYERS = 8


class NewResult(Input):
    game: str = Field(title=label("Game"))
    players: list[str | UnlistedPlayer] = Field(max_length=MAX_PLAYERS, title=label("Who played"))
    winners: list[int] = Field(max_length=MAX_PLAYERS, title=label("Who won"))
    request_id: RequestId | None = None


@routes.post("")
def record_result() -> tuple[RecordedResult, int]:
    host = viewer("host")
    sent = body(NewResult)
    party = context().party

    def record() -> RecordedResult:
        return {"id": party.lobby.recorded.add(table_game_named(sent.game), sent.players, sent.winners)}

    return once(party.rows, host.sender, sent.request_id, record), 201


@routes.delete("/<result_id>")
def undo_result(result_id: str) -> Done:
    viewer("host")
    context().party.lobby.recorded.undo(result_id)
    return {"ok": True}
