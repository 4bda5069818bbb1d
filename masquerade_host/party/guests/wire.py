"""A guest list's preview, and the plan by which it is read."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict


class NameColumns(TypedDict):
    """One guest of each row: `columns` joined in order, or if those are empty, `otherwise`.
    `several` says that a cell can list more than one. `reply` and `language` are columns for this
    guest alone."""

    columns: list[int]
    otherwise: NotRequired[list[int]]
    several: NotRequired[bool]
    reply: NotRequired[int]
    language: NotRequired[int]


class ListPlan(TypedDict, total=False):
    """Whatever is left out is guessed. `commas` is for "Lima, Ana", and `pairs` for "Ana & Ben"."""

    sheet: int
    people: list[NameColumns]
    reply: int | None
    language: int | None
    commas: Literal["turn", "split", "keep"]
    pairs: Literal["split", "keep"]


class Way(TypedDict):
    """To settle a doubt: read again with changes to the plan, or tick these candidates in or out.
    `id` is the same in every language."""

    id: str
    label: str
    plan: NotRequired[ListPlan]
    ticks: NotRequired[dict[str, bool]]


class Doubt(TypedDict):
    """The first of its `ways` is how the list has been read."""

    id: str
    question: str
    ways: list[Way]
