"""Routes for importing a guest list: reading it, and making the changes that the host has settled on."""

from typing import cast

from flask import Blueprint, request
from pydantic import Field, TypeAdapter
from pydantic_core import from_json

from masquerade_host.games.errors import IllegalAction, Malformed, Refusal, validated
from masquerade_host.games.protocol import Input
from masquerade_host.language.messages import because, label, msg
from masquerade_host.party.guests.importer import read_guest_list
from masquerade_host.party.guests.importer.model import MAX_BYTES, MAX_COLUMNS, excerpt
from masquerade_host.party.guests.roster import MAX_GUESTS
from masquerade_host.party.guests.wire import ListPlan
from masquerade_host.runtime.threads import in_thread
from masquerade_host.runtime.workbooks import opened
from masquerade_host.web.language import Language, translator
from masquerade_host.web.list_preview import doubts_of, other_languages, preview_of
from masquerade_host.web.request import body, context, flag, raw_body, viewer
from masquerade_host.web.views import named, with_link
from masquerade_host.web.wire import ChangedList, ImportedGuest, ImportReply, ListedGuest, SkippedLine

routes = Blueprint("guest_lists", __name__, url_prefix="/api/guests")

PLAN = TypeAdapter(ListPlan)


class ListChanges(Input):
    add: list[str] = Field(default_factory=list, max_length=MAX_GUESTS, title=label("Guests to add"))
    remove: list[str] = Field(default_factory=list, max_length=MAX_GUESTS, title=label("Guests to remove"))
    # By a name in `add`, and by the id of a guest who is in the party.
    add_languages: dict[str, Language] = Field(default_factory=dict, max_length=MAX_GUESTS)
    set_languages: dict[str, Language] = Field(default_factory=dict, max_length=MAX_GUESTS)


def _plan() -> ListPlan | None:
    if "plan" not in request.args:
        return None
    try:
        plan = validated(PLAN, from_json(request.args["plan"]))
    except ValueError:
        raise Malformed(because("list_plan_not_json", "plan: this is not valid JSON.")) from None
    people = plan.get("people", [])
    if len(people) > MAX_COLUMNS or not all(0 < len(person["columns"]) <= MAX_COLUMNS for person in people):
        raise Malformed(
            because(
                "list_plan_columns",
                "plan: give each of at most {most} people at least one column.",
                most=MAX_COLUMNS,
            )
        )
    return plan


@routes.post("/import")
def import_guests() -> ImportReply:
    viewer("host")
    party = context().party
    preview, skip_removed, plan = flag("preview"), flag("skip_removed"), _plan()
    column, encoding = request.args.get("column"), request.args.get("encoding")
    source = opened(raw_body(MAX_BYTES))
    reading = in_thread(lambda: read_guest_list(source, plan, column, encoding))
    if party is not context().party:
        raise IllegalAction(
            because("list_other_party", "Another party has just been opened, so nobody was added.")
        )
    word = translator()
    sheet = preview_of(reading, party.roster, word)
    found: list[ListedGuest] = []
    skipped: list[SkippedLine] = []
    for each in sheet["candidates"]:
        why = each["why"]
        if not why and each["guest"]:
            why = word(msg("“{name}” is already in the party.", name=excerpt(each["name"])))
        elif not why and each["removed"] and skip_removed:
            why = word(msg("“{name}” was removed from the party.", name=excerpt(each["name"])))
        if why:
            skipped.append({"line": each["line"], "reason": why})
        else:
            found.append(ListedGuest(name=each["name"], line=each["line"]))
            if each["removed"]:
                found[-1]["removed"] = True
            if each["language"]:
                found[-1]["language"] = each["language"]
    # With a plan, the host can still tick some out.
    if not (preview and plan is not None):
        party.roster.check_room_for(len(found))
    staying = {each["guest"] for each in sheet["candidates"] if not each["why"]}
    is_update = any(each["guest"] for each in sheet["candidates"])
    dropped = [named(guest) for guest in party.roster if is_update and guest.id not in staying]
    languages = other_languages(sheet, party.roster)
    guests: list[ListedGuest | ImportedGuest] = list(found)
    if not preview:
        with party.db.transaction():
            added = [party.roster.add(each["name"], language=each.get("language")) for each in found]
            # A language that is set may be the guest's own choice.
            for other in languages:
                if not other["current"]:
                    party.roster.update(other["id"], language=other["language"])
        guests = [
            cast(ImportedGuest, {**each, **with_link(context(), guest)})
            for each, guest in zip(found, added, strict=True)
        ]
    reply: ImportReply = {
        "guests": guests,
        "skipped": skipped,
        "notes": list(map(word, reading.notes)),
        "encoding": reading.encoding,
        "doubts": doubts_of(reading, word),
        "dropped": dropped,
        "languages": languages,
    }
    return reply if plan is None else {**reply, "sheet": sheet}


@routes.post("/changes")
def change_list() -> ChangedList:
    """All of it is done, or none."""
    viewer("host")
    sent = body(ListChanges)
    party = context().party
    if strangers := sent.add_languages.keys() - sent.add:
        reason = because(
            "list_language_of_nobody",
            "“{name}” has a language, but is not among the guests to add.",
            name=excerpt(min(strangers)),
        )
        raise Malformed(reason, field="add_languages")
    added, leaving = [], [party.roster[guest_id] for guest_id in dict.fromkeys(sent.remove)]
    with party.db.transaction():
        for guest_id, language in sent.set_languages.items():
            party.roster.update(guest_id, language=language)
        name = ""
        try:
            for guest in leaving:
                name = guest.name
                party.remove_guest(guest.id)
            for name in sent.add:
                added.append(named(party.roster.add(name, language=sent.add_languages.get(name))))
        except Refusal as refusal:
            refusal.reason = because(
                "list_unchanged",
                "“{name}”: {why} Nothing was changed.",
                name=excerpt(name),
                why=refusal.reason,
            )
            raise
    return {"added": added}
