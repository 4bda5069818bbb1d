"""What a field can have wrong with it. These have no full stop, as a pack's faults are listed without one."""

from typing import NamedTuple

from masquerade_host.language.messages import Reason, because, in_context


class Fault(NamedTuple):
    of_field: Reason
    # When the field is a list, and the fault is in one of its entries.
    of_entry: Reason


# Translators: adds the full stop to a sentence about a field of a form.
INVALID = because("invalid_field", "{problem}.")
# Translators: {field} is the label of a field of a form, here and in the messages beside this one.
FIELD_PROBLEM = because("field_problem", "“{field}”: {problem}")
MISSING = because("field_missing", "“{field}” is missing")
UNKNOWN_FIELD = because("field_unknown", "“{field}” is not a field that this request takes")
UNKNOWN_ACTION = because("unknown_action", "There is no action of the type “{type}” here")
BAD_CHARACTER_IN_REQUEST = because("request_bad_character", "The request has a character that cannot be used")
WRONG_REQUEST = because("request_wrong", "The request must be {allowed}")

EMPTY = Fault(
    because("field_empty", "“{field}” cannot be empty"),
    because("entry_empty", "Each entry of “{field}” cannot be empty"),
)
TOO_SHORT = Fault(
    because(
        "field_too_short",
        "“{field}” needs at least {count} character",
        "“{field}” needs at least {count} characters",
    ),
    because(
        "entry_too_short",
        "Each entry of “{field}” needs at least {count} character",
        "Each entry of “{field}” needs at least {count} characters",
    ),
)
TOO_LONG = Fault(
    because(
        "field_too_long",
        "“{field}” can have at most {count} character",
        "“{field}” can have at most {count} characters",
    ),
    because(
        "entry_too_long",
        "Each entry of “{field}” can have at most {count} character",
        "Each entry of “{field}” can have at most {count} characters",
    ),
)
TOO_FEW = Fault(
    because(
        "field_too_few", "“{field}” needs at least {count} entry", "“{field}” needs at least {count} entries"
    ),
    because(
        "entry_too_few",
        "Each entry of “{field}” needs at least {count} entry",
        "Each entry of “{field}” needs at least {count} entries",
    ),
)
TOO_MANY = Fault(
    because(
        "field_too_many",
        "“{field}” can have at most {count} entry",
        "“{field}” can have at most {count} entries",
    ),
    because(
        "entry_too_many",
        "Each entry of “{field}” can have at most {count} entry",
        "Each entry of “{field}” can have at most {count} entries",
    ),
)
BAD_CHARACTER = Fault(
    because("field_bad_character", "“{field}” has a character that cannot be used"),
    because("entry_bad_character", "Each entry of “{field}” has a character that cannot be used"),
)
WRONG = Fault(
    # Translators: {allowed} is made of the messages whose context is "must be".
    because("field_wrong", "“{field}” must be {allowed}"),
    because("entry_wrong", "Each entry of “{field}” must be {allowed}"),
)

KINDS = {
    "integer": in_context("must be", "a whole number"),
    "number": in_context("must be", "a number"),
    "boolean": in_context("must be", "true or false"),
    "string": in_context("must be", "text"),
    "array": in_context("must be", "a list"),
    "object": in_context("must be", "a JSON object"),
}
OTHER_KIND = in_context("must be", "something else")
QUOTED = in_context("must be", "“{text}”")
FROM_TO = in_context("must be", "from {least} to {most}")
AT_MOST = in_context("must be", "at most {most}")
AT_LEAST = in_context("must be", "at least {least}")
SECONDS = in_context("must be", "{count} second", "{count} seconds")
MINUTES = in_context("must be", "{count} minute", "{count} minutes")
