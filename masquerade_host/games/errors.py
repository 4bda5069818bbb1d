"""Refusals. Each message is a sentence that a guest can act on, and is shown as it stands."""

from collections.abc import Callable
from typing import TypeVar

from pydantic import ValidationError

T = TypeVar("T")


class Refusal(Exception):
    """A request that changed nothing."""

    code = "refused"

    def __init__(self, message: str, **details: object) -> None:
        super().__init__(message)
        self.message = message
        self.details = details


class Malformed(Refusal):
    """The request makes no sense, whatever the state of play."""

    code = "malformed"


class NotYours(Refusal):
    """Somebody else might do this, but not the sender."""

    code = "forbidden"


class IllegalAction(Refusal):
    """Well formed, but against the rules now, or made from a view that is out of date."""

    code = "illegal"


class TooLarge(Refusal):
    """Past a stated limit on size."""

    code = "too_large"


def validated(validate: Callable[[object], T], sent: object) -> T:
    """Run a pydantic validator. A failure names the first field at fault, and echoes little of the input."""
    try:
        return validate(sent)
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
    field = ".".join(str(part) for part in first["loc"])[:80]
    reason = first["msg"].removeprefix("Value error, ")[:300].rstrip(".")
    text = f"{field}: {reason}." if field else f"{reason}."
    raise Malformed(text.encode("utf-8", "replace").decode())
