"""Prints the JSON Schema of every wire type, by the TypeScript file that is generated from it.

`static/generate-wire.js` reads this. Each `wire.py` gives every type that it names.
"""

import json
import warnings
from collections.abc import Iterator
from importlib import import_module
from types import ModuleType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import TypeAdapter
from typing_extensions import TypedDict, get_original_bases, is_typeddict

from masquerade_host.extensions.registry import extension_module
from masquerade_host.games.protocol import AnyGame, PasserByOffer
from masquerade_host.games.registry import PACKAGES, game_named
from masquerade_host.language import wire as language_wire
from masquerade_host.party import wire as party_wire
from masquerade_host.party.gazette import wire as gazette_wire
from masquerade_host.party.rounds import wire as rounds_wire
from masquerade_host.party.rounds.round import Round
from masquerade_host.party.tables import wire as tables_wire
from masquerade_host.web import wire as web_wire


def wire_types(game: AnyGame) -> dict[str, Any]:
    """The type parameters that the game's class gives to `Game`, less its state."""
    names = ("options", "action", "offer", "public", "private", "event", "result")
    return dict(zip(names, get_args(get_original_bases(type(game))[0])[1:], strict=True))


def _is_wire_type(value: object) -> bool:
    if is_typeddict(value):
        return not any(isinstance(each, TypeVar) for each in getattr(value, "__parameters__", ()))
    return value is str or get_origin(value) in (Literal, Union, UnionType)


def _schema(modules: list[ModuleType | None], **more: TypeAdapter[Any]) -> dict[str, Any]:
    named = {
        name: TypeAdapter(value)
        for module in modules
        if module
        for name, value in vars(module).items()
        if _is_wire_type(value)
    }
    schemas, shared = TypeAdapter.json_schemas(
        [(name, "validation", each) for name, each in (named | more).items()]
    )
    # A class is among the shared definitions already. An alias is not.
    return {"$defs": {name: schema for (name, _), schema in schemas.items()} | shared["$defs"]}


def schemas() -> Iterator[tuple[str, dict[str, Any]]]:
    yield (
        "shared/wire.ts",
        _schema([language_wire, party_wire, tables_wire, web_wire], PasserByOffer=TypeAdapter(PasserByOffer)),
    )
    yield "games/masquerade/keepsakes/wire.ts", _schema([gazette_wire])
    for game_id, package in PACKAGES.items():
        game = game_named(game_id)
        own = import_module(f"masquerade_host.games.{package}.wire")
        modules = [own, rounds_wire if game is Round.game else None, extension_module(package, "wire")]
        together = TypeAdapter(TypedDict("Wire", wire_types(game)))  # type: ignore[operator]
        yield f"games/{game_id}/wire.ts", _schema(modules, Action=game.action_type, Wire=together)


if __name__ == "__main__":
    # Only the shapes are used here, so it does not matter that pydantic ignores ReadOnly.
    warnings.filterwarnings("ignore", ".*ReadOnly")
    print(json.dumps(dict(schemas())))
