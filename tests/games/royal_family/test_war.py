"""Walls, battles, raids, royals and assassins."""

import pytest

from masquerade_host.games.royal_family.cards import BLACK, RED
from masquerade_host.games.royal_family.game import GAME
from tests.games.royal_family.table import FALLEN, Table

ACTIVE = {"status": "active"}


def test_a_wall_matches_its_castle_and_only_a_higher_card_upgrades_it():
    table = Table(clubs=ACTIVE).hand("6S")
    table.refuses("only be a wall for the castle of spades", "fortify", castle="clubs")
    table.do("fortify", castle="spades")
    table.hand("7S").do("upgrade", castle="spades")
    assert (table["spades"].wall, table.discard) == ("7S", {"6S"})
    table.hand("5S").refuses("higher than 7", "upgrade", castle="spades")


def test_an_equal_card_does_not_upgrade_a_wall():
    table = Table(spades={"wall": "7S"}, clubs=FALLEN)
    table.hand("7C").refuses("higher than 7", "upgrade", castle="spades")


def test_any_card_repairs_a_damaged_wall():
    table = Table(spades={"wall": "9S"})
    table.hand("3S").refuses("higher than 9", "upgrade", castle="spades")
    table.do("field", pile=1)
    table.hand("5H", RED).do("battle", castle="spades")
    table.hand("3S").do("repair", castle="spades")
    assert (table["spades"].cards, table.discard) == (("3S",), {"9S", "5H"})


@pytest.mark.parametrize("second", ["4H", "10H"])
def test_battles_need_no_royal_add_up_and_lose_their_excess(second):
    table = Table(spades={"wall": "9S"})
    table.hand("5H", RED).refuses("has a wall", "raid", castle="spades")
    table.do("battle", castle="spades")
    assert table["spades"].wall_left == 4
    table.hand(second, RED).do("battle", castle="spades")
    assert (table["spades"].cards, table.discard) == ((), {"9S", "5H", second})


def test_an_undeveloped_alliance_cannot_be_attacked():
    Table().hand("5S").refuses("not joined", "raid", castle="diamonds")


def test_a_kidnap_follows_the_damage_and_puts_the_old_prisoner_on_the_field():
    table = Table(spades={"royals": "QS", "prisoner": "JD"}, hearts={"royals": "KH QH"})
    table.hand("6S").do("raid", castle="hearts")
    table.refuses("outranks", "kidnap", victim="KH", castle="spades", pile=1)
    table.refuses("Choose the dungeon", "kidnap", victim="QH", castle="clubs")
    table.do("kidnap", victim="QH", castle="spades", pile=1)
    assert (table["hearts"].damage, table["hearts"].royals) == (("6S",), ("KH",))
    assert (table["spades"].prisoner, table.state.piles[1], table.state.mover) == ("QH", ["JD"], RED)


def test_the_kidnapper_chooses_the_dungeon():
    table = Table(spades={"royals": "QS", "prisoner": "JD"}, clubs=ACTIVE, hearts={"royals": "QH"})
    table.hand("6S").do("raid", castle="hearts")
    table.do("kidnap", victim="QH", castle="clubs")
    assert (table["spades"].prisoner, table["clubs"].prisoner) == ("JD", "QH")


def test_the_highest_royal_in_either_castle_sets_the_rank_and_a_raid_adds_one_extra():
    table = Table(spades={"royals": "JS"}, clubs={**ACTIVE, "royals": "KC"}, hearts={"royals": "KH QH"})
    table.hand("6S").do("raid", castle="hearts")
    table.do("kill", victim="KH")
    assert (table.discard, table["hearts"].royals, table.state.mover) == ({"KH"}, ("QH",), RED)


def test_the_extra_is_optional():
    table = Table(spades={"royals": "KS"}, hearts={"royals": "JH"})
    table.hand("6S").do("raid", castle="hearts")
    table.do("withdraw")
    assert (table["hearts"].royals, table.state.damage_dealt, table.state.mover) == (("JH",), [6, 0], RED)


def test_a_raid_from_a_castle_with_no_royal_can_only_rescue():
    table = Table(clubs={**ACTIVE, "royals": "KC"}, hearts={"royals": "JH", "prisoner": "QS"})
    table.hand("6S").do("raid", castle="hearts")
    assert (table["hearts"].damage, table.discard, table.choices) == ((), {"6S"}, {"rescue", "withdraw"})
    table.refuses("No royal leads", "kill", victim="JH")
    table.do("rescue")
    assert (table["spades"].royals, table["hearts"].prisoner) == (("QS",), None)


def test_a_rescued_royal_whose_castle_has_fallen_is_discarded():
    table = Table(clubs=FALLEN, hearts={"prisoner": "QC"})
    table.hand("6S").do("raid", castle="hearts")
    table.do("rescue")
    assert table.discard == {"6S", "QC"}


def test_losing_the_primary_before_the_alliance_joins_loses_the_game():
    table = Table(spades={"royals": "JS"}, hearts={"damage": "10S 7S"}, diamonds={"persuasion": "10D 9D"})
    table.hand("3S").do("raid", castle="hearts")
    assert table.result == {"winners": [BLACK], "reason": "conquest"}


@pytest.mark.parametrize(
    ("quick", "result"), [(False, None), (True, {"winners": [BLACK], "reason": "first_castle"})]
)
def test_a_falling_castle_takes_its_royals_and_damage_and_frees_its_prisoner(quick, result):
    hearts = {"damage": "10S 7S", "royals": "JH", "prisoner": "QS"}
    table = Table(quick=quick, spades={"royals": "KS"}, hearts=hearts, diamonds=ACTIVE)
    table.hand("3S").do("raid", castle="hearts")
    assert set(table.state.removed) == {"10S", "7S", "3S", "JH"}
    assert (table["spades"].royals, table.state.raid, table.result) == (("KS", "QS"), None, result)


def test_the_surviving_castle_leads_and_shelters_a_fallen_suits_soldiers():
    table = Table(spades=FALLEN, clubs={**ACTIVE, "royals": "JC"}).hand("7S")
    assert table.choices == {"raid", "fortify", "threaten", "field"}
    table.do("raid", castle="hearts")
    table.hand("8S").do("fortify", castle="clubs")
    assert (table["hearts"].damage, table["clubs"].wall) == (("7S",), "8S")
    assert table.hand("KS").choices == {"field"}


def test_a_royal_moves_only_into_its_own_active_castle():
    table = Table()
    table.hand("KS").do("enthrone", castle="spades")
    assert table["spades"].royals == ("KS",)
    table.hand("KC").refuses("not joined", "enthrone", castle="clubs")
    table.refuses("its own suit", "enthrone", castle="spades")


@pytest.mark.parametrize("card", ["KH", "9D"])
def test_a_card_of_the_other_colour_can_only_be_fielded(card):
    table = Table().hand(card)
    assert table.choices == {"field"}
    assert "opponent's colour" in GAME.private_view(table.state, BLACK)["blocked"][0]["reason"]


def test_an_assassin_from_the_deck_must_kill_a_royal_of_the_drawers_choice():
    table = Table("joker 2D", spades={"royals": "KS JS", "wall": "9S"}, hearts={"royals": "KH"})
    table.do("draw")
    table.do("draw")
    table.refuses("turns on whoever drew it", "field", pile=0)
    table.refuses("turns on whoever drew it", "assassinate", victim="KH")
    table.do("sacrifice", victim="JS")
    assert (table.state.age, table.discard, table.state.mover) == ("oppression", {"JS", "2D"}, RED)


def test_an_assassin_from_the_deck_who_finds_no_royal_is_discarded_and_ends_the_turn():
    table = Table("2D", hearts={"prisoner": "KS"})
    table.do("draw")
    assert (table.discard, table.state.mover) == ({"2D"}, RED)


def test_an_assassin_from_the_field_ignores_suit_and_walls_but_not_dungeons():
    table = Table(hearts={"royals": "KH", "wall": "10H"}, spades={"prisoner": "QH"})
    table.hand("2H").refuses("lives in a castle", "assassinate", victim="QH")
    table.do("assassinate", victim="KH")
    assert table.discard == {"KH", "2H"}
    assert table.hand("2S").choices == {"field"}
