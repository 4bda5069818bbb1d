"""Routes for a guest without their link, who proves who they are with their seal."""

from flask import Blueprint, request

from masquerade_host.games.errors import IllegalAction
from masquerade_host.games.protocol import Input, Json
from masquerade_host.party import links
from masquerade_host.party.guests import Guest
from masquerade_host.party.viewers import Viewer
from masquerade_host.web.asking import body, secret, site, viewer
from masquerade_host.web.gate import DESK_SECONDS
from masquerade_host.web.guests_api import with_link

routes = Blueprint("seal", __name__, url_prefix="/api")


class Sealed(Input):
    guest: str
    seal: str


def _sealed_guest() -> Guest:
    viewer("code")
    sent = body(Sealed)
    guest = site().party.guests[sent.guest]
    site().gate.check_seal(guest, sent.seal, request.remote_addr or "")
    return guest


@routes.post("/seat")
def recover_seat() -> Json:
    guest = _sealed_guest()
    links.announce(site().party, "seal_used", guest.id)
    return with_link(guest)


@routes.post("/desk")
def sit_at_desk() -> tuple[Json, int]:
    guest = _sealed_guest()
    site().party.guests.update(guest.id, arrived=True)
    return {"token": site().gate.seat_at_desk(guest), "seconds": DESK_SECONDS}, 201


@routes.post("/desk/look")
def look_at_desk() -> Json:
    guest_id = viewer("desk").guest or ""
    body(Input)
    party = site().party
    ball, own = party.ball, Viewer("guest", guest_id)
    if ball is None or not ball.holds_card_of(guest_id):
        raise IllegalAction("You have no card just now.")
    seen = ball.personal(own)
    with party.store.transaction():
        links.announce(party, "desk_look", guest_id)
        if {"type": "look"} in seen["actions"]:
            ball.act(own, {"type": "look"})
    return {"card": seen["private"]["card"]}


@routes.delete("/desk")
def leave_desk() -> Json:
    viewer("desk")
    site().gate.leave_desk(secret())
    return {"ok": True}
