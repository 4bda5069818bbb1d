"""Personas were once stored as English text. The JSON beside this has that text, and never changes."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from masquerade_host.party.guests.personas import Persona
from masquerade_host.party.storage.party_rows import PartyRows


@cache
def ids_by_text() -> dict[str, dict[str, Any]]:
    ids: dict[str, dict[str, Any]] = json.loads(
        files(__package__).joinpath("version_1_personas.json").read_bytes()
    )
    return ids


def _identified(title: str, character: str, opener: str) -> Persona:
    """Text that is not ours is kept."""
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
    old = [guest for guest in map(json.loads, rows.guests()) if "rank_id" not in guest["persona"]]
    if not old:
        return
    with rows.db.transaction():
        for guest in old:
            played = guest["persona"]
            persona = _identified(**played)
            if drawn := guest.get("drawn_persona"):
                # Whatever a guest wrote is theirs, even if it copies one of ours.
                persona = persona.rewritten(played["title"], played["character"])
                guest["drawn_persona"] = _identified(**drawn).model_dump()
            rows.save_guest(guest["number"], json.dumps(guest | {"persona": persona.model_dump()}))
