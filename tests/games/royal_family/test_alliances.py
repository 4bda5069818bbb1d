"""Persuasion, threats and squaring up."""

import pytest

from masquerade_host.games.royal_family.cards import RED
from tests.games.royal_family.table import FALLEN, Table


def test_persuasion_and_threats_with_the_same_sum_are_discarded_together():
    table = Table(clubs={"persuasion": "4C 5C 10C"})
    table.hand("9H", RED).do("threaten", castle="clubs")
    assert (table.discard, table["clubs"].cards) == ({"4C", "5C", "9H"}, ("10C",))


def test_an_alliance_joins_at_twenty_net_of_threats():
    table = Table(clubs={"persuasion": "10C 8C", "threats": "3H"})
    table.hand("4C").do("persuade", castle="clubs")
    assert (table["clubs"].status, table["clubs"].support) == ("undeveloped", 19)
    table.hand("5C").do("persuade", castle="clubs")
    assert (table["clubs"].status, table.discard) == ("active", {"10C", "8C", "3H", "4C", "5C"})


def test_exactly_twenty_is_enough_and_comes_before_squaring_up():
    table = Table(clubs={"persuasion": "3C 7C 10C", "threats": "4H"})
    table.hand("4C").do("persuade", castle="clubs")
    assert (table["clubs"].status, table["clubs"].cards) == ("active", ())


@pytest.mark.parametrize("threat", ["7H", "10H"])
def test_threats_that_reach_the_persuasion_wipe_both(threat):
    table = Table(clubs={"persuasion": "3C 4C"})
    table.hand(threat, RED).do("threaten", castle="clubs")
    assert table.discard == {"3C", "4C", threat}


def test_a_threat_waits_for_persuasion():
    table = Table()
    table.hand("9H", RED).do("threaten", castle="clubs")
    assert table["clubs"].threats == ("9H",)
    table.hand("4C").do("persuade", castle="clubs")
    assert (table.discard, table["clubs"].support) == ({"9H", "4C"}, 0)


@pytest.mark.parametrize(
    ("persuasion", "threats", "card", "discard"),
    [
        pytest.param("3C 4C 7C", "", "7H", {"3C", "4C", "7H"}, id="most cards"),
        pytest.param("5C 9C", "4H 6H", "3H", {"9C", "6H", "3H"}, id="several threats"),
        pytest.param("7C 9C", "4H 6H", "3H", {"9C", "6H", "3H"}, id="then the larger sum"),
        pytest.param("3C 4C 5C 6C", "", "9H", {"6C", "3C", "9H"}, id="then the highest card"),
    ],
)
def test_one_match_is_squared_up(persuasion, threats, card, discard):
    table = Table(clubs={"persuasion": persuasion, "threats": threats})
    table.hand(card, RED).do("threaten", castle="clubs")
    assert table.discard == discard


def test_soldiers_of_an_undeveloped_alliance_can_only_persuade():
    table = Table().hand("9C")
    assert table.choices == {"persuade", "field"}
    table.refuses("only persuade", "raid", castle="hearts")


def test_an_active_alliance_does_all_that_a_primary_does_but_threaten():
    table = Table(clubs={"status": "active"}).hand("9C")
    assert table.choices == {"fortify", "raid", "field"}
    table.refuses("only with spades", "threaten", castle="diamonds")


@pytest.mark.parametrize(("ally", "reason"), [({"status": "active"}, "already joined"), (FALLEN, "fallen")])
def test_only_an_undeveloped_alliance_can_be_threatened(ally, reason):
    Table(diamonds=ally).hand("9S").refuses(reason, "threaten", castle="diamonds")
