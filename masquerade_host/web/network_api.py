"""Routes for getting phones connected: the address, the connection check and the shared QR codes."""

from flask import Blueprint, Response

from masquerade_host.games.protocol import Input, Json
from masquerade_host.party.errors import NotFound
from masquerade_host.web.asking import AT_THE_PARTY, body, png, site, viewer
from masquerade_host.web.qr import qr_png, wifi_text

routes = Blueprint("network", __name__, url_prefix="/api")


class Address(Input):
    address: str | None = None
    # The host has dealt with a change of address, so the warning can go.
    settled: bool = False


@routes.put("/address")
def set_address() -> Json:
    viewer("host")
    sent = body(Address)
    with site().house.store.transaction():
        if sent.address is not None:
            site().addresses.choose(sent.address)
        if sent.settled:
            site().party.update(links_address=site().addresses.base)
    return {"address": site().addresses.base}


@routes.post("/check")
def check_connection() -> Json:
    viewer("code")
    body(Input)
    site().checks += 1
    site().changed()
    return {"ok": True}


@routes.get("/qr/<name>.png")
def shared_qr(name: str) -> Response:
    if name == "host":
        viewer("host")
        return png(qr_png(site().link("host", site().house.host_key)))
    viewer(*AT_THE_PARTY)
    texts = site().shared_links()
    if wifi := site().party.record.wifi:
        texts["wifi"] = wifi_text(wifi)
    if rehearsal := site().rehearsal.links:
        texts["rehearsal"] = rehearsal["join"]
    if name not in texts:
        raise NotFound("There is no such QR code.")
    return png(qr_png(texts[name]))
