from itertools import combinations

import pytest

from masquerade_host.games.get_decked.catalogue import core_set
from masquerade_host.games.get_decked.elements import combine, edge, name_of, tables
from masquerade_host.games.get_decked.species import slots_for
from tests.games.get_decked.table import Table


@pytest.mark.parametrize(
    ("species", "missing"),
    [
        ("human", "head neck shoulders chest waist legs hand finger finger feet"),
        ("octopode", "head neck" + " tentacle" * 8),
        ("spider", "head neck" + " leg" * 8),
        ("centaur", "head neck shoulders chest waist legs legs hand finger finger feet"),
    ],
)
def test_each_species_starts_with_its_required_slots_empty(species, missing):
    assert Table(f"{species},human").outfit(0).missing() == missing.split()


@pytest.mark.parametrize(
    ("species", "card", "slots"),
    [
        ("human", "Fancy Pants", {"head", "legs"}),
        ("human", "Cone of Shame", {"neck", "waist"}),
        ("human", "This Little Piggy", {"toe", "finger"}),
        ("human", "Jousting Duvet", set()),
        ("centaur", "This Little Piggy", {"finger"}),
        ("octopode", "Tea Cosy", {"head"}),
        ("octopode", "Battle Tutu", {"neck", "tentacle"}),
        ("octopode", "Frying Pan", {"tentacle"}),
        ("spider", "Tea Cosy", {"head"}),
        ("spider", "Jazz Hands", {"leg"}),
        ("spider", "Frying Pan", set()),
    ],
)
def test_gear_goes_where_the_species_can_take_it(species, card, slots):
    assert set(slots_for(species, core_set()[card])) == slots


def test_one_piece_is_equipped_a_turn_and_what_it_replaces_is_discarded():
    table = Table()
    old = table.wear(0, "Tea Cosy")
    table.equip("Traffic Cone")
    assert table.worn(0) == ["Traffic Cone"]
    assert table.players[0].discard[-1] == old
    assert table.why_not(0, table.give(0, "Frying Pan")) == "You have no equip left this turn."


def test_split_pieces_sum_their_fractions_and_round_down_once():
    table = Table()
    table.wear(0, "Concrete Wellies", "Bunny Slippers")
    assert table.outfit(0).total("armour") == 0
    table.wear(0, "Mittens on a String", "Jazz Hands")
    assert table.outfit(0).total("armour") == 1


def test_what_a_split_piece_does_when_put_on_is_halved_too():
    table = Table()
    table.wear(0, "Concrete Wellies")
    table.equip("Bunny Slippers", share=True)
    assert table.lives()[0] == 20 + core_set()["Bunny Slippers"].effects[0].amount // 2


@pytest.mark.parametrize(
    ("species", "worn", "card", "shares"),
    [
        ("human", ["Jazz Hands"], "Giant Foam Finger", True),
        ("human", ["Jazz Hands"], "Jazz Hands", False),
        ("centaur", ["Jazz Hands"], "Giant Foam Finger", False),
        ("human", ["Ski Boots", "Bunny Slippers"], "One Roller Skate", False),
        ("centaur", ["Ski Boots", "Bunny Slippers", "Tap Shoes of Doom"], "One Roller Skate", True),
        ("human", ["Wrist Sundial", "Wrist Sundial"], "Frenemy Bracelet", True),
        ("human", ["Court-Ordered Anklet", "Court-Ordered Anklet"], "Passive-Aggressive Bells", False),
    ],
)
def test_only_some_pieces_share_a_place(species, worn, card, shares):
    table = Table(f"{species},human")
    table.wear(0, *worn)
    assert any(fit.share for fit in table.outfit(0).fits(core_set()[card])) == shares


def test_thin_layers_stay_on_under_a_new_outer_piece():
    table = Table()
    table.wear(0, "String Vest", "Thermal Underthings", "Festive Jumper")
    table.equip("Barrel with Braces")
    assert table.worn(0) == ["String Vest", "Thermal Underthings", "Barrel with Braces"]
    assert table.outfit(0).total("armour") == 1


def test_horse_armour_fills_both_leg_slots_and_two_work_at_half_potency():
    table = Table("centaur,human")
    table.wear(0, "Fancy Pants")
    table.wear(1, "Tea Cosy")
    table.equip("Jousting Duvet")
    assert "legs" not in table.outfit(0).missing()
    assert table.outfit(0).total("armour") == 2
    table.wear(0, "Jousting Duvet")
    assert table.outfit(0).total("armour") == 2
    table.state.turn.equips = 1
    table.equip("Smarty Pants", slot="legs")
    assert table.outfit(0).missing().count("legs") == 1


def test_extra_necklaces_lower_a_centaurs_hand_limit_to_no_less_than_two():
    table, limits = Table("centaur,human"), []
    for _ in range(5):
        table.wear(0, "Cone of Shame")
        limits.append(table.outfit(0).hand_limit())
    assert limits == [5, 4, 3, 2, 2]


def test_the_order_of_dressing_matters():
    table = Table()
    table.wear(0, "Boxing Gloves")
    assert "Boxing Gloves" in table.why_not(0, table.give(0, "Bad Mood Ring"))
    assert table.why_not(0, table.give(0, "Power Shoulders")) == "Put on some chest gear first."


def test_a_weapon_fills_a_tentacle_but_not_a_hand():
    table = Table("octopode,human")
    table.wear(0, "Frying Pan")
    table.wear(1, "Frying Pan")
    assert [len(table.outfit(seat).missing()) for seat in (0, 1)] == [9, 10]


def test_all_45_pairs_of_elements_have_their_own_name():
    pairs = list(combinations(tables()["matchups"], 2))
    assert len({name_of(combine(pair)) for pair in pairs}) == 45


@pytest.mark.parametrize(
    ("parts", "name"),
    [
        ("Water Fire", "Steam"),
        ("Shock Holy", "Smite"),
        ("Air Fire Ice", "Null"),
        ("Null Air", "Air"),
        ("Null Null", "Null"),
    ],
)
def test_elements_combine(parts, name):
    assert name_of(combine(parts.split())) == name


def test_a_combination_counts_as_both_of_its_parts():
    assert edge(combine(["Fire"]), combine(["Water"])) == -1
    assert edge(combine(["Water", "Fire"]), combine(["Ice"])) == 1
    assert edge(combine(["Water", "Fire"]), combine(["Arcane"])) == 1
