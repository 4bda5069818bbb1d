"""Guests' names: what may be one, and when two would be mistaken for each other."""

import unicodedata
from collections.abc import Container
from itertools import count

import regex

from masquerade_host.games.errors import Malformed
from masquerade_host.language.messages import because

MAX_LETTERS = 40
# A letter is what a reader sees as one, and may be many code points: a family emoji has seven.
_MAX_CODE_POINTS = 6 * MAX_LETTERS

_LETTER = regex.compile(r"\X")
_BLANK = regex.compile(r"[\s\u2800]+")
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_VISIBLE = regex.compile(r"(?V1)[^\s\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}]")
# Joiners, variation selectors and tags stay: Persian, Indic scripts, Mongolian and emoji need them.
_UNWANTED = regex.compile(
    r"(?V1)[[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\p{Default_Ignorable_Code_Point}\ufff9-\ufffc]"
    r"--[\s\p{Join_Control}\p{Variation_Selector}\u180e\U000e0020-\U000e007f]]"
)
# Towers of accents spill over other lines. Burmese and Tibetan really do stack five or six marks.
_ACCENT_TOWER = regex.compile(r"(?V1)([\p{M}&&\p{Script=Inherited}]{3})[\p{M}&&\p{Script=Inherited}]+")
_MARK_TOWER = regex.compile(r"((?:\p{M}\p{Cf}*){6})[\p{M}\p{Cf}]+")

# Applied after case folding, so a small letter also stands for its capital: н is here because Н is like H.
_TWINS = str.maketrans(
    "авекмнорстухіјѕһԁԛԝүӏ" + "αβεζηικμνορτυχ" + "ıɑɡ" + "’‘ʼ`′" + "‐‒–—−",
    "abekmhopctyxijshdqwyi" + "abezhikmnoptyx" + "iag" + "'''''" + "-----",
)


def clean_text(raw: str) -> str:
    """One line that someone typed, without what is invisible or would spill over its neighbours."""
    text = unicodedata.normalize("NFC", _UNWANTED.sub("", raw))
    text = _MARK_TOWER.sub(r"\1", _ACCENT_TOWER.sub(r"\1", text))
    return " ".join(word for word in _BLANK.split(text) if _VISIBLE.search(word))


def clean_name(raw: str) -> str:
    """The name as it is stored and shown."""
    too_long = Malformed(
        because("name_too_long", "That name is too long. Use at most {most} letters.", most=MAX_LETTERS)
    )
    if len(raw) > 10 * _MAX_CODE_POINTS:
        raise too_long
    name = clean_text(raw)
    if not name:
        raise Malformed(
            because("name_empty", "The name is empty. Type a name of 1 to {most} letters.", most=MAX_LETTERS)
        )
    if not _fits(name):
        raise too_long
    return name


def likeness(name: str) -> str:
    """A key that two names share when a reader would take one for the other. Accents count."""
    plain = unicodedata.normalize("NFKD", _INVISIBLE.sub("", name.replace("´", "'")))
    folded = unicodedata.normalize("NFKD", plain.casefold())
    return _BLANK.sub("", folded).translate(_TWINS).replace("i\u0307", "i")


def suggest(name: str, taken: Container[str]) -> str:
    """A numbered variation of a clean name, such as "Sam 2", whose likeness is not taken."""
    stem = regex.sub(r" [0-9]{1,3}$", "", name)
    variations = (_numbered(stem, number) for number in count(2))
    return next(variation for variation in variations if likeness(variation) not in taken)


def _numbered(stem: str, number: int) -> str:
    letters = _LETTER.findall(stem)
    while not _fits(name := f"{''.join(letters).rstrip()} {number}"):
        letters.pop()
    return clean_name(name)


def _fits(name: str) -> bool:
    return len(name) <= _MAX_CODE_POINTS and len(_LETTER.findall(name)) <= MAX_LETTERS
