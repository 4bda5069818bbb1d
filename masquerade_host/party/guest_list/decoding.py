"""Bytes to text.

A list of names is too short for a statistical detector to tell the old code pages apart reliably. So
each is tried, and judged by whether its words are spelled like names in one language.
"""

import codecs
from contextlib import suppress

import regex

from masquerade_host.games.errors import Malformed

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_WESTERN = (
    "àâçéèêëîïôùûüœ", "äöüßé", "áéíóúüñ", "áàâãçéêíóôõú", "àèéìòù", "åäöé", "æøåé", "áéíóúýðþæö",
)  # fmt: skip
_CENTRAL = ("áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "ąćęłńóśźż", "áéíóöőúüű", "čćđšž", "ăâîşţ")
# Code page: its name, and the alphabets that it is used for. On a tie, the earlier wins.
_CODE_PAGES = {
    "cp1252": ("Western European (Windows)", _WESTERN),
    "mac_roman": ("Western European (Mac)", _WESTERN),
    "cp1250": ("Central European (Windows)", _CENTRAL),
    "cp1254": ("Turkish (Windows)", ("çğıöşüİâ",)),
    "cp850": ("Western European (DOS)", _WESTERN),
    "cp1257": ("Baltic (Windows)", ("ąčęėįšųūž", "āčēģīķļņšūž")),
    "cp1251": ("Cyrillic (Windows)", ("абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґ",)),
    "cp1253": ("Greek (Windows)", ("αβγδεζηθικλμνξοπρστυφχψωςάέήίόύώϊϋΐ",)),
}
# Code page: its name, and the pairs of bytes that stand for its everyday characters. Narrowest first.
_EAST_ASIAN = {
    "cp949": ("Korean", rb"[\xb0-\xc8][\xa1-\xfe]"),
    "gb18030": ("Simplified Chinese", rb"[\xa1\xa3\xb0-\xd7][\xa1-\xfe]"),
    "cp932": ("Japanese", rb"[\x81-\x83\x88-\x98][\x40-\xfc]"),
    "cp950": ("Traditional Chinese", rb"[\xa1\xa4-\xc6][\x40-\x7e\xa1-\xfe]"),
}
_OTHER_SCRIPTS = {"cp1255": "Hebrew", "cp1256": "Arabic", "cp874": "Thai"}
_WORD = regex.compile(r"[A-Za-z\x80-\U0010ffff]+")
# Curly apostrophes, dashes, bullets and the like, where a typist would put them.
_TYPOGRAPHY = regex.compile(
    r"(?<=\b[ODLdl])’(?=\p{Lu})|’(?=[st]$)|^[–—•·€£°“”«»]$|^[“«•](?=\p{Lu})|(?<=\p{Ll})[”»]$|\xa0"
)
_MISSPELLED = regex.compile(
    r"(?V1)[^\p{L} ]|[ƒˆˇªºµ]|\p{Ll}[\p{Lu}--A-Z]|[\p{Ll}--a-z]\p{Lu}|\p{Lu}{2}\p{Ll}|^[\p{Ll}--a-z]"
    r"|[\p{Latin}--A-Za-z]{3}|\p{Latin}[\p{Cyrillic}\p{Greek}]|[\p{Cyrillic}\p{Greek}]\p{Latin}"
    r"|\b[ЪЫЬъыь]|ς\B|σ\b"
)


def decode(data: bytes, notes: list[str]) -> str:
    if wide := _wide_encoding(data):
        try:
            return data.decode(wide)
        except UnicodeDecodeError as error:
            raise Malformed("This file is damaged, or is not text. Paste the names here instead.") from error
    data = data.removeprefix(codecs.BOM_UTF8)
    with suppress(UnicodeDecodeError):
        return _unscrambled(data.decode("utf-8"), notes)
    encoding, name = _code_page(data)
    notes.append(
        f"The file does not say which alphabet it uses, and was read as {name}. "
        "If a name looks wrong, paste the list instead."
    )
    if encoding != "cp1252":
        return data.decode(encoding, "replace")
    # A list put together from two files may be partly UTF-8.
    return "".join(_utf8_or_western(line) for line in data.splitlines(keepends=True))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    text = data.rstrip(b"\0")
    if text.count(0) * 16 <= len(text):
        return None
    return "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"


def _unscrambled(text: str, notes: list[str]) -> str:
    """Undo what Excel does to a UTF-8 file that it opens as Western and saves again."""
    with suppress(UnicodeError):
        # Windows passes the five bytes that its code page lacks straight through.
        original = "".join(letter if letter < "\xa0" else chr(letter.encode("cp1252")[0]) for letter in text)
        if (repaired := original.encode("latin-1").decode("utf-8")) != text:
            notes.append("Garbled accents, such as “Ã©” for “é”, were repaired.")
            return repaired
    return text


def _utf8_or_western(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")


def _code_page(data: bytes) -> tuple[str, str]:
    lines = [line[:200] for line in data.splitlines() if line.decode("utf-8", "ignore").encode() != line]
    sample = b"\n".join(lines[:100])
    faults = {
        encoding: _faults(sample.decode(encoding, "replace"), alphabets)
        for encoding, (_, alphabets) in _CODE_PAGES.items()
    }
    best = min(faults, key=faults.__getitem__)
    if faults[best] > 0.5 and regex.search(rb"[\x80-\xff]{3}|([\x81-\xfe].){3}", sample):
        pairs = regex.findall(rb"[\x81-\xfe].?", sample)
        for encoding, (name, everyday) in _EAST_ASIAN.items():
            share = sum(bool(regex.fullmatch(everyday, pair)) for pair in pairs) / max(len(pairs), 1)
            # Korean's range lies inside that of Chinese, so one stray pair rules it out.
            if share >= (1 if encoding == "cp949" else 0.8) and "\ufffd" not in data.decode(
                encoding, "replace"
            ):
                return encoding, name
        from charset_normalizer import from_bytes  # Seldom needed, so it is kept out of memory.

        if match := from_bytes(data[:50_000], cp_isolation=list(_OTHER_SCRIPTS), threshold=0.5).best():
            return match.encoding, _OTHER_SCRIPTS.get(match.encoding, match.encoding)
    return best, _CODE_PAGES[best][0]


def _faults(text: str, alphabets: tuple[str, ...]) -> float:
    """Oddities per accented word: misspellings, and to a lesser degree letters from other languages."""
    words = [_TYPOGRAPHY.sub(" ", word) for word in _WORD.findall(text) if not word.isascii()]
    misspelled = sum(len(_MISSPELLED.findall(word)) for word in words)
    letters = [letter for word in words for letter in word if not letter.isascii()]

    def outside(alphabet: str) -> int:
        return sum(letter not in alphabet and letter.lower() not in alphabet for letter in letters)

    foreign = outside("".join(alphabets)) + min(map(outside, alphabets)) / 4
    return (misspelled + foreign) / max(len(words), 1)
