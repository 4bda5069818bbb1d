"""The ready decks, and the rules that any pair of decks must meet."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

from masquerade_host.games.get_decked.cards import Card
from masquerade_host.games.get_decked.catalogue import core_set
from masquerade_host.games.get_decked.data_files import data
from masquerade_host.games.get_decked.species import all_species, can_use, slots_for
from masquerade_host.games.get_decked.wire import Theme
from masquerade_host.games.protocol import Json

Decks = Mapping[str, Sequence[str]]
MIN_CARDS = 30
MAX_CARDS = 100
MAX_NAME_LETTERS = 60
DEFAULT_THEME: Theme = "classic"


@cache
def recipes() -> Json:
    return dict(data("decks.yaml"))


@cache
def ready_decks(species: str, theme: str) -> Decks:
    """A theme replaces the combat deck and adds some gear. The species' own cards fill any gaps."""
    core, own = core_set(), recipes()["species"][species]
    themed = recipes()["themes"][theme]
    decks = {}
    for deck in ("equipment", "combat"):
        counts = Counter(
            {name: n for name, n in themed.get(deck, {}).items() if can_use(species, core[name])}
        )
        for name, copies in own[deck].items():
            if deck == "equipment" or theme == DEFAULT_THEME or counts.total() < MIN_CARDS:
                counts[name] = max(counts[name], copies)
        decks[deck] = tuple(counts.elements())
    return decks


def deck_problems(decks: Decks, cards: Mapping[str, Card]) -> list[str]:
    problems = []
    for deck, names in decks.items():
        if len(names) < MIN_CARDS:
            problems.append(f"The {deck} deck needs at least {MIN_CARDS} cards, and has {len(names)}.")
        if len(names) > MAX_CARDS:
            problems.append(f"The {deck} deck can have at most {MAX_CARDS} cards, and has {len(names)}.")
        for name, copies in Counter(names).items():
            card = cards.get(name)
            if card is None:
                problems.append(f"There is no card called {name}. Its pack may have been removed.")
            elif card.deck != deck:
                problems.append(f"{name} belongs in the {card.deck} deck.")
            elif copies > card.copy_limit:
                limit = "one copy of a Legendary" if card.copy_limit == 1 else "two copies of a card"
                problems.append(f"A deck can have only {limit}, and there are {copies} of {name}.")
    return problems


def deck_advice(species: str, decks: Decks, cards: Mapping[str, Card]) -> list[str]:
    """What is allowed but unwise."""
    held = [cards[name] for names in decks.values() for name in names if name in cards]
    kind = all_species()[species]
    advice = []
    for name, slot in kind.slots.items():
        fitting = [card for card in held if name in slots_for(species, card)]
        places = sum(slot.count if slot.horse and "horse" in card.traits else 1 for card in fitting)
        if places < slot.required:
            advice.append(f"There is too little {name} gear here to get fully dressed.")
    if useless := sorted({card.name for card in held if not can_use(species, card)}):
        advice.append(f"The {kind.name} cannot use {', '.join(useless)}.")
    return advice
