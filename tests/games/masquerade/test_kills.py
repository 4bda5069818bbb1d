import pytest

from masquerade_host.games.errors import IllegalAction, NotYours
from tests.games.masquerade.ball import Ball


@pytest.mark.parametrize(
    ("deaths", "standing", "shown", "board"),
    [
        (["heart1"], "guard", None, (0, 0)),
        (["spade1"], "guard", None, (0, 0)),
        (["heart1", "heart1"], "out", None, (0, 0)),
        (["jack1"], "out", "magistrate", (0, 1)),
        (["ace1"], "out", "assassin", (1, 0)),
    ],
)
@pytest.mark.parametrize("reporter", ["victim", "host"])
def test_the_kill_table(deaths, standing, shown, board, reporter):
    ball = Ball()
    for victim in deaths:
        if reporter == "host":
            ball.host("record_kill", victim=victim, standing=ball.standing(victim))
        else:
            ball.kill(victim)
    assert (ball.standing(victim), ball.shown(victim), ball.board) == (standing, shown, board)
    assert ball.log[-1]["card"] == shown


@pytest.mark.parametrize(("choice", "shown"), [("show_card", "black_noble"), ("keep_card", None)])
def test_a_killed_guard_is_asked_once_whether_to_show_their_card(choice, shown):
    ball = Ball()
    ball.kill("spade1", "spade1")
    assert ball.actions("spade1") == [{"type": "show_card"}, {"type": "keep_card"}]
    ball.do("spade1", choice)
    ball.wait(120)
    assert ball.shown("spade1") == shown
    with pytest.raises(IllegalAction, match="asked once"):
        ball.do("spade1", "show_card")


def test_nobody_else_shows_their_card_by_choice():
    ball = Ball()
    ball.kill("heart1", "heart2")
    ball.arrest("heart2", "spade1")
    for player in ("ace1", "heart1", "heart2"):
        with pytest.raises(IllegalAction):
            ball.do(player, "show_card")


def test_one_death_reported_twice_makes_a_guard_and_no_more():
    ball = Ball()
    ball.kill("heart1")
    with pytest.raises(IllegalAction, match="already be recorded"):
        ball.host("record_kill", victim="heart1", standing="masked")
    assert ball.standing("heart1") == "guard"


def test_nothing_is_reported_before_the_start():
    ball = Ball(start=False)
    with pytest.raises(IllegalAction, match="not started"):
        ball.kill("heart1")
    assert ball.actions("heart1") == [{"type": "look"}]


def test_nobody_turns_another_players_card_from_a_phone():
    with pytest.raises(NotYours):
        Ball().do("ace1", "record_kill", victim="jack1", standing="masked")


def test_every_masked_player_is_offered_the_same():
    ball = Ball()
    assert all(ball.actions(player) == ball.actions("ace1") for player in ("jack1", "spade1", "heart1"))
