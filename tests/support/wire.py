"""Checking at run time that what is sent has the type that it is declared with."""

import warnings
from functools import cache

from pydantic import TypeAdapter


@cache
def _adapter(wire_type):
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*ReadOnly")
        return TypeAdapter(wire_type)


def check_shape(wire_type, value, extra="forbid"):
    _adapter(wire_type).validate_python(value, strict=True, extra=extra)
