"""The reasons and forecasts that the screens show, checked all through played games."""

from itertools import product
from random import Random

import pytest

from masquerade_host.games.protocol import Seating
from masquerade_host.games.royal_family import rules
from masquerade_host.games.royal_family.cards import BLACK, ROYALS, SUITS
from masquerade_host.games.royal_family.game import GAME
from masquerade_host.games.royal_family.moves import PILES, WALL_MOVES, Move
from masquerade_host.games.royal_family.state import Options
from masquerade_host.games.simulation import seat_view
from tests.games.royal_family.probe import check_conserved
from tests.games.royal_family.table import Table

AT_CASTLES = ("persuade", "threaten", "battle", "raid", "enthrone", *WALL_MOVES)
EVERY_MOVE = [
    *map(Move, ("draw", "rescue", "withdraw")),
    *(Move(kind, pile=pile) for kind, pile in product(("take", "field"), PILES)),
    *(Move(kind, castle) for kind, castle in product(AT_CASTLES, SUITS)),
    *(Move(kind, victim=royal) for kind, royal in product(("assassinate", "sacrifice", "kill"), ROYALS)),
    *(Move("kidnap", *rest) for rest in product(SUITS, ("KS", "QH", "JD"), (None, 0))),
]


@pytest.mark.parametrize("seed", range(6))
def test_every_illegal_move_has_a_reason_and_every_forecast_comes_true(seed):
    rng = Random(seed)
    state, _ = GAME.setup(Seating(["a", "b"]), Options(), rng)
    forecasts = 0
    while GAME.result(state) is None:
        legal = rules.legal(state, state.mover)
        assert all(rules.why_not(state, move) for move in EVERY_MOVE if move not in legal)
        view = seat_view(GAME, state, state.mover)
        action = GAME.bot(view, "normal", rng)
        events = GAME.apply(state, state.mover, GAME.parse_action(action), 0, rng)
        check_conserved(state)
        if forecast := view["private"]["outlook"][view["actions"].index(action)]:
            assert events[0] == forecast
            forecasts += 1
    assert forecasts


def test_a_blocked_move_names_its_suit_by_a_code_so_that_the_page_can_word_it():
    (blocked,) = GAME.private_view(Table().hand("KC").state, BLACK)["blocked"]
    assert blocked["reason"] == "The castle of clubs has not joined the war yet."
    assert blocked["reason_coded"] == {
        "reason": "royal_family_not_joined",
        "params": {"suit": {"reason": "royal_family_clubs", "params": {}}},
    }
