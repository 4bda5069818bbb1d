import pytest

from tests.games.marbles.table import Table

ALL_IN = ["L1", "L2", "L3", "L4"]


@pytest.mark.parametrize(
    ("card", "end", "starts", "again"),
    [
        ("A", 21, True, True),
        ("2", 22, False, False),
        ("3", 23, False, False),
        ("4", 16, False, False),
        ("5", 25, False, False),
        ("6", 26, True, True),
        ("7", 27, False, False),
        ("8", 28, False, False),
        ("9", 29, False, False),
        ("10", 30, False, False),
        ("J", 21, False, True),
        ("Q", 21, False, True),
        ("K", 21, False, True),
        ("joker", 21, True, True),
    ],
)
def test_each_card_has_its_power(card, end, starts, again):
    table = Table(card, [20])
    assert table.moves() == {f"20>{end}"} | ({"home>0"} if starts else set())
    table.play("home>0") if starts else table.wait()
    assert table.turn["seat"] == (0 if again else 1)


def test_an_own_marble_on_the_start_blocks_it_even_with_start_kills():
    assert Table("A", [0], start_kills=True).moves() == {"0>1"}


def test_other_colours_and_partners_are_passed_freely():
    table = Table("3", [10], [11], [12], teams=True)
    table.wait()
    assert [table.holes(seat) for seat in range(3)] == [[13], [11], [12]]


def test_a_marble_passes_other_lanes_and_makes_no_extra_lap():
    assert Table("3", [11]).moves() == {"11>14"}
    assert Table("5", [54]).moves() == set()


def test_a_marble_backed_onto_the_last_hole_has_missed_the_turn_in():
    table = Table("4 2", [3])
    table.wait()
    table.come_round()
    assert table.moves() == {"55>1"}


def test_a_four_never_rides_and_never_leaves_the_lane():
    assert Table("4", [19, "L1"], ready=[0]).moves() == {"19>15"}


def test_a_four_that_ends_on_a_corner_earns_the_ride():
    table = Table("4", [9])
    table.wait()
    assert table.ready() == {5}


def test_the_right_to_ride_outlasts_the_other_players_cards():
    table = Table("3 2", [2])
    table.wait()
    table.come_round()
    assert "5>33" in table.moves()


def test_the_right_to_ride_lapses_when_the_next_card_goes_elsewhere():
    table = Table("Q 2", [5, 25], ready=[0])
    table.play("25>26")
    assert table.moves() == {"5>7", "26>28"}


def test_a_card_with_no_move_uses_up_the_right_to_ride():
    table = Table("10", [33, 40, 47, "L1"], ready=[0])
    assert (table.moves(), table.ready()) == (set(), {33})
    table.wait()
    assert table.ready() == set()


def test_own_marbles_block_hops_but_not_from_between_the_corners():
    assert Table("3", [5, 33, 12], ready=[0]).moves() == {"5>8", "5>21", "33>36", "12>15"}


def test_a_marble_must_leave_the_fast_track_at_its_own_corner():
    assert Table("3", [33], ready=[0]).moves() == {"33>36", "33>49"}


def test_a_marble_that_walks_onto_a_corner_cannot_ride_on_that_card():
    assert Table("3", [4]).moves() == {"4>7"}


def test_one_step_from_a_corner_enters_the_bulls_eye_without_the_right_to_ride():
    assert Table("K", [19]).moves() == {"19>20", "19>*"}


def test_the_bulls_eye_is_compulsory_when_it_is_the_only_move():
    table = Table("10", [38, 48, "L1"])
    table.wait()
    assert table.holes(0) == ["*", 48, "L1"]


def test_an_own_marble_in_the_bulls_eye_blocks_it():
    assert Table("2", [4, "*"]).moves() == {"4>6"}


def test_a_seven_splits_every_way_in_either_order():
    splits = {f"8>{8 + n} 22>{29 - n}" for n in range(1, 7)}
    reversed_splits = {" ".join(split.split()[::-1]) for split in splits}
    assert Table("7", [8, 22]).moves() == {"8>15", "22>29"} | splits | reversed_splits


def test_the_first_part_of_a_seven_can_clear_the_way_for_the_second():
    moves = Table("7", [8, 9]).moves()
    assert "9>13 8>11" in moves
    assert not any(move.startswith("8>") for move in moves)


def test_both_parts_of_a_seven_kill():
    table = Table("7", [8, 22], [10, 27])
    events = table.play("8>10 22>27")
    assert [event["kind"] for event in events] == ["move", "kill", "move", "kill"]
    assert table.holes(1) == []


def test_a_part_of_a_seven_may_ride_or_enter_the_bulls_eye():
    assert {"22>26 5>47", "5>* 22>28"} <= Table("7", [5, 22], ready=[0]).moves()


def test_there_is_no_partial_seven_even_to_win():
    assert Table("7", [54, "L2", "L3", "L4"]).moves() == set()


def test_a_seven_may_be_shared_with_a_partner_but_not_given_away():
    moves = Table("7", [8], [], [36, 43], teams=True).moves()
    assert {"8>9 36>42", "36>42 8>9"} <= moves
    assert all("8>" in move for move in moves)
    assert Table("7", [8], [], [36]).moves() == {"8>15"}


def test_a_partner_killed_by_the_first_part_cannot_take_the_second():
    assert not any(move.startswith("8>10") for move in Table("7", [8], [], [10], teams=True).moves())


def test_a_finished_player_splits_and_swaps_with_the_partners_marbles():
    assert "36>37 43>49" in Table("7", ALL_IN, [], [36, 43], teams=True).moves()
    assert Table("J", ALL_IN, [10], [36], teams=True).moves() == {"36>37", "36x10"}


def test_a_jack_swaps_with_a_partner_and_into_or_out_of_the_bulls_eye():
    assert Table("J", [2], ["*"], [30], teams=True).moves() == {"2>3", "2x*", "2x30"}
    assert Table("J", ["*", "L4"], [30]).moves() == {"*>47", "*x30"}


def test_a_swap_earns_the_ride_for_both_marbles():
    table = Table("J", [19], [33])
    table.play("19x33")
    assert table.ready() == {19, 33}


def test_a_killed_marble_loses_the_right_to_ride():
    table = Table("2", [45], [47], ready=[4])
    table.wait()
    assert table.ready() == set()


@pytest.mark.parametrize(
    ("card", "marbles", "reasons"),
    [
        ("3", [[10, 12, "*"]], {10: "blocked", "*": "needs_face_card", "home": "needs_start_card"}),
        ("6", [[54, "L4"], [0]], {54: "overshoots", "L4": "arrived", "home": "start_taken"}),
        ("4", [["L1"]], {"L1": "forward_only", "home": "needs_start_card"}),
        ("K", [["*", 47]], {"*": "blocked", "home": "needs_start_card"}),
        ("A", [[]], {}),
    ],
)
def test_the_view_says_why_a_marble_cannot_move(card, marbles, reasons):
    assert Table(card, *marbles).stuck() == reasons
