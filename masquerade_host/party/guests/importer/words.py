"""What a cell is, by the lists in words.toml: a heading, an answer, a title or a name."""

import tomllib
import unicodedata
from functools import lru_cache
from importlib.resources import files

import regex


@lru_cache(maxsize=5000)
def plain(text: str) -> str:
    """Small letters without accents or punctuation."""
    bare = regex.sub(r"[\p{M}\p{Cf}'’]", "", unicodedata.normalize("NFKD", text.casefold()))
    return " ".join(regex.findall(r"[\p{L}\p{N}]+", bare))


def _any_of(phrases: str, gap: str = " ") -> regex.Pattern[str]:
    longest_first = sorted(map(plain, phrases.split(",")), key=len, reverse=True)
    return regex.compile(rf"\b(?:{'|'.join(longest_first)})\b".replace(" ", gap))


_LISTS = tomllib.loads(files(__package__).joinpath("words.toml").read_text(encoding="utf-8"))
_HEADINGS = {str(kind): _any_of(phrases, " ?") for kind, phrases in _LISTS["headings"].items()}
_WORDS = {kind: _any_of(phrases) for kind, phrases in _LISTS["words"].items()}
_SIGNS: dict[str, str] = {
    sign: meaning for meaning, signs in _LISTS["signs"].items() for sign in signs.split()
}
LANGUAGE_NAMES: dict[str, str] = {
    plain(name): tag for tag, names in _LISTS["languages"].items() for name in names.split(",")
}
_POLITE = regex.compile(
    r"^(what is |whats |please enter |enter )?"
    r"(your|deine?|ihre?|votre|ton|ta|tu|su|il tuo|la tua|(o )?[st]eu|je|uw) "
)
_MARKER = regex.compile(
    r"^(?:(?:[•◦▪▫■□●○‣⁃·☐☑☒✓✔➢➤►→\uf0a7\uf0b7]\ufe0f?|[-–—*](?=[ \p{Lu}]|$)(?!.*\*$)|[+>o] (?=\p{Lu})"
    r"|\[[ xX]?\]|\(?\d{1,4}(?:[.):]\)?| [-–] )(?!\d)"
    r"|#\d{1,4} |\d+(?:-(?=\p{Lu})|\ufe0f?\u20e3)|\(?[a-z]\) ) ?)+"
)
SUFFIX = regex.compile(r"[JS]n?r\.?|II|III|IV|Ph\.?D\.?|M\.?D\.?|Esq\.?")
NAME_PARTS = ("name", "first", "last")


def has(kind: str, text: str) -> bool:
    return bool(_WORDS[kind].search(plain(text)))


def is_only(kind: str, text: str) -> bool:
    """Numbers aside, so that "Child 2" is only a companion."""
    return bool(_WORDS[kind].fullmatch(regex.sub(r" \d.*", "", plain(text))))


@lru_cache(maxsize=1000)
def heading(cell: str) -> str | None:
    """A key of the headings, or "rsvp". "some_name" and "some_rsvp" may be about something else."""
    bare = _POLITE.sub("", plain(regex.sub(r"\(.*\)", "", cell)))
    if whole := next((kind for kind, pattern in _HEADINGS.items() if pattern.fullmatch(bare)), None):
        return whole
    if "@" in cell or not (has("some_name", cell) or has("rsvp", cell)):
        return None
    if has("some_name", cell):
        return "other" if has("nobody", cell) else "some_name"
    return "some_rsvp" if has("not_their_rsvp", cell) else "rsvp"


def owner_and_part(cell: str) -> tuple[str, str | None]:
    """The heading "Child 1 Last Name" gives ("child 1", "last"). A row's own guest has the owner ""."""
    if (kind := heading(cell)) in (*NAME_PARTS, "particle", "suffix") and not regex.search(r"\(.*\d", cell):
        return "", kind
    words = plain(regex.sub(r"(?i)['’]s |\(s\)|(?<=names?\S*) of ", " ", cell.replace("+", " plus ")))
    parts = {part: _HEADINGS[part] for part in ("last", "first", "suffix")} | {"name": _WORDS["some_name"]}
    others = [(part, _WORDS[part]) for part in ("language", "rsvp")]
    for part, pattern in [*parts.items(), *others, ("name", regex.compile("^"))]:
        owner = " ".join(regex.sub(r"\b(all|the|attending)\b", "", pattern.sub("", words)).split())
        if pattern.search(words) and owner and not _WORDS["companion"].sub("", owner).strip(" 0123456789"):
            return owner, part
    return words, None


def _sign(cell: str) -> str | None:
    return _SIGNS.get(cell.casefold().removesuffix("\ufe0f"))


def is_answer(cell: str) -> bool:
    """Nothing but an answer, unlike "Sim Lee", which only starts with one."""
    bare = " ".join(_WORDS["filler"].sub("", plain(cell)).split())
    rest = _WORDS["will_not_come"].sub("", bare, count=1)
    is_refusal = rest != bare and not _WORDS["ending"].sub("", rest).strip()
    is_sign = bool(_sign(cell)) and not regex.match(r"(?i)\d|na$", cell)
    kinds = "yes", "no", "maybe", "eager", "will_come"
    return is_refusal or is_sign or any(_WORDS[kind].fullmatch(bare) for kind in kinds)


@lru_cache(maxsize=1000)
def answer(cell: str) -> str | None:
    """The likeliest of "yes", "no" and "maybe". `is_understood` says whether it can be relied on."""
    words = plain(cell)
    if sign := _sign(cell) or ("maybe" if has("maybe", cell) else None):
        return sign
    if _WORDS["yes"].match(words) or has("eager", cell) or words.isdecimal():
        return "yes"
    # "No plus one" refuses something else.
    if regex.match(r"(?i)no \w", cell) and not is_answer(cell) and not has("negation", words[2:]):
        return None
    if _WORDS["no"].match(words) or has("will_not_come", cell) or has("negation", cell):
        return "no"
    return "yes" if words and is_answer(cell) else None


def is_understood(cell: str) -> bool:
    """One clause is a known answer, and no other leans against it."""
    clauses = regex.split(r" ?(?:[,.!;:(，。！；：（]| - | but ) ?", cell)
    leanings = {answer(each) for each in clauses if not is_only("filler", each)} - {None}
    return (len(leanings) == 1 and any(map(is_answer, clauses))) or bool(_sign(cell)) or is_data(cell)


def is_section(text: str) -> bool:
    """A line that heads part of a list. A short answer may be a name, such as Sim or Tak."""
    bare = regex.sub(r"^\d+ | ?(\(\d+\)|- \d+)$", "", text)
    is_long = len(bare) > 4 or bare.lower() in ("yes", "no", "ja", "nein", "oui", "non", "sí", "in", "out")
    return bool(regex.search(r"[:：]\**$|^#+ ", text)) or (
        is_long and is_answer(bare) and not has("filler", bare)
    )


def is_odd_for_a_name(text: str) -> bool:
    """It may be a heading, a remark, or several people."""
    marks = (
        r"[~(\[@?❓]| - | x\d|\p{L}[&/]\p{L}| (y|e|en|och|og|•|\d+\.) |'s \d|^\p{Lu}.*( \p{Ll}{4,}) \p{Ll}|: "
    )
    is_worded = any(has(kind, text) for kind in ("negation", "title", "occasion")) or is_only("group", text)
    is_worded |= (has("placeholder", text) and not text[-1].isdecimal()) or text.endswith(" side")
    return is_worded or bool(regex.search(marks, text))


def names_a_group(text: str) -> bool:
    """Such as "Family:" or "Guest list", which say nothing of who is coming."""
    rest = _WORDS["title"].sub("", _WORDS["companion"].sub("", plain(text)))
    return not answer(text) and (
        has("group", text) or heading(text) == "name" or not regex.search(r"\p{L}", rest)
    )


def is_chinese(text: str) -> bool:
    """Its names have the surname first, and no space after it."""
    return bool(regex.fullmatch(r"\p{Han}+", text))


def looks_like_a_name(text: str) -> bool:
    """A few words with capitals, and perhaps a particle or an "and" between them."""
    word = r"[\p{Lu}\p{Lo}][\p{L}\p{M}'’.-]*"
    return bool(
        regex.fullmatch(rf"{word}(?:,? (?:(?:&|\p{{Ll}}{{1,3}}) ){{0,2}}{word}){{0,7}}", unmarked(text))
    )


@lru_cache(maxsize=5000)
def unmarked(text: str) -> str:
    """Without a bullet, a number or a tick box in front."""
    return _MARKER.sub("", text)


def is_title(text: str) -> bool:
    text = regex.sub(r"\(.*\)|\S+@\S+|\d[\d ]{8,}", "", text)
    return has("title", text) or bool(regex.search(r"\b20\d\d\b|:$|^#+ ", text))


def is_data(text: str) -> bool:
    """A number, a date, a rule of dashes, an address or a spreadsheet's error: anything but a name."""
    pattern = r"[\d\s\p{P}\p{Sc}+]+|=+|\d[\d:.T-]+Z?|[^\s@]+@\S+\.\w+|https?://\S+|#[A-Z/0]+[!?]|#N/A"
    return bool(regex.fullmatch(pattern, text) or regex.match(r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}\b", text))


@lru_cache(maxsize=5000)
def is_value(cell: str) -> bool:
    return is_data(cell) or is_answer(cell) or not unmarked(cell) or (len(cell) < 3 and bool(answer(cell)))
