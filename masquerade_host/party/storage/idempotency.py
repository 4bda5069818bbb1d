"""Doing each request once, however often it is sent. A receipt keeps the first answer."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

from masquerade_host.games.errors import IllegalAction, NotYours, Refusal
from masquerade_host.games.protocol import AnyView, Json
from masquerade_host.language.messages import because, dump, load
from masquerade_host.party.errors import NotSaved
from masquerade_host.party.storage.party_rows import PartyRows

AnswerT = TypeVar("AnswerT", bound=AnyView)


def receipt(rows: PartyRows, sender: str, request_id: str) -> Json | None:
    sql = "SELECT answer FROM receipts WHERE party = ? AND sender = ? AND request_id = ?"
    answer: Json | None = json.loads(rows.db.value(sql, rows.party_id, sender, request_id) or "null")
    return answer


def once(
    rows: PartyRows,
    sender: str,
    request_id: str | None,
    work: Callable[[], AnswerT],
    final: tuple[type[Refusal], ...] = (IllegalAction,),
) -> AnswerT:
    """The answer is saved in the same transaction as the work. A `final` refusal is an answer too:
    a report that was too early must not count when it is resent later."""
    if request_id is None:
        return work()

    def keep(answer: AnyView) -> None:
        sql = "INSERT INTO receipts VALUES (?, ?, ?, ?)"
        rows.db.write(sql, rows.party_id, sender, request_id, json.dumps(answer))

    kept = receipt(rows, sender, request_id)
    if kept is not None:
        if "refused" in kept:
            kind = NotYours if kept.get("code") == NotYours.code else IllegalAction
            # An older receipt has only the English.
            first = because("refused_before", "{message}", message=kept["refused"])
            raise kind(load(kept["reason"]) if "reason" in kept else first, **kept.get("details", {}))
        return cast(AnswerT, kept)
    try:
        with rows.db.transaction():
            answer = work()
            keep(answer)
    except final as refusal:
        with suppress(NotSaved):
            keep(
                {
                    "refused": refusal.message,
                    "reason": dump(refusal.reason),
                    "code": refusal.code,
                    "details": refusal.details,
                }
            )
        raise
    return answer
