"""Routes that start and stop a rehearsal."""

from flask import Blueprint
from pydantic import Field

from masquerade_host.games.errors import IllegalAction
from masquerade_host.games.protocol import Input
from masquerade_host.language.messages import because, label
from masquerade_host.runtime.ports import listen
from masquerade_host.runtime.rehearsal import (
    DEFAULT_GUESTS,
    DEFAULT_SPEED,
    GUESTS,
    REHEARSAL_PORT,
    SPEEDS,
    RehearsalLinks,
)
from masquerade_host.web.request import body, context, viewer
from masquerade_host.web.wire import Done

routes = Blueprint("rehearsal", __name__, url_prefix="/api/rehearsal")


class Plan(Input):
    guests: int = Field(default=DEFAULT_GUESTS, ge=GUESTS[0], le=GUESTS[1], title=label("Guests"))
    speed: float = Field(default=DEFAULT_SPEED, ge=SPEEDS[0], le=SPEEDS[1], title=label("Speed"))


@routes.post("")
def start() -> tuple[RehearsalLinks, int]:
    viewer("host")
    plan, addresses = body(Plan), context().addresses
    if context().is_rehearsal:
        raise IllegalAction(because("rehearsal_already", "This is a rehearsal already."))
    context().rehearsal.stop()
    with listen(addresses.bind, REHEARSAL_PORT, or_next=True) as free:
        port = free.getsockname()[1]
    settings = context().party.settings
    flags = {
        "guests": plan.guests,
        "speed": plan.speed,
        "bind": addresses.bind,
        "port": port,
        "public-url": addresses.direct(port),
        "language": settings.language,
    }
    if settings.second_language:
        flags["second-language"] = settings.second_language
    links = context().rehearsal.start(*(f"--{flag}={value}" for flag, value in flags.items()))
    context().changed()
    return links, 201


@routes.delete("")
def stop() -> Done:
    viewer("host")
    context().rehearsal.stop()
    context().changed()
    return {"ok": True}
