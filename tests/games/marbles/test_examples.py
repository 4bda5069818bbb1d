"""Twelve positions, each with every legal outcome. Seat 0 moves."""

from tests.games.marbles.table import Table


def test_a_four_from_the_start_backs_up_to_the_lane():
    for card, moves in {"3": {"52>L1"}, "6": {"52>L4", "home>0"}, "8": set()}.items():
        table = Table(f"4 {card}", [0])
        table.wait()
        assert table.holes(0) == [52]
        table.come_round()
        assert table.moves() == moves


def test_another_colour_on_the_start_stops_an_ace_which_still_draws_again():
    table = Table("A 2", [], [0])
    assert table.moves() == set()
    assert [event["kind"] for event in table.wait()] == ["no_move"]
    assert (table.turn["seat"], table.turn["card"]["rank"]) == (0, "2")


def test_with_start_kills_the_ace_starts_and_kills():
    table = Table("A", [], [0], start_kills=True)
    table.wait()
    assert (table.holes(0), table.holes(1)) == ([0], [])


def test_a_marble_cannot_pass_its_own_colour_in_either_direction():
    assert Table("3", [10, 12]).moves() == {"12>15"}
    assert Table("4", [10, 12]).moves() == {"10>6"}


def test_a_ready_marble_may_leave_the_fast_track_at_any_corner():
    assert Table("5", [5], ready=[0]).moves() == {"5>10", "5>23", "5>36", "5>49"}
    assert Table("5", [5]).moves() == {"5>10"}


def test_a_ride_kills_only_where_it_stops_and_is_ready_again():
    table = Table("2", [5], [19, 33], ready=[0])
    assert table.moves() == {"5>7", "5>20", "5>*", "5>33"}
    table.play("5>33")
    assert (table.holes(1), table.ready()) == ([19], {33})


def test_the_bulls_eye_is_one_step_past_any_corner_even_backward():
    table = Table("5", [1], ["*"])
    assert table.moves() == {"1>6", "1>*"}
    table.play("1>*")
    assert (table.holes(0), table.holes(1)) == (["*"], [])
    assert Table("4", [8], ["*"]).moves() == {"8>4", "8>*"}
    assert Table("5", [43], ["*"]).moves() == {"43>48", "43>*"}


def test_only_a_face_card_leaves_the_bulls_eye_and_only_for_the_own_corner():
    table = Table("Q", ["*"], [47])
    table.wait()
    assert (table.holes(0), table.holes(1)) == ([47], [])
    assert Table("joker", ["*"], [47]).moves() == {"home>0"}
    assert Table("K", ["*", 47]).moves() == {"47>48"}


def test_the_lane_takes_an_exact_count_with_no_jumping():
    assert Table("2", [53, "L2"]).moves() == {"53>L1", "L2>L4"}
    assert Table("3", [53, "L2"]).moves() == set()
    table = Table("4", [53, "L2"])
    table.wait()
    assert table.holes(0) == [49, "L2"]


def test_a_jack_swaps_with_the_track_but_not_with_a_lane():
    table = Table("J", [2], [53, "L1"])
    assert table.moves() == {"2>3", "2x53"}
    table.play("2x53")
    assert (table.holes(0), table.holes(1)) == ([53], [2, "L1"])


def test_a_forced_move_kills_a_partner():
    table = Table("3", [10], [], [13], teams=True)
    table.wait()
    assert (table.holes(0), table.holes(2)) == ([13], [])


def test_a_finished_player_moves_the_partner_into_the_partners_lane():
    table = Table("2", ["L1", "L2", "L3", "L4"], [], [25], teams=True)
    assert table.turn["plays_for"] == 2
    table.wait()
    assert table.holes(2) == ["L1"]


def test_a_queen_on_the_fast_track_walks_hops_or_enters_and_draws_again():
    table = Table("Q 2", [5], ready=[0])
    assert table.moves() == {"5>6", "5>19", "5>*"}
    table.play("5>19")
    assert (table.ready(), table.turn["seat"]) == ({19}, 0)
