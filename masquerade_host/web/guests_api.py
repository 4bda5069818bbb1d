"""Routes for the guest list and guests' links."""

from dataclasses import asdict

from flask import Blueprint, Response, request

from masquerade_host.games.errors import IllegalAction, Malformed, NotYours
from masquerade_host.games.protocol import Input, Json
from masquerade_host.party import links
from masquerade_host.party.errors import TooFast
from masquerade_host.party.guest_list import MAX_BYTES, read_guest_list
from masquerade_host.party.guests import Guest
from masquerade_host.party.receipts import once
from masquerade_host.web.asking import RequestId, body, png, raw_body, site, viewer
from masquerade_host.web.background import in_thread
from masquerade_host.web.qr import qr_png

routes = Blueprint("guests", __name__, url_prefix="/api/guests")

YES_OR_NO = {"1": True, "true": True, "0": False, "false": False}


class Name(Input):
    name: str


class NewGuest(Name):
    request_id: RequestId | None = None


def with_link(guest: Guest) -> Json:
    return {"id": guest.id, "name": guest.name, "link": site().hand_out(guest), "seal": guest.seal}


@routes.post("")
def add_guest() -> tuple[Json, int]:
    asker = viewer("host", "code")
    sent = body(NewGuest)
    party = site().party

    def add() -> Json:
        if asker.role == "host":
            return with_link(party.guests.add(sent.name))
        joins, device = site().gate.joins, (party.id, request.remote_addr)
        if not party.record.door_open:
            raise NotYours("The door is closed. Ask the host to add you.")
        if joins.left(device) < 1:
            raise TooFast("Too many guests have joined from this device. Ask the host to add you.")
        guest = party.guests.add(sent.name, arrived=True)
        joins.spend(device)
        return with_link(guest)

    # Everyone at the door shares the code, so the name is part of who the sender is.
    return once(party.venue, f"{asker.sender}{sent.name}", sent.request_id, add), 201


@routes.post("/import")
def import_guests() -> Json:
    viewer("host")
    party = site().party
    preview = YES_OR_NO.get(request.args.get("preview", "0").lower())
    if preview is None:
        raise Malformed("preview: this should be 1 or 0.")
    data, column = raw_body(MAX_BYTES), request.args.get("column")
    taken = [guest.name for guest in party.guests]
    found = in_thread(lambda: read_guest_list(data, taken, column))
    if party is not site().party:
        raise IllegalAction("Another party has just been opened, so nobody was added.")
    party.guests.check_room_for(len(found.guests))
    guests = [asdict(listed) for listed in found.guests]
    if not preview:
        with party.store.transaction():
            guests = [listed | with_link(party.guests.add(listed["name"])) for listed in guests]
    return {"guests": guests, "skipped": [asdict(skipped) for skipped in found.skipped], "notes": found.notes}


@routes.patch("/<guest_id>")
def rename_guest(guest_id: str) -> Json:
    viewer("host")
    name = body(Name).name
    guest = site().party.guests.rename(guest_id, name)
    return {"id": guest.id, "name": guest.name}


@routes.delete("/<guest_id>")
def remove_guest(guest_id: str) -> Json:
    viewer("host")
    site().party.remove_guest(guest_id)
    return {"ok": True}


@routes.get("/<guest_id>/link")
def show_link(guest_id: str) -> Json:
    viewer("host")
    return with_link(links.show_link(site().party, guest_id))


@routes.post("/<guest_id>/link")
def replace_link(guest_id: str) -> Json:
    viewer("host")
    body(Input)
    return with_link(links.replace_link(site().party, guest_id))


@routes.get("/<guest_id>/qr.png")
def guest_qr(guest_id: str) -> Response:
    viewer("host")
    return png(qr_png(site().hand_out(links.show_link(site().party, guest_id))))
