"""Routes by which a guest calls the host."""

from flask import Blueprint

from masquerade_host.games.errors import NotYours
from masquerade_host.games.protocol import Input
from masquerade_host.language.messages import because
from masquerade_host.party.storage.idempotency import once
from masquerade_host.web.request import RequestId, body, context, viewer
from masquerade_host.web.wire import Done

routes = Blueprint("calls", __name__, url_prefix="/api/calls")


class Call(Input):
    request_id: RequestId | None = None


@routes.post("")
def call_the_host() -> Done:
    caller = viewer("guest", "desk")
    sent = body(Call)
    party = context().party

    def call() -> Done:
        party.roster.update(caller.guest or "", calling=True)
        return {"ok": True}

    return once(party.rows, caller.sender, sent.request_id, call)


@routes.delete("/<guest_id>")
def end_call(guest_id: str) -> Done:
    asker = viewer("host", "guest", "desk")
    party = context().party
    if asker.guest != guest_id and not party.may_referee(asker):
        raise NotYours(because("not_your_call", "Only the host can answer another guest's call."))
    party.roster.update(guest_id, calling=False)
    return {"ok": True}
