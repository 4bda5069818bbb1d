from random import Random

import pytest

from masquerade_host.games.marbles.game import GAME
from masquerade_host.games.simulation import bot_at, seat_view, simulate
from tests.games.marbles.table import Table

THINKERS = pytest.mark.parametrize("level", ["normal", "hard"])


def after_bot(table, level):
    action = GAME.bot(seat_view(GAME, table.state, 0), level, Random(0))
    GAME.apply(table.state, 0, GAME.parse_action(action), 0, table.rng)
    return table


@THINKERS
def test_a_bot_takes_a_win_over_a_kill(level):
    table = after_bot(Table("2", [53, "L4", 22], [24], seats=2, quick=True), level)
    assert GAME.result(table.state)["winners"] == [0]


@THINKERS
def test_a_bot_kills_a_rival_who_is_nearly_in(level):
    assert after_bot(Table("2", [10, 23], [25], seats=2), level).holes(1) == []


@THINKERS
def test_a_bot_spares_its_partner(level):
    assert after_bot(Table("2", [10, 23], [], [25], teams=True), level).holes(2) == [25]


@THINKERS
def test_a_bot_backs_up_from_the_start(level):
    assert after_bot(Table("4", [0, 30], seats=2), level).holes(0) == [52, 30]


def test_normal_beats_random_in_most_of_a_few_games():
    bots = [bot_at(GAME, "normal"), bot_at(GAME, "random")]
    outcomes = simulate(GAME, bots, GAME.parse_options({}), games=40, seed=0)
    assert sum(outcome.winners == [0] for outcome in outcomes) >= 30
