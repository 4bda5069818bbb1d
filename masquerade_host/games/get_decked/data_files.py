"""The YAML files that ship beside this module."""

from importlib.resources import files
from typing import Any

from ruamel.yaml import YAML


def data_text(name: str) -> str:
    return files("masquerade_host.games.get_decked").joinpath(name).read_text(encoding="utf-8")


def data(name: str) -> Any:
    return YAML(typ="safe", pure=True).load(data_text(name))
