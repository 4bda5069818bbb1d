"""Reads a card pack: tells its headings from its cards, and names every problem by line and card."""

import re
from collections.abc import Iterator

from masquerade_host.games.errors import Malformed
from masquerade_host.games.get_decked.card_reader import (
    FIELDS,
    IGNORED,
    CardReader,
    Pack,
    Pair,
    closest,
    did_you_mean,
    holds_card,
    looks_like_card,
    pairs,
    parts,
    shown,
    spelled,
)
from masquerade_host.games.get_decked.cards import CATEGORIES
from masquerade_host.games.get_decked.mending import PLAIN_DASH, Problem, Source, margin, sentences
from masquerade_host.games.get_decked.safe_yaml import Node, Unreadable, read_yaml
from masquerade_host.language.messages import because, listed, msg

# By deck, each heading and the category of its cards.
HEADINGS = {deck: {name: name for name in names} for deck, names in CATEGORIES.items()}
HEADINGS["equipment"] |= {"spell": "utility", "horse": "legs"}
HEADINGS["chaos"] |= dict.fromkeys(("enchantment", "biome", "weather"), "chaos")
HEADING_WORDS = {"pelvis", *HEADINGS, *(word for words in HEADINGS.values() for word in words)}
# These stand for slots, but with a capital they may as well be names of gear.
SPELLED_LIKE_CARDS = ("ring", "helmet", "gloves", "pants", "trousers")
FENCE = re.compile(r"^ {0,3}(```|~~~)[\w ]*(?=\r?$)", re.MULTILINE)
ODD_DASH = re.compile(r"( *)[-–—•] *(?=[^\W\d])")
NAME_LINE = re.compile(r" *(- +)?[^\s:#][^:]*:( +#.*)?")
FIELD_LINE = re.compile(r" *(\w[\w ]*):( .*)?")
SHAPE = "combat:\n  - attack:\n    - Name of a card:\n        action_text: What it does."
# Translators: "leg" and "legs" in quotes are keys in the pack's file, and stay in English.
SPIDERS_LEG = msg("“leg” is a spider’s leg. Trousers go under “legs”.")
# Translators: "equipment", "combat" and "chaos" are keys in the pack's file, and stay in English.
NO_CARDS = msg("There are no cards under equipment, combat or chaos.")
# Translators: "combat:" and "equipment:" are keys in the pack's file, and stay in English.
IN_BOTH_DECKS = msg("“{key}” is in both decks. Put “combat:” or “equipment:” on a line above it.")


class FaultyPack(Malformed):
    def __init__(self, problems: list[Problem]) -> None:
        reason = because(
            "pack_has_problems",
            "The pack has a problem at line {line}: {problem}",
            "The pack has {count} problems, the first at line {line}: {problem}",
            count=len(problems),
            line=str(problems[0].line),
            problem=problems[0].in_full,
        )
        super().__init__(reason)
        self.problems = problems


def _is_field(key: Node) -> bool:
    return spelled(key.text) in FIELDS


def _is_heading_word(key: Node) -> bool:
    word, like_gear = spelled(key.text), key.text.lower() in SPELLED_LIKE_CARDS and not key.text.islower()
    return not (like_gear or HEADING_WORDS.isdisjoint({word, word.removesuffix("s")}))


def _is_bare(body: Node) -> bool:
    return body.empty and body.pairs is None


def _named(item: Node, may_be_level: bool = True) -> list[Pair]:
    """A card's fields may be level with its name, or its name may be among them."""
    found = item.pairs or []
    if may_be_level and found[1:]:
        (first, body), *rest = found
        has_field = any(_is_field(key) for key, _ in rest)
        has_own = first.text[:1].isupper() and all(key.text.islower() and value.text for key, value in rest)
        if body.empty and not _is_field(first) and (has_field or has_own):
            return [(first, Node(item.line, pairs=rest))]
    if may_be_level and any(_is_field(key) for key, _ in found):
        for name in (value for key, value in found if spelled(key.text) == "name" and value.text):
            return [(name, Node(item.line, pairs=[pair for pair in found if pair[1] is not name]))]
    return found


def _is_heading(key: Node, body: Node) -> bool:
    """Whether what is under this name is cards, not fields."""
    below = [pair for item in parts(body) for pair in _named(item, body.items is not None)]
    if any(_is_field(name) and not looks_like_card(name, value) for name, value in below):
        return False
    as_heading = key.text.islower() and (_is_heading_word(key) or bool(below or body.items))
    if not below:
        return as_heading or (bool(body.items) and _is_heading_word(key))
    if any(holds_card(*pair) for pair in below):
        return True
    # No field that we know is left to go by, so it is told by its dashes and capitals.
    capitals = not any(name.text.islower() for name, _ in below)
    if any(not value.empty and not pairs(value) for _, value in below):
        return capitals and (as_heading or bool(body.items) or _is_heading_word(key))
    return capitals or bool(body.items) or (key.text.islower() and _is_heading_word(key))


class _Layout(CardReader):
    # Whether a deck or a category has been written with a capital.
    capitals = False

    def entries(self, node: Node, in_category: bool) -> Iterator[Pair]:
        for item in parts(node):
            if item.pairs is not None:
                for key, body in _named(item, in_category or node.items is not None):
                    dash = ODD_DASH.match(key.text) and ODD_DASH.match(self.source[key.line])
                    if dash and not _is_heading_word(key):
                        mended = dash[1] + "- " + self.source[key.line][dash.end() :]
                        self.problem(key, PLAIN_DASH, mended)
                    else:
                        yield key, body
            elif item.items is not None:
                message = msg("This is a list inside a list. A name has one dash before it.")
                self.problem(item, message, self.source.swapped(item.line, "- - ", "- "))
            else:
                message = msg(
                    "Expected a heading or a card here: a name, a colon, and the rest indented below."
                )
                self.problem(item, message, self.source.swapped(item.line, item.text, f"{item.text}:"))

    def outside(self, node: Node, deck: str | None = None) -> None:
        """Entries that are not yet under a category."""
        entries = list(self.entries(node, in_category=False))
        lower_case = any(key.text.islower() for key, _ in entries)
        for key, body in entries:
            word = spelled(key.text)
            self.capitals |= key.text[:1].isupper() and _is_heading_word(key)
            decks = [name for name in HEADINGS if word in HEADINGS[name]]
            named_like_card = node.items and key.text[:1].isupper() and not _is_heading_word(key)
            is_card = _named(body) == body.pairs and (named_like_card or looks_like_card(key, body))
            if deck is None and word in HEADINGS:
                self.deck(body, word)
            elif body.empty and (deck or decks or node.items):
                if _is_bare(body) and lower_case and named_like_card:
                    self.homeless(key, deck)
            elif is_card and (deck or not body.anchored) and not _is_heading(key, body):
                self.homeless(key, deck)
            elif deck is None and len(decks) > 1:
                message = IN_BOTH_DECKS.fill(key=shown(key))
                self.problem(key, message, self.source.under(key.line, "combat:"))
            elif decks or word in HEADINGS:
                self.heading(key, body, deck or decks[0], word)
            else:
                self.unknown(key, body, deck)

    def deck(self, node: Node, deck: str) -> None:
        if deck == "chaos":
            self.inside(node, deck, "chaos")
        else:
            self.outside(node, deck)

    def homeless(self, key: Node, deck: str | None) -> None:
        headings = ["combat:"] * (deck is None) + ["- head:" if deck == "equipment" else "- attack:"]
        message = msg(
            "This card is not under a category. Indent it, and its fields, below the one that fits."
        )
        self.problem(key, message, self.source.under(key.line, *headings), key.text)

    def unknown(self, key: Node, body: Node, deck: str | None) -> None:
        known = list(HEADINGS[deck] if deck else [*HEADINGS, *HEADINGS["combat"], *HEADINGS["equipment"]])
        close = closest(key.text, known, 0.6 if deck else 0.75)
        unknown = (
            msg("“{key}” is not a known category.")
            if deck
            else msg("“{key}” is not a known deck or category.")
        )
        message = sentences(unknown.fill(key=shown(key)), did_you_mean(close))
        if deck:
            categories = listed(CATEGORIES[deck], "commas")
            message = sentences(
                message, msg("The categories of {deck} are {categories}.", deck=deck, categories=categories)
            )
        elif not (holds_card(key, body) or (close and pairs(body)) or (close in HEADINGS and not body.empty)):
            self.note(key, sentences(message, IGNORED))
            return
        below = [spelled(name.text) for name, _ in pairs(body)]
        if not HEADINGS.keys().isdisjoint(below):
            self.problem(
                key, sentences(message, msg("Remove its line.")), self.source.without(key.line, key.text)
            )
            return
        fitting = (name for name in HEADINGS if not deck and not HEADINGS[name].keys().isdisjoint(below))
        right = close or next(fitting, "head" if deck == "equipment" else "attack")
        self.problem(key, message, self.source.swapped(key.line, key.text, right))

    def heading(self, key: Node, body: Node, deck: str, category: str, horse: bool = False) -> None:
        """`category` is that of the heading above, which holds for one that only groups cards."""
        word = spelled(key.text)
        others = [name for name in HEADINGS if word in HEADINGS[name]]
        has_categories = any(_is_heading_word(name) and _is_heading(name, b) for name, b in pairs(body))
        if word in HEADINGS[deck]:
            if word == "leg" and any(not _is_heading_word(name) or b.size > 1 for name, b in pairs(body)):
                self.note(key, SPIDERS_LEG)
            category, horse = HEADINGS[deck][word], horse or word == "horse"
        elif word in HEADINGS and (deck != "chaos" or has_categories):
            self.problem(
                key,
                msg("“{key}” is a deck, so its line starts at the left edge.", key=shown(key)),
                f"{word}:",
            )
            return
        elif others and deck != "chaos":
            message = msg(
                "“{key}” is a category of {right_deck}, not of {deck}. Move it there.",
                key=shown(key),
                right_deck=others[0],
                deck=deck,
            )
            self.problem(key, message, f"{others[0]}:\n  {self.source[key.line].strip()}")
            return
        elif deck != "chaos":
            close = closest(key.text, HEADINGS[deck], 0.75)
            message = msg(
                "“{key}” is not a known category, so its cards count as {category}.",
                key=shown(key),
                category=category,
            )
            self.note(key, sentences(message, did_you_mean(close)))
        self.inside(body, deck, category, horse)

    def inside(self, node: Node, deck: str, category: str, horse: bool = False) -> None:
        """Entries under a category: its cards, and further headings."""
        entries = [(*pair, _is_heading(*pair)) for pair in self.entries(node, in_category=True)]
        # Whether they are in lower case.
        headings = {key.text.islower() for key, _, heading in entries if heading}
        cards = {key.text.islower() for key, body, heading in entries if not (heading or _is_bare(body))}
        for key, body, heading in entries:
            lower = key.text.islower()
            fits = _is_heading_word(key) and (deck == "chaos" or spelled(key.text) in HEADINGS[deck])
            if heading and not (_is_field(key) and not holds_card(key, body)):
                if not body.empty:
                    self.heading(key, body, deck, category, horse)
            elif _is_field(key) and not (body.empty or holds_card(key, body)) and (lower or body.text):
                message = msg("“{key}” is a field. Indent it below the name of its card.", key=shown(key))
                line = self.source[key.line]
                self.problem(key, message, " " * (margin(line) + 4) + line.lstrip(" -"))
            elif lower and not body.empty and body.text and False in cards:
                message = msg(
                    "“{key}” is a field beside the cards. Indent it below one, or remove it.", key=shown(key)
                )
                self.problem(key, message, self.source.without(key.line, key.text))
            elif not _is_bare(body):
                self.card(key, body, category, horse)
            elif (lower and (body.items is not None or (True in headings and True not in cards))) or (
                fits and (self.capitals or False in headings)
            ):
                continue
            elif fits or lower in headings or (lower and deck != "combat" and True not in cards):
                message = msg(
                    "With nothing under it, this could be a heading or a card. Remove a heading, and "
                    "give a card a field."
                )
                mended = self.source.with_field(key.line, "rarity: Common")
                self.problem(key, message, mended, key.text)
            else:
                self.card(key, body, category, horse)
                self.note(key, msg("It has no fields, so it is a blank card."), key.text)


def _check_indentation(source: Source) -> None:
    """Text copied from a web page loses it, and can still be valid YAML with another meaning."""
    for number in range(1, len(source.lines)):
        name, start = source[number], margin(source[number])
        if not NAME_LINE.fullmatch(name) or (name[start] != "-" and (start or spelled(name[:-1]) in FIELDS)):
            continue
        fields: list[str] = []
        while (line := source[number + len(fields) + 1]) and margin(line) == start and len(fields) < 8:
            if not (found := FIELD_LINE.fullmatch(line)) or not (found[2] or spelled(found[1]) in FIELDS):
                break
            fields.append(line.strip())
        if spelled(name[:-1]) in HEADINGS or not any(spelled(f.split(":")[0]) in FIELDS for f in fields):
            continue
        names = [name.strip()]
        while not start and len(names) < 3 and NAME_LINE.fullmatch(above := source[number - len(names)]):
            names.insert(0, above.strip())
        shape = [" " * (start + 2 * depth) + line for depth, line in enumerate(names)]
        shape += [" " * (margin(shape[-1]) + 4) + line for line in fields]
        message = msg(
            "The indentation is missing, as happens when text is copied from a web page. Indent each "
            "card below its category, and its fields below it."
        )
        raise Unreadable(number + 1, message, "\n".join(shape))


def inspect_pack(text: str) -> Pack:
    # The marks round a block of code in a chat are blanked, which keeps the lines' numbers.
    text = FENCE.sub("", text)
    reader = _Layout(text)
    pack = reader.pack
    try:
        _check_indentation(reader.source)
        for document in read_yaml(text):
            reader.outside(document)
    except Unreadable as error:
        pack.problems += error.problems
    if not pack.cards and not pack.problems:
        pack.problems.append(Problem(1, None, NO_CARDS, SHAPE))
    pack.problems.sort(key=lambda problem: problem.line)
    return pack


def read_pack(text: str) -> Pack:
    """A pack with no problems, or a refusal that lists them."""
    pack = inspect_pack(text)
    if pack.problems:
        raise FaultyPack(pack.problems)
    return pack
