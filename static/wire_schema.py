"""Prints the JSON Schema of every wire type, by the TypeScript file that is generated from it.

`static/generate-wire.js` reads this. A `wire.py` gives every TypedDict, union and Literal that it names.
"""

import json
import warnings
from collections.abc import Iterator
from importlib import import_module
from types import ModuleType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import TypeAdapter
from typing_extensions import is_typeddict

from masquerade_host.extensions.registry import extension_module
from masquerade_host.games.registry import PACKAGES, game_named
from masquerade_host.party import wire as party_wire
from masquerade_host.party.rounds import wire as rounds_wire
from masquerade_host.party.rounds.round import Round
from masquerade_host.party.tables import wire as tables_wire
from masquerade_host.web import wire as web_wire


def _is_wire_type(value: object) -> bool:
    if is_typeddict(value):
        return not any(isinstance(each, TypeVar) for each in getattr(value, "__parameters__", ()))
    return get_origin(value) in (Literal, Union, UnionType) and bool(get_args(value))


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
    yield "shared/wire.ts", _schema([party_wire, tables_wire, web_wire])
    for game_id, package in PACKAGES.items():
        game = game_named(game_id)
        own = import_module(f"masquerade_host.games.{package}.wire")
        modules = [own, rounds_wire if game is Round.game else None, extension_module(package, "wire")]
        yield (
            f"games/{game_id}/wire.ts",
            _schema(modules, Action=game.action_type, Options=TypeAdapter(game.options_type)),
        )


if __name__ == "__main__":
    # Only the shapes are used here, so it does not matter that pydantic ignores ReadOnly.
    warnings.filterwarnings("ignore", ".*ReadOnly")
    print(json.dumps(dict(schemas())))
