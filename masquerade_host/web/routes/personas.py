"""Routes by which a guest writes their own persona, and they or the host strike it."""

from flask import Blueprint
from pydantic import Field

from masquerade_host.games.errors import IllegalAction, Malformed, NotYours
from masquerade_host.games.protocol import Input
from masquerade_host.language.messages import because, label
from masquerade_host.party.guests.names import clean_text
from masquerade_host.web.request import body, context, viewer
from masquerade_host.web.wire import Done

routes = Blueprint("personas", __name__, url_prefix="/api/guests/<guest_id>/persona")

MAX_TITLE, MAX_CHARACTER = 40, 140


class OwnPersona(Input):
    title: str = Field(max_length=MAX_TITLE, title=label("Your title"))
    character: str = Field(default="", max_length=MAX_CHARACTER, title=label("Who you are"))


@routes.put("")
def write_persona(guest_id: str) -> Done:
    if viewer("guest").guest != guest_id:
        raise NotYours(because("persona_not_yours", "You can write only your own persona."))
    sent = body(OwnPersona)
    party = context().party
    if not party.settings.personas:
        raise IllegalAction(because("personas_off", "The host has turned personas off."))
    if not (title := clean_text(sent.title)):
        # Translators: make up a silly title of your own.
        reason = because("persona_title_empty", "Your title: type one, such as “Baron of the Buffet”.")
        raise Malformed(reason, field="title")
    guest = party.roster[guest_id]
    persona = guest.persona.rewritten(title, clean_text(sent.character))
    party.roster.update(guest_id, persona=persona, drawn_persona=guest.drawn_persona or guest.persona)
    return {"ok": True}


@routes.delete("")
def strike_persona(guest_id: str) -> Done:
    if viewer("host", "guest").guest not in (None, guest_id):
        raise NotYours(
            because("persona_strike_not_yours", "Only the host can strike another guest's persona.")
        )
    roster = context().party.roster
    guest = roster[guest_id]
    roster.update(guest_id, persona=guest.drawn_persona or guest.persona, drawn_persona=None)
    return {"ok": True}
