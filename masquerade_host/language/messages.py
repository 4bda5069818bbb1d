"""What the server has to say, before it is worded for a reader.

`python run.py words` copies the literal text of each call below into the catalogues.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self, TypeAlias

PLACEHOLDER = re.compile(r"\{(\w+)\}")

# A string goes in as it is, and a number is written in the reader's way.
Value: TypeAlias = "str | int | float | Message | Listed"
ListStyle = Literal["and", "or", "commas", "sentences"]


@dataclass(frozen=True)
class Listed:
    items: tuple[Value, ...]
    style: ListStyle


@dataclass(frozen=True)
class Message:
    """With `many`, the value named `count` picks the plural form."""

    text: str
    many: str | None = None
    context: str | None = None
    values: Mapping[str, Value] = field(default_factory=dict, hash=False)

    def fill(self, /, **values: Value) -> Self:
        return replace(self, values={**self.values, **values})


class Reason(Message):
    """A message with a code that programs can go by. The code is its context in the catalogues."""

    @property
    def code(self) -> str:
        return self.context or ""


def msg(text: str, /, **values: Value) -> Message:
    return Message(text, values=values)


def plural(one: str, many: str, /, **values: Value) -> Message:
    return Message(one, many, values=values)


def in_context(context: str, text: str, many: str | None = None, /, **values: Value) -> Message:
    """For English that means two things, such as "Round" or "Draw"."""
    return Message(text, many, context, values)


def because(code: str, text: str, many: str | None = None, /, **values: Value) -> Reason:
    """Why a request is refused."""
    return Reason(text, many, code, values)


def phrase(code: str, text: str, many: str | None = None, /, **values: Value) -> Reason:
    """A reason that goes into a view. Readers of many languages share a view, so the pages word it."""
    return Reason(text, many, code, values)


def label(text: str, /) -> str:
    """Marks text that must stay a string, such as a field's title. `Message(text)` translates it later."""
    return text


def listed(items: Iterable[Value], style: ListStyle = "and") -> Listed:
    return Listed(tuple(items), style)


def dump(value: Value) -> Any:
    """As JSON, for a receipt or another process."""
    if isinstance(value, Listed):
        return {"items": [dump(item) for item in value.items], "style": value.style}
    if isinstance(value, Message):
        values = {name: dump(each) for name, each in value.values.items()}
        kind = "code" if isinstance(value, Reason) else "context"
        return {"text": value.text, "many": value.many, kind: value.context, "values": values}
    return value


def load(dumped: Any) -> Any:
    if not isinstance(dumped, dict):
        return dumped
    if "items" in dumped:
        return listed(map(load, dumped["items"]), dumped["style"])
    values = {name: load(each) for name, each in dumped["values"].items()}
    if "code" in dumped:
        return Reason(dumped["text"], dumped["many"], dumped["code"], values)
    return Message(dumped["text"], dumped["many"], dumped["context"], values)
