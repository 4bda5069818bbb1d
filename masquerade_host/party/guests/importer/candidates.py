"""Decides who is taken, gives a reason for everyone else, and asks about whatever is unsure."""

from collections import Counter
from dataclasses import replace

import regex

from masquerade_host.games.errors import Malformed
from masquerade_host.language.messages import Message, Value, listed, msg, plural
from masquerade_host.language.tags import LANGUAGES
from masquerade_host.language.translator import english
from masquerade_host.party.guests.importer import words
from masquerade_host.party.guests.importer.entries import COMMA, PAIR, entries_in, people_in, tidied
from masquerade_host.party.guests.importer.languages import language_in, says_nothing
from masquerade_host.party.guests.importer.model import (
    NOT_COMING,
    Candidate,
    Option,
    Reading,
    Sheet,
    excerpt,
    quoted,
    some,
    within_limit,
)
from masquerade_host.party.guests.names import MAX_LETTERS, clean_name, likeness, suggest

_MAX_ASKED_APART = 3
_COMMAS = [
    Option("turn", msg("One guest, surname first"), {"commas": "turn"}),
    Option("split", msg("Separate guests"), {"commas": "split"}),
    Option("keep", msg("One guest, as it is"), {"commas": "keep"}),
]
_PAIRS = [
    Option("split", msg("Separate guests"), {"pairs": "split"}),
    Option("keep", msg("One guest"), {"pairs": "keep"}),
]
_NO_NAME = msg("“{text}” is not a name.")


def _ask_who(reading: Reading, key: str, question: Value, people: list[Candidate]) -> None:
    # Translators: a button that puts one or several people on the guest list.
    take = Option("take", msg("Take them"), ticks={each.key: True for each in people})
    # Translators: a button that keeps one or several people off the guest list.
    leave = Option("leave", msg("Leave them out"), ticks={each.key: False for each in people})
    options = [take, leave] if not people[0].why else [leave, take] if people[0].name else [leave]
    reading.ask(key, question, *options)


def _question_about(each: Candidate) -> Message:
    if each.why:
        return msg("Line {line}: {why}", line=str(each.line), why=each.why)
    return msg("Line {line}: is “{name}” one guest?", line=str(each.line), name=excerpt(each.name))


def _guess_commas_and_pairs(reading: Reading, texts: list[str], singles: bool) -> None:
    plan, commas, pairs = reading.plan, list(filter(COMMA.search, texts)), list(filter(PAIR.search, texts))
    lists = sum(len(parts) > 2 or all(" " in part for part in parts) for parts in map(COMMA.split, commas))
    are_lists, is_usual = lists * 2 > len(commas), len(commas) * 2 > len(texts)
    plan.setdefault(
        "commas", "turn" if singles or (is_usual and not are_lists) else "split" if are_lists else "keep"
    )
    plan.setdefault("pairs", "keep" if singles else "split")
    for key, examples, options in (("commas", [] if singles else commas, _COMMAS), ("pairs", pairs, _PAIRS)):
        if examples:
            in_use_first = sorted(options, key=lambda option: option.id != plan.get(key))
            reading.ask(key, msg("How should {examples} be read?", examples=some(examples, 3)), *in_use_first)


def _judge(each: Candidate) -> None:
    shown, each.refused = excerpt(each.name), each.answer == "no"
    if address := regex.fullmatch(r"([^\s@]+)@\S+\.\w+", each.name):
        each.name = regex.sub(r"[\W\d_]+", " ", address[1]).strip().title()
        each.why, each.doubt = _NO_NAME.fill(text=shown), "address"
    elif (
        words.is_data(each.name) or words.heading(each.name) == "name" or words.is_only("no_name", each.name)
    ):
        each.why, each.refused, each.doubt = _NO_NAME.fill(text=shown), False, ""
    else:
        try:
            each.name = clean_name(each.name)
        except Malformed as refusal:
            each.why = msg("“{name}”: {why}", name=shown, why=refusal.reason)
            each.name, each.doubt = each.name[:MAX_LETTERS], "long"
        each.doubt = each.doubt or "odd" * words.is_odd_for_a_name(each.name)
    if each.refused:
        each.why = msg("“{name}” is not coming: the reply is {reply}.", name=shown, reply=quoted(each.reply))


def read_candidates(reading: Reading, sheet: Sheet) -> None:
    entries = list(tidied(within_limit(entries_in(sheet, reading.plan))))
    texts = [each.name for each in entries if not (each.why or each.several or words.is_data(each.name))]
    _guess_commas_and_pairs(reading, texts, sheet.singles)
    everyone = (
        replace(each, name=name.strip()) for each in entries for name in people_in(each, reading.plan)
    )
    reading.candidates = within_limit(everyone)
    taken: dict[str, Candidate] = {}
    doubted: dict[str, list[Candidate]] = {}
    keys: Counter[tuple[int, str]] = Counter()
    for each in reading.candidates:
        keys[each.line, each.name] += 1
        each.key = f"{each.line}.{keys[each.line, each.name]} {each.name}"
        each.language = language_in(each.language_cell)
        if not each.why:
            _judge(each)
        if not each.why and (earlier := taken.setdefault(likeness(each.name), each)) is not each:
            each.why = msg(
                "“{name}” is also on line {line}, and may be another guest.",
                name=excerpt(each.name),
                line=str(earlier.line),
            )
            # One name in two columns of a row is one person, such as a ticket's buyer and its holder.
            each.doubt = "twice" if earlier.line != each.line or earlier.columns == each.columns else ""
            each.name = suggest(each.name, taken)
        if each.doubt and each.answer != "no":
            doubted.setdefault(each.doubt, []).append(each)
    for group in doubted.values():
        if len(group) > _MAX_ASKED_APART:
            others = plural("There is {count} like it.", "There are {count} like it.", count=len(group))
            _ask_who(reading, group[0].doubt, listed([_question_about(group[0]), others], "sentences"), group)
        else:
            for each in group:
                _ask_who(reading, each.key, _question_about(each), [each])
    _review_replies(reading, taken)
    _note_what_was_lost(reading, list(taken.values()))


def _review_replies(reading: Reading, taken: dict[str, Candidate]) -> None:
    by_reply: dict[str | Message, list[Candidate]] = {}
    for each in reading.candidates:
        if each.reply and (each.refused or not each.why):
            by_reply.setdefault(each.reply, []).append(each)
        if each.refused and (kept := taken.get(likeness(each.name))):
            question = msg(
                "Line {line} says that “{name}” is not coming.", line=str(each.line), name=excerpt(each.name)
            )
            _ask_who(reading, each.key, question, [kept])
    for reply, people in by_reply.items():
        is_understood = words.is_understood(reply) if isinstance(reply, str) else reply == NOT_COMING
        # Beside ticks, an x is a cross.
        if not is_understood or (reply in ("x", "X") and by_reply.keys() & set("✓✔✅")):
            question = plural(
                "{names}: does {reply} mean that they are coming?",
                "{names}: does {reply} mean that they are coming?",
                names=some([each.name for each in people]),
                reply=quoted(reply),
                count=len(people),
            )
            _ask_who(reading, english(reply), question, people)
    if unsure := [each.name for each in taken.values() if by_reply and each.answer != "yes"]:
        reading.notes.append(
            plural(
                "They have not said yes: {names}.",
                "They have not said yes: {names}.",
                names=some(unsure),
                count=len(unsure),
            )
        )


def _note_what_was_lost(reading: Reading, taken: list[Candidate]) -> None:
    if garbled := [each.name for each in taken if regex.search(r"\ufffd|\?[\w?]|\w\? ", each.name)]:
        reading.notes.append(
            msg("Letters seem to have been lost when the file was saved: {names}.", names=some(garbled))
        )
    if unread := [each for each in taken if not (each.language or says_nothing(each.language_cell))]:
        note = msg(
            "The list sets no language for {names}. It says {cells}, and needs just one of: {languages}.",
            names=some([each.name for each in unread]),
            cells=some(list(dict.fromkeys(each.language_cell for each in unread))),
            languages=listed(LANGUAGES.values(), "commas"),
        )
        reading.notes.append(note)
