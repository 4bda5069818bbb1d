"""Makes the template, messages.pot, and brings a language's catalogue into line with it."""

from collections.abc import Iterable
from dataclasses import replace
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from locales.sources import Found
from masquerade_host.language.gentler import gentle

# static/catalogues.js gives the pages the server's messages that have this flag.
IN_VIEWS = "in-views"
HEADER = """\
msgid ""
msgstr ""
"Project-Id-Version: Masquerade Host\\n"
"Language: {language}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: {plural_forms}\\n"

"""


def _add(template: Catalog, found: Found, root: Path, notes: list[str], flags: list[str]) -> list[str]:
    key = (found.text, found.many) if found.many else found.text
    place = found.path.relative_to(root).as_posix()
    before = template.get(found.text, found.context)
    if before and before.id != key:
        return [f"{place}:{found.line}: {found.text!r} has another plural elsewhere. Give one a context."]
    # No line numbers, or every edit to the source would change every catalogue.
    entry = template.add(key, None, [(place, 0)], flags, notes, context=found.context)
    # Babel takes any "%" for one.
    entry.flags.discard("python-format")
    return []


def make_template(messages: Iterable[Found], root: Path) -> tuple[Catalog, list[str]]:
    """Also gives the problems that it met."""
    template, problems = Catalog(), []
    texts_by_code: dict[str | None, str] = {}
    for found in messages:
        notes = [found.note] if found.note else []
        problems += _add(template, found, root, notes, [IN_VIEWS] if found.marker == "phrase" else [])
        if (
            found.marker in ("because", "phrase")
            and texts_by_code.setdefault(found.context, found.text) != found.text
        ):
            problems.append(
                f"{found.path.relative_to(root)}:{found.line}: the code {found.context} has two texts"
            )
        context = found.context
        softened = replace(
            found, text=gentle(found.text, context), many=found.many and gentle(found.many, context)
        )
        if softened != found:
            problems += _add(template, softened, root, [*notes, "For a family party."], [])
    return template, problems


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def merged(template: Catalog, old: Catalog) -> Catalog:
    """Keeps each translation whose English is unchanged, and the translator's own comments on it."""
    catalogue = Catalog(old.locale_identifier)
    catalogue.mime_headers = [("Plural-Forms", old.plural_forms)]
    for message in filter(lambda each: each.id, template):
        entry, before = message.clone(), old.get(message.id, message.context)
        entry.string = ("",) * old.num_plurals if entry.pluralizable else ""
        if before and before.id == entry.id:
            entry.string, entry.user_comments = before.string, before.user_comments
            entry.flags |= before.flags & {"fuzzy"}
        entry.flags.discard("python-format")
        catalogue[entry.id] = entry
    return catalogue


def as_text(catalogue: Catalog) -> str:
    """With a header of our own, as Babel's holds the time and made-up names."""
    body = BytesIO()
    write_po(body, catalogue, width=0, omit_header=True, include_lineno=False)
    header = HEADER.format(language=catalogue.locale_identifier or "", plural_forms=catalogue.plural_forms)
    return header + body.getvalue().decode().rstrip("\n") + "\n"
