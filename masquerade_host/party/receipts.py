"""Doing each request once, however often it is sent."""

import json
from collections.abc import Callable
from contextlib import suppress

from masquerade_host.games.errors import IllegalAction, NotYours, Refusal
from masquerade_host.games.protocol import Json
from masquerade_host.party.errors import NotSaved
from masquerade_host.party.table import Venue


def kept_answer(venue: Venue, sender: str, request_id: str) -> Json | None:
    sql = "SELECT answer FROM receipts WHERE party = ? AND sender = ? AND request_id = ?"
    answer: Json | None = json.loads(venue.store.value(sql, venue.party_id, sender, request_id) or "null")
    return answer


def once(
    venue: Venue,
    sender: str,
    request_id: str | None,
    work: Callable[[], Json],
    final: tuple[type[Refusal], ...] = (IllegalAction,),
) -> Json:
    """The answer is saved in the same transaction as the work. A `final` refusal is an answer too:
    a report that was too early must not count when it is resent later."""
    if request_id is None:
        return work()
    store, key = venue.store, (venue.party_id, sender, request_id)

    def keep(answer: Json) -> None:
        store.write("INSERT INTO receipts VALUES (?, ?, ?, ?)", *key, json.dumps(answer))

    answer = kept_answer(venue, sender, request_id)
    if answer is not None:
        if "refused" in answer:
            kind = NotYours if answer.get("code") == NotYours.code else IllegalAction
            raise kind(answer["refused"], **answer.get("details", {}))
        return answer
    try:
        with store.transaction():
            answer = work()
            keep(answer)
    except final as refusal:
        with suppress(NotSaved):
            keep({"refused": refusal.message, "code": refusal.code, "details": refusal.details})
        raise
    return answer
