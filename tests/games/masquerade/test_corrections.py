import pytest

from masquerade_host.games.errors import IllegalAction
from tests.games.masquerade.ball import SMALL, Ball


def test_a_void_takes_later_entries_with_the_same_players_and_says_whose_card_was_seen():
    ball = Ball()
    ball.kill("heart1", "spade1")
    ball.arrest("heart1", "heart2")
    ball.arrest("heart2", "ace1")
    ball.host("void", entry="1")
    assert [entry["id"] for entry in ball.log[-1]["voided"]] == ["1", "3", "4"]
    assert ball.log[-1]["seen"] == ["heart2", "ace1"]
    assert [entry["kind"] for entry in ball.log] == ["kill", "void"]
    assert [p["id"] for p in ball.public["players"] if p["standing"] != "masked" or p["card"]] == ["spade1"]
    assert (ball.board, ball.public["just_out"]) == ((0, 0), [])


def test_a_void_is_stale_if_more_goes_with_it_than_the_host_saw():
    ball = Ball()
    ball.kill("heart1", "heart1")
    with pytest.raises(IllegalAction, match="has changed"):
        ball.host("void", entry="1", entries=["1"])


def test_an_entry_is_voided_once_and_a_void_not_at_all():
    ball = Ball()
    ball.kill("heart1")
    ball.void_last()
    for entry in ("1", "2"):
        with pytest.raises(IllegalAction):
            ball.host("void", entry=entry)


def test_a_void_does_not_rewind_the_clock():
    ball = Ball(opening=True)
    ball.kill("heart1")
    ball.wait(50)
    ball.kill("heart2")
    ball.host("void", entry="1")
    assert (ball.phase, ball.clock) == ("ball", (550, "running"))


@pytest.mark.parametrize(("killed_at", "left"), [(60, 120), (170, 30), (195, 30)])
def test_the_opening_returns_for_thirty_seconds_or_more_if_its_kill_is_voided(killed_at, left):
    ball = Ball(opening=True)
    ball.wait(killed_at)
    ball.kill("heart1")
    ball.wait(40)
    ball.void_last()
    assert (ball.phase, ball.clock) == ("opening", (left, "running"))


def test_a_round_reopened_by_a_void_is_paused():
    ball = Ball(SMALL)
    ball.wait(100)
    ball.kill("jack1")
    ball.wait(50)
    ball.void_last()
    assert (ball.phase, ball.result, ball.clock) == ("ball", None, (500, "stopped"))


def test_voiding_a_late_death_gives_midnight_back():
    ball = Ball(SMALL)
    ball.wait(700)
    ball.host("record_kill", victim="jack1", standing="masked")
    ball.void_last()
    assert ball.result == ("red", "midnight")


def test_voiding_the_last_arrest_ends_the_last_breath():
    ball = Ball(SMALL)
    ball.arrest("jack1", "ace1")
    ball.arrest("jack1", "ace2")
    ball.void_last()
    assert (ball.phase, ball.clock) == ("ball", (600, "running"))


@pytest.mark.parametrize(
    ("leaver", "shown", "board"),
    [("ace1", "assassin", (1, 0)), ("jack1", "magistrate", (0, 1)), ("heart1", None, (0, 0))],
)
def test_a_leaver_is_out_and_only_an_ace_or_a_jack_is_shown(leaver, shown, board):
    ball = Ball()
    ball.host("remove", player=leaver)
    assert (ball.standing(leaver), ball.shown(leaver), ball.board) == ("out", shown, board)


def test_a_latecomer_is_known_to_be_a_noble_but_their_team_is_random_and_hidden():
    ball = Ball()
    dealt, late = ball.public["dealt"], [f"late{number}" for number in range(12)]
    for player in late:
        ball.host("admit", player=player)
    assert {ball.private(player)["card"] for player in late} == {"red_noble", "black_noble"}
    assert (ball.log[-1]["kind"], ball.shown(late[-1]), ball.public["dealt"]) == ("admit", None, dealt)
    with pytest.raises(IllegalAction, match="already"):
        ball.host("admit", player="late0")
    ball.void_last()
    assert ball.public["players"][-1]["id"] == late[-2]


def test_no_death_is_recorded_in_a_round_that_a_leaver_decided_before_the_start():
    ball = Ball(SMALL, start=False, opening=True)
    ball.host("remove", player="jack1")
    with pytest.raises(IllegalAction, match="not started"):
        ball.host("record_kill", victim="heart1", standing="masked")
    ball.void_last()
    assert ball.phase == "dealt"
