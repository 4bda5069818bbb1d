"""Routes for a guest without their link, who proves who they are with their seal."""

from flask import Blueprint, request
from pydantic import Field

from masquerade_host.games.errors import IllegalAction
from masquerade_host.games.protocol import Input
from masquerade_host.language.messages import because, label
from masquerade_host.party.guests import links
from masquerade_host.party.guests.roster import Guest
from masquerade_host.party.rounds.wire import DeskLook
from masquerade_host.web.auth import DESK_SECONDS
from masquerade_host.web.request import body, context, secret, viewer
from masquerade_host.web.views import with_link
from masquerade_host.web.wire import DeskVisit, Done, GuestWithLink

routes = Blueprint("seal", __name__, url_prefix="/api")


class Sealed(Input):
    guest: str = Field(title=label("Name"))
    seal: str = Field(title=label("Seal"))


def _sealed_guest() -> Guest:
    viewer("code")
    sent = body(Sealed)
    guest = context().party.roster[sent.guest]
    context().auth.check_seal(guest, sent.seal, request.remote_addr or "")
    return guest


@routes.post("/seat")
def recover_seat() -> GuestWithLink:
    guest = _sealed_guest()
    links.announce(context().party, "seal_used", guest.id)
    return with_link(context(), guest)


@routes.post("/desk")
def sit_at_desk() -> tuple[DeskVisit, int]:
    guest = _sealed_guest()
    context().party.roster.update(guest.id, arrived=True)
    return {"token": context().auth.seat_at_desk(guest), "seconds": DESK_SECONDS}, 201


@routes.post("/desk/look")
def look_at_desk() -> DeskLook:
    guest_id = viewer("desk").guest or ""
    body(Input)
    party = context().party
    playing = party.rounds.holding_card_of(guest_id)
    if playing is None:
        raise IllegalAction(because("desk_no_card", "You have no card just now."))
    return links.look_at_desk(party, playing, guest_id)


@routes.delete("/desk")
def leave_desk() -> Done:
    viewer("desk")
    context().auth.leave_desk(secret())
    return {"ok": True}
