from collections import Counter
from random import Random

import pytest

from masquerade_host.games.e_card.game import GAME
from masquerade_host.games.simulation import seat_view
from tests.games.e_card.test_rules import LEVEL_MATCH, TIE, A, B, after

ROUNDS = 5000


def special_card_plays(views, level):
    """On which play the bot parts with its Emperor or Slave, if the round lasts that long."""
    rng = Random(1)

    def one_round():
        cards = (GAME.bot(view, level, rng)["card"] for view in views)
        return next((play for play, card in enumerate(cards, 1) if card != "citizen"), len(views) + 1)

    return Counter(one_round() for _ in range(ROUNDS))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("seat", [A, B])
def test_the_bot_is_equally_likely_to_use_its_special_card_on_each_play(seat, level):
    plays = special_card_plays([seat_view(GAME, after(*[TIE] * ties), seat) for ties in range(4)], level)
    assert [plays[play] / ROUNDS for play in range(1, 6)] == pytest.approx([0.2] * 5, abs=0.02)


def test_the_bot_tosses_a_coin_in_the_decider():
    plays = special_card_plays([seat_view(GAME, after(*LEVEL_MATCH), A)], "hard")
    assert plays[1] / ROUNDS == pytest.approx(0.5, abs=0.025)
