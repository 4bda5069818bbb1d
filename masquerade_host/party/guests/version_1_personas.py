"""Personas were once stored as English text. The JSON beside this has that text, and never changes."""

import json
from contextlib import suppress
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic import BaseModel, ValidationError

from masquerade_host.party.guests.personas import Persona
from masquerade_host.party.storage.party_rows import PartyRows


class _OldPersona(BaseModel, extra="forbid"):
    title: str
    character: str
    opener: str


class _OldGuest(BaseModel, extra="allow"):
    number: int
    persona: _OldPersona
    drawn_persona: _OldPersona | None = None


@cache
def ids_by_text() -> dict[str, dict[str, Any]]:
    ids: dict[str, dict[str, Any]] = json.loads(
        files(__package__).joinpath("version_1_personas.json").read_bytes()
    )
    return ids


def _identified(old: _OldPersona) -> Persona:
    """Text that is not ours is kept."""
    title, character, opener = old.title, old.character, old.opener
    ids = ids_by_text()
    rank, _, estate = title.partition(" ")
    is_ours = rank in ids["ranks"] and estate in ids["estates"]
    return Persona(
        rank_id=ids["ranks"][rank] if is_ours else None,
        estate_id=ids["estates"][estate] if is_ours else None,
        character_id=ids["characters"].get(character),
        opener_id=ids["openers"].get(opener),
        title="" if is_ours else title,
        character="" if character in ids["characters"] else character,
        opener="" if opener in ids["openers"] else opener,
    )


def upgrade_personas(rows: PartyRows) -> None:
    """Writes nothing once every guest's is stored as ids."""
    old = []
    for stored in rows.guests():
        # Any other record is current, or is damaged and will be refused when the roster reads it.
        with suppress(ValidationError):
            old.append(_OldGuest.model_validate_json(stored))
    if not old:
        return
    with rows.db.transaction():
        for guest in old:
            played, drawn = guest.persona, guest.drawn_persona
            persona, record = _identified(played), guest.model_dump()
            if drawn:
                # Whatever a guest wrote is theirs, even if it copies one of ours.
                persona = persona.rewritten(played.title, played.character)
                record["drawn_persona"] = _identified(drawn).model_dump()
            rows.save_guest(guest.number, json.dumps(record | {"persona": persona.model_dump()}))
