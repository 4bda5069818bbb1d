"""Reads a guest list from pasted text or a spreadsheet, and says what it skipped and assumed."""

from collections.abc import Collection

from masquerade_host.games.errors import Malformed, TooLarge
from masquerade_host.party.guest_list.decoding import decode
from masquerade_host.party.guest_list.entries import collect
from masquerade_host.party.guest_list.formats import is_workbook, refuse_other_text
from masquerade_host.party.guest_list.model import MAX_BYTES, MAX_ROWS, GuestList, Listed, Reading, Skipped
from masquerade_host.party.guest_list.readings import readings_of
from masquerade_host.party.guest_list.text import split_text
from masquerade_host.party.guest_list.workbook import read_workbook

__all__ = ["MAX_BYTES", "MAX_ROWS", "GuestList", "Listed", "Skipped", "read_guest_list"]


def read_guest_list(data: bytes, taken: Collection[str] = (), column: str | None = None) -> GuestList:
    """Read a list of guests, leaving out those whose names are `taken`.

    Where the names could be in several places, this raises `Malformed` with `choices` in its details.
    Call again with one of them as `column`.
    """
    if len(data) > MAX_BYTES:
        raise TooLarge(f"That file is over the limit of {MAX_BYTES >> 20} MB. Paste just the names instead.")
    notes: list[str] = []
    if is_workbook(data):
        sheets = read_workbook(data, notes)
    else:
        text = decode(data, notes)
        refuse_other_text(text)
        sheets = [split_text(text)]
    readings: dict[str, Reading] = {}
    for sheet in sheets:
        for reading in readings_of(sheet):
            if len(sheets) > 1:
                reading.label = f"{sheet.name}: {reading.label}"
                reading.notes.insert(0, f"Only the sheet “{sheet.name}” was read.")
            readings[reading.label] = reading
    return collect(_choose(readings, column), taken, notes)


def _choose(readings: dict[str, Reading], column: str | None) -> Reading:
    if not readings:
        raise Malformed("No names were found. Give one name a line, or a table with a column headed “Name”.")
    if column is not None:
        if column not in readings:
            raise Malformed("This list has no such column. Which holds the names?", choices=list(readings))
        return readings[column]
    likely = [reading for reading in readings.values() if reading.headed] or list(readings.values())
    if len(likely) > 1:
        raise Malformed("The names could be in more than one place. Which is right?", choices=list(readings))
    return likely[0]
