"""Packs that were stored with version 1, which kept only their texts. Saved decks hold the cards it found."""

from contextlib import suppress

from masquerade_host.games.get_decked.card_reader import FIELDS, CardReader, Pack, pairs, parts, spelled
from masquerade_host.games.get_decked.cards import CATEGORIES
from masquerade_host.games.get_decked.mending import Problem
from masquerade_host.games.get_decked.packs import inspect_pack
from masquerade_host.games.get_decked.safe_yaml import Node, Unreadable, read_yaml
from masquerade_host.language.messages import msg

READ_DIFFERENTLY = msg(
    "This pack keeps the cards that an earlier release found in it, and its text is now read differently. "
    "Choose Edit to see how, and to load it again."
)


def _read_cards(reader: CardReader, node: Node, category: str) -> None:
    """Every name under a category was a card."""
    for item in parts(node):
        found = item.pairs or []
        if found and found[0][1].empty and any(spelled(key.text) in FIELDS for key, _ in found[1:]):
            found = [(found[0][0], Node(item.line, pairs=found[1:]))]
        for key, body in found:
            reader.card(key, body, category)


def stored_pack(text: str) -> Pack:
    reader = CardReader(text)
    with suppress(Unreadable):
        for key, below in (pair for document in read_yaml(text) for pair in pairs(document)):
            deck = spelled(key.text)
            for heading, cards in [(key, below)] if deck == "chaos" else pairs(below):
                word = spelled(heading.text)
                category = "utility" if (deck, word) == ("equipment", "spell") else word
                if category in CATEGORIES.get(deck, ()):
                    _read_cards(reader, cards, category)
    today = inspect_pack(text)
    if today.cards == reader.pack.cards and not today.problems:
        return today
    return Pack(reader.pack.cards, notes=[Problem(1, None, READ_DIFFERENTLY)])
