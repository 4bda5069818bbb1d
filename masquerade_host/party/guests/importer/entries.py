"""What a plan takes from a sheet: one candidate for each person, without what was typed round the name."""

from collections.abc import Iterator
from dataclasses import replace

import regex

from masquerade_host.language.messages import Message, msg
from masquerade_host.language.translator import english
from masquerade_host.party.guests.importer import words
from masquerade_host.party.guests.importer.model import NOT_COMING, Candidate, Row, Sheet, excerpt
from masquerade_host.party.guests.importer.words import answer, is_answer, is_data, looks_like_a_name
from masquerade_host.party.guests.wire import ListPlan

_BARE_NUMBER = regex.compile(r"^\d{1,4} (?=\D)")
# Spreadsheets are kept from calculating a cell by writing ="text" or '=text.
_SHIELDED = regex.compile(r'^="(.*)"$|^\'([=+@-].*)')
_CONTACT = regex.compile(r"(?: [-–—]|:)? ?(?:[<(]\S+@\S+[>)]| [^\s@]+@\S+\.\w+| \+?\(?\d[\d ()-]{6,}\d)$")
_REMARK = regex.compile(r"(.+?)(?: ?\((.+)\)|(?: [-–—]|:) (.+)|, (.+)| ?([✓✔✅✗✘❌👍👎]\ufe0f?))")
_UNNAMED = regex.compile(r"(?i)(?: \(?(?:\+|&|and|plus)|(?<=\p{L})\+) ?(?:\d|one|guest|partner|family)\)?$")
_SIGN_FIRST = regex.compile(r"^([✅✗✘❌]\ufe0f?) ?(.+)")
PAIR = regex.compile(r",? \(?(?:&|and|und|et|\+|/|plus|with) |; |(?<= .+)\n(?=.+ )")
COMMA = regex.compile(rf", ?(?! ?(?:{words.SUFFIX.pattern})(?:,|$))")


def joined(row: Row, columns: list[int]) -> str:
    parts = list(filter(None, (words.unmarked(row.cell(column)) for column in columns)))
    return ("" if all(map(words.is_chinese, parts)) else " ").join(parts)


def _guest_of(name: str, beside: Candidate) -> Candidate:
    # Translators: the name on the guest list of someone's unnamed companion. Keep it short.
    stand_in, why = msg("Guest of {name}", name=name), msg("“{name}” brings a guest.", name=excerpt(name))
    return replace(beside, name=english(stand_in), stand_in=stand_in, why=why, doubt="unnamed")


def _in_row(sheet: Sheet, row: Row, plan: ListPlan, section: str | Message) -> Iterator[Candidate]:
    people, own = plan["people"], plan["reply"]
    for place, person in enumerate(people):
        columns = person["columns"]
        columns = columns if joined(row, columns) else person.get("otherwise") or columns
        name, reply = joined(row, columns), row.cell(person.get("reply")) or row.cell(own)
        overlong = sheet.headed and len(row.cells) > len(sheet.rows[sheet.start - 1].cells)
        # An unquoted comma in a name pushes the reply one cell along.
        if overlong and own == columns[-1] + 1 and not answer(reply) and answer(row.cell(own + 1)):
            name, reply = f"{name}, {reply}", row.cell(own + 1)
        said: str | Message = reply
        if own is not None and words.heading(sheet.heading(own)) == "regrets":
            said = NOT_COMING if reply and answer(reply) != "no" else ""
        is_nobody = words.is_only("no_name", name)
        found = Candidate(row.line, name, said or section, columns, person.get("several", False))
        found.language_cell = row.cell(person.get("language")) or row.cell(plan["language"])
        if place and (words.is_only("placeholder", name) or (words.is_value(name) and answer(name) == "yes")):
            # A yes under "Plus one" may be followed by their name.
            if not (is_answer(name) and any(joined(row, each["columns"]) for each in people[place + 1 :])):
                yield _guest_of(joined(row, people[0]["columns"]), found)
        elif name and (not place or (row.cell(columns[0]) and not (words.is_value(name) or is_nobody))):
            is_remark = (
                place and not regex.match(r"[\p{Lu}\p{Lo}]", name) and any(map(looks_like_a_name, row.filled))
            )
            yield (
                replace(found, why=msg("“{text}” may not be a name.", text=excerpt(name)), doubt="remark")
                if is_remark
                else found
            )
        elif not place and not any(joined(row, each["columns"]) for each in people):
            is_someone = any("@" in cell or looks_like_a_name(cell) for cell in row.filled)
            yield replace(found, why=msg("This row has no name."), doubt="nameless" * is_someone)


def entries_in(sheet: Sheet, plan: ListPlan) -> Iterator[Candidate]:
    """A heading such as "Not coming:" is the reply of everyone under it."""
    section: str | Message = ""
    for index, row in enumerate(sheet.rows):
        text, (label, _, rest) = ", ".join(row.filled), row.filled[0].partition(": ")
        if len(row.filled) == 1 and words.is_section(text) and not (sheet.singles or row.cell(plan["reply"])):
            section = (
                ""
                if words.names_a_group(text)
                else regex.sub(r"^[#* ]+|[:：* ]*$|^\d+ | ?\(\d+\)| - \d+$", "", text)
            )
            yield Candidate(row.line, text, why=msg("“{text}” looks like a heading.", text=excerpt(text)))
        elif sheet.headed and row.cells == sheet.rows[sheet.start - 1].cells:
            yield Candidate(row.line, text, why=msg("This row holds the headings."))
        elif index < sheet.start:
            # A title with a year or a colon in it is nobody's name.
            is_someone = looks_like_a_name(row.filled[0]) or not regex.search(r"[\d:]| \p{Ll}{4}", text)
            asks = is_someone and not words.names_a_group(text) and (len(row.filled) > 1 or not sheet.headed)
            why = msg("“{text}” looks like a title.", text=excerpt(text))
            yield Candidate(row.line, text, why=why, doubt="title" * asks)
        elif rest and not sheet.headed and (words.names_a_group(label) or is_answer(label)):
            yield from _in_row(sheet, Row(row.line, [rest, *row.cells[1:]]), plan, label * is_answer(label))
            # Translators: stands for the reply of those who are listed after a line such as "No: Ben".
            section = msg("After “{heading}”", heading=label) if answer(label) == "no" else ""
        else:
            # Nobody is left out unasked by a heading that a blank line may have ended.
            is_apart = row.line > sheet.rows[index - 1].line + 1
            if is_apart and isinstance(section, str) and answer(section) == "no" and is_answer(section):
                # Translators: stands for the reply of those below a heading and a blank line.
                section = msg("Further under “{heading}”", heading=section)
            yield from _in_row(sheet, row, plan, section)


def tidied(entries: list[Candidate]) -> Iterator[Candidate]:
    # A number with no dot after it may be part of a name, unless most lines have one.
    numbered = sum(bool(_BARE_NUMBER.match(entry.name)) for entry in entries) > max(1, len(entries) / 2)
    for entry in entries:
        name = _SHIELDED.sub(r"\1\2", _BARE_NUMBER.sub("", entry.name) if numbered else entry.name)
        if not is_data(name) and (bare := _CONTACT.sub("", name)) != name:
            name = bare.strip('"') or name.strip("<>()")
        if remark := _REMARK.fullmatch(_SIGN_FIRST.sub(r"\2 \1", name)):
            said = "".join(remark.groups("")[1:])
            is_prose = remark[3] and not (looks_like_a_name(said) or is_data(said) or is_data(remark[1]))
            if is_answer(said) or is_prose or (answer(said) == "no" and not remark[4]):
                name, entry.reply = remark[1], said if answer(said) == "no" else entry.reply or said
        entry.name = _UNNAMED.sub("", name)
        yield from [entry] if entry.name == name or entry.why else [entry, _guest_of(entry.name, entry)]


def people_in(entry: Candidate, plan: ListPlan) -> list[str]:
    names = [entry.name]
    if entry.why or is_data(entry.name):
        return names
    if (entry.several or plan["pairs"] == "split") and PAIR.search(entry.name):
        # "Di and Ed Novak" share a surname.
        whole = regex.sub(r"^(\w+\.?)( (?:&|and|und|et) \w+\.?)( .+)", r"\1\3\2\3", entry.name)
        names = [name if "(" in name else name.removesuffix(")") for name in PAIR.split(whole)]
    if entry.several or plan["commas"] == "split":
        return [part for name in names for part in COMMA.split(name.replace("\n", ",")) if part]
    turned = [" ".join(COMMA.split(name)[::-1]) if len(COMMA.split(name)) == 2 else name for name in names]
    return turned if plan["commas"] == "turn" else names
