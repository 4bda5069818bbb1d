from itertools import pairwise
from random import Random

import pytest

from masquerade_host.games.errors import IllegalAction, Malformed
from masquerade_host.games.marbles.cards import DECK, RANKS
from masquerade_host.games.marbles.game import GAME
from masquerade_host.games.protocol import Seating
from tests.games.marbles.table import Table

LAST_ONE_OUT = [54, "L2", "L3", "L4"]


def set_up(seats, seed=0, **options):
    return GAME.setup(Seating("abcd"[:seats]), GAME.parse_options(options), Random(seed))


def test_the_highest_cut_starts_and_only_those_tied_cut_again():
    assert RANKS[-3:] == ("K", "A", "joker")
    ties = 0
    for seed in range(40):
        state, cuts = set_up(4, seed)
        for cut in cuts:
            heights = {shown["seat"]: RANKS.index(shown["card"]["rank"]) for shown in cut["cards"]}
            assert cut["highest"] == [seat for seat in heights if heights[seat] == max(heights.values())]
        for tied, again in pairwise(cuts):
            ties += 1
            assert [shown["seat"] for shown in again["cards"]] == tied["highest"]
        assert cuts[-1]["highest"] == [state.turn]
    assert ties


def test_two_sit_opposite_and_three_draw_their_sides():
    assert set_up(2)[0].sides == [0, 2]
    assert {set_up(3, seed)[0].sides[0] for seed in range(30)} == {0, 1, 2, 3}


def test_play_passes_clockwise_round_the_board_whatever_the_seat_numbers():
    table = Table("9", seats=3)
    table.state.sides = [1, 0, 3]
    table.wait()
    assert table.turn["seat"] == 2


def test_teams_need_four_players():
    with pytest.raises(Malformed, match="teams needs 4 players, not 3"):
        GAME.check_setup(3, GAME.parse_options({"teams": True}))


def test_a_chain_of_cards_is_one_turn():
    table = Table("K Q 9")
    for _ in range(2):
        table.wait()
        assert (table.turn["seat"], GAME.turns(table.state)) == (0, 1)
    table.wait()
    assert (table.turn["seat"], GAME.turns(table.state)) == (1, 2)


def test_an_empty_deck_is_reshuffled():
    table = Table("9")
    deck = table.state.decks[1]
    deck.drawn, before = 54, list(deck.cards)
    assert {"kind": "shuffle", "seat": 1} in table.wait()
    assert deck.drawn == 1
    assert deck.cards != before
    assert sorted(deck.cards) == sorted(DECK)


def test_four_in_the_lane_win():
    table = Table("K", LAST_ONE_OUT)
    table.wait()
    assert GAME.result(table.state) == {"winners": [0], "reason": "finished"}
    assert table.turn is None


def test_a_team_wins_only_with_all_eight_in():
    table = Table("K K", LAST_ONE_OUT, [], [26, "L2", "L3", "L4"], teams=True)
    assert {"kind": "finished", "seat": 0} in table.wait()
    assert GAME.result(table.state) is None
    table.wait()
    assert GAME.result(table.state)["winners"] == [0, 2]


def test_quick_begins_with_one_marble_out_and_two_in_the_lane_win():
    holes = [marble["hole"] for marble in GAME.public_view(set_up(2, quick=True)[0])["marbles"]]
    assert holes == ["track-0", "home", "home", "home", "track-28", "home", "home", "home"]
    table = Table("K", [54, "L4"], quick=True)
    table.wait()
    assert GAME.result(table.state)["winners"] == [0]


@pytest.mark.parametrize(("partner", "won"), [([], False), (["L4"], True)])
def test_any_four_in_the_lanes_win_quick_for_a_team(partner, won):
    table = Table("K", [54, "L3", "L4"], [], partner, teams=True, quick=True)
    table.wait()
    assert (GAME.result(table.state) is not None) == won


def test_the_wait_for_a_forced_move_scales_with_pace_and_allows_for_the_move_before():
    def wait_after(card, pace):
        table = Table(f"{card} 9", [20], pace=pace)
        table.wait() if card == "K" else table.play("20>26")
        return GAME.deadline(table.state)

    assert wait_after("K", 0) == 0
    assert wait_after("K", 2) == 2 * wait_after("K", 1) > 2000
    assert wait_after("6", 1) > wait_after("K", 1)


def test_a_choice_waits_for_its_player():
    table = Table("2", [10, 20])
    assert (GAME.deadline(table.state), GAME.waiting_on(table.state, 4)) == (None, [0])


def test_a_split_with_one_outcome_plays_itself():
    table = Table("7", ["L3", "L2"], [], [22], teams=True)
    assert len(table.state.moves()) == 2
    table.wait()
    assert (table.holes(0), table.holes(2)) == (["L4", "L2"], ["L2"])


def test_events_carry_the_path_hole_by_hole_and_the_kill():
    move, kill = Table("3", [5], [34], ready=[0]).play("5>34")
    assert (move["from"], move["path"]) == ("track-5", ["track-19", "track-33", "track-34"])
    assert kill == {"kind": "kill", "seat": 0, "marble": 4, "from": "track-34"}


def test_refusals_name_their_cause():
    table = Table("2", [10, 20])
    action = GAME.actions(table.state, 0)[0]
    too_far = {**action, "parts": [{"marble": 0, "steps": 2, "to": "lane-4"}]}
    no_such_marble = {"type": "swap", "draw": action["draw"], "marble": -1, "other": 99}
    for seat, posted, error, cause in [
        (1, action, IllegalAction, "not your turn"),
        (0, {**action, "draw": 99}, IllegalAction, "another card"),
        (0, too_far, IllegalAction, "does not allow"),
        (0, no_such_marble, IllegalAction, "does not allow"),
    ]:
        with pytest.raises(error, match=cause):
            GAME.apply(table.state, seat, GAME.parse_action(posted), 0, table.rng)


def test_whoever_resigns_leaves_the_board_and_the_rest_play_on():
    table = Table("9", [10], [30])
    GAME.resign(table.state, 1, 0, table.rng)
    table.wait()
    assert (table.holes(1), table.turn["seat"], GAME.result(table.state)) == ([], 2, None)


def test_a_resignation_that_frees_the_start_gives_the_card_in_hand_its_choice():
    table = Table("A", [10], [0])
    GAME.resign(table.state, 1, 0, table.rng)
    assert len(GAME.actions(table.state, 0)) == 2


def test_a_resignation_loses_the_game_for_a_team():
    table = Table("9", teams=True)
    GAME.resign(table.state, 3, 0, table.rng)
    assert GAME.result(table.state) == {"winners": [0, 2], "reason": "resigned"}
