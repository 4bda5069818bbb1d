"""Finds a table's header, and the columns that hold its names and replies."""

from collections.abc import Callable, Iterator
from string import ascii_uppercase

from masquerade_host.party.guests.importer.entries import unmarked
from masquerade_host.party.guests.importer.model import MAX_COLUMNS, Entry, Reading, Row, Skipped, quoted
from masquerade_host.party.guests.importer.words import Answer, Heading, answer, heading, is_answer, is_data

_DEEPEST_HEADER = 20
_SAMPLE = 40
_MAX_CHOICES = 8
_NAMES = (Heading.NAME, Heading.FIRST, Heading.LAST)

Columns = tuple[int, ...]


def find_header(rows: list[Row]) -> int | None:
    """The index of the row that heads two or more columns, if there is one."""
    wide = [index for index, row in enumerate(rows[:_DEEPEST_HEADER]) if len(row.filled) > 1]
    if not wide:
        return None
    known = {index: _headings_in(rows[index], rows[index + 1 : index + _SAMPLE]) for index in wide}
    best = max(wide, key=lambda index: (any(kind in _NAMES for kind in known[index]), len(known[index])))
    if len(known[best]) > 1:
        return best
    # A row with fewer than two known headings counts as the header only if no guest comes before it.
    widest = max(len(rows[index].filled) for index in wide)
    first = next(index for index in wide if len(rows[index].filled) * 2 > widest)
    if known[best] and best <= first and best + 1 < len(rows):
        return best
    return first if _heads_data(rows[first], rows[first + 1 : first + _SAMPLE]) else None


def _headings_in(row: Row, below: list[Row]) -> list[Heading]:
    """A word that comes again further down, such as "guest" or "attending", is a value."""
    found = []
    for column, cell in enumerate(row.cells[:MAX_COLUMNS]):
        if cell and (kind := heading(cell)):
            again = any(other.cell(column) == cell and other.cells != row.cells for other in below)
            if not again and not (answer(cell) and not any(heading(c) in _NAMES for c in row.filled[:9])):
                found.append(kind)
    return found


def _heads_data(row: Row, below: list[Row]) -> bool:
    """Unfamiliar headings show as words on top of a column of numbers, addresses or replies."""
    if any(_is_value(cell) for cell in row.filled[:MAX_COLUMNS] if cell != "#"):
        return False
    columns = (
        [other.cell(column) for other in below] for column, cell in enumerate(row.cells[:MAX_COLUMNS]) if cell
    )
    return any(len(cells) > 1 and all(cell and _is_value(cell) for cell in cells) for cells in columns)


def _is_value(cell: str) -> bool:
    return is_data(cell) or is_answer(cell) or not unmarked(cell) or (len(cell) < 3 and bool(answer(cell)))


class Table:
    def __init__(self, header: Row | None, rows: list[Row], above: list[Skipped]) -> None:
        self.header = header
        self.rows = rows
        self.above = above
        width = min(max((len(row.cells) for row in rows), default=0), MAX_COLUMNS)
        cells = {column: [cell for row in rows if (cell := row.cell(column))] for column in range(width)}
        self.samples = {column: filled[:_SAMPLE] for column, filled in cells.items() if filled}
        self.kinds = {column: heading(self._title(column)) for column in self.samples}
        self.yes_or_no = [column for column in self.samples if self._mostly(column, is_answer)]

    def readings(self) -> list[Reading]:
        if headed := self._headed_names():
            return [self._reading(columns, headed=True) for columns in headed]
        wordy = [column for column in self.samples if not self._mostly(column, _is_value)]
        likely = [column for column in wordy if self.kinds[column] not in (Heading.RSVP, Heading.OTHER)]
        options: list[Columns] = [(column,) for column in likely[:_MAX_CHOICES]]
        if len(likely) > 1:
            options += [(likely[0], likely[1]), (likely[1], likely[0])]
        return [self._reading(columns, headed=False) for columns in options]

    def _headed_names(self) -> list[Columns]:
        names, firsts, lasts = (
            [column for column in self._headed(kind) if not self._mostly(column, _is_value)]
            for kind in _NAMES
        )
        if firsts and lasts:
            particles = [column for column in self.samples if self._title(column).lower() == "tussenvoegsel"]
            pairs = zip(firsts, lasts, strict=False)
            joined: list[Columns] = [(first, *particles, last) for first, last in pairs]
            whole = [column for column in names if self._includes(column, firsts[0])]
            complete = all(row.cell(whole[0]) for row in self.rows if row.cell(firsts[0])) if whole else False
            return [(whole[0],)] if complete else joined
        if firsts:
            return [(n,) if self._includes(n, firsts[0]) else (firsts[0], n) for n in names] or [(firsts[0],)]
        if lasts and names:
            return [(n,) if self._includes(n, lasts[0]) else (n, *lasts) for n in names]
        return [(column,) for column in names]

    def _reading(self, columns: Columns, headed: bool) -> Reading:
        place = " + ".join(self._label(column) for column in columns)
        notes = [f"Names were read from {place}."]
        if [self.kinds[column] for column in columns] == [Heading.LAST]:
            notes.append("No column of first names was found.")
        rsvp = self._rsvp(columns, notes)
        skipped = list(self.above)
        if self.header:
            skipped.append(Skipped(self.header.line, "This row holds the headings."))
        examples = [name for row in self.rows[:_SAMPLE] if (name := _joined(row, columns))][:2]
        label = f"{place[0].upper()}{place[1:]}: {', '.join(map(quoted, examples))}"
        return Reading(label, self._entries(columns, rsvp), skipped, notes, headed)

    def _entries(self, columns: Columns, rsvp: int | None) -> Iterator[Entry]:
        for row in self.rows:
            name, reply = _joined(row, columns), row.cell(rsvp)
            # An unquoted comma in a name pushes the reply one cell along.
            overlong = self.header and len(row.cells) > len(self.header.cells)
            if overlong and rsvp == columns[-1] + 1 and not answer(reply) and answer(row.cell(rsvp + 1)):
                name, reply = f"{name}, {reply}", row.cell(rsvp + 1)
            yield Entry(row.line, name, reply)

    def _rsvp(self, names: Columns, notes: list[str]) -> int | None:
        others = [column for column in self.samples if column not in names]
        yes_or_no = [column for column in self.yes_or_no if column not in names]
        candidates = yes_or_no
        if self.header:
            candidates = [c for c in self._headed(Heading.RSVP) if any(map(answer, self.samples[c]))]
            candidates.sort(key=lambda column: "rsvp" not in self._title(column).lower())
        elif len(candidates) > 1:
            candidates = []
        rsvp = candidates[0] if candidates else None
        if rsvp is not None:
            notes.append(f"Replies were read from {self._label(rsvp)}: a “no” there leaves the guest out.")
        for column in others:
            refusals = column in yes_or_no and Answer.NO in map(answer, self.samples[column])
            if column in candidates[1:] or (
                rsvp is None and (refusals or self.kinds[column] is Heading.RSVP)
            ):
                notes.append(
                    f"Nobody was left out because of {self._label(column)}. "
                    "If it says who is coming, head it “RSVP” and fill it with yes and no."
                )
        return rsvp

    def _headed(self, kind: Heading) -> list[int]:
        return [column for column, found in self.kinds.items() if found is kind][:_MAX_CHOICES]

    def _mostly(self, column: int, test: Callable[[str], bool]) -> bool:
        return sum(map(test, self.samples[column])) * 2 > len(self.samples[column])

    def _includes(self, whole: int, part: int) -> bool:
        rows = self.rows[:_SAMPLE]
        pairs = [(row.cell(whole), row.cell(part)) for row in rows if row.cell(part) and row.cell(whole)]
        return sum(f" {piece} " in f" {name} ".replace(",", " ") for name, piece in pairs) * 2 > len(pairs)

    def _title(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""

    def _label(self, column: int) -> str:
        high, low = divmod(column, 26)
        letters = (ascii_uppercase[high - 1] if high else "") + ascii_uppercase[low]
        return (
            f"column {letters} ({quoted(title)})" if (title := self._title(column)) else f"column {letters}"
        )


def _joined(row: Row, columns: Columns) -> str:
    return " ".join(filter(None, (unmarked(row.cell(column)) for column in columns)))
