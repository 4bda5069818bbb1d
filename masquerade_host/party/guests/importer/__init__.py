"""Reads a guest list by a plan. What the host has not pointed at is guessed, and what is unsure is asked."""

from masquerade_host.games.errors import Malformed, TooLarge
from masquerade_host.language.messages import Message, because, listed, msg
from masquerade_host.language.translator import english
from masquerade_host.party.guests.importer import formats
from masquerade_host.party.guests.importer.candidates import read_candidates
from masquerade_host.party.guests.importer.columns import LIKELY, POSSIBLE, Columns
from masquerade_host.party.guests.importer.layout import laid_out
from masquerade_host.party.guests.importer.model import MAX_SHEETS, Option, Reading, Row, Sheet, within_limit
from masquerade_host.party.guests.importer.text import rows_of
from masquerade_host.party.guests.importer.workbook import Cells
from masquerade_host.party.guests.wire import ListPlan
from masquerade_host.party.text_files import CODE_PAGES, ENCODINGS, decode

NO_NAMES = because(
    "list_no_names", "No names were found. Give one name a line, or a table with a column headed “Name”."
)
NO_SUCH_SHEET = because("list_no_such_sheet", "plan: this file has no such sheet.")
NO_SUCH_COLUMN = because("list_no_such_column", "This list has no such column. Which holds the names?")
UNCLEAR = because("list_names_unclear", "It is not clear where the names are. Which holds the names?")
Source = bytes | list[Cells]


def read_guest_list(
    source: Source, plan: ListPlan | None, column: str | None, encoding: str | None
) -> Reading:
    """`source` is text, or a spreadsheet's cells. With no `plan` at all, names that could be in several
    places raise `Malformed` with `choices`, one of which can be given as `column`."""
    if encoding is not None and encoding not in ENCODINGS:
        raise Malformed(
            because(
                "list_unknown_encoding",
                "encoding: this should be one of {encodings}.",
                encodings=listed(ENCODINGS, "commas"),
            )
        )
    reading = Reading(plan.copy() if plan else {})
    sheets = (
        _from_text(source, encoding, reading) if isinstance(source, bytes) else _from_cells(source, reading)
    )
    if reading.plan.get("sheet", 0) not in range(len(sheets)):
        raise Malformed(NO_SUCH_SHEET if sheets else NO_NAMES)
    reading.sheets, tables = sheets, list(map(Columns, sheets))
    if "people" not in reading.plan:
        _guess_names(reading, tables, column, must_be_sure=plan is None or column is not None)
    table = tables[reading.plan.setdefault("sheet", 0)]
    table.review_the_rest(reading)
    read_candidates(reading, table.sheet)
    return reading


def _guess_names(reading: Reading, tables: list[Columns], column: str | None, must_be_sure: bool) -> None:
    # By their labels in English, which programs hold as `column` whatever language they ask for.
    options, trusts = dict[str, Option](), dict[str, int]()
    for place, table in enumerate(tables):
        ways = table.ways_to_read() if reading.plan.get("sheet", place) == place else {}
        # A program may hold the label of a column that the headings do not point to.
        spare = table.ways_to_read(by_headings=False) if column else {}
        ways = {label: way for label, way in spare.items() if english(label) in (column or "")} | ways
        for label, (trust, people) in ways.items():
            if len(tables) > 1:
                # Translators: the name of a spreadsheet's sheet, and where the guests' names are in it.
                label = msg("{sheet}: {columns}", sheet=table.sheet.name, columns=label)
            key = english(label)
            options[key], trusts[key] = Option(key, label, {"sheet": place, "people": people}), trust
    trust = min(trusts.values(), default=POSSIBLE)
    best = [each for each in options if (each == column if column else trusts[each] == trust < POSSIBLE)]
    if len(best) != 1 and must_be_sure:
        if not options:
            raise Malformed(NO_NAMES)
        raise Malformed(NO_SUCH_COLUMN if column else UNCLEAR, choices=list(options))
    reading.plan |= (options[best[0]].plan or {}) if len(best) == 1 else {"people": []}
    is_unvouched = trust == LIKELY and tables[reading.plan.get("sheet", 0)].sheet.headed
    if not column and (len(best) != 1 or len(options) > 1 or is_unvouched):
        reading.ask(
            "names", msg("Where are the names?"), *map(options.__getitem__, dict.fromkeys([*best, *options]))
        )


def _from_cells(cells: list[Cells], reading: Reading) -> list[Sheet]:
    if len(cells) > MAX_SHEETS:
        raise TooLarge(
            because(
                "list_too_many_sheets",
                "This spreadsheet is over the limit of {most} sheets. {advice}",
                most=MAX_SHEETS,
                advice=formats.PASTE,
            )
        )
    within_limit(row for _, rows in cells for row in rows or ())
    reading.notes += [
        msg("The hidden sheet “{name}” was not read.", name=name) for name, rows in cells if rows is None
    ]
    sheets = [laid_out([Row(*row) for row in rows], name) for name, rows in cells if rows]
    return [each for each in sheets if "exported from Numbers" not in each.rows[0].filled[0]]


def _from_text(data: bytes, chosen: str | None, reading: Reading) -> list[Sheet]:
    text, encoding = (data.decode(chosen, "replace"), chosen) if chosen else decode(data)
    reading.encoding = chosen
    if not chosen and not text.isascii() and (encoding in CODE_PAGES or "\ufffd" in text):
        note = msg(
            "The file does not say which alphabet it uses, and was read as {encoding}.",
            encoding=Message(ENCODINGS[encoding]),
        )
        reading.encoding, reading.notes = encoding, [note]
        reading.ask(
            "encoding",
            msg("Is that the right alphabet? Look at the accents."),
            Option("right", msg("They look right"), {}),
        )
    if not text.isascii():
        from ftfy import fix_encoding  # Most lists have no need of it.

        # Excel garbles a UTF-8 file that it opens as Western and saves again.
        if text != (text := fix_encoding(text)):
            reading.notes.append(msg("Garbled accents, such as “Ã©” for “é”, were repaired."))
    formats.refuse_other_text(text)
    rows, separator = rows_of(text)
    return [laid_out(rows, separator=separator)] if rows else []
