"""Words for input that does not fit its model. No text of pydantic's reaches a person.

A field is called by its `title`, which is its label on the screen, or else by its key. Seconds that the
screen shows as minutes are marked with `json_schema_extra={"unit": "minutes"}`. A validator of ours
raises `ValueError(message)`, with no full stop.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import ErrorDetails

from masquerade_host.games import field_faults as faults
from masquerade_host.language.messages import Listed, Message, Reason, Value, listed

Schema = dict[str, Any]

MAX_QUOTED = 40


class _OwnTitlesOnly(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


@cache
def adapter_of(model: type) -> TypeAdapter[Any]:
    return TypeAdapter(model)


@cache
def _schema_of(shape: TypeAdapter[Any]) -> Schema:
    return shape.json_schema(schema_generator=_OwnTitlesOnly)


def _forms(schema: Schema, root: Schema) -> Iterator[Schema]:
    """What a value may be, with references followed and unions spread out."""
    if "$ref" in schema:
        yield from _forms(root["$defs"][schema["$ref"].rsplit("/", 1)[1]], root)
    elif members := schema.get("anyOf") or schema.get("oneOf"):
        for member in members:
            yield from _forms(member, root)
    elif schema.get("type") != "null":
        yield schema


class _Field:
    """The place in the schema that an error's `loc` leads to."""

    def __init__(self, root: Schema, loc: Sequence[int | str]) -> None:
        self.key: str | None = None
        self.name: Value = ""
        self.unit, self.is_entry, self.schema = "", False, root
        for part in loc:
            forms = list(_forms(self.schema, root))
            fields = [form["properties"][part] for form in forms if part in form.get("properties", ())]
            entries = [form.get("items") or form.get("additionalProperties") for form in forms]
            if tagged := self.schema.get("discriminator", {}).get("mapping", {}).get(part):
                self.schema = {"$ref": tagged} if isinstance(tagged, str) else tagged
            elif fields:
                self.key, self.schema, self.is_entry = str(part), fields[0], False
                self.name = Message(self.schema["title"]) if "title" in self.schema else self.key
                self.unit = self.schema.get("unit", "seconds" if self.key.endswith("seconds") else "")
            elif entry := next((each for each in entries if isinstance(each, dict)), None):
                self.schema, self.is_entry = entry, True
        self.forms = list(_forms(self.schema, root))

    def amount(self, value: float) -> Value:
        if self.unit == "minutes" and not value % 60:
            return faults.MINUTES.fill(count=value / 60)
        return faults.SECONDS.fill(count=value) if self.unit else value

    def allowed(self, form: Schema) -> Value:
        if choices := form.get("enum") or ([form["const"]] if "const" in form else None):
            return _either([faults.QUOTED.fill(text=str(choice)) for choice in choices])
        kind = faults.KINDS.get(form.get("type", ""), faults.OTHER_KIND)
        if form.get("type") in ("integer", "number") and (span := self._span(form)):
            # A whole number of seconds need not be a whole number of minutes.
            return span if self.unit == "minutes" else listed((kind, span), "commas")
        return kind

    def _span(self, form: Schema) -> Message | None:
        least, most = form.get("minimum"), form.get("maximum")
        if least is not None and most is not None:
            return faults.FROM_TO.fill(least=self.amount(least), most=self.amount(most))
        if most is not None:
            return faults.AT_MOST.fill(most=self.amount(most))
        return None if least is None else faults.AT_LEAST.fill(least=self.amount(least))

    def says(self, fault: faults.Fault, **values: Value) -> Reason:
        return (fault.of_entry if self.is_entry else fault.of_field).fill(field=self.name, **values)


def _either(choices: Sequence[Value]) -> Listed:
    return listed(dict.fromkeys(choices), "or")


def excerpt(value: object) -> str:
    """As much of what was sent as a refusal may quote."""
    return str(value)[:MAX_QUOTED].encode("utf-8", "replace").decode()


def _sentence(error: ErrorDetails, field: _Field) -> Message:
    loc, limits = error["loc"], error.get("ctx", {})
    match error["type"]:
        case "extra_forbidden":
            return faults.UNKNOWN_FIELD.fill(field=excerpt(loc[-1]))
        case "union_tag_not_found":
            return faults.MISSING.fill(field="type")
        case "union_tag_invalid":
            return faults.UNKNOWN_ACTION.fill(type=excerpt(limits["tag"]))
        case "missing":
            return faults.MISSING.fill(field=field.name)
        case "value_error":
            given = next(iter(limits["error"].args), None)
            problem = (
                given if isinstance(given, Message) else Message("{text}").fill(text=str(limits["error"]))
            )
            return faults.FIELD_PROBLEM.fill(field=field.name, problem=problem) if field.key else problem
        case "string_too_short" | "too_short" if limits["min_length"] == 1:
            return field.says(faults.EMPTY)
        case "string_too_short":
            return field.says(faults.TOO_SHORT, count=limits["min_length"])
        case "string_too_long":
            return field.says(faults.TOO_LONG, count=limits["max_length"])
        case "too_short":
            return field.says(faults.TOO_FEW, count=limits["min_length"])
        case "too_long":
            return field.says(faults.TOO_MANY, count=limits["max_length"])
        case "string_unicode" | "string_pattern_mismatch" if field.key:
            return field.says(faults.BAD_CHARACTER)
        case "string_unicode":
            return faults.BAD_CHARACTER_IN_REQUEST
    allowed = _either([field.allowed(form) for form in field.forms] or ["null"])
    return (
        field.says(faults.WRONG, allowed=allowed) if field.key else faults.WRONG_REQUEST.fill(allowed=allowed)
    )


def reason(error: ErrorDetails, shape: TypeAdapter[Any]) -> Message:
    """What is wrong in one error, with no full stop."""
    return _sentence(error, _Field(_schema_of(shape), error["loc"]))


def explain(errors: Sequence[ErrorDetails], shape: TypeAdapter[Any]) -> tuple[Reason, str | None]:
    """One sentence about the first field at fault, and that field's key for a program."""
    # A union fails once for each of its members. The one that got furthest is what was meant.
    rivals = [error for error in errors if error["loc"][:2] == errors[0]["loc"][:2]]
    meant = max(
        rivals, key=lambda each: (each["type"] not in ("missing", "extra_forbidden"), len(each["loc"]))
    )
    field = _Field(_schema_of(shape), meant["loc"])
    return faults.INVALID.fill(problem=_sentence(meant, field)), field.key
