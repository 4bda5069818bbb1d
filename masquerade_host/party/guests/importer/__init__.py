"""Reads a guest list from pasted text or a spreadsheet, and says what it skipped and assumed."""

from collections.abc import Collection
from dataclasses import replace

from masquerade_host.games.errors import Malformed, TooLarge
from masquerade_host.party.guests.importer.entries import collect
from masquerade_host.party.guests.importer.formats import is_workbook, refuse_other_text
from masquerade_host.party.guests.importer.model import (
    MAX_BYTES,
    MAX_ROWS,
    GuestList,
    Listed,
    Reading,
    Skipped,
)
from masquerade_host.party.guests.importer.readings import readings_of
from masquerade_host.party.guests.importer.text import split_text
from masquerade_host.party.guests.importer.workbook import read_workbook
from masquerade_host.party.text_files import CODE_PAGES, ENCODINGS, decode

__all__ = ["MAX_BYTES", "MAX_ROWS", "GuestList", "Listed", "Skipped", "read_guest_list"]


def read_guest_list(
    data: bytes, taken: Collection[str] = (), column: str | None = None, encoding: str | None = None
) -> GuestList:
    """Read a list of guests, leaving out those whose names are `taken`.

    Where the names could be in several places, this raises `Malformed` with `choices` in its details.
    Call again with one of them as `column`. Without `encoding`, the likeliest is taken.
    """
    if len(data) > MAX_BYTES:
        raise TooLarge(f"That file is over the limit of {MAX_BYTES >> 20} MB. Paste just the names instead.")
    if encoding is not None and encoding not in ENCODINGS:
        raise Malformed(f"encoding: this should be one of {', '.join(ENCODINGS)}.")
    notes: list[str] = []
    if is_workbook(data):
        sheets, encoding = read_workbook(data, notes), None
    else:
        text, encoding = _text_of(data, encoding, notes)
        refuse_other_text(text)
        sheets = [split_text(text)]
    readings: dict[str, Reading] = {}
    for sheet in sheets:
        for reading in readings_of(sheet):
            if len(sheets) > 1:
                reading.label = f"{sheet.name}: {reading.label}"
                reading.notes.insert(0, f"Only the sheet “{sheet.name}” was read.")
            readings[reading.label] = reading
    return replace(collect(_choose(readings, column), taken, notes), encoding=encoding)


def _text_of(data: bytes, chosen: str | None, notes: list[str]) -> tuple[str, str | None]:
    """The text, and its encoding if that was chosen or is in doubt."""
    text, encoding = (data.decode(chosen, "replace"), chosen) if chosen else decode(data)
    if text.isascii():
        return text, chosen
    guessed = chosen is None and (encoding in CODE_PAGES or "\ufffd" in text)
    if guessed:
        notes.append(
            f"The file does not say which alphabet it uses, and was read as {ENCODINGS[encoding]}. "
            "If a name looks wrong, choose another alphabet."
        )
    # Imported here, as most lists have no need of it.
    from ftfy import fix_encoding

    # Excel garbles a UTF-8 file that it opens as Western and saves again.
    if (repaired := fix_encoding(text)) != text:
        notes.append("Garbled accents, such as “Ã©” for “é”, were repaired.")
    return repaired, encoding if guessed else chosen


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
