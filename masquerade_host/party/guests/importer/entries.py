"""Turns what was typed into names, and gives a reason for each entry that is left out."""

from collections.abc import Collection
from dataclasses import replace

import regex

from masquerade_host.games.errors import Malformed
from masquerade_host.party.guests.importer.model import (
    Entry,
    GuestList,
    Listed,
    Reading,
    Skipped,
    quoted,
    within_limit,
)
from masquerade_host.party.guests.importer.words import (
    Answer,
    Heading,
    answer,
    heading,
    is_answer,
    is_data,
    is_total,
)
from masquerade_host.party.guests.names import clean_name, likeness

SUFFIX = regex.compile(r"[JS]n?r\.?|II|III|IV|Ph\.?D\.?|M\.?D\.?|Esq\.?")
_MARKER = regex.compile(
    r"^(?:(?:[•◦▪▫■□●○‣⁃·☐☑☒✓✔➢➤►→\uf0a7\uf0b7]\ufe0f?"
    r"|[-–—*](?=[ \p{Lu}]|$)(?!.*\*$)|[+>o] (?=\p{Lu})|\[[ xX]?\]"
    r"|\(?\d{1,4}(?:[.):]\)?| [-–] )(?!\d)|#\d{1,4} |\(?[a-z]\) ) ?)+"
)
_BARE_NUMBER = regex.compile(r"^\d{1,4} (?=\D)")
# Spreadsheets are kept from calculating a cell by writing ="text" or '=text.
_SHIELDED = regex.compile(r'="(.*)"|\'([=+@-].*)')
_CONTACT = regex.compile(r"(?: [-–—]|:)? ?(?:[<(]\S+@\S+[>)]| [^\s@]+@\S+\.\w+| \+?\(?\d[\d ()-]{6,}\d)$")
_REMARK = regex.compile(r"(.+?)(?: ?\((.+)\)|(?: [-–—]|:) (.+))")
_COMPANION = regex.compile(r" \(?(?:\+ ?\d|plus one)\)?$", regex.IGNORECASE)
_SEVERAL = regex.compile(r" (?:&|and|und|et|\+|/) |[,;] ")

_MAYBE = "Kept, though they have not said yes"
_COMPANIONS = "Bringing someone, who needs a line of their own"
_COUPLES = "Read as one guest each, so give each person a line if they are two"
_LOST_LETTERS = "Letters seem to have been lost when the file was saved"
_BOTH = "Kept, though another line says that they are not coming"


def unmarked(text: str) -> str:
    """Without a bullet, a number or a tick box in front."""
    return _MARKER.sub("", text)


def collect(reading: Reading, taken: Collection[str], notes: list[str]) -> GuestList:
    result = GuestList(skipped=list(reading.skipped), notes=notes + reading.notes)
    entries = _turned_round(_tidied(within_limit(reading.entries)), result.notes)
    in_party = {likeness(name) for name in taken}
    declined = {likeness(_COMPANION.sub("", e.text)) for e in entries if answer(e.rsvp) is Answer.NO}
    replies = any(entry.rsvp for entry in entries)
    lines: dict[str, int] = {}
    remarks: dict[str, list[str]] = {}
    for entry in entries:
        try:
            name = _name(entry)
            key = likeness(name)
            if key in in_party:
                raise Malformed(f"{quoted(name)} is already in the party.")
            if key in lines:
                raise Malformed(
                    f"{quoted(name)} is also on line {lines[key]}. If they are two people, add an initial."
                )
        except Malformed as refusal:
            result.skipped.append(Skipped(entry.line, refusal.message))
            continue
        lines[key] = entry.line
        result.guests.append(Listed(name, entry.line))
        doubts = {
            _MAYBE: replies and answer(entry.rsvp) is not Answer.YES,
            _BOTH: key in declined,
            _COMPANIONS: _COMPANION.search(entry.text),
            _COUPLES: _SEVERAL.search(name) and not SUFFIX.fullmatch(name.split()[-1]),
            _LOST_LETTERS: regex.search(r"\ufffd|\?[\w?]|\w\? ", name),
        }
        for remark in filter(doubts.get, doubts):
            remarks.setdefault(remark, []).append(name)
    result.notes += [f"{remark}: {_some(names)}." for remark, names in remarks.items()]
    return result


def _name(entry: Entry) -> str:
    text = _COMPANION.sub("", entry.text)
    if not text:
        raise Malformed("This row has no name.")
    if is_data(text) or is_total(text):
        raise Malformed(f"{quoted(text)} is not a name.")
    if text.endswith(":") or text.startswith(("# ", "## ")) or heading(text) is Heading.NAME:
        raise Malformed(f"{quoted(text)} looks like a heading.")
    if answer(entry.rsvp) is Answer.NO:
        raise Malformed(f"{quoted(text)} is not coming: the reply is {quoted(entry.rsvp)}.")
    try:
        return clean_name(text)
    except Malformed as refusal:
        raise Malformed(f"{quoted(text)}: {refusal.message}") from None


def _tidied(entries: list[Entry]) -> list[Entry]:
    # A number with no dot after it may be part of a name, unless most lines have one.
    numbered = sum(bool(_BARE_NUMBER.match(entry.text)) for entry in entries) > max(1, len(entries) / 2)
    tidied = []
    for entry in entries:
        text, rsvp = unmarked(entry.text), entry.rsvp
        if numbered:
            text = _BARE_NUMBER.sub("", text)
        if shielded := _SHIELDED.fullmatch(text):
            text = shielded[1] or shielded[2] or ""
        if not is_data(text) and (bare := _CONTACT.sub("", text)) != text:
            text = bare.strip('"') or text.strip("<>()")
        if (remark := _REMARK.fullmatch(text)) and is_answer(reply := remark[2] or remark[3]):
            text, rsvp = remark[1], rsvp or reply
        tidied.append(Entry(entry.line, text, rsvp))
    return tidied


def _turned_round(entries: list[Entry], notes: list[str]) -> list[Entry]:
    """Where most names are written "Lima, Ana", put the first name first."""
    turned = {}
    for index, entry in enumerate(entries):
        last, *rest = (part.strip() for part in entry.text.split(","))
        if len(rest) == 1 and last and rest[0] and not SUFFIX.fullmatch(rest[0]):
            turned[index] = replace(entry, text=f"{rest[0]} {last}")
    if len(turned) * 2 <= len(entries):
        return entries
    first = min(turned)
    notes.append(
        f"Names such as {quoted(entries[first].text)} were turned round: {quoted(turned[first].text)}."
    )
    return [turned.get(index, entry) for index, entry in enumerate(entries)]


def _some(names: list[str]) -> str:
    shown = ", ".join(map(quoted, names[:8]))
    return shown if len(names) <= 8 else f"{shown} and {len(names) - 8} more"
