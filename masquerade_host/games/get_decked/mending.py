"""A problem in a pack, and its line as it should have been written."""

import re
import unicodedata
import warnings
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from masquerade_host.games.get_decked.cards import Card
from masquerade_host.language.messages import Listed, Message, Value, listed, msg
from masquerade_host.language.translator import english

# A longer line is a whole pack in JSON, or no pack at all.
MAX_MENDED = 1500
# How many lines round a syntax error are read to try a mend.
BEFORE, AFTER = 30, 6
KEY_AND_TEXT = re.compile(r"(\s*(?:- +)?[^\s:{][^:{]*: +)(\S.*)")
PROSE_IN_BRACES = re.compile(r"(.*[{,] *\w+_text: +)(.+?)((?:, *\w+: .*)?\} *)")
OPEN_QUOTE = re.compile(r"""[^:]*: +("[^"]*|'[^']*)""")
NOT_YAML = msg("This is not valid YAML. {cause}")
PLAIN_DASH = msg("An entry starts with a plain dash and a space.")
OPEN_BRACKET = msg("A bracket is never closed.")
NEEDS_QUOTES = {
    "unclosed": msg("The whole text needs quoting, as its opening quote is never closed."),
    "backslash": msg("The whole text needs quoting, as it has a backslash."),
    "goes on": msg("The whole text needs quoting, as it goes on after its closing quote."),
    "colon": msg("The whole text needs quoting, as it holds a colon."),
    "sign": msg("The whole text needs quoting, as it starts with a sign that YAML reserves."),
}


def printable(text: str) -> str:
    """One line, with nothing in it that a terminal would obey."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(letter for letter in line if unicodedata.category(letter) != "Cc")


@dataclass
class Problem:
    """`mended` takes the place of the line, and can be several lines."""

    line: int
    card: str | None
    said: Value
    mended: str | None = None

    def __post_init__(self) -> None:
        self.card = self.card and self.card[:80]
        shown = self.mended and len(self.mended) <= MAX_MENDED
        self.mended = re.sub(r"[\0-\t\v-\x1f\x7f-\x9f]", " ", self.mended or "") if shown else None

    @property
    def message(self) -> str:
        """In English."""
        return english(self.said)

    @property
    def in_full(self) -> Value:
        """With its card and its mend."""
        said = msg("{card}: {problem}", card=self.card, problem=self.said) if self.card else self.said
        if not self.mended:
            return said
        return msg("{problem} Write it like this:{lines}", problem=said, lines=f"\n{self.mended}")

    def __str__(self) -> str:
        return f"line {self.line}: {english(self.in_full)}"


def sentences(*each: Message | Listed | None) -> Listed:
    return listed(filter(None, each), "sentences")


def is_about_quotes(problem: Problem) -> bool:
    return any(problem.said == NOT_YAML.fill(cause=cause) for cause in NEEDS_QUOTES.values())


def margin(line: str) -> int:
    return len(line) - len(line.lstrip())


class Source:
    """A pack's lines, numbered from 1."""

    def __init__(self, text: str) -> None:
        self.lines = re.split(r"\r\n?|\n", text.replace("\u00a0", " "))

    def __getitem__(self, number: int) -> str:
        return self.lines[number - 1][: MAX_MENDED + 1].rstrip() if 0 < number <= len(self.lines) else ""

    def swapped(self, number: int, old: str, new: str) -> str | None:
        before, found, after = self[number].rpartition(old or "\n")
        return before + new + after if found else None

    def under(self, number: int, *headings: str) -> str:
        """The line, indented below these headings."""
        start = margin(self[number])
        lines = enumerate([*headings, self[number].strip()])
        return "\n".join(" " * (start + 2 * depth) + line for depth, line in lines)

    def with_field(self, number: int, field: str) -> str:
        """The line of a card's name, with one more field."""
        line, below = self[number], margin(self[number + 1])
        if "{" in line:
            return f"{{{field}, ".join(line.rsplit("{", 1)).replace(", }", "}")
        return f"{line}\n{' ' * (below if below > margin(line) else margin(line) + 4)}{field}"

    def without(self, number: int, key: str) -> str:
        line, field = self[number], rf"{re.escape(key)} *: *(\[[^\]]*\]|[^,}}]*)"
        if "{" in line and not line.lstrip().startswith(key):
            return re.sub(rf"{field}, *|(, *)?{field}", "", line, count=1, flags=re.IGNORECASE)
        return f"{' ' * margin(line)}# {line.strip()}"


def in_quotes(text: str) -> str:
    """Quotes round the whole of it, or one that is never closed, were not meant as part of the text."""
    if text[:1] in ("'", '"') and (text.endswith(text[0]) or text.count(text[0]) == 1):
        text = text[1:].removesuffix(text[0])
    return "'" + text.replace("'", "''") + "'"


def quoted(line: str) -> str | None:
    """The line with its value in quotes or, if it has none, its name."""
    if found := PROSE_IN_BRACES.fullmatch(line):
        return found[1] + in_quotes(found[2]) + found[3]
    if found := re.fullmatch(r"(\s*- +|\s*(?!\w+_text))([^\s-].*):", line):
        return f"{found[1]}{in_quotes(found[2])}:"
    found = KEY_AND_TEXT.fullmatch(line)
    return found and found[1] + in_quotes(found[2])


def _error_line(lines: list[str]) -> int | None:
    """Counted from 0. None if they are valid YAML."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            for _ in YAML(typ="safe", pure=True).parse("\n".join(lines)):
                pass
    except MarkedYAMLError as error:
        return int(error.problem_mark.line)
    except (YAMLError, ValueError, OverflowError, AssertionError):
        return 0
    return None


def _respellings(line: str, above: str) -> Iterator[tuple[Message, str | None]]:
    """Each cause that a line may have in itself, with its mend."""
    yield msg("A colon needs a space after it."), re.sub(r"^([\s-]*\w+:)(?=\S)", r"\1 ", line)
    yield PLAIN_DASH, re.sub(r"^(\s*)[-–—•*] ?(?=\w)", r"\1- ", line)
    if ":" not in line:
        # Below unquoted words, any other first word is more of them.
        names = "|".join(Card.model_fields) if re.search(r"_text: +\w", above) else "[a-z_]+"
        field = re.sub(rf"^(\s+(?:{names}))(?: *[=;] *| +)", r"\1: ", line)
        yield msg("A colon is missing."), f"{line}:" if re.fullmatch(r" *-.*|\w+", line) else field
    elif _error_line([line.strip()]) is not None:
        closers = [{"[": "]", "{": "}"}[mark] for mark in re.findall(r"[\[{](?![^\[{]*[\]}])", line)]
        if "_text: [" not in line:
            yield OPEN_BRACKET, line + "".join(reversed(closers))
            yield OPEN_BRACKET, line + "}" * (line.count("{") - line.count("}"))
        if OPEN_QUOTE.fullmatch(line):
            why = "unclosed"
        elif re.search(r""": +["']""", line):
            why = "backslash" if "\\" in line else "goes on"
        else:
            why = "colon" if line.count(":") > 1 else "sign"
        yield NEEDS_QUOTES[why], quoted(line)


def _kind(line: str) -> tuple[bool, bool]:
    """Headings and cards have dashes, and a card's name has a capital."""
    return line.lstrip().startswith("-"), line.lstrip(" -")[:1].isupper()


def _odd_one_above(source: Source, stopped: int) -> Iterator[tuple[int, Message, str]]:
    """If the first of a list is out of line, the parser stops at the second."""
    line, capital = source[stopped], _kind(source[stopped])[1]
    starts = {
        number: other[: len(other) - len(other.lstrip(" -"))]
        for number in range(stopped - BEFORE, stopped + BEFORE)
        if (other := source[number]).endswith(":") and _kind(other)[1] == capital
    }
    counts = Counter(starts.values())
    for number in reversed(starts) if line.endswith(":") else ():
        if number < stopped and counts[starts[number]] == 1 and starts[number]:
            dashed = "-" in starts[stopped] and "-" not in starts[number]
            if dashed or counts[starts[stopped]] > 1:
                mended = starts[stopped] + source[number].lstrip(" -")
                yield number, msg("This line should start like line {line}.", line=str(stopped)), mended


def _mends(source: Source, suspects: list[int]) -> Iterator[tuple[int, Message, str | None]]:
    for number in suspects:
        yield from ((number, *mend) for mend in _respellings(source[number], source[number - 1]))
    for number in suspects[:1]:
        yield from _odd_one_above(source, number)
    for number in suspects:
        line, near = source[number].strip(), [source[n] for n in range(number - 1, number - BEFORE, -1)]
        if re.match(r"-|[^:]+:( |$)", line):
            # Level with the nearest line of its own kind, or else below the last.
            alike = [other for other in near if other and _kind(other)[0] == _kind(line)[0]]
            alike.sort(key=lambda other: _kind(other) != _kind(line))
            below = [margin(near[0]) + 4] if near[0].endswith(":") and line[0] != "-" else []
            for start in dict.fromkeys(
                [*below, *map(margin, alike), margin(source[number + 1]), margin(near[0]) + 2]
            ):
                yield (
                    number,
                    msg("This line is not indented like the others of its kind."),
                    " " * start + line,
                )
            yield (
                number,
                msg("This entry needs a dash, like those beside it."),
                source.under(number).replace(line, f"- {line}"),
            )
        elif margin(source[number]):
            yield number, msg("Text that runs on is indented further."), " " * (margin(near[0]) + 2) + line
        else:
            yield number, msg("This line is no part of a pack. Remove it, or make it a comment."), f"# {line}"


def _helps(source: Source, number: int, mended: str, stopped: int) -> bool:
    """Whether reading then gets past where it stopped. A few lines are read, under their headings."""
    starts = (n for n in range(number - 3, 0, -1) if re.fullmatch(r"[^#]*\w:( +[#&].*)?", source[n]))
    first = next(starts, 1)
    end = min(stopped, number + BEFORE)
    lines = [mended if n == number else source[n] for n in range(first, end + AFTER)]
    last = end - first
    for earlier in (source[n] for n in range(first - 1, 0, -1)):
        # A dash may be level with its heading.
        level = lines[0].lstrip().startswith("-") and not earlier.lstrip().startswith("-")
        if earlier.strip()[:1] not in ("", "#") and margin(earlier) < margin(lines[0]) + level:
            lines, last = [earlier, *lines], last + 1
    line = _error_line(lines) if len(lines) < 10 * BEFORE else 0
    return line is None or line > last


def syntax_problem(source: Source, error: MarkedYAMLError) -> Problem:
    """The parser says where it gave up, which can be after the slip. A mend that works shows the cause."""
    stopped = error.problem_mark.line + 1
    if "'\\t'" in str(error.problem):
        spaced = source[stopped].replace("\t", "    ")
        return Problem(
            stopped, None, NOT_YAML.fill(cause=msg("Use spaces, not tabs, on every line.")), spaced
        )
    above = [n for n in range(stopped, 0, -1) if source[n].strip()[:1] not in ("", "#")]
    if above and margin(source[above[-1]]) > margin(source[stopped]) and source[above[-1]].lstrip()[0] != "-":
        message = NOT_YAML.fill(cause=msg("The first line starts at the left edge."))
        return Problem(above[-1], None, message, source[above[-1]].lstrip())
    unclosed = [n for n in above[:BEFORE] if OPEN_QUOTE.fullmatch(source[n])]
    began = [error.context_mark.line + 1] if error.context_mark and "scanning" in error.context else []
    suspects = [n for n in dict.fromkeys([*began, *above[:3], *unclosed[:1]]) if source[n]]
    for number, cause, mended in _mends(source, suspects):
        if mended and mended != source[number] and _helps(source, number, mended, stopped):
            return Problem(number, None, NOT_YAML.fill(cause=cause), mended)
    said = printable(str(error.problem))[:120]
    # Translators: {detail} is the YAML library's own remark, which is in English.
    message = msg("This is not valid YAML ({detail}). Check this line and those above it.", detail=said)
    return Problem(stopped, None, message)
