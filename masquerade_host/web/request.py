"""What every route starts with: who is asking, and what they sent."""

from typing import Annotated, TypeVar, cast

from flask import Response, current_app, request
from pydantic import Field
from pydantic_core import from_json
from werkzeug.exceptions import RequestEntityTooLarge

from masquerade_host.games.errors import HOST_ONLY, Malformed, NotYours, TooLarge, validated
from masquerade_host.games.protocol import Input, Json
from masquerade_host.language.messages import because
from masquerade_host.party.errors import UnknownSecret
from masquerade_host.party.viewers import Viewer, ViewerRole
from masquerade_host.runtime.limits import MAX_BODY_BYTES, MAX_NESTING
from masquerade_host.web.context import Context
from masquerade_host.web.repeats import answer_if_repeated

RequestId = Annotated[str, Field(min_length=1, max_length=200)]
# Everyone who belongs to the party as a whole, unlike a token for one table.
AT_THE_PARTY: tuple[ViewerRole, ...] = ("host", "guest", "code", "desk")

B = TypeVar("B", bound=Input)


def context() -> Context:
    return cast(Context, current_app.extensions["context"])


def secret() -> str:
    scheme, _, value = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not value.strip():
        raise UnknownSecret(
            because(
                "no_secret",
                "Send the host key, a guest's token or the party code as “Authorization: Bearer …”.",
            )
        )
    return value.strip()


def viewer(*roles: ViewerRole) -> Viewer:
    """The sender, who must have one of these roles."""
    found = context().auth.admit(secret(), request.remote_addr or "")
    if found.role not in roles:
        raise NotYours(
            HOST_ONLY if roles == ("host",) else because("wrong_role", "This link or code cannot do that.")
        )
    return found


def referee() -> Viewer:
    """The sender, who must be the host or a referee."""
    found = context().auth.admit(secret(), request.remote_addr or "")
    if not context().party.may_referee(found):
        raise NotYours(HOST_ONLY)
    return found


def holder_of(secret: str, role: ViewerRole) -> Viewer:
    """For a page, whose secret is in its path."""
    found = context().auth.admit(secret, request.remote_addr or "")
    if found.role != role:
        raise UnknownSecret(
            because("link_for_another_page", "This link is for another page. Ask the host for yours.")
        )
    return found


def raw_body(max_bytes: int) -> bytes:
    """Reading may wait on the network, so a route takes `context().party` only after it."""
    party = context().party
    sender = context().auth.viewer_with(secret())
    request.max_content_length = max_bytes + 1
    too_large = TooLarge(
        because("body_too_large", "That is over the limit of {kilobytes} kB.", kilobytes=max_bytes // 1024)
    )
    try:
        data = request.get_data(cache=False)
    except RequestEntityTooLarge:
        raise too_large from None
    if len(data) > max_bytes:
        raise too_large
    answer_if_repeated(data)
    if context().party is not party:
        raise UnknownSecret(because("party_changed", "The host has just opened another party."))
    if context().auth.viewer_with(secret()) != sender:
        raise UnknownSecret(
            because("link_replaced", "This link has just been replaced. Ask the host for the new one.")
        )
    return data


def _too_deep(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_too_deep(item, levels - 1) for item in inner)


def json_body() -> Json:
    try:
        sent = from_json(raw_body(MAX_BODY_BYTES) or b"{}", allow_inf_nan=False)
    except ValueError as error:
        raise Malformed(
            because("body_not_json", "The body is not valid JSON ({detail}).", detail=str(error))
        ) from None
    if not isinstance(sent, dict):
        raise Malformed(because("body_not_an_object", "The body should be a JSON object."))
    if _too_deep(sent, MAX_NESTING):
        raise Malformed(
            because("body_too_deep", "The body is nested more than {most} deep.", most=MAX_NESTING)
        )
    return sent


def body(shape: type[B]) -> B:
    return validated(shape, json_body())


def flag(name: str) -> bool:
    """A query's yes or no, which is no if it is left out."""
    value = request.args.get(name, "0").lower()
    if value not in ("1", "true", "0", "false"):
        raise Malformed(because("bad_flag", "{name}: this should be 1 or 0.", name=name))
    return value in ("1", "true")


def png(data: bytes) -> Response:
    return Response(data, mimetype="image/png")
