"""Refusals. Each reason is a sentence that a guest can act on, and is worded in their language."""

from typing import TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from masquerade_host.games.field_errors import adapter_of, explain
from masquerade_host.language.messages import Reason, because
from masquerade_host.language.translator import english

T = TypeVar("T")

HOST_ONLY = because("host_only", "Only the host can do that.")


class Refusal(Exception):
    """A request that changed nothing."""

    code = "refused"

    def __init__(self, reason: Reason, /, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details

    @property
    def message(self) -> str:
        """In English."""
        return english(self.reason)

    def __str__(self) -> str:
        return self.message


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


def for_terminal(text: str) -> Reason:
    """Why the program cannot start. The terminal is in English, so no catalogue has it."""
    return Reason("{text}", context="for_terminal", values={"text": text})


def validated(shape: type[T] | TypeAdapter[T], sent: object) -> T:
    """A failure names the first field at fault, and echoes little of the input."""
    adapter: TypeAdapter[T] = shape if isinstance(shape, TypeAdapter) else adapter_of(cast(type, shape))
    try:
        return adapter.validate_python(sent)
    except ValidationError as error:
        errors = error.errors(include_url=False, include_input=False)
    message, field = explain(errors, adapter)
    raise Malformed(message, field=field)
