"""The languages on offer, by their BCP 47 tags."""

from collections.abc import Iterable

ENGLISH = "en"
# Each is named in itself, so that its readers can find it whatever the screen is in.
LANGUAGES = {
    ENGLISH: "English",
    "es": "Español",
    "de": "Deutsch",
    "fr": "Français",
    "it": "Italiano",
    "pt": "Português",
    "zh-Hans": "简体中文",
}
# English, accented and lengthened by the build. It is for tests, so no picker offers it.
PSEUDO = "en-XA"

_BY_PRIMARY = {tag.partition("-")[0]: tag for tag in LANGUAGES}


def nearest(tag: str) -> str | None:
    """Our language for a tag such as "pt-BR" or "zh_CN"."""
    tag = tag.strip().lower().replace("_", "-")
    return PSEUDO if tag == PSEUDO.lower() else _BY_PRIMARY.get(tag.partition("-")[0])


def first_known(tags: Iterable[str]) -> str | None:
    return next(filter(None, map(nearest, tags)), None)
