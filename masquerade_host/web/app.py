"""The Flask app: its routes, its errors and the headers on every reply."""

import json
import logging
import re
from collections.abc import Iterable

from flask import Blueprint, Flask, Response, jsonify, render_template, request
from flask.json.provider import DefaultJSONProvider
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException

from masquerade_host.games.errors import Refusal
from masquerade_host.language.messages import Reason, because
from masquerade_host.language.wire import coded
from masquerade_host.shipped import shipped
from masquerade_host.web.context import Context
from masquerade_host.web.language import add_to_templates, translator
from masquerade_host.web.page_config import page_config
from masquerade_host.web.proxy import add_slash_redirect
from masquerade_host.web.repeats import remember_replies
from masquerade_host.web.routes import (
    calls,
    gazette,
    guest_lists,
    guests,
    network,
    pages,
    party,
    personas,
    print_sheets,
    program,
    rehearsal,
    results,
    seals,
    sound,
    tables,
    tv,
)

BLUEPRINTS = [
    pages.routes,
    print_sheets.routes,
    program.routes,
    party.routes,
    tv.routes,
    sound.routes,
    guests.routes,
    guest_lists.routes,
    personas.routes,
    calls.routes,
    seals.routes,
    tables.routes,
    results.routes,
    gazette.routes,
    network.routes,
    rehearsal.routes,
]
STATUS = {
    "malformed": 400,
    "unknown_secret": 401,
    "forbidden": 403,
    "not_found": 404,
    "too_large": 413,
    "too_fast": 429,
    "not_saved": 507,
}
HTTP_ERRORS = {
    404: ("not_found", because("no_such_address", "There is nothing at that address.")),
    405: ("wrong_method", because("wrong_method", "That address does not take that method.")),
}
UNREADABLE = because("unreadable_request", "That request could not be read.")
FAULT = because("fault", "Something went wrong on the laptop, and nothing was changed. Try again.")
# Safari 15 does not count a websocket to its own host as 'self', so the host is named as well.
# The music's library keeps time in a worker that it makes from a blob.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data: blob:; "
    "media-src 'self' blob:; worker-src blob:; connect-src 'self'{sockets}; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")

log = logging.getLogger(__name__)


def _error(status: int, code: str, reason: Reason, /, **details: object) -> tuple[Response | str, int]:
    message = translator()(reason)
    if request.path.startswith("/api/"):
        return jsonify(error={"code": code, "message": message, **coded(reason), **details}), status
    return render_template("problem.html", message=message), 404 if status == 401 else status


def _on_error(error: Exception) -> tuple[Response | str, int]:
    if isinstance(error, Refusal):
        return _error(STATUS.get(error.code, 409), error.code, error.reason, **error.details)
    if isinstance(error, HTTPException) and error.code:
        return _error(error.code, *HTTP_ERRORS.get(error.code, ("malformed", UNREADABLE)))
    # The rule, not the path, since a path may hold a guest's token.
    log.error("A fault in %s %s", request.method, request.url_rule, exc_info=error)
    return _error(500, "fault", FAULT)


def _add_headers(response: Response) -> Response:
    headers = response.headers
    if response.mimetype == "text/html":
        host = request.host
        sockets = f" ws://{host} wss://{host}" if PLAIN_HOST.fullmatch(host) else ""
        # The Gazette has a policy of its own.
        headers.setdefault("Content-Security-Policy", POLICY.format(sockets=sockets))
    elif request.endpoint == "pages.static_file" and response.mimetype != "image/svg+xml":
        # A page's own policy governs these, and a phone's first load is a dozen of them.
        headers["Content-Security-Policy"] = "default-src 'none'; frame-ancestors 'none'"
    else:
        headers["Content-Security-Policy"] = POLICY.format(sockets="")
    headers["Referrer-Policy"] = "no-referrer"
    headers["X-Content-Type-Options"] = "nosniff"
    if request.endpoint != "pages.static_file":
        headers["Cache-Control"] = "no-store"
    if response.status_code == 429:
        headers["Retry-After"] = "5"
    return response


def create_app(context: Context, more_routes: Iterable[Blueprint]) -> Flask:
    app = Flask(__name__, static_folder=None, template_folder=shipped("templates"))
    app.extensions["context"] = context
    # A name that a template is not given is an error, and not a blank on a printed sheet.
    app.jinja_env.undefined = StrictUndefined
    app.jinja_env.globals["page_config"] = json.dumps(page_config(), separators=(",", ":"))
    app.url_map.merge_slashes = False
    assert isinstance(app.json, DefaultJSONProvider)
    app.json.sort_keys = False
    for blueprint in (*BLUEPRINTS, *more_routes):
        app.register_blueprint(blueprint)
    add_slash_redirect(app, context.addresses.public_url)
    app.register_error_handler(Exception, _on_error)
    app.after_request(_add_headers)
    remember_replies(app)
    add_to_templates(app)
    # Pages link relatively, so they work under any path that a reverse proxy gives them.
    app.context_processor(lambda: {"root": "../" * (request.path.count("/") - 1) or "./"})
    return app
