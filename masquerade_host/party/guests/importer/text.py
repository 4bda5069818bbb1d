"""Text to rows of cells."""

import csv
import re
from collections.abc import Iterator
from email.utils import getaddresses
from itertools import islice, pairwise

from masquerade_host.games.errors import Malformed
from masquerade_host.language.messages import because
from masquerade_host.party.guests.importer.model import (
    MAX_ROWS,
    Row,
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
_FIELD = re.compile(r"^ *(?:to|cc|bcc|an|à|para): *", re.IGNORECASE | re.MULTILINE)
_TO_LINE = re.compile(r"(?i)(from:.*\s+(.+\s+)?)?(to|cc|bcc|an|à|para):.*[@;]|.*<\S+@\S+> *[,;].*<\S+@")
_SAMPLE = 60


def rows_of(text: str) -> tuple[list[Row], str]:
    """The rows, and what separated their cells. That is "@" for an address book or a To line."""
    text = _PASTED_MARKUP.sub("", text.rstrip("\0\x1a"))
    lines = _LINE_END.split(text)
    # Refuse early, leaving room for cells of several lines and for rows of bare separators.
    if sum(map(bool, lines)) > 10 * MAX_ROWS:
        raise too_many_rows()
    if text.lstrip().upper().startswith("BEGIN:VCARD"):
        return within_limit(_contact_cards(lines)), "@"
    if _TO_LINE.match(text.lstrip()[:1000]) and "\t" not in "".join(map(str.strip, lines)):
        return within_limit(_addresses(lines)), "@"
    if declared := _DECLARED.fullmatch(lines[0].strip(" \ufeff")):
        lines[0] = ""
        separator = declared[1]
    else:
        if not any(mark in text for mark in _SEPARATORS):
            lines = _with_plain_separators(lines)
        sample = [line[:5000] for line in islice(filter(str.strip, lines), _SAMPLE)]
        separator = max(_SEPARATORS, key=lambda mark: _merit(_rows(sample, mark), mark))
    return _rows(lines, separator), separator


def _contact_cards(lines: list[str]) -> Iterator[Row]:
    import vobject  # Most parties never need it.

    starts = [number for number, line in enumerate(lines) if line.strip().upper() == "BEGIN:VCARD"]
    for start, end in pairwise([*starts, len(lines)]):
        try:
            # A photo is not needed, and phones write them in ways that the library refuses.
            text = re.sub(r"(?im)^PHOTO.*\n( .*\n)*", "", "\n".join(filter(str.strip, lines[start:end])))
            card = vobject.readOne(text, allowQP=True, ignoreUnreadable=True)
        except Exception as error:  # A damaged card surfaces as almost any exception.
            raise Malformed(
                because(
                    "list_contact_damaged",
                    "The contact card that starts on line {line} is damaged.",
                    line=str(start + 1),
                )
            ) from error
        known = (str(card.getChildValue(field) or "").strip() for field in ("fn", "n", "email", "tel"))
        yield _row(start + 1, [next(filter(None, known), "?")])


def _addresses(lines: list[str]) -> Iterator[Row]:
    """Outlook puts semicolons between people, and so leaves "Lima, Ana" without quotes."""
    lines = [line for line in lines if not re.match(r"(?i)(from|subject|date|sent):", line)]
    text = _FIELD.sub(";", "\n".join(lines)).replace(">\n", ">;").replace("\n", " ")
    unquoted = r'(^|;) *([^"<>;@]+,[^"<>;@]+)(?=<)' if re.search(r"> *; *\S", "".join(lines)) else "(?!)()()"
    for part in re.sub(unquoted, r'\1"\2"', text).split(";"):
        # A name with no address would be taken for one.
        part = re.sub(r'(?<![^,]) *(\w[^"<>@,]* [^"<>@,]+)(?=,|$)', r'"\1" <x@x>', part.strip(" ,"))
        for name, address in getaddresses([part] if part else []):
            # What cannot be parsed stays whole, for the host to see.
            yield _row(1, [name.strip("' ") or address or part])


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
