"""The largest type at which a card's words fit its printed face. The measures are those of print.css."""

from collections import Counter
from math import ceil
from unicodedata import east_asian_width

from masquerade_host.games.get_decked.cards import Card

# By class in print.css, the type's size in points and the picture's in ems.
SIZES = {"roomy": (10, 5), **{f"pt{points}": (points, 3) for points in range(10, 2, -1)}}
MM_A_POINT = 25.4 / 72
WIDTH_MM = 55
# Less the margins and the heading's rule.
HEIGHT_MM = 70.3
KIND_POINTS = 7.5
LINE_EMS, NAME_EMS, FLAVOUR_EMS = 1.25, 1.3, 0.9
# For the space that is left at the end of each line.
RAGGED = 1.1


def _ems(letter: str) -> float:
    """On the wide side, as the font is the computer's own."""
    if east_asian_width(letter) in "WF":
        return 1.25
    if letter in " fijlrt.,:;!'":
        return 0.35
    return 1 if letter in "MWmw@%" else 0.75 if letter.isupper() else 0.62


def _width(text: str) -> float:
    return sum(count * _ems(letter) for letter, count in Counter(text).items())


def _lines(ems: float, points: float) -> int:
    return ceil(ems * points * MM_A_POINT * RAGGED / WIDTH_MM)


def type_size(card: Card, kind: str, text: str) -> str:
    """`kind` and `text` are in the language of the sheet."""
    widths = (_width(card.name), NAME_EMS), (_width(text), 1), (_width(card.flavor_text), FLAVOUR_EMS)
    room = HEIGHT_MM - _lines(_width(kind.upper()), KIND_POINTS) * KIND_POINTS * LINE_EMS * MM_A_POINT

    def fits(points: int, picture: int) -> bool:
        lines = sum(_lines(width * scale, points) * scale for width, scale in widths)
        return (lines * LINE_EMS + picture * bool(card.icon)) * points * MM_A_POINT <= room

    return next((name for name, size in SIZES.items() if fits(*size)), "pt3")
