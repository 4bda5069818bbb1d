"""What passes between the steps: bytes -> sheets -> a plan -> candidates."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeVar

from masquerade_host.games.errors import TooLarge
from masquerade_host.language.messages import Message, Value, because, in_context, listed, msg, plural
from masquerade_host.party.guests.importer import words
from masquerade_host.party.guests.wire import ListPlan

MAX_BYTES = 1 << 20
MAX_UNPACKED_BYTES = 5 << 20
MAX_ROWS = 2000
MAX_SHEETS = 20
MAX_COLUMNS = 200
# How many rows a guess looks at.
SAMPLE = 40
_MAX_CELL_LETTERS = 300

T = TypeVar("T")

# Translators: stands for the reply of a guest who has a mark in a column such as "Declined".
NOT_COMING = msg("Not coming")


@dataclass(frozen=True)
class Row:
    """A row that is not empty. `line` is the number that an editor or a spreadsheet shows beside it."""

    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and 0 <= column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Sheet:
    """The rows before `start` are titles, but for the last if the sheet is `headed`."""

    rows: list[Row]
    name: str = ""
    start: int = 0
    headed: bool = False
    # One name a line, with no columns.
    plain: bool = False
    # Each row is known to be one person, as in an address book.
    singles: bool = False

    def heading(self, column: int) -> str:
        return self.rows[self.start - 1].cell(column) if self.headed else ""


@dataclass
class Candidate:
    """Whatever could be a guest. One with a `why` is not taken. `doubt` is a kind of question about it."""

    line: int
    name: str
    # A message stands for a no that the list only implies.
    reply: str | Message = ""
    columns: list[int] = field(default_factory=list)
    several: bool = False
    why: Message | None = None
    doubt: str = ""
    refused: bool = False
    # Stays the same when the plan changes, unless the name does.
    key: str = ""
    # The name in any language, for someone whom the list does not name.
    stand_in: Message | None = None
    language_cell: str = ""
    language: str | None = None

    @property
    def answer(self) -> str | None:
        return words.answer(self.reply) if isinstance(self.reply, str) else "no"


@dataclass(frozen=True)
class Option:
    """A `Way`, before it is worded."""

    id: str
    label: Message
    plan: ListPlan | None = None
    ticks: dict[str, bool] | None = None


@dataclass(frozen=True)
class Question:
    """A `Doubt`, before it is worded."""

    id: str
    text: Value
    options: list[Option]


@dataclass
class Reading:
    """`plan` has its guesses filled in. `encoding` is set if the host may want another."""

    plan: ListPlan
    sheets: list[Sheet] = field(default_factory=list)
    candidates: list[Candidate] = field(default_factory=list)
    doubts: list[Question] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    encoding: str | None = None

    def ask(self, key: str, question: Value, *options: Option) -> None:
        self.doubts.append(Question(key, question, list(options)))


def tidy(cell: str) -> str:
    """A line break stays, as a cell may have a name on each line."""
    lines = cell.strip()[:_MAX_CELL_LETTERS].replace("\ufeff", "").splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


def excerpt(text: str) -> str:
    """Short and printable, for a message."""
    shown = "".join(letter for letter in text.replace("\n", " ") if letter.isprintable())
    return shown if len(shown) <= 45 else f"{shown[:44]}…"


def quoted(text: Value) -> Message:
    # Translators: your language's quotation marks, round words from the host's own file.
    return in_context("quotation", "“{text}”", text=excerpt(text) if isinstance(text, str) else text)


def some(texts: list[str], most: int = 8) -> Value:
    shown = listed(map(quoted, texts[:most]), "commas")
    if len(texts) <= most:
        return shown
    return plural(
        "{names} and {count} more", "{names} and {count} more", names=shown, count=len(texts) - most
    )


def within_limit(rows: Iterable[T], already: int = 0) -> list[T]:
    kept = list(islice(rows, MAX_ROWS - already + 1))
    if already + len(kept) > MAX_ROWS:
        raise too_many_rows()
    return kept


def too_many_rows() -> TooLarge:
    return TooLarge(
        because(
            "list_too_many_rows",
            "That list is over the limit of {most} rows. Paste just your guests instead.",
            most=MAX_ROWS,
        )
    )
