"""Finds where a sheet's guests start, and whether it is a table or a plain list."""

import re

from masquerade_host.party.guests.importer import words
from masquerade_host.party.guests.importer.languages import language_in
from masquerade_host.party.guests.importer.model import MAX_COLUMNS, SAMPLE, Row, Sheet, within_limit
from masquerade_host.party.guests.importer.words import NAME_PARTS, heading, is_data, is_value

_DEEPEST_HEADER = 20
_MAX_TITLES = 5


def laid_out(rows: list[Row], name: str = "", separator: str = "") -> Sheet:
    if separator == "@":
        return Sheet(rows, plain=True, singles=True)
    if (at := _find_header(rows)) is not None:
        return Sheet(rows, name, at + 1, headed=True)
    start = _first_guest(rows)
    titles, body = rows[:start], [_with_suffixes(row) for row in rows[start:]]
    several = [row.filled for row in body if len(row.filled) > 1]
    # A few typed lines may hold a comma.
    stray = separator == "," and len(several) * 3 <= len(body) and not any(is_data(c[1]) for c in several)
    aligned = separator or len({row.cells.index(row.filled[0]) for row in body[1:]}) < 2
    if (stray and all(len(cells) == 2 for cells in several)) if several else aligned:
        body = [Row(row.line, [", ".join(row.filled)]) for row in body]
    elif len(body) == 1 and not any(map(words.is_answer, several[0])):
        # A sentence ends "Cy and Di." or "Cy, and Di."
        *first, last = several[0]
        cells = first + re.split(r"(?:^| )(?:and|&|und|et) ", re.sub(r"(?<=\w{3})\.$", "", last))
        body = within_limit(Row(body[0].line, [cell]) for cell in cells if cell)
    else:
        return Sheet(titles + body, name, start)
    return Sheet(titles + body, name, start, plain=True)


def _find_header(rows: list[Row]) -> int | None:
    """The index of the row that heads two or more columns, if there is one."""
    wide = [index for index, row in enumerate(rows[:_DEEPEST_HEADER]) if len(row.filled) > 1]
    if not wide:
        return None
    known = {index: _headings_in(rows[index], rows[index + 1 : index + SAMPLE]) for index in wide}
    best = max(
        wide, key=lambda index: (any(kind in NAME_PARTS for kind in known[index]), len(known[index][:2]))
    )
    if len(known[best]) > 1:
        return best
    # A row with fewer than two known headings counts as the header only if no guest comes before it.
    widest = max(len(rows[index].filled) for index in wide)
    first = next(index for index in wide if len(rows[index].filled) * 2 > widest)
    if known[best] and best <= first and best + 1 < len(rows):
        return best
    # Unfamiliar headings show as words on top of a column of numbers, addresses or replies.
    top, below = rows[first].cells[:MAX_COLUMNS], rows[first + 1 : first + SAMPLE]
    columns = ([row.cell(column) for row in below] for column, cell in enumerate(top) if cell)
    heads_data = any(len(cells) > 1 and all(cell and is_value(cell) for cell in cells) for cells in columns)
    return first if heads_data and not any(is_value(cell) for cell in top if cell not in "#") else None


def _headings_in(row: Row, below: list[Row]) -> list[str]:
    """A word that comes again further down, such as "attending" or the "Guest" of "Guest 2", is a value."""
    has_names, found = any(heading(cell) in NAME_PARTS for cell in row.filled[:MAX_COLUMNS]), []
    for column, cell in enumerate(row.cells[:MAX_COLUMNS]):
        kind = heading(cell) or ("some_name" if below and words.is_only("companion", cell) else None)
        # Lang is also a surname.
        if kind == "language" and not has_names and not any(language_in(each.cell(column)) for each in below):
            continue
        under = (other.cell(column).rstrip("0123456789") for other in below if other.cells != row.cells)
        if kind and (has_names or not words.answer(cell)) and cell.rstrip("0123456789") not in under:
            found.append(kind)
    return found


def _first_guest(rows: list[Row]) -> int:
    """How many rows at the top are titles and headings."""
    marked = [words.unmarked(row.filled[0]) != row.filled[0] for row in rows]
    start = 0
    for index, row in enumerate(rows[:_MAX_TITLES]):
        text, alone = row.filled[0], len(row.filled) == 1
        kind = heading(text) if alone else None
        # Whatever stands above "Name" is a title, but "Players" may head the second half of a list.
        if kind in ("name", "first") and (index == start or "name" in text.lower()):
            start = index + 1
        elif index == start and index + 1 < len(rows) and not marked[index] and len(row.filled) < 3:
            above_bullets = all(marked[index + 1 :]) and len(rows) - index > 2
            set_apart = rows[index + 1].line > row.line + 1 or words.is_section(rows[index + 1].filled[0])
            is_phrase = words.has("occasion", text) or re.fullmatch(r"[A-Z]\w+( [a-z]+)+", text)
            lone_title = above_bullets or is_data(text) or (set_apart and is_phrase)
            start += bool(words.is_title(text) or kind == "some_name" or (alone and lone_title))
    return start


def _with_suffixes(row: Row) -> Row:
    """The comma of "Sam Reed, Jr." separates nothing."""
    cells: list[str] = []
    for cell in row.cells:
        cells.append(f"{cells.pop()}, {cell}" if cells and words.SUFFIX.fullmatch(cell) else cell)
    return Row(row.line, cells)
