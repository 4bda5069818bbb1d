"""Routes for getting phones connected: the address, the connection check and the shared QR codes."""

from flask import Blueprint, Response, request
from pydantic import Field

from masquerade_host.games.protocol import Input
from masquerade_host.language.messages import because, label
from masquerade_host.party.errors import NotFound
from masquerade_host.web.qr import qr_png, wifi_text
from masquerade_host.web.request import AT_THE_PARTY, body, context, png, viewer
from masquerade_host.web.wire import Checked

routes = Blueprint("network", __name__, url_prefix="/api")


class Address(Input):
    address: str | None = Field(default=None, title=label("The laptop's address"))
    # The host has dealt with a change of address, so the warning can go.
    settled: bool = False


@routes.put("/address")
def set_address() -> dict[str, str]:
    viewer("host")
    sent = body(Address)
    with context().parties.db.transaction():
        if sent.address is not None:
            context().addresses.choose(sent.address)
        if sent.settled:
            context().party.update(settled_address=context().addresses.base)
    return {"address": context().addresses.base}


@routes.post("/check")
def check_connection() -> Checked:
    viewer("code")
    body(Input)
    context().checks += 1
    caller = context().reach.note(request, is_check=True)
    context().changed()
    return {"ok": True, "caller": caller}


@routes.get("/qr/<name>.png")
def shared_qr(name: str) -> Response:
    if name == "host":
        viewer("host")
        return png(qr_png(context().link("host", context().parties.host_key)))
    viewer(*AT_THE_PARTY)
    texts = {page: str(link) for page, link in context().shared_links().items()}
    if wifi := context().party.settings.wifi:
        texts["wifi"] = wifi_text(wifi)
    if rehearsal := context().rehearsal.links:
        texts["rehearsal"] = rehearsal["join"]
    if name not in texts:
        raise NotFound(because("no_such_qr_code", "There is no such QR code."))
    return png(qr_png(texts[name]))
