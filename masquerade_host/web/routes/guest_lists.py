"""Routes for importing a guest list: reading it, and making the changes that the host has settled on."""

from typing import cast

from flask import Blueprint, request
from pydantic import Field, TypeAdapter
from pydantic_core import from_json

from masquerade_host.games.errors import IllegalAction, Malformed, Refusal, validated
from masquerade_host.games.protocol import Input
from masquerade_host.party.guests.importer import read_guest_list
from masquerade_host.party.guests.importer.model import MAX_BYTES, MAX_COLUMNS, Reading, quoted
from masquerade_host.party.guests.names import likeness
from masquerade_host.party.guests.roster import MAX_GUESTS, Roster
from masquerade_host.party.guests.wire import ListPlan
from masquerade_host.runtime.threads import in_thread
from masquerade_host.runtime.workbooks import opened
from masquerade_host.web.request import body, context, flag, raw_body, viewer
from masquerade_host.web.views import named, with_link
from masquerade_host.web.wire import (
    ChangedList,
    ImportedGuest,
    ImportReply,
    ListedGuest,
    ListPreview,
    SkippedLine,
)

routes = Blueprint("guest_lists", __name__, url_prefix="/api/guests")

PLAN = TypeAdapter(ListPlan)


class ListChanges(Input):
    add: list[str] = Field(default_factory=list, max_length=MAX_GUESTS, title="Guests to add")
    remove: list[str] = Field(default_factory=list, max_length=MAX_GUESTS, title="Guests to remove")


def _plan() -> ListPlan | None:
    if "plan" not in request.args:
        return None
    try:
        plan = validated(PLAN, from_json(request.args["plan"]))
    except ValueError:
        raise Malformed("plan: this is not valid JSON.") from None
    people = plan.get("people", [])
    if len(people) > MAX_COLUMNS or not all(0 < len(person["columns"]) <= MAX_COLUMNS for person in people):
        raise Malformed(f"plan: give each of at most {MAX_COLUMNS} people at least one column.")
    return plan


def _preview(reading: Reading, roster: Roster) -> ListPreview:
    sheet = reading.sheets[reading.plan["sheet"]]
    listed = {likeness(guest.name): guest.id for guest in roster}
    removed = roster.was_removed(each.name for each in reading.candidates)
    return {
        "plan": reading.plan,
        "sheets": [each.name for each in reading.sheets],
        "rows": [{"line": row.line, "cells": row.cells[:MAX_COLUMNS]} for row in sheet.rows],
        "header": sheet.rows[sheet.start - 1].line if sheet.headed else None,
        "candidates": [
            {
                "key": each.key,
                "line": each.line,
                "columns": each.columns,
                "name": each.name,
                "reply": each.reply,
                "why": each.why,
                "refused": each.refused,
                "guest": listed.get(likeness(each.name)),
                "removed": each.name in removed,
            }
            for each in reading.candidates
        ],
    }


@routes.post("/import")
def import_guests() -> ImportReply:
    viewer("host")
    party = context().party
    preview, skip_removed, plan = flag("preview"), flag("skip_removed"), _plan()
    column, encoding = request.args.get("column"), request.args.get("encoding")
    source = opened(raw_body(MAX_BYTES))
    reading = in_thread(lambda: read_guest_list(source, plan, column, encoding))
    if party is not context().party:
        raise IllegalAction("Another party has just been opened, so nobody was added.")
    sheet = _preview(reading, party.roster)
    found: list[ListedGuest] = []
    skipped: list[SkippedLine] = []
    for each in sheet["candidates"]:
        why = each["why"]
        if not why and each["guest"]:
            why = f"{quoted(each['name'])} is already in the party."
        elif not why and each["removed"] and skip_removed:
            why = f"{quoted(each['name'])} was removed from the party."
        if why:
            skipped.append({"line": each["line"], "reason": why})
        else:
            found.append(ListedGuest(name=each["name"], line=each["line"]))
            if each["removed"]:
                found[-1]["removed"] = True
    # With a plan, the host can still tick some out.
    if not (preview and plan is not None):
        party.roster.check_room_for(len(found))
    staying = {each["guest"] for each in sheet["candidates"] if not each["why"]}
    is_update = any(each["guest"] for each in sheet["candidates"])
    dropped = [named(guest) for guest in party.roster if is_update and guest.id not in staying]
    guests: list[ListedGuest | ImportedGuest] = list(found)
    if not preview:
        with party.db.transaction():
            guests = [
                cast(ImportedGuest, {**each, **with_link(context(), party.roster.add(each["name"]))})
                for each in found
            ]
    reply: ImportReply = {
        "guests": guests,
        "skipped": skipped,
        "notes": reading.notes,
        "encoding": reading.encoding,
        "doubts": reading.doubts,
        "dropped": dropped,
    }
    return reply if plan is None else {**reply, "sheet": sheet}


@routes.post("/changes")
def change_list() -> ChangedList:
    """All of it is done, or none."""
    viewer("host")
    sent = body(ListChanges)
    party = context().party
    added, leaving = [], [party.roster[guest_id] for guest_id in dict.fromkeys(sent.remove)]
    with party.db.transaction():
        name = ""
        try:
            for guest in leaving:
                name = guest.name
                party.remove_guest(guest.id)
            for name in sent.add:
                added.append(named(party.roster.add(name)))
        except Refusal as refusal:
            refusal.reason = Refusal(f"{quoted(name)}: {refusal.message} Nothing was changed.").reason
            raise
    return {"added": added}
