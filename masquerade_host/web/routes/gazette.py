"""Routes for what a party leaves to keep: the Gazette, and the facts for its pictures."""

from typing import cast

from flask import Blueprint, Response, current_app, request
from flask.blueprints import BlueprintSetupState

from masquerade_host.language.messages import because
from masquerade_host.party.errors import UnknownSecret
from masquerade_host.party.gazette.pictures import own_night
from masquerade_host.party.gazette.wire import Keepsake
from masquerade_host.shipped import shipped
from masquerade_host.web.language import sheet_language, translator
from masquerade_host.web.press import POLICY, Press, Printing
from masquerade_host.web.request import context, holder_of, viewer

routes = Blueprint("gazette", __name__)


@routes.record_once
def _set_up_press(state: BlueprintSetupState) -> None:
    state.app.extensions["press"] = Press(state.app.jinja_env, shipped("static") / "dist")


def _printing() -> Printing:
    party = context().party
    printing = cast(Press, current_app.extensions["press"]).printing(party, sheet_language())
    if party is not context().party:
        raise UnknownSecret(because("gazette_party_changed", "The host has just opened another party."))
    return printing


def _gazette() -> Response:
    printing, packed = _printing(), request.accept_encodings["gzip"] > 0
    response = Response(printing.packed if packed else printing.html, mimetype="text/html")
    if packed:
        response.content_encoding = "gzip"
    response.vary.update(["Accept-Encoding", "Accept-Language"])
    response.headers["Content-Security-Policy"] = f"{POLICY}; frame-ancestors 'none'"
    return response


@routes.get("/api/gazette.html")
def gazette_file() -> Response:
    viewer("host", "guest", "code")
    response = _gazette()
    response.headers["Content-Disposition"] = f"attachment; filename=gazette-{context().party.id}.html"
    return response


@routes.get("/gazette/<code>")
def gazette_page(code: str) -> Response:
    """By the party code, so that a guest who passes the address on does not pass on their seat."""
    holder_of(code, "code")
    return _gazette()


@routes.get("/api/keepsake")
def keepsake() -> Keepsake:
    guest = viewer("host", "guest", "code").guest
    printing = _printing()
    return {
        **printing.keepsake,
        "own": own_night(printing.night, context().party.roster[guest], translator()) if guest else None,
    }
