"""A is seat 0 and starts as Emperor. In a play, the Emperor side's card is written first."""

from random import Random

import pytest

from masquerade_host.games.e_card.game import GAME
from masquerade_host.games.e_card.state import Options, State
from masquerade_host.games.errors import IllegalAction, Malformed, NotYours
from masquerade_host.games.protocol import Seating

A, B = 0, 1
TIE = ("citizen", "citizen")
EMPEROR_WINS = ("emperor", "citizen")
SLAVE_WINS = ("emperor", "slave")
LEVEL_MATCH = [SLAVE_WINS, *[EMPEROR_WINS] * 2, SLAVE_WINS, *[EMPEROR_WINS] * 8]


def place(state, seat, card, now=0, seed=0):
    action = GAME.parse_action({"type": "place", "card": card, "round": state.round, "play": state.play})
    return GAME.apply(state, seat, action, now, Random(seed))


def play(state, cards, seed=0):
    emperor = state.emperor
    return place(state, emperor, cards[0]) + place(state, 1 - emperor, cards[1], seed=seed)


def after(*plays, pace=0, ordered=False):
    state = State(options=Options(pace=pace, ordered=ordered), first_emperor=A, emperor=A)
    for cards in plays:
        play(state, cards)
    return state


@pytest.mark.parametrize(
    ("plays", "scores"),
    [
        pytest.param([EMPEROR_WINS], [1, 0], id="emperor beats citizen"),
        pytest.param([("citizen", "slave")], [1, 0], id="citizen beats slave"),
        pytest.param([SLAVE_WINS], [0, 5], id="slave beats emperor"),
        pytest.param([TIE, TIE, TIE, EMPEROR_WINS], [1, 0], id="emperor wins after three ties"),
        pytest.param([TIE] * 4, [0, 5], id="four ties leave the emperor to the slave"),
    ],
)
def test_the_emperor_or_the_slave_ends_the_round_and_hands_are_dealt_again(plays, scores):
    public = GAME.public_view(after(*plays))
    assert (public["scores"], public["round"], public["hand_sizes"]) == (scores, 2, [5, 5])


def test_tied_citizens_score_nothing_and_stay_out():
    public = GAME.public_view(after(TIE))
    assert (public["scores"], public["round"], public["hand_sizes"]) == ([0, 0], 1, [4, 4])


def test_sides_swap_after_rounds_three_six_and_nine():
    state, emperors, swaps = after(), [], []
    for _ in range(12):
        emperors.append(state.emperor)
        assert GAME.private_view(state, state.emperor)["hand"] == ["emperor", *["citizen"] * 4]
        assert GAME.private_view(state, 1 - state.emperor)["hand"] == ["slave", *["citizen"] * 4]
        swaps += [event["round"] for event in play(state, EMPEROR_WINS) if event["kind"] == "sides"]
    assert emperors == [A, A, A, B, B, B, A, A, A, B, B, B]
    assert swaps == [4, 7, 10]


def test_either_seat_can_be_the_first_emperor():
    starts = [GAME.setup(Seating(["a", "b"]), Options(), Random(seed))[0] for seed in range(20)]
    assert {state.emperor for state in starts} == {A, B}


def test_a_placed_card_is_final_and_the_opponent_learns_only_that_it_is_down():
    seen = []
    for card in ("emperor", "citizen"):
        state = after()
        events = place(state, A, card)
        with pytest.raises(IllegalAction, match="cannot be changed"):
            place(state, A, "citizen")
        assert GAME.public_view(state)["ready"] == [True, False]
        seen.append([events, GAME.public_view(state), GAME.private_view(state, B), GAME.actions(state, B)])
    assert seen[0] == seen[1]


def test_in_order_the_slave_side_leads_the_second_play():
    state = after(TIE, ordered=True)
    with pytest.raises(IllegalAction, match="Slave side places first"):
        place(state, A, "citizen")
    assert GAME.waiting_on(state, 2) == [B]
    place(state, B, "citizen")
    place(state, A, "citizen")
    assert GAME.waiting_on(state, 2) == [A]


def test_the_higher_total_wins_after_twelve_rounds():
    state = after(SLAVE_WINS, *[EMPEROR_WINS] * 11)
    assert GAME.result(state) == {"winners": [B], "reason": "points", "scores": [5, 11]}
    with pytest.raises(IllegalAction, match="over"):
        place(state, A, "citizen")


def test_one_slave_win_each_leads_to_a_decider_with_two_cards_each():
    state = after(*LEVEL_MATCH)
    public = GAME.public_view(state)
    assert (public["scores"], public["decider"], GAME.result(state)) == ([10, 10], True, None)
    assert GAME.private_view(state, state.emperor)["hand"] == ["emperor", "citizen"]


def test_sides_in_the_decider_are_drawn_at_random():
    emperors = set()
    for seed in range(20):
        state = after(*LEVEL_MATCH[:-1])
        play(state, EMPEROR_WINS, seed)
        emperors.add(state.emperor)
    assert emperors == {A, B}


@pytest.mark.parametrize(
    ("cards", "side"),
    [(TIE, "slave"), (SLAVE_WINS, "slave"), (EMPEROR_WINS, "emperor"), (("citizen", "slave"), "emperor")],
)
def test_each_side_wins_half_of_the_deciders(cards, side):
    state = after(*LEVEL_MATCH, cards)
    result = GAME.result(state)
    assert (state.side(result["winners"][0]), result["reason"]) == (side, "decider")


def test_the_cards_stay_face_down_for_a_moment_that_pace_scales():
    state = after(pace=2)
    place(state, A, "emperor", now=50)
    assert place(state, B, "slave", now=100) == []
    public = GAME.public_view(state)
    assert (public["phase"], public["scores"], public["last_reveal"]) == ("turning", [0, 0], None)
    assert GAME.deadline(state) == 3100
    assert GAME.expire(state, 3100, Random(0))[0]["cards"] == ["emperor", "slave"]
    assert GAME.deadline(state) is None


def test_the_last_two_cards_play_themselves():
    state, phases = after(TIE, TIE, TIE), []
    state.options = Options(pace=1)
    play(state, TIE)
    while (due := GAME.deadline(state)) is not None:
        phases.append(GAME.public_view(state)["phase"])
        assert GAME.waiting_on(state, 2) == []
        GAME.expire(state, due, Random(0))
    assert (phases, state.scores) == (["turning", "last_cards", "turning"], [0, 5])


def test_resigning_while_the_cards_are_turning_never_shows_them():
    state = after(SLAVE_WINS, pace=1)
    GAME.resign(state, B, 0, Random(0))
    assert GAME.result(state)["winners"] == [A]
    assert (GAME.deadline(state), GAME.public_view(state)["last_reveal"]) == (None, None)


def test_a_card_of_the_other_side_a_blind_pick_and_an_onlooker_are_refused():
    with pytest.raises(IllegalAction, match="do not hold the Slave"):
        place(after(), A, "slave")
    with pytest.raises(Malformed, match="card"):
        place(after(), A, "any")
    with pytest.raises(NotYours):
        place(after(), "host", "citizen")


@pytest.mark.parametrize(("plays", "seat", "side"), [([], B, "Emperor"), ([TIE], A, "Slave")])
def test_a_wait_is_explained_in_english_and_by_the_code_of_its_refusal(plays, seat, side):
    state = after(*plays, ordered=True)
    private, code = GAME.private_view(state, seat), f"e_card_{side.lower()}_first"
    assert private["why_wait"] == f"The {side} side places first on this play."
    assert private["why_wait_coded"] == {"reason": code, "params": {}}
    assert GAME.private_view(state, 1 - seat)["why_wait_coded"] is None
    with pytest.raises(IllegalAction) as refused:
        place(state, seat, "citizen")
    assert refused.value.reason.code == code
