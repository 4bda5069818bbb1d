"""CSV in which users' text stays text."""

import csv
import io
import unicodedata
from collections.abc import Iterable

FORMULA_STARTS = ("=", "+", "-", "@")


def _inert(cell: object) -> object:
    """A leading apostrophe stops a spreadsheet from running the cell as a formula."""
    if not isinstance(cell, str):
        return cell
    start = unicodedata.normalize("NFKC", cell).lstrip()
    return f"'{cell}" if start.startswith(FORMULA_STARTS) or cell.startswith(("\t", "\r")) else cell


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Every text cell is quoted, so that a spreadsheet set to split on semicolons cannot start a new one."""
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows([_inert(cell) for cell in row] for row in rows)
    return out.getvalue()
