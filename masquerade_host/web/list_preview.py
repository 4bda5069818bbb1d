"""How a guest list was read, set beside the party's guests and worded for the host."""

from masquerade_host.language.messages import Message
from masquerade_host.language.translator import Translator, english
from masquerade_host.party.guests.importer.languages import says_nothing
from masquerade_host.party.guests.importer.model import MAX_COLUMNS, Option, Reading
from masquerade_host.party.guests.names import likeness
from masquerade_host.party.guests.roster import Roster
from masquerade_host.party.guests.wire import Doubt, Way
from masquerade_host.party.text_files import CODE_PAGES, UNICODE
from masquerade_host.web.wire import ListedLanguage, ListPreview


def preview_of(reading: Reading, roster: Roster, word: Translator) -> ListPreview:
    sheet = reading.sheets[reading.plan["sheet"]]
    listed = {likeness(guest.name): guest.id for guest in roster}
    names = [word(each.stand_in or each.name) for each in reading.candidates]
    removed = roster.was_removed(names)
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
                "name": name,
                "reply": english(each.reply),
                "reply_label": word(each.reply),
                "language": each.language,
                "unread_language": ""
                if each.language or says_nothing(each.language_cell)
                else each.language_cell,
                "why": word(each.why or ""),
                "refused": each.refused,
                "guest": listed.get(likeness(name)),
                "removed": name in removed,
            }
            for each, name in zip(reading.candidates, names, strict=True)
        ],
        "encodings": {key: word(Message(name)) for key, name in (CODE_PAGES | UNICODE).items()},
    }


def _way(option: Option, word: Translator) -> Way:
    way = Way(id=option.id, label=word(option.label))
    if option.plan is not None:
        way["plan"] = option.plan
    if option.ticks is not None:
        way["ticks"] = option.ticks
    return way


def doubts_of(reading: Reading, word: Translator) -> list[Doubt]:
    return [
        {"id": each.id, "question": word(each.text), "ways": [_way(option, word) for option in each.options]}
        for each in reading.doubts
    ]


def other_languages(sheet: ListPreview, roster: Roster) -> list[ListedLanguage]:
    found = (
        (roster[each["guest"]], each["language"])
        for each in sheet["candidates"]
        if each["guest"] and not each["why"]
    )
    return [
        {"id": guest.id, "name": guest.name, "language": language, "current": guest.language}
        for guest, language in found
        if language and language != guest.language
    ]
