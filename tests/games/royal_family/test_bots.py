"""Small seeded samples catch a broken bot. docs/games/royal-family.md has the rates over 1,000 games."""

from random import Random

import pytest

from masquerade_host.games.royal_family.game import GAME
from masquerade_host.games.royal_family.search import unseen
from masquerade_host.games.royal_family.state import Options
from masquerade_host.games.royal_family.view import castles_in
from masquerade_host.games.simulation import bot_at, seat_view, simulate
from tests.games.royal_family.table import Table


def take_turn(table, level):
    seat, rng = table.state.mover, Random(0)
    while table.result is None and table.state.mover == seat:
        action = dict(GAME.bot(seat_view(GAME, table.state, seat), level, rng))
        table.do(action.pop("type"), **action)


@pytest.mark.parametrize(
    ("stronger", "weaker", "games", "wins"),
    [("easy", "random", 20, 19), ("normal", "easy", 30, 26), ("hard", "normal", 20, 12)],
)
def test_each_level_beats_the_one_below(stronger, weaker, games, wins):
    outcomes = simulate(GAME, [bot_at(GAME, stronger), bot_at(GAME, weaker)], Options(), games, seed=1)
    assert sum(outcome.winners == [0] for outcome in outcomes) >= wins


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_takes_a_win_that_is_on_the_field(level):
    table = Table(piles=["KS", "3S", "10C"], spades={"royals": "JS"}, hearts={"damage": "10S 7S"})
    take_turn(table, level)
    assert table.result["winners"] == [0]


def test_hard_keeps_a_winning_card_from_its_opponent():
    table = Table(piles=["3H", "10C", "JD"], hearts={"royals": "JH"}, spades={"damage": "10H 7H"})
    take_turn(table, "hard")
    assert ["3H"] not in [pile[-1:] for pile in table.state.piles]


def test_hard_works_out_the_deck_from_the_public_view():
    table = Table(piles=["3H 4H", "10C", "JD"], hearts={"royals": "JH", "wall": "9H"}).hand("5S")
    public = GAME.public_view(table.state)
    assert set(unseen(public, castles_in(public))) == set(table.state.deck) - {"joker"}
