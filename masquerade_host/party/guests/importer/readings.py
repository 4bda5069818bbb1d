"""Finds the ways in which a sheet might hold names: as a plain list, or in the columns of a table."""

import re
from collections.abc import Iterator

from masquerade_host.party.guests.importer.entries import SUFFIX, unmarked
from masquerade_host.party.guests.importer.model import Entry, Reading, Row, Sheet, Skipped, quoted
from masquerade_host.party.guests.importer.table import Table, find_header
from masquerade_host.party.guests.importer.words import (
    Heading,
    heading,
    is_answer,
    is_data,
    is_title,
    mentions_name,
)

_MAX_TITLES = 5


def readings_of(sheet: Sheet) -> list[Reading]:
    if not sheet.rows:
        return []
    if (at := find_header(sheet.rows)) is not None:
        table = Table(sheet.rows[at], sheet.rows[at + 1 :], _titles(sheet.rows[:at]))
        return table.readings() if table.rows else []
    start = _first_guest(sheet.rows)
    rows = [_with_suffixes(row) for row in sheet.rows[start:]]
    if all(is_answer(cell) or is_data(cell) for row in rows[len(rows) > 2 :] for cell in row.filled):
        return []
    titles = _titles(sheet.rows[:start])
    headed = any(heading(row.filled[0]) is Heading.NAME for row in sheet.rows[:start])
    lines = Reading("Each line is one guest", _lines(rows), titles, headed=headed)
    if _is_one_a_line(rows, sheet.separator):
        return [lines]
    cells = Reading("Every name is a separate guest", _cells(rows), titles)
    if len(rows) == 1 and not any(is_answer(cell) for cell in rows[0].filled):
        cells.notes.append(f"Each name on line {rows[0].line} was read as a separate guest.")
        return [cells]
    columns = Table(None, rows, titles).readings()
    return [*columns, cells] if len(columns) > 1 else columns


def _titles(rows: list[Row]) -> list[Skipped]:
    return [Skipped(row.line, f"{quoted(', '.join(row.filled))} looks like a title.") for row in rows]


def _first_guest(rows: list[Row]) -> int:
    """How many rows at the top are titles and headings."""
    marked = [unmarked(row.filled[0]) != row.filled[0] for row in rows]
    start = 0
    for index, row in enumerate(rows[:_MAX_TITLES]):
        text = row.filled[0]
        alone = len(row.filled) == 1
        kind = heading(text) if alone else None
        # Whatever stands above "Name" is a title, but "Players" may head the second half of a list.
        if kind in (Heading.NAME, Heading.FIRST) and (index == start or mentions_name(text)):
            start = index + 1
        elif index == start and index + 1 < len(rows) and not marked[index] and len(row.filled) < 3:
            above_bullets = alone and all(marked[index + 1 :]) and len(rows) - index > 2
            if is_title(text) or above_bullets or kind is Heading.SOME_NAME or (alone and is_data(text)):
                start += 1
    return start


def _with_suffixes(row: Row) -> Row:
    """The comma of "Sam Reed, Jr." separates nothing."""
    cells: list[str] = []
    for cell in row.cells:
        if cells and SUFFIX.fullmatch(cell):
            cells[-1] += f", {cell}"
        else:
            cells.append(cell)
    return Row(row.line, cells)


def _is_one_a_line(rows: list[Row], separator: str) -> bool:
    """True also where a few typed lines hold a comma, which the preview then points out."""
    several = [row.filled for row in rows if len(row.filled) > 1]
    if not several:
        return bool(separator) or len({row.cells.index(row.filled[0]) for row in rows[1:]}) < 2
    stray = all(len(cells) == 2 and not is_data(cells[1]) for cells in several)
    return separator == "," and stray and len(several) * 3 <= len(rows)


def _lines(rows: list[Row]) -> Iterator[Entry]:
    for row in rows:
        if len(row.filled) == 2 and is_answer(row.filled[1]):
            yield Entry(row.line, *row.filled)
        else:
            yield Entry(row.line, ", ".join(row.filled))


def _cells(rows: list[Row]) -> Iterator[Entry]:
    for row in rows:
        cells = row.filled
        label, colon, first = cells[0].partition(": ")
        if colon and (is_title(label) or heading(label)):
            cells[0] = first
        # A sentence ends "Cy and Di." or "Cy, and Di."
        last = re.sub(r"(?<=\w{3})\.$", "", cells.pop())
        cells += re.split(r"(?:^| )(?:and|&|und|et) ", last)
        yield from (Entry(row.line, cell) for cell in cells if cell)
