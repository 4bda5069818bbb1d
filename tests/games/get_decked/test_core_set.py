from collections import Counter
from typing import get_args

import pytest

from masquerade_host.games.get_decked.cards import Verb
from masquerade_host.games.get_decked.catalogue import core_set
from masquerade_host.games.get_decked.decks import deck_advice, deck_problems, ready_decks
from masquerade_host.games.get_decked.elements import tables
from masquerade_host.games.get_decked.species import all_species, slots_for
from masquerade_host.games.get_decked.wire import Theme
from masquerade_host.games.get_decked.wording import rules_text
from tests.games.get_decked.probe import check_conserved
from tests.games.get_decked.table import Table

CARDS = list(core_set().values())
ANSWERED = {"attack": "Aggressive Waltz", "spell": "Carpet Static", "response": "Loose Thread"}


def test_the_core_set_is_big_enough_and_uses_every_element_and_step():
    sizes = Counter(card.deck for card in CARDS)
    assert sizes["equipment"] + sizes["combat"] >= 120
    assert sizes["chaos"] >= 20
    assert {element for card in CARDS for element in card.elements} == set(tables()["matchups"])
    assert {step.do for card in CARDS for step in card.effects} == set(get_args(Verb))
    assert all(rules_text(card) and card.flavor_text and not card.by_agreement for card in CARDS)


@pytest.mark.parametrize("species", all_species())
def test_every_ready_deck_is_legal_and_can_dress_its_species(species):
    for theme in get_args(Theme):
        decks = ready_decks(species, theme)
        assert deck_problems(decks, core_set()) + deck_advice(species, decks, core_set()) == []


def position(table):
    """All that a card could change, apart from where it ends up itself."""
    state = table.state
    players = [p.model_dump(exclude={"discard", "worn"}) for p in state.players]
    outfits = [(table.outfit(seat).totals(), len(table.outfit(seat).weapons())) for seat in (0, 1)]
    return players, outfits, table.worn(1), list(state.ground), state.turn.equips, state.turn.search


def played(card):
    """The position after the card is used in the middle of a busy game."""
    wearers = (name for name in all_species() if slots_for(name, card))
    table = Table(f"{next(iter(card.species), None) or next(wearers, 'human')},human", chaos=True)
    table.wear(0, "Tea Cosy", "Smarty Pants", "String Vest")
    table.wear(1, "Tea Cosy", "Bunny Slippers", "Rubber Chicken")
    table.state.ground += [table.make(1, name) for name in ("Cravat of Contempt", "Jazz Hands")]
    table.give(0, "Duck!")
    table.give(1, "Swoon")
    if card.deck == "chaos":
        table.state.cards[card.name] = card
        table.state.chaos.append(card.name)
        table.do("passer-by", "chaos")
    elif card.response:
        table.next_turn()
        if "gear" in card.answers:
            table.do(1, "equip", card=table.give(1, "Cone of Shame"))
        else:
            table.do(1, "play", card=table.give(1, ANSWERED[next(iter(card.answers), "attack")]))
        table.do(0, "respond", card=table.give(0, card))
    elif card.wearable:
        table.equip(card)
        if card.category == "weapon":
            table.do(0, "strike", card=len(table.state.copies) - 1)
    else:
        table.do(0, "play", card=table.give(0, card))
    table.allow()
    check_conserved(table.state)
    return position(table)


@pytest.mark.parametrize("card", CARDS, ids=lambda card: card.name)
def test_every_step_of_every_card_changes_the_game(card):
    def changed(**fields):
        return type(card).model_validate({**card.model_dump(), **fields})

    whole = played(card)
    if card.damage:
        assert played(changed(damage=0)) != whole
    for step in card.effects:
        others = [other for other in card.effects if other is not step]
        assert played(changed(effects=others)) != whole, step
