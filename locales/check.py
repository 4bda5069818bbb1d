"""What lint demands of a catalogue."""

import re
from collections.abc import Iterator

from babel.messages import Catalog, Message

from masquerade_host.language.messages import PLACEHOLDER

TAG = re.compile(r"</?\w+>")
Key = tuple[str | None, tuple[str, ...]]


def forms(value: object) -> tuple[str, ...]:
    return tuple(value) if isinstance(value, list | tuple) else (str(value or ""),)


def entries(catalogue: Catalog) -> dict[Key, Message]:
    return {(each.context, forms(each.id)): each for each in catalogue if each.id}


def differences(template: Catalog, catalogue: Catalog) -> Iterator[str]:
    wanted, held = entries(template), entries(catalogue)
    yield from (f"missing: {key[1][0]!r}" for key in wanted if key not in held)
    yield from (f"stale: {key[1][0]!r}" for key in held if key not in wanted)


def faults_in(entry: Message) -> Iterator[str]:
    english, translations = forms(entry.id), forms(entry.string)
    if entry.fuzzy or not all(translations):
        yield "not translated"
        return
    wanted = set(PLACEHOLDER.findall(english[-1]))
    for place, form in enumerate(translations, 1):
        # Any form but the last may put the number in words, or add it.
        free = (
            {"count"}
            if entry.pluralizable and (place < len(translations) or "count" not in wanted)
            else set()
        )
        if set(PLACEHOLDER.findall(form)) - free != wanted - free or form.count("{") != form.count("}"):
            yield "placeholders differ"
        if sorted(TAG.findall(form)) != sorted(TAG.findall(english[-1])):
            yield "tags differ"


def faults(template: Catalog, catalogue: Catalog) -> Iterator[str]:
    yield from differences(template, catalogue)
    for (_, english), entry in entries(catalogue).items():
        yield from (f"{fault}: {english[0]!r}" for fault in faults_in(entry))
