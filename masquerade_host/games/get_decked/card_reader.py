"""Reads the fields of a pack's cards. `packs.py` says which entries are cards."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from masquerade_host.games.field_errors import adapter_of, reason
from masquerade_host.games.field_faults import INVALID
from masquerade_host.games.get_decked.cards import WHATS, Card, Rarity, Step, Verb
from masquerade_host.games.get_decked.elements import Element
from masquerade_host.games.get_decked.mending import Problem, Source, in_quotes, printable, quoted, sentences
from masquerade_host.games.get_decked.safe_yaml import Node, Unreadable
from masquerade_host.language.messages import Message, Value, msg

MAX_CARDS = 500
FIELDS = [name for name in Card.model_fields if name not in ("name", "category")]
LISTS = ("slots", "elements", "traits", "species", "answers")
PROSE = ("action_text", "flavor_text", "icon")
CAPITALISED = {word.lower() for word in (*get_args(Element), *get_args(Rarity))}
# Packs from version 1 are read with these too, so a new one could change their cards.
SPELLINGS = {
    "hands": "hand", "gloves": "hand", "fingers": "finger", "ring": "finger", "rings": "finger",
    "foot": "feet", "shoulder": "shoulders", "wrists": "wrist", "ankles": "ankle", "toes": "toe",
    "eye": "eyes", "ear": "ears", "lip": "lips", "fang": "fangs", "tentacles": "tentacle", "pants": "legs",
    "trousers": "legs", "helmet": "head", "attacks": "attack", "spells": "spell", "abilities": "ability",
    "weapons": "weapon", "utility_spell": "utility", "utility_spells": "utility", "armor": "armour",
    "flavour_text": "flavor_text", "element": "elements", "slot": "slots", "effect": "effects",
}  # fmt: skip
SWALLOWED = re.compile(r"\s(action_text:|flavou?r_text:|rarity:(?= [A-Z]))")

IGNORED = msg("It is ignored.")

Pair = tuple[Node, Node]
Path = tuple[str | int, ...]


@dataclass
class Pack:
    """Problems stop a pack from being loaded. Notes do not."""

    cards: list[Card] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)


def spelled(text: str) -> str:
    word = "_".join(unicodedata.normalize("NFKC", text).lower().replace("-", " ").split())
    return SPELLINGS.get(word, word)


def shown(node: Node) -> str:
    return printable(node.text)[:40]


def did_you_mean(word: str | None) -> Message | None:
    return msg("Did you mean {word}?", word=word) if word else None


def closest(text: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_spelling = {word.lower(): word for word in known}
    close = get_close_matches(spelled(text)[:40], by_spelling, n=1, cutoff=cutoff)
    return by_spelling[close[0]] if close else None


def parts(node: Node) -> list[Node]:
    """What is under a name, whether or not it is written with dashes."""
    return [item for item in node.items or [node] if not item.empty]


def pairs(node: Node) -> list[Pair]:
    return [pair for item in parts(node) for pair in item.pairs or ()]


def looks_like_card(key: Node, body: Node) -> bool:
    """A field of the writer's own, such as `upgrade: {damage: 3}`, does not."""
    found = {spelled(name.text) for name, _ in pairs(body)}.intersection(FIELDS)
    return bool(found & {"rarity", "action_text", "flavor_text"} or (found and not key.text.islower()))


def holds_card(key: Node, body: Node) -> bool:
    """What has an &anchor is there for other cards to use."""
    if body.anchored:
        return False
    return looks_like_card(key, body) or any(
        holds_card(name, below)
        or (name.text[:1].isupper() and (pairs(below) or (body.items and below.empty)))
        for name, below in pairs(body)
    )


def _word(text: str) -> str:
    word = spelled(text)
    return word.capitalize() if word in CAPITALISED else word


def _valid(model: type[BaseModel], values: dict[str, Any]) -> bool:
    try:
        model.model_validate(values)
    except ValidationError:
        return False
    return True


class CardReader:
    def __init__(self, text: str) -> None:
        self.pack, self.source = Pack(), Source(text)
        self._lines: dict[str, int] = {}
        self._ignored: dict[str, Problem] = {}
        # Of the card that is being read: its name, and where each of its values stands.
        self._name = ""
        self._nodes: dict[Path, Node] = {}

    def problem(self, node: Node, message: Value, mended: str | None, card: str | None = None) -> None:
        self.pack.problems.append(Problem(node.line, card, message, mended))

    def note(self, node: Node, message: Value, card: str | None = None) -> None:
        self.pack.notes.append(Problem(node.line, card, message))

    def _fault(self, node: Node, message: Value, mended: str | None) -> None:
        self.problem(node, message, mended, self._name)

    def card(self, key: Node, body: Node, category: str, horse: bool = False) -> None:
        name = self._name = printable(key.text)
        if first := self._lines.get(name.casefold()):
            mended = self.source.swapped(key.line, key.text, f"{key.text} II")
            self._fault(key, msg("A card of this name is already on line {line}.", line=str(first)), mended)
            return
        if len(self._lines) == MAX_CARDS:
            raise Unreadable(
                key.line,
                msg(
                    "A pack can hold at most {most} cards. Move this card, and those after it, "
                    "to other packs.",
                    most=MAX_CARDS,
                ),
            )
        self._lines[name.casefold()], self._nodes = key.line, {("name",): key}
        values = self._fields(body, FIELDS, ()) | {"name": name, "category": category}
        if horse:
            values["traits"] = list(dict.fromkeys([*values.get("traits", ()), "horse"]))
        try:
            card = Card.model_validate(values)
        except ValidationError as error:
            for each in error.errors(include_url=False):
                self._invalid(each, key, values)
            return
        if why := card.why_damage_is_unused:
            self.note(self._nodes["damage",], why, name)
        self.pack.cards.append(card)

    def _entries(self, body: Node) -> Iterator[Pair]:
        mended: str | None
        for item in parts(body):
            if item.pairs is not None:
                yield from item.pairs
            elif (found := re.match(r"(\w+)[\s:=]+(.+)", item.text)) and spelled(found[1]) in FIELDS:
                mended = re.sub(rf"{found[1]}[\s:=]+", f"{found[1]}: ", self.source[item.line], count=1)
                self._fault(item, msg("A field is a name, a colon, a space and its value."), mended)
            else:
                mended = self.source.swapped(item.line, item.text, f"{{action_text: {in_quotes(item.text)}}}")
                self._fault(
                    item, msg("A card’s words go in a field, such as {field}.", field="action_text"), mended
                )

    def _fields(self, body: Node, known: list[str], path: Path) -> dict[str, Any]:
        """The fields of a card or of a step."""
        values: dict[str, Any] = {}
        lower_case = any(key.text.islower() for key, _ in pairs(body))
        for key, node in self._entries(body):
            name = "element" if path and spelled(key.text) == "elements" else spelled(key.text)
            if name not in known:
                self._unknown(key, node, body, known, lower_case and key.text[:1].isupper())
            elif (*path, name) in self._nodes:
                message = msg(
                    "{field} is given twice. Remove one, or give the second card its name.", field=name
                )
                self._fault(key, message, self.source.without(key.line, key.text))
            elif not node.empty:
                self._nodes[*path, name] = node
                if name == "effects":
                    values[name] = [self._step(*each) for each in enumerate(node.items or [node])]
                elif name in LISTS and node.pairs is None:
                    words = [item.text for item in node.items] if node.items else node.text.split(",")
                    values[name] = list(dict.fromkeys(_word(word) for word in words))
                elif holds_card(key, node) and node.line > key.line:
                    self._too_deep(pairs(node)[0][0])
                elif node.items or node.pairs:
                    mended = quoted(self.source[key.line]) if node.line == key.line else None
                    message = msg("{field} should be plain text. Put it in quotes.", field=name)
                    self._fault(key, message, mended or f"{self.source[key.line]} |")
                elif name in PROSE:
                    values[name] = self._prose(node)
                else:
                    # Tidying a word would turn -3 into 3.
                    values[name] = _word(node.text.rstrip(".")) if node.text[:1].isalpha() else node.text
        return values

    def _step(self, number: int, item: Node) -> dict[str, Any]:
        self._nodes["effects", number] = item
        if item.pairs is None:
            return {"do": _word(item.text)}
        return self._fields(item, list(Step.model_fields), ("effects", number))

    def _prose(self, node: Node) -> str:
        line, swallowed = self.source[node.line], SWALLOWED.search(node.text)
        if swallowed and swallowed[0].strip() not in line.split(":", 1)[-1]:
            message = msg(
                "This text runs on into the fields below it. Check its quotes and their indentation."
            )
            self._fault(node, message, None if line.endswith(("|", ">")) else quoted(line))
        elif re.search(rf": {re.escape(node.text[:600])} #\S", line) if "#" in line else False:
            self.note(
                node, msg("The text stops at the #. To keep the rest, put it all in quotes."), self._name
            )
        return printable(node.text)

    def _too_deep(self, key: Node) -> None:
        card = self.source[self._nodes["name",].line]
        mended = card[: len(card) - len(card.lstrip(" -"))] + self.source[key.line].lstrip(" -")
        message = msg(
            "“{key}” looks like another card, but is indented as a part of this one.", key=shown(key)
        )
        self._fault(key, message, mended if key.line > self._nodes["name",].line else None)

    def _unknown(self, key: Node, node: Node, body: Node, known: list[str], odd_one_out: bool) -> None:
        close = closest(key.text, known)
        message = sentences(msg("“{key}” is not a known field.", key=shown(key)), did_you_mean(close))
        if known is not FIELDS:
            # A step that ignored a word would do something other than what was written.
            if spelled(key.text) in get_args(Verb) and node.text:
                # Translators: "do" and "amount" are keys in the pack's file, and stay in English.
                message = sentences(message, msg("A step is written with do and amount."))
                self._fault(key, message, self._rewritten(body, {"do": key.text, "amount": node.text}))
                return
            mended = close and self.source.swapped(key.line, key.text, close)
            self._fault(key, message, mended or self.source.without(key.line, key.text))
        elif holds_card(key, node) or (odd_one_out and not close and not (node.text or node.items)):
            self._too_deep(key)
        elif first := self._ignored.get(spelled(key.text)):
            first.card, first.said = None, sentences(message, msg("It is ignored on every card that has it."))
        else:
            self.note(key, sentences(message, IGNORED), self._name)
            self._ignored[spelled(key.text)] = self.pack.notes[-1]

    def _invalid(self, error: ErrorDetails, key: Node, values: dict[str, Any]) -> None:
        where, limits = error["loc"], error.get("ctx", {})
        if error["type"] == "missing" and any(p.card == self._name[:80] for p in self.pack.problems[-1:]):
            # The field that is unknown is most likely the one that is missing.
            return
        node = self._nodes.get(where) or self._nodes.get(where[:2]) or self._nodes.get(where[:1]) or key
        wrong = [item for item in node.items or () if _word(item.text) == error["input"]]
        node, message = wrong[0] if wrong else node, reason(error, adapter_of(Card))
        if node.text and node is not key:
            # Translators: {problem} is such as: “damage” must be a whole number. {text} is what was written.
            message = msg("{problem}, not “{text}”.", problem=message, text=shown(node))
        else:
            message = INVALID.fill(problem=message)
        mended: str | None
        if error["type"] == "value_error" and where:
            mended = self._clashing_step(node, error["input"])
        elif error["type"] == "value_error":
            node, mended = self._clash(key, values)
        elif error["type"] == "missing":
            mended = self._rewritten(node, {"do": "damage"} | error["input"])
        elif error["type"] == "string_too_long":
            mended = self.source.swapped(node.line, node.text, node.text[: limits["max_length"]].rstrip())
        else:
            words = [word.strip() for word in node.text.split(",") if _word(word) == error["input"]]
            old, choices = (
                words[0] if words else node.text,
                re.findall(r"'(\w+)'", limits.get("expected", "")),
            )
            number = re.search(r"\d+", old[:9])
            right = closest(old, choices, 0) if choices else number and number[0]
            right = "true" if where == ("response",) else limits.get("le", limits.get("ge", right or 1))
            mended = self.source.swapped(node.line, old, str(right))
        self._fault(node, message, mended)

    def _clashing_step(self, node: Node, step: dict[str, Any]) -> str:
        """The step with another `what`, or without the field that it cannot have."""
        what = closest(step.get("what", ""), filter(None, WHATS.get(step["do"], ())), 0)
        tries = [step | {"what": what}] * bool(what)
        tries += [{name: step[name] for name in step if name != extra} for extra in step]
        right = next((each for each in tries if _valid(Step, each)), {"do": step["do"]} | tries[0])
        return self._rewritten(node, right)

    def _rewritten(self, node: Node, step: dict[str, Any]) -> str:
        """The line on which a step starts, with this one in its place."""
        written = "{" + ", ".join(f"{name}: {value}" for name, value in step.items()) + "}"
        line = self.source[node.line]
        rest = re.sub(r"^(\{[^}]*\}?|[^,\]}]*)", "", line[node.column :])
        return line[: node.column] + written + rest

    def _clash(self, key: Node, values: dict[str, Any]) -> tuple[Node, str | None]:
        """The card with the field that it lacks, or without the one that it cannot have."""
        for name, value in ("damage", "1"), ("response", "true"):
            if _valid(Card, values | {name: value}):
                return key, self.source.with_field(key.line, f"{name}: {value}")
        steps = values.get("effects", [])
        for number in range(len(steps)):
            node = self._nodes["effects", number]
            alone = self.source[node.line].lstrip().startswith("-") and node.line > key.line
            if alone and _valid(Card, values | {"effects": steps[:number] + steps[number + 1 :]}):
                return node, self.source.without(node.line, "-")
        for name in ("response", "answers", "effects"):
            if name in values and _valid(Card, {k: v for k, v in values.items() if k != name}):
                return self._nodes[name,], self.source.without(self._nodes[name,].line, name)
        return key, None
