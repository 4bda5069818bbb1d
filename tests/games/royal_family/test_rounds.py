"""Flops, jokers, turn order, drawing and the end of the game."""

from random import Random

import pytest

from masquerade_host.games.errors import IllegalAction, Malformed, NotYours
from masquerade_host.games.protocol import Seating
from masquerade_host.games.royal_family.cards import BLACK, RED
from masquerade_host.games.royal_family.game import GAME
from masquerade_host.games.royal_family.state import Options
from tests.games.royal_family.table import Table


def test_a_game_opens_with_one_flop_from_fifty_cards_and_the_primaries_active():
    state, _ = GAME.setup(Seating(["a", "b"]), Options(), Random(1))
    public = GAME.public_view(state)
    assert [len(pile) for pile in public["piles"]] == [1, 1, 1]
    assert public["deck_size"] + len(public["discard"]) + state.joker_aside == 47
    assert [c["suit"] for c in public["castles"] if c["status"] == "active"] == ["spades", "hearts"]


@pytest.mark.parametrize(
    ("deck", "age", "order", "discard"),
    [
        ("5H 9D KS", "uprising", [BLACK, RED, BLACK], []),
        ("5H joker 9D KS", "oppression", [RED, BLACK, RED], []),
        ("joker 3S joker 4C 8S", "uprising", [RED, BLACK, RED], ["joker", "joker"]),
        ("3S 4C joker joker 8H", "uprising", [RED, BLACK, RED], ["joker", "joker"]),
    ],
)
def test_the_minority_leads_in_uprising_and_the_majority_in_oppression(deck, age, order, discard):
    table = Table(deck)
    table.flop()
    assert (table.state.age, table.state.order, table.state.discard) == (age, order, discard)


def test_a_flop_covers_the_piles_and_taking_a_card_uncovers_the_next():
    table = Table("3H 6S 9C", piles=["KS", "", "4D 7C"])
    table.flop()
    assert table.state.piles == [["KS", "3H"], ["6S"], ["4D", "7C", "9C"]]
    assert table.state.mover == RED
    table.do("take", pile=0)
    assert table.state.piles[0] == ["KS"]


def test_a_short_deck_is_shuffled_with_field_and_discard_while_the_joker_aside_stays():
    table = Table("3H 6S", piles=["KS 4D", "5D", "7C"], short=True, oppression=True)
    assert [event["kind"] for event in table.flop()] == ["reshuffle", "flop"]
    state = table.state
    assert ([len(pile) for pile in state.piles], state.discard, state.age) == ([1, 1, 1], [], "oppression")
    assert (len(state.deck), state.deck.count("joker")) == (46, 1)


def test_a_joker_turns_the_age_even_if_the_flop_then_restarts():
    table = Table("3H joker 6S", short=True)
    # With the other joker out of the way, the new flop cannot turn the Age back.
    table.state.discard.remove("joker")
    table.state.removed.append("joker")
    assert [event["kind"] for event in table.flop()] == ["joker", "reshuffle", "flop"]
    assert table.state.age == "oppression"


def test_a_joker_from_the_deck_turns_the_age_but_not_the_order_and_the_player_draws_again():
    table = Table("joker", piles=["5H", "9D", "KS"], oppression=True)
    table.do("draw")
    assert (table.state.age, table.state.discard) == ("uprising", ["joker", "joker"])
    assert (table.state.order, table.state.turn, table.choices) == ([BLACK, RED, BLACK], 0, {"draw", "take"})


def test_an_empty_deck_waits_for_the_next_flop_and_an_empty_pile_gives_nothing():
    table = Table(piles=["5H", "", "KS"], short=True)
    table.refuses("deck is empty", "draw")
    table.refuses("pile is empty", "take", pile=1)
    assert [entry["type"] for entry in GAME.private_view(table.state, BLACK)["blocked"]] == ["draw", "take"]


def test_a_card_may_go_back_where_it_came_from_or_on_an_empty_pile():
    table = Table(piles=["5H 3S", "", "KS"])
    for pile in (0, 1):
        table.do("take", pile=0)
        table.do("field", pile=pile)
    assert table.state.piles == [["5H"], ["3S"], ["KS"]]


def pass_a_round(table):
    movers = []
    for _ in range(3):
        movers.append(table.state.mover)
        table.do("take", pile=0)
        table.do("field", pile=0)
    return movers


def test_a_round_is_three_turns_and_then_a_flop():
    table = Table("3H 6S 9C", piles=["5H", "9D", "KS"])
    assert pass_a_round(table) == [BLACK, RED, BLACK]
    assert (table.state.round, table.state.mover, GAME.turns(table.state)) == (2, RED, 4)


@pytest.mark.parametrize(("dealt", "winners"), [([9, 4], [BLACK]), ([0, 3], [RED]), ([5, 5], [])])
def test_after_150_rounds_more_damage_wins_and_level_is_a_draw(dealt, winners):
    table = Table(piles=["5H", "9D", "KS"])
    table.state.round, table.state.damage_dealt = 149, dealt
    pass_a_round(table)
    assert table.result is None
    pass_a_round(table)
    assert table.result == {"winners": winners, "reason": "round_limit"}


def test_a_move_out_of_turn_out_of_date_or_out_of_range_is_refused():
    state = Table(piles=["5H", "9D", "KS"]).state
    with pytest.raises(IllegalAction, match="opponent's turn"):
        GAME.apply(state, RED, GAME.parse_action({"type": "draw", "step": 0}), 0, Random(0))
    with pytest.raises(IllegalAction, match="moved on"):
        GAME.apply(state, BLACK, GAME.parse_action({"type": "draw", "step": 7}), 0, Random(0))
    with pytest.raises(NotYours):
        GAME.apply(state, "host", GAME.parse_action({"type": "draw", "step": 0}), 0, Random(0))
    with pytest.raises(Malformed, match="pile"):
        GAME.parse_action({"type": "take", "step": 0, "pile": -1})
