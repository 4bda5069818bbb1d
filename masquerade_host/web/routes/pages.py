"""The page shells and their files. A shell holds no name and no card, and fetching one changes nothing."""

import mimetypes
import os
import re
from functools import partial
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from flask import Blueprint, Response, current_app, redirect, render_template, request, send_from_directory
from werkzeug.security import safe_join
from werkzeug.wrappers import Response as BaseResponse

from masquerade_host.games.errors import Refusal
from masquerade_host.language.messages import because, msg
from masquerade_host.language.tags import LANGUAGES
from masquerade_host.party.errors import NotFound, UnknownSecret
from masquerade_host.party.viewers import CODE_LENGTH, CODE_LETTERS, Viewer, ViewerRole
from masquerade_host.runtime.app_log import app_log
from masquerade_host.shipped import shipped
from masquerade_host.web.language import HtmlTranslator, asked_language, browser_language, translator
from masquerade_host.web.request import context, holder_of

routes = Blueprint("pages", __name__)

# By the first segment of the path: whose secret the second is, and the bundle that draws the page.
PAGES: dict[str, tuple[ViewerRole, str]] = {
    "g": ("guest", "phone"),
    "host": ("host", "host"),
    "tv": ("code", "tv"),
    "join": ("code", "door"),
    "check": ("code", "door"),
    "desk": ("code", "desk"),
    "d": ("device", "one-table"),
    "x": ("passer-by", "one-table"),
}
PARTY_CODE = re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}")
WRONG_CODE = msg("That is not tonight's code. Check each letter.")
# Windows takes these from its registry, where .js is sometimes text/plain and so refused as a module.
TYPES = {
    ".js": "text/javascript",
    ".json": "application/json",
    ".css": "text/css",
    ".woff2": "font/woff2",
    ".svg": "image/svg+xml",
}


def _plain(typed: str) -> str:
    """Without capitals, spaces, or the punctuation that comes along when a link is copied."""
    return re.sub("[^a-z0-9]", "", typed.lower())


@routes.before_app_request
def mend_address() -> BaseResponse | None:
    """Send an address that is nearly a page's to that page."""
    if request.url_rule or request.method not in ("GET", "HEAD"):
        return None
    parts = [part for part in map(_plain, request.path.split("/")) if part]
    match parts:
        case ["host"] if app_log():
            raise NotFound(
                because("console_is_in_app", "To see the console, open Masquerade Host again on the laptop.")
            )
        case ["host"]:
            raise NotFound(
                because(
                    "console_is_in_terminal",
                    "The console's link is in the laptop's terminal window, after “Host console:”.",
                )
            )
        case ["join" | "check"]:
            parts = []
        case [code] if PARTY_CODE.fullmatch(code.upper()):
            parts = ["join", code.upper()]
        case [page, code] if page in PAGES and PAGES[page][0] == "code":
            parts = [page, code.upper()]
    path = "/" + "/".join(parts)
    if path.startswith(("/api/", "/static/")) or not current_app.url_map.bind("").test(path):
        return None
    # Not relative like other links, since a reverse proxy may have merged slashes that the browser counts.
    prefix = urlsplit(context().addresses.public_url or "").path
    query = urlencode(list(request.args.items(multi=True)))
    return redirect(f"{prefix}{path}?{query}" if query else prefix + path)


def _first_language(page: str, holder: Viewer) -> str:
    """The one that the page will settle on, so that it fetches no other."""
    party = context().party
    if page in ("host", "tv", "desk"):
        return party.settings.language
    own = party.roster[holder.guest].language if holder.guest else None
    return own or browser_language() or party.settings.language


@routes.get(f"/<any({', '.join(PAGES)}):page>/<secret>")
def shell(page: str, secret: str) -> BaseResponse | str:
    role, bundle = PAGES[page]
    meant = _plain(secret).upper() if role == "code" else _plain(secret)
    holder = holder_of(meant or secret, role)
    context().reach.note(request)
    # The page sends the secret as its address has it, and only the code is taken in either case.
    if meant != (secret.upper() if role == "code" else secret):
        return redirect(meant)
    words = HtmlTranslator(translator(_first_language(page, holder)))
    return render_template("page.html", page=page, bundle=bundle, t=words)


@routes.get("/", defaults={"page": "join"})
@routes.get("/<any(tv, desk):page>")
def ask_for_code(page: str) -> BaseResponse | str | tuple[str, int]:
    """For a phone that cannot scan, or a TV's remote: the address, then the party code."""
    code = "".join(filter(str.isalnum, request.args.get("code", ""))).upper()
    picked = asked_language()
    form = partial(
        render_template,
        "code.html",
        page=page,
        code=code[: 2 * CODE_LENGTH],
        languages=LANGUAGES,
        picked=picked,
    )
    if not code:
        return form()
    try:
        holder_of(code, "code")
    except UnknownSecret:
        return form(problem=WRONG_CODE), 404
    except Refusal as refusal:
        return form(problem=refusal.reason), 429
    return redirect(f"{page}/{code}?lang={picked}" if picked and page == "join" else f"{page}/{code}")


@routes.get("/static/<path:name>")
def static_file(name: str) -> Response:
    folder = shipped("static") / "dist"
    suffix = Path(name).suffix
    mimetype = TYPES.get(suffix) or mimetypes.types_map.get(suffix, "application/octet-stream")
    packed = safe_join(str(folder), f"{name}.gz")
    gzip = packed is not None and request.accept_encodings["gzip"] > 0 and os.path.isfile(packed)  # noqa: PTH113
    response = send_from_directory(
        folder, f"{name}.gz" if gzip else name, mimetype=mimetype, download_name="file"
    )
    del response.headers["Content-Disposition"]
    if gzip:
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    return response
