"""Elements: how they combine, and which has the better of which."""

from collections.abc import Iterable
from functools import cache
from typing import Literal

from masquerade_host.games.get_decked.data_files import data
from masquerade_host.games.protocol import Json

Element = Literal["Earth", "Air", "Fire", "Water", "Nature", "Shock", "Ice", "Holy", "Dark", "Arcane", "Null"]
# No parts is Null, and two are a combination, which counts as both.
Attunement = frozenset[str]


@cache
def tables() -> Json:
    return dict(data("elements.yaml"))


def combine(elements: Iterable[str]) -> Attunement:
    parts = frozenset(elements) - {"Null"}
    return parts if len(parts) < 3 else frozenset()


@cache
def name_of(attunement: Attunement) -> str:
    if len(attunement) < 2:
        return next(iter(attunement), "Null")
    one, other = attunement
    names: dict[str, dict[str, str]] = tables()["combinations"]
    return names.get(one, {}).get(other) or names[other][one]


@cache
def edge(hit: Attunement, victim: Attunement) -> int:
    """1 if the hit is strong against the victim, -1 if it is weak, 0 if it is both or neither."""
    rows = [tables()["matchups"][part] for part in hit]
    strong = any(victim.intersection(row["strong"]) for row in rows)
    weak = any(victim.intersection(row["weak"]) for row in rows)
    return strong - weak
