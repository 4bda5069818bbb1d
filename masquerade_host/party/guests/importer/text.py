"""Text to rows of cells."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from masquerade_host.party.guests.importer.model import (
    MAX_ROWS,
    Row,
    Sheet,
    tidy,
    too_many_rows,
    within_limit,
)
from masquerade_host.party.guests.importer.words import heading

# In order of trust: a comma is the likeliest to be part of a cell.
_SEPARATORS = "\t;|,"
_LINE_END = re.compile(r"\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")
_DECLARED = re.compile(r'"?sep=([^"])"?[,;\t]*', re.IGNORECASE)
_ASIAN_SEPARATORS = str.maketrans("，、；،", ",,;,")
# The fence round a list copied from a chat, and a terminal's colours.
_PASTED_MARKUP = re.compile(r"^```\w*|\x1b\[[0-9;]*m", re.MULTILINE)
_SAMPLE = 60


def split_text(text: str) -> Sheet:
    lines = _LINE_END.split(_PASTED_MARKUP.sub("", text.rstrip("\0\x1a")))
    # Refuse early, leaving room for cells of several lines and for rows of bare separators.
    if sum(map(bool, lines)) > 10 * MAX_ROWS:
        raise too_many_rows()
    if declared := _DECLARED.fullmatch(lines[0].strip(" \ufeff")):
        lines[0] = ""
        separator = declared[1]
    else:
        if not any(mark in text for mark in _SEPARATORS):
            lines = _with_plain_separators(lines)
        sample = [line[:5000] for line in islice(filter(str.strip, lines), _SAMPLE)]
        separator = max(_SEPARATORS, key=lambda mark: _merit(_rows(sample, mark), mark))
    return Sheet(_rows(lines, separator), separator=separator)


def _with_plain_separators(lines: list[str]) -> list[str]:
    """Columns lined up with spaces count only under headings: a double space may be a slip."""
    for line in lines[:_SAMPLE]:
        if sum(bool(heading(cell)) for cell in re.split(" {2,}", line[:500])) > 1:
            return [re.sub(" {2,}", "\t", line.strip()) for line in lines]
    return [line.translate(_ASIAN_SEPARATORS) for line in lines]


def _merit(rows: list[Row], separator: str) -> tuple[int, bool, int]:
    split = [row for row in rows if len(row.cells) > 1]
    headings = max((sum(bool(heading(cell)) for cell in row.filled[:30]) for row in split[:10]), default=0)
    trusted = separator != "," and len(split) * 2 > len(rows)
    return headings if headings > 1 else 0, trusted, len(split)


def _rows(lines: list[str], separator: str) -> list[Row]:
    try:
        return within_limit(_records(lines, separator))
    except csv.Error:
        # A stray quotation mark must not swallow the lines after it.
        rows = (_lone_row(number, line, separator) for number, line in enumerate(lines, start=1) if line)
        return within_limit(row for row in rows if row.filled)


def _records(lines: list[str], separator: str, first: int = 1) -> Iterator[Row]:
    padded = re.compile(rf'" +(?={re.escape(separator)}|$)')
    source = (padded.sub('"', line) + "\n" if '"' in line else line + "\n" for line in lines)
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
    line = first
    for cells in reader:
        if cells and (row := _row(line, cells)).filled:
            yield row
        line = first + reader.line_num


def _lone_row(number: int, line: str, separator: str) -> Row:
    try:
        return next(_records([line], separator, number), Row(number, []))
    except csv.Error:
        return _row(number, line.split(separator))


def _row(line: int, cells: list[str]) -> Row:
    # A line of names that is cut here still has more than the limit, and so is refused.
    return Row(line, [tidy(cell) for cell in cells[: 2 * MAX_ROWS]])
