"""Which of our languages a cell names, by its tag or by its name in any of them."""

from functools import cache, lru_cache

import regex
from babel import Locale
from babel.languages import get_official_languages

from masquerade_host.language.tags import LANGUAGES, nearest
from masquerade_host.party.guests.importer import words
from masquerade_host.party.guests.importer.words import plain

_TAG = regex.compile(r"(?i)([a-z]{2})(?:[-_ ](?:hans|latn))?(?:[-_ ]([a-z]{2}|\d{3}))?(?:\.utf-?8)?")
_QUALIFIED = regex.compile(r"(.+?) ?[(（](.+)[)）]\W*")
_BETWEEN = regex.compile(r"[/,;|，、\n]| [-–] ")


def _locales() -> list[Locale]:
    return [Locale(tag.partition("-")[0]) for tag in LANGUAGES]


@cache
def _names() -> dict[str, str]:
    """Varieties, such as Brazilian Portuguese, count. Traditional Chinese does not: it is another script."""
    names = {plain(name): tag for tag, name in LANGUAGES.items()} | words.LANGUAGE_NAMES
    for locale in _locales():
        for code, name in locale.languages.items():
            if (tag := nearest(code)) and "Hant" not in code:
                names[plain(name)] = tag
    return names


@cache
def _countries() -> dict[str, str]:
    names = {plain(name): code for locale in _locales() for code, name in locale.territories.items()}
    return names | {code.lower(): code for code in names.values()} | {"uk": "GB", "usa": "US"}


def _is_spoken_in(tag: str, place: str) -> bool:
    """It tells "fr-BE" from "fr-nl", which is two languages."""
    code = _countries().get(plain(place), "")
    # A number is a region, such as Latin America.
    return code.isdecimal() or tag.partition("-")[0] in get_official_languages(
        code, regional=True, de_facto=True
    )


def _named(text: str) -> str | None:
    if tag := _names().get(plain(text)):
        return tag
    if found := _TAG.fullmatch(text):
        tag = nearest(found[1])
        return tag if tag and (not found[2] or _is_spoken_in(tag, found[2])) else None
    if (found := _QUALIFIED.fullmatch(text)) and (tag := _named(found[1])):
        return tag if _is_spoken_in(tag, found[2]) or _named(found[2]) == tag else None
    return None


@lru_cache(maxsize=1000)
def language_in(cell: str) -> str | None:
    """None unless all of it names the same one, as "German / Deutsch" does."""
    found = {_named(part.strip(" .")) for part in _BETWEEN.split(cell) if part.strip()}
    return found.pop() if len(found) == 1 else None


def says_nothing(cell: str) -> bool:
    return bool(regex.fullmatch(r"\p{P}*", cell)) or words.is_only("no_name", cell)
