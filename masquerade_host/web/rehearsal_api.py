"""Routes that start and stop a rehearsal."""

from flask import Blueprint
from pydantic import Field

from masquerade_host.games.errors import IllegalAction
from masquerade_host.games.protocol import Input, Json
from masquerade_host.web.asking import body, site, viewer
from masquerade_host.web.listening import listen
from masquerade_host.web.rehearsal import GUESTS, REHEARSAL_PORT, SPEEDS, USUAL_GUESTS, USUAL_SPEED

routes = Blueprint("rehearsal", __name__, url_prefix="/api/rehearsal")


class Plan(Input):
    guests: int = Field(default=USUAL_GUESTS, ge=GUESTS[0], le=GUESTS[1])
    speed: float = Field(default=USUAL_SPEED, ge=SPEEDS[0], le=SPEEDS[1])


@routes.post("")
def start() -> tuple[Json, int]:
    viewer("host")
    plan, addresses = body(Plan), site().addresses
    if site().is_rehearsal:
        raise IllegalAction("This is a rehearsal already.")
    site().rehearsal.stop()
    with listen(addresses.bind, REHEARSAL_PORT, or_next=True) as free:
        port = free.getsockname()[1]
    flags = {
        "guests": plan.guests,
        "speed": plan.speed,
        "bind": addresses.bind,
        "port": port,
        "public-url": addresses.direct(port),
    }
    links = site().rehearsal.start(*(f"--{flag}={value}" for flag, value in flags.items()))
    site().changed()
    return links, 201


@routes.delete("")
def stop() -> Json:
    viewer("host")
    site().rehearsal.stop()
    site().changed()
    return {"ok": True}
