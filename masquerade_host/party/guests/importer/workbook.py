"""XLSX to sheets of text."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing
from io import BytesIO
from itertools import islice

from masquerade_host.games.errors import Malformed, Refusal, TooLarge
from masquerade_host.party.guests.importer.formats import DAMAGED, PASTE
from masquerade_host.party.guests.importer.model import (
    MAX_COLUMNS,
    MAX_SHEETS,
    Row,
    Sheet,
    tidy,
    within_limit,
)

_LAST_EXCEL_ROW = 1 << 20
_NUMBERS_SUMMARY = "This document was exported from Numbers"


def read_workbook(data: bytes, notes: list[str]) -> list[Sheet]:
    """The visible sheets that hold anything."""
    try:
        # openpyxl warns of each feature that it drops, such as drop-down lists.
        with warnings.catch_warnings(action="ignore"):
            return _sheets(data, notes)
    except Refusal:
        raise
    except Exception as error:  # A damaged file surfaces as almost any exception.
        raise Malformed(DAMAGED) from error


def _sheets(data: bytes, notes: list[str]) -> list[Sheet]:
    from openpyxl import load_workbook  # Most parties never need it, and it is large.

    sheets: list[Sheet] = []
    with closing(load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)) as book:
        if len(book.worksheets) > MAX_SHEETS:
            raise TooLarge(f"This spreadsheet is over the limit of {MAX_SHEETS} sheets. {PASTE}")
        for page in book.worksheets:
            if page.sheet_state != "visible":
                notes.append(f"The hidden sheet “{tidy(page.title)}” was not read.")
                continue
            # Some programs record a wrong size, which would cut the list short.
            page.reset_dimensions()
            values = page.iter_rows(max_col=MAX_COLUMNS, values_only=True)
            rows = within_limit(_rows(values), already=sum(len(sheet.rows) for sheet in sheets))
            if rows and not rows[0].filled[0].startswith(_NUMBERS_SUMMARY):
                sheets.append(Sheet(rows, name=tidy(page.title)))
    return sheets


def _rows(values: Iterable[tuple[object, ...]]) -> Iterator[Row]:
    blank = None
    for line, row in enumerate(islice(values, _LAST_EXCEL_ROW), start=1):
        # openpyxl repeats one tuple for a run of empty rows, which may be a million long.
        if row is blank or row.count(None) == len(row):
            blank = row
            continue
        cells = ["" if value is None else tidy(str(value).replace("_x000D_", " ")) for value in row]
        if any(cells):
            yield Row(line, cells)
