"""A reason as it is sent: its code, and the values for its placeholders."""

from typing import Any

from typing_extensions import TypedDict

from masquerade_host.language.messages import Listed, Message, Reason, Value
from masquerade_host.language.translator import english


class Coded(TypedDict):
    """A parameter is text, a number, another of these, or `{"list": [...], "style": ...}`."""

    reason: str
    params: dict[str, Any]


def _parameter(value: Value) -> object:
    if isinstance(value, Reason):
        return coded(value)
    if isinstance(value, Listed):
        return {"list": [_parameter(item) for item in value.items], "style": value.style}
    return english(value) if isinstance(value, Message) else value


def coded(reason: Reason) -> Coded:
    return {"reason": reason.code, "params": {name: _parameter(each) for name, each in reason.values.items()}}
