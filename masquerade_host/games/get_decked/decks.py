"""The ready decks, and the rules that any pair of decks must meet."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

from masquerade_host.games.errors import IllegalAction
from masquerade_host.games.get_decked.cards import Card
from masquerade_host.games.get_decked.catalogue import core_set
from masquerade_host.games.get_decked.data_files import data
from masquerade_host.games.get_decked.species import all_species, can_use, slots_for
from masquerade_host.games.get_decked.vocabulary import KINDS, by_id
from masquerade_host.games.get_decked.wire import Theme
from masquerade_host.games.protocol import Json
from masquerade_host.language.messages import Reason, listed, phrase
from masquerade_host.language.translator import english
from masquerade_host.language.wire import coded

Decks = Mapping[str, Sequence[str]]
MIN_CARDS = 30
MAX_CARDS = 100
MAX_NAME_LETTERS = 60
DEFAULT_THEME: Theme = "classic"

TOO_FEW = by_id(
    "gd_too_few_",
    phrase("gd_too_few_equipment", "The equipment deck needs at least {least} cards, and has {held}."),
    phrase("gd_too_few_combat", "The combat deck needs at least {least} cards, and has {held}."),
)
TOO_MANY = by_id(
    "gd_too_many_",
    phrase("gd_too_many_equipment", "The equipment deck can have at most {most} cards, and has {held}."),
    phrase("gd_too_many_combat", "The combat deck can have at most {most} cards, and has {held}."),
)
BELONGS = by_id(
    "gd_belongs_",
    phrase("gd_belongs_equipment", "{card} belongs in the equipment deck."),
    phrase("gd_belongs_combat", "{card} belongs in the combat deck."),
    phrase("gd_belongs_chaos", "{card} belongs in the chaos deck."),
)
# By a card's limit.
COPIES = {
    1: phrase(
        "gd_one_copy", "A deck can have only one copy of a Legendary, and there are {copies} of {card}."
    ),
    2: phrase(
        "gd_two_copies", "A deck can have only two copies of a card, and there are {copies} of {card}."
    ),
}
USELESS = by_id(
    "gd_useless_",
    phrase("gd_useless_human", "The Human cannot use {cards}."),
    phrase("gd_useless_octopode", "The Octopode cannot use {cards}."),
    phrase("gd_useless_spider", "The Spider cannot use {cards}."),
    phrase("gd_useless_centaur", "The Centaur cannot use {cards}."),
)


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


def deck_problems(decks: Decks, cards: Mapping[str, Card]) -> list[Reason]:
    problems = []
    for deck, names in decks.items():
        if len(names) < MIN_CARDS:
            problems.append(TOO_FEW[deck].fill(least=MIN_CARDS, held=len(names)))
        if len(names) > MAX_CARDS:
            problems.append(TOO_MANY[deck].fill(most=MAX_CARDS, held=len(names)))
        for name, copies in Counter(names).items():
            card = cards.get(name)
            if card is None:
                problems.append(
                    phrase(
                        "gd_no_such_card",
                        "There is no card called {card}. Its pack may have been removed.",
                        card=name,
                    )
                )
            elif card.deck != deck:
                problems.append(BELONGS[card.deck].fill(card=name))
            elif copies > card.copy_limit:
                problems.append(COPIES[card.copy_limit].fill(copies=copies, card=name))
    return problems


def refusal(problems: Sequence[Reason]) -> IllegalAction:
    return IllegalAction(
        problems[0], problems=list(map(english, problems)), problems_coded=list(map(coded, problems))
    )


def deck_advice(species: str, decks: Decks, cards: Mapping[str, Card]) -> list[Reason]:
    """What is allowed but unwise."""
    held = [cards[name] for names in decks.values() for name in names if name in cards]
    kind = all_species()[species]
    advice = []
    for name, slot in kind.slots.items():
        fitting = [card for card in held if name in slots_for(species, card)]
        places = sum(slot.count if slot.horse and "horse" in card.traits else 1 for card in fitting)
        if places < slot.required:
            # Translators: {kind} is a gd_kind, such as "chest gear". It may go after a colon.
            lack = phrase("gd_too_little_gear", "There is too little {kind} here to get fully dressed.")
            advice.append(lack.fill(kind=KINDS[name]))
    if useless := sorted({card.name for card in held if not can_use(species, card)}):
        advice.append(USELESS[species].fill(cards=listed(useless, "commas")))
    return advice
