"""The game's own words are in the catalogues, and what people wrote is not."""

import re
from html import unescape
from itertools import product
from typing import get_args

from pydantic import ValidationError

from masquerade_host.extensions.get_decked.type_size import SIZES, type_size
from masquerade_host.games.get_decked import vocabulary
from masquerade_host.games.get_decked.cards import GEAR, WHATS, Card, Category, Per, Rarity, Verb, Who
from masquerade_host.games.get_decked.catalogue import core_set
from masquerade_host.games.get_decked.decks import ready_decks
from masquerade_host.games.get_decked.elements import Element, combine, name_of
from masquerade_host.games.get_decked.game import GAME
from masquerade_host.games.get_decked.sentences import sentences
from masquerade_host.games.get_decked.species import all_species
from masquerade_host.games.get_decked.view import menu
from masquerade_host.games.get_decked.wording import face, rules_text
from masquerade_host.language.messages import listed
from masquerade_host.language.translator import english
from tests.games.get_decked.table import Table


def texts(phrases):
    return {key: each.text for key, each in phrases.items()}


def source_of_translations(card):
    return english(listed(sentences(card), "sentences"))


def every_card_of_one_step():
    kinds = [{"category": name} for name in ("attack", "head", "chaos")]
    kinds += [{"category": "weapon", "damage": 1}, {"category": "spell", "response": True}]
    for kind, do, who, amount in product(kinds, get_args(Verb), (None, *get_args(Who)), (1, 2)):
        extras = [{"what": what} for what in WHATS.get(do, [None])]
        extras += [{"element": "Fire"}, *({"per": per, "every": amount} for per in get_args(Per))]
        for extra in extras:
            try:
                yield Card(name="X", effects=[{"do": do, "who": who, "amount": amount, **extra}], **kind)
            except ValidationError:
                continue


def test_every_name_in_the_data_files_has_its_message():
    species, themes = menu()["species"], menu()["themes"]
    assert texts(vocabulary.SPECIES) == {each["id"]: each["name"] for each in species}
    assert texts(vocabulary.QUIRKS) == {each["id"]: each["quirk"] for each in species}
    assert texts(vocabulary.THEMES) == {each["id"]: each["name"] for each in themes}
    assert texts(vocabulary.ABOUT_THEMES) == {each["id"]: each["about"] for each in themes}
    assert set(vocabulary.SLOTS) == {*GEAR, *(slot for kind in all_species().values() for slot in kind.slots)}
    assert set(vocabulary.KINDS) == set(get_args(Category))
    elements = {name_of(combine(pair)) for pair in product(get_args(Element), repeat=2)}
    for group, names, phrases in (
        ("element", elements, vocabulary.ELEMENTS),
        ("rarity", get_args(Rarity), vocabulary.RARITIES),
    ):
        codes = {name: f"gd_{group}_{name.lower().replace(' ', '_')}" for name in names}
        assert {name: each.code for name, each in phrases.items()} == codes


def test_steps_that_read_differently_in_english_do_so_in_every_language():
    meanings = {}
    for card in every_card_of_one_step():
        meanings.setdefault(source_of_translations(card), set()).add(rules_text(card))
    assert len(meanings) > 1000
    assert {source: each for source, each in meanings.items() if len(each) > 1} == {}


def test_anyone_but_the_usual_player_is_a_heading():
    steps = [
        {"do": "damage", "amount": 2, "who": "opponents", "element": "Fire", "per": "worn", "every": 3},
        {"do": "steal", "what": "head"},
        {"do": "heal"},
    ]
    assert source_of_translations(Card(name="X", category="spell", effects=steps)) == (
        "Each opponent: take 2 damage (Fire). That is for every 3 pieces you wear. "
        "Take 1 piece of your choice from your target into your hand. Only this kind: head gear. "
        "You gain 1 life."
    )


def test_a_cards_own_words_are_sent_once():
    card = face(Card(name="X", category="weapon", damage=2, action_text="Sing 🎭.", slots=["head"]))
    strikes, own, fits = card["text_coded"]
    assert strikes == {"reason": "gd_card_strikes", "params": {"damage": 2}}
    assert card["text"][own["start"] : own["end"]] == "Sing 🎭."
    assert fits["reason"] == "gd_card_also_fits"


def test_a_hint_has_its_code_beside_the_english():
    table = Table()
    number = table.give(0, Card(name="X", category="head", species=["spider", "centaur", "octopode"]))
    hint = GAME.private_view(table.state, 0)["hints"][str(number)]
    assert hint["why_not"] == "This is for the spider or centaur or octopode only."
    assert hint["why_not_coded"]["reason"] == "gd_wrong_species"


def test_a_deck_check_has_its_codes_beside_the_english(evening):
    draft = {"species": "human", **ready_decks("human", "classic"), "combat": []}
    check = evening.post("/api/decks/check", evening.host, draft).ok()
    assert check["problems"] == ["The combat deck needs at least 30 cards, and has 0."]
    assert check["problems_coded"] == [{"reason": "gd_too_few_combat", "params": {"least": 30, "held": 0}}]


def test_printed_cards_are_in_the_language_asked_for_but_keep_their_names_and_flavour(evening):
    def printed(language):
        return unescape(evening.get(f"/print/cards/{evening.code}?lang={language}", None).content.decode())

    card = core_set()["Boxing Gloves"]
    assert rules_text(card) in printed("en")
    page = printed("en-XA")
    assert card.name in page and card.flavor_text in page
    assert not re.search(r"Deal \d|Armour \d|Big move\.|Common |head gear", page)


def test_chinese_takes_smaller_type_than_as_many_latin_letters():
    card, sizes = Card(name="X", category="spell", icon="🎩"), list(SIZES)
    assert sizes.index(type_size(card, "", "面" * 200)) > sizes.index(type_size(card, "", "a" * 200))
