"""Guesses which columns hold names, replies and languages, and asks about the others."""

import re
from collections import defaultdict
from collections.abc import Callable
from string import ascii_uppercase

from masquerade_host.language.messages import Message, Value, listed, msg
from masquerade_host.party.guests.importer import words
from masquerade_host.party.guests.importer.entries import joined
from masquerade_host.party.guests.importer.languages import language_in
from masquerade_host.party.guests.importer.model import (
    MAX_COLUMNS,
    SAMPLE,
    Option,
    Reading,
    Sheet,
    excerpt,
    quoted,
)
from masquerade_host.party.guests.wire import ListPlan, NameColumns

_MAX_CHOICES = 8
_ABOUT_SOMETHING_ELSE = r"(?i)\b(come|coming|going)\b.* (by|for|to(?! (the|our|attend|come|make|join)\b)) "
People = list[NameColumns]
# How far a way to read a sheet can be trusted.
HEADED, LIKELY, POSSIBLE = range(3)
_YES, _NO = msg("Yes"), msg("No")
_SAYS_WHO_COMES = msg("Does column {column} say who is coming?")


class Columns:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.rows = sheet, sheet.rows[sheet.start :]
        width = min(max((len(row.cells) for row in self.rows), default=0), MAX_COLUMNS)
        cells = {column: [cell for row in self.rows if (cell := row.cell(column))] for column in range(width)}
        self.samples = {column: filled[:SAMPLE] for column, filled in cells.items() if filled}
        self.kinds = {column: words.heading(sheet.heading(column)) for column in self.samples}
        self.languages = list(filter(self._holds_languages, self.samples))
        self.wordy = [
            c for c in self.samples if c not in self.languages and not self._mostly(c, words.is_value)
        ]
        self.likely = [
            c for c in self.wordy if self.kinds[c] not in ("rsvp", "some_rsvp", "other", "regrets")
        ]

    def _mostly(self, column: int, test: Callable[[str], object]) -> bool:
        return len(list(filter(test, self.samples[column]))) * 2 > len(self.samples[column])

    def _holds_languages(self, column: int) -> bool:
        kind, cells = self.kinds[column], self.samples[column]
        if kind == "language" or words.has("language", self.sheet.heading(column)):
            return kind == "language" or any(map(language_in, cells))
        # One "French" is as likely to be a surname.
        return not kind and min(len(cells), len(self.samples)) > 1 and self._mostly(column, language_in)

    def _label(self, column: int) -> Value:
        high, low = divmod(column, 26)
        letter = f"{ascii_uppercase[high - 1] if high else ''}{ascii_uppercase[low]}"
        title = self.sheet.heading(column)
        # Translators: follows the word "column", as in: column B (“Surname”).
        return msg("{letter} (“{heading}”)", letter=letter, heading=excerpt(title)) if title else letter

    def _label_of_name(self, columns: list[int]) -> Message:
        examples = [quoted(name) for row in self.rows[:SAMPLE] if (name := joined(row, columns))]
        label = self._label(columns[0])
        for column in columns[1:]:
            # Translators: the columns that make one name. It goes into "Column {column}: {examples}".
            label = msg("{first} + column {second}", first=label, second=self._label(column))
        return msg("Column {column}: {examples}", column=label, examples=listed(examples[:2], "commas"))

    def _includes(self, whole: int, part: int) -> bool:
        both = [row for row in self.rows[:SAMPLE] if row.cell(part) and row.cell(whole)]
        found = sum(f" {row.cell(part)} " in f" {row.cell(whole)} ".replace(",", " ") for row in both)
        return found * 2 > len(both) or not both

    def _includes_start(self, whole: int, part: int) -> bool:
        rows = self.rows[:SAMPLE]
        return sum(row.cell(whole).startswith(row.cell(part)) for row in rows) * 2 > len(rows)

    def _ways_to_join(self, parts: dict[str, list[int]]) -> People:
        """The ways in which one owner's columns could make a name."""
        names, firsts, lasts = (parts[kind] for kind in words.NAME_PARTS)
        ways = [[name] for name in names] or [[first] for first in firsts[:1]]
        if lasts and (given := firsts or names) and words.is_chinese(self.sheet.heading(lasts[0])):
            ways = [given[:1] if self._includes_start(given[0], lasts[0]) else [lasts[0], given[0]]]
        elif firsts and lasts:
            ways = [[first, *parts["particle"], last] for first, last in zip(firsts, lasts, strict=False)]
            if whole := [name for name in names if self._includes(name, firsts[0])]:
                return [{"columns": whole[:1], "otherwise": ways[0] + parts["suffix"]}]
        elif names and (other := firsts or lasts):
            ways = [[n] if self._includes(n, other[0]) else [*firsts[:1], n, *lasts] for n in names]
        return [{"columns": way + parts["suffix"]} for way in ways[:_MAX_CHOICES]]

    def _by_headings(self) -> list[People]:
        """Each has one way to name a row's own guest, and then all their companions."""
        owners: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        for column in self.samples:
            owner, part = words.owner_and_part(self.sheet.heading(column))
            if part and (owner or column in self.wordy):
                owners[owner][part].append(column)
        companions: People = []
        for parts in (parts for owner, parts in owners.items() if owner):
            for person in self._ways_to_join(parts):
                person["several"] = words.has("plural", self.sheet.heading(person["columns"][0]))
                if parts["rsvp"]:
                    person["reply"] = parts["rsvp"][0]
                if parts["language"]:
                    person["language"] = parts["language"][0]
                companions.append(person)
        come_first = companions and self.likely[:1] == companions[0]["columns"][:1]
        return [[own, *companions] for own in self._ways_to_join(owners[""])] or [companions] * bool(
            come_first
        )

    def ways_to_read(self, by_headings: bool = True) -> dict[Message, tuple[int, People]]:
        """By their labels."""
        sheet, likely = self.sheet, self.likely[:_MAX_CHOICES]
        if sheet.plain:
            headed = any(words.heading(row.filled[0]) == "name" for row in sheet.rows[: sheet.start])
            trust = HEADED if headed else LIKELY
            has_names = not all(words.is_value(row.cell(0)) for row in self.rows)
            return {msg("Each line is one guest"): (trust, [{"columns": [0]}])} if has_names else {}
        trust, ways = HEADED, self._by_headings() if by_headings else []
        if not ways and likely:
            pairs = [likely[:2], likely[1::-1]] if len(likely) > 1 else []
            ways = [[{"columns": columns}] for columns in [[column] for column in likely] + pairs]
            # With no heading to vouch for it, a column is taken only if it comes first or has full names.
            leads = not any(map(str.isalpha, "".join(self.rows[0].cells[: likely[0]]))) or not sheet.headed
            trust = (
                LIKELY if pairs or leads or self._mostly(likely[0], lambda cell: " " in cell) else POSSIBLE
            )
        found = {self._label_of_name(people[0]["columns"]): (trust, people) for people in ways}
        if len(found) > 1 and not sheet.headed:
            found[msg("Every name is a separate guest")] = (
                trust,
                [{"columns": [column]} for column in self.wordy],
            )
        return found

    def _guess_reply(self, rest: list[int], after: int) -> int | None:
        headed = [c for c in rest if self.kinds[c] == "rsvp"]
        # Beside a second list of names, the column of replies is the next one.
        headed.sort(
            key=lambda c: (not self._answers(c), "RSVP" not in self.sheet.heading(c).upper(), c < after)
        )
        # Under a heading such as "RSVP received", "Declined" is a reply, and "No" may not be.
        worded = [c for c in rest if self.kinds[c] == "some_rsvp" and "declined" in self._answers(c)]
        bare = [c for c in rest if not self.sheet.headed and self._mostly(c, words.is_answer)]
        return next(iter(headed or worded or bare * (len(bare) == 1)), None)

    def _answers(self, column: int) -> set[str]:
        return {cell.lower() for cell in self.samples[column] if words.answer(cell)}

    def _review_languages(self, reading: Reading, columns: list[int]) -> None:
        """Only a heading makes it sure: "German" may be a surname, a nationality or a choice of food."""
        sure = [column for column in columns if self.kinds[column] == "language"]
        named = [column for column in columns if words.has("language", self.sheet.heading(column))]
        guesses = sure or named or columns * (not self.sheet.headed)
        in_use = reading.plan.setdefault("language", guesses[0] if guesses else None)
        for column in (each for each in columns if each not in sure[:1]):
            yes = Option("yes", _YES, {"language": column})
            no = Option("no", _NO, {"language": None if column == in_use else in_use})
            question = msg("Does column {column} give each guest’s language?", column=self._label(column))
            reading.ask(f"language {column}", question, *((yes, no) if column == in_use else (no, yes)))

    def review_the_rest(self, reading: Reading) -> None:
        """Guess the columns of replies and languages, and ask about any other that may be of use."""
        people, used = reading.plan["people"], set[int | None]()
        for each in people:
            used.update(each["columns"], each.get("otherwise", ()), [each.get("reply"), each.get("language")])
        self._review_languages(reading, [column for column in self.languages if column not in used])
        used.update(self.languages, [reading.plan["language"]])
        rest = [column for column in self.samples if column not in used]
        own = people[0]["columns"] if people else [0]
        reply = reading.plan.setdefault("reply", self._guess_reply(rest, own[0]))
        if reply in rest and re.search(_ABOUT_SOMETHING_ELSE, self.sheet.heading(reply)):
            options = Option("yes", _YES, {}), Option("no", _NO, {"reply": None})
            reading.ask(f"reply {reply}", _SAYS_WHO_COMES.fill(column=self._label(reply)), *options)
        for column in (each for each in rest if each != reply):
            label, title, kind = self._label(column), self.sheet.heading(column), self.kinds[column]
            noes = {cell for cell in self._answers(column) if words.answer(cell) == "no"}
            # A note that says "cancelled" is worth asking about, and a "no" under "Vegan" is not.
            is_plain = any(len(cell) > 5 and words.is_answer(cell) for cell in noes)
            refuses = is_plain or (noes and kind != "other" and (kind == "rsvp" or reply is None))
            texts = [cell for cell in self.samples[column] if not words.is_value(cell)]
            are_names = len(set(filter(words.looks_like_a_name, texts))) * 3 > len(texts) * 2
            if (kind == "regrets" and not self._mostly(column, str.isdecimal)) or (refuses and not are_names):
                options = Option("no", _NO, {}), Option("yes", msg("Yes, go by it"), {"reply": column})
                reading.ask(f"reply {column}", _SAYS_WHO_COMES.fill(column=label), *options)
            elif people and are_names and kind not in ("rsvp", "other") and not words.has("nobody", title):
                further: ListPlan = {"people": [*people, {"columns": [column], "several": True}]}
                longer: ListPlan = {"people": [{"columns": [*own, column]}, *people[1:]]}
                reading.ask(
                    f"column {column}",
                    msg(
                        "What is in column {column}, such as “{example}”?",
                        column=label,
                        example=excerpt(texts[0]),
                    ),
                    # Translators: the column holds neither further guests nor a part of the name.
                    Option("neither", msg("Neither"), {}),
                    Option("guests", msg("Further guests"), further),
                    Option("part", msg("Part of the name"), longer),
                )
