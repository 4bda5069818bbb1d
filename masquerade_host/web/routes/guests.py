"""Routes for the guest list and guests' links."""

from typing import cast

from flask import Blueprint, Response, request
from pydantic import Field

from masquerade_host.games.errors import HOST_ONLY, Malformed, NotYours, validated
from masquerade_host.games.protocol import Input
from masquerade_host.language.messages import because, label
from masquerade_host.party.errors import TooFast
from masquerade_host.party.guests import links
from masquerade_host.party.guests.invitations import invitations
from masquerade_host.party.storage.idempotency import once
from masquerade_host.party.wire import Invitations
from masquerade_host.web.language import Language, sheet_language
from masquerade_host.web.qr import qr_png
from masquerade_host.web.request import (
    AT_THE_PARTY,
    RequestId,
    body,
    context,
    json_body,
    png,
    viewer,
)
from masquerade_host.web.views import named, with_link
from masquerade_host.web.wire import (
    ChangedGuest,
    Done,
    GuestWithLink,
)

routes = Blueprint("guests", __name__, url_prefix="/api/guests")


class GuestChanges(Input):
    name: str | None = Field(default=None, title=label("Name"))
    noble_only: bool | None = Field(default=None, title=label("Noble only"))
    no_phone: bool | None = Field(default=None, title=label("No phone"))
    referee: bool | None = Field(default=None, title=label("Referee"))
    language: Language | None = Field(default=None, title=label("Language"))


class NewGuest(Input):
    name: str = Field(title=label("Name"))
    language: Language | None = Field(default=None, title=label("Language"))
    request_id: RequestId | None = None


@routes.post("")
def add_guest() -> tuple[GuestWithLink, int]:
    asker = viewer("host", "code")
    sent = body(NewGuest)
    party = context().party

    def add() -> GuestWithLink:
        if asker.role == "host":
            return with_link(context(), party.roster.add(sent.name, language=sent.language))
        joins, device = context().auth.joins, (party.id, request.remote_addr)
        if not party.settings.door_open:
            raise NotYours(because("door_closed", "The door is closed. Ask the host to add you."))
        if joins.left(device) < 1:
            raise TooFast(
                because(
                    "too_many_joins", "Too many guests have joined from this device. Ask the host to add you."
                )
            )
        guest = party.roster.add(sent.name, arrived=True, language=sent.language)
        joins.spend(device)
        return with_link(context(), guest)

    # Everyone at the door shares the code, so the name is part of who the sender is.
    return once(party.rows, f"{asker.sender}{sent.name}", sent.request_id, add), 201


@routes.get("/invitations")
def get_invitations() -> Invitations:
    viewer("host")
    return invitations(context().party, request.args.get("guest"), sheet_language())


@routes.patch("/<guest_id>")
def change_guest(guest_id: str) -> ChangedGuest:
    asker = viewer(*AT_THE_PARTY, "device", "passer-by")
    if asker.role != "host" and asker.guest != guest_id:
        raise NotYours(HOST_ONLY)
    fields = json_body()
    if asker.role != "host" and set(fields) != {"language"}:
        raise NotYours(HOST_ONLY)
    sent = validated(GuestChanges, fields)
    party, flags = context().party, sent.model_dump(exclude={"name"}, exclude_none=True)
    if "language" in fields:
        flags["language"] = sent.language
    if sent.name is None and not flags:
        raise Malformed(
            because("guest_nothing_to_change", "Name: send a name, or a setting to change."), field="name"
        )
    with party.db.transaction():
        if sent.name is not None:
            party.roster.rename(guest_id, sent.name)
        guest = party.roster.update(guest_id, **flags)
    return cast(ChangedGuest, {**named(guest), **flags})


@routes.delete("/<guest_id>")
def remove_guest(guest_id: str) -> Done:
    viewer("host")
    context().party.remove_guest(guest_id)
    return {"ok": True}


@routes.get("/<guest_id>/link")
def show_link(guest_id: str) -> GuestWithLink:
    viewer("host")
    return with_link(context(), links.show_link(context().party, guest_id))


@routes.post("/<guest_id>/link")
def replace_link(guest_id: str) -> GuestWithLink:
    viewer("host")
    body(Input)
    return with_link(context(), links.replace_link(context().party, guest_id))


@routes.get("/<guest_id>/qr.png")
def guest_qr(guest_id: str) -> Response:
    viewer("host")
    return png(qr_png(context().guest_link(links.show_link(context().party, guest_id))))
