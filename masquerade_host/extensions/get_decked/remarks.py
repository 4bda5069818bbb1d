"""A pack's problems and notes, as they cross from the worker and are stored: not yet worded."""

from typing import Any

from typing_extensions import TypedDict

from masquerade_host.extensions.get_decked.wire import PackProblem, PackSummary, Remark
from masquerade_host.games.get_decked.mending import Problem
from masquerade_host.language.messages import dump, load
from masquerade_host.language.translator import Translator

MAX_REMARKS = 100


class KeptRemark(TypedDict):
    """`message` is from `dump`. Plain text, as older saves have it, stays as it is."""

    line: int
    card: str | None
    message: Any


class KeptProblem(KeptRemark):
    mended: str | None


class KeptSummary(TypedDict):
    name: str
    cards: int
    by_agreement: int
    notes: list[KeptRemark]


def kept_remark(problem: Problem) -> KeptRemark:
    return {"line": problem.line, "card": problem.card, "message": dump(problem.said)}


def kept_problem(problem: Problem) -> KeptProblem:
    return {**kept_remark(problem), "mended": problem.mended}


def _worded(remark: KeptRemark, word: Translator) -> Remark:
    return {"line": remark["line"], "card": remark["card"], "message": word(load(remark["message"]))}


def worded_problem(problem: KeptProblem, word: Translator) -> PackProblem:
    return {**_worded(problem, word), "mended": problem["mended"]}


def worded_summary(summary: KeptSummary, word: Translator) -> PackSummary:
    return {**summary, "notes": [_worded(note, word) for note in summary["notes"]]}
