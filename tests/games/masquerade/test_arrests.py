import json

import pytest

from masquerade_host.games.errors import IllegalAction
from tests.games.masquerade.ball import Ball

GUARD = "heart4"


@pytest.fixture
def ball():
    ball = Ball()
    ball.kill(GUARD, "spade3")
    return ball


@pytest.mark.parametrize(
    ("by", "target", "target_after", "by_after", "board", "card"),
    [
        (GUARD, "ace1", "out", "guard", (1, 0), "assassin"),
        (GUARD, "jack1", "masked", "out", (0, 0), "magistrate"),
        (GUARD, "heart1", "guard", "out", (0, 0), "red_noble"),
        (GUARD, "spade3", "out", "out", (0, 0), "black_noble"),
        ("spade3", "ace1", "out", "guard", (1, 0), "assassin"),
        ("jack2", "ace1", "out", "masked", (1, 0), "assassin"),
        ("jack2", "jack1", "masked", "masked", (0, 0), "magistrate"),
        ("jack2", "heart1", "guard", "masked", (0, 0), "red_noble"),
        ("jack2", "spade3", "out", "masked", (0, 0), "black_noble"),
    ],
)
def test_the_arrest_table(ball, by, target, target_after, by_after, board, card):
    ball.arrest(by, target)
    assert (ball.standing(target), ball.standing(by), ball.board) == (target_after, by_after, board)
    assert (ball.shown(target), ball.shown(by)) == (card, None)


def test_an_arrested_card_is_on_show_for_ten_seconds_even_in_a_pause(ball):
    ball.arrest("jack1", "heart1")
    ball.arrest("jack1", "ace1")
    ball.host("pause")
    ball.wait(9.9)
    assert ball.shown("heart1") == "red_noble"
    assert "noble" not in json.dumps(ball.log)
    ball.wait(0.1)
    assert (ball.shown("heart1"), ball.shown("ace1")) == (None, "assassin")


def test_remember_cards_keeps_them_on_show():
    ball = Ball(remember_cards=True)
    ball.arrest("jack1", "heart1")
    ball.wait(60)
    assert ball.shown("heart1") == "red_noble"


def test_a_claim_shows_nothing_to_the_room_and_looks_the_same_to_any_card(ball):
    before = ball.public
    for by in ("jack1", "ace1", "heart2"):
        ball.accuse(by, "spade1")
        assert ball.actions(by)[2:] == [
            {"type": kind, "target": "spade1"} for kind in ("confirm_arrest", "deny_arrest")
        ]
    assert ball.public == before


def test_a_confirmation_without_the_right_looks_like_a_denial_and_only_its_sender_is_told():
    seen = []
    for by, answer in [("ace1", "confirm_arrest"), ("ace1", "deny_arrest")]:
        ball = Ball()
        ball.accuse(by, "heart1")
        ball.do(by, answer, target="heart1")
        seen.append((ball.public, ball.private("heart1"), ball.actions("heart1")))
        assert bool(ball.private(by)["notice"]) == (answer == "confirm_arrest")
    assert seen[0] == seen[1]
    assert seen[0][1]["claim"] == {"by": "ace1", "status": "denied"}


def test_a_claim_lapses_after_a_minute_even_in_a_pause(ball):
    ball.accuse("jack1", "ace1")
    ball.host("pause")
    ball.wait(59.9)
    assert ball.private("ace1")["claim"]["status"] == "pending"
    ball.wait(0.1)
    with pytest.raises(IllegalAction, match="lapsed"):
        ball.do("jack1", "confirm_arrest", target="ace1")


def test_a_second_claim_replaces_the_first(ball):
    ball.accuse("jack1", "ace1")
    ball.accuse("jack2", "ace1")
    with pytest.raises(IllegalAction):
        ball.do("jack1", "confirm_arrest", target="ace1")
    ball.do("jack2", "confirm_arrest", target="ace1")
    assert ball.board == (1, 0)


def test_a_claim_goes_when_its_target_is_killed(ball):
    ball.accuse("jack1", "heart1")
    ball.kill("heart1")
    with pytest.raises(IllegalAction):
        ball.do("jack1", "confirm_arrest", target="heart1")
    assert ball.standing("heart1") == "guard"


def test_a_magistrate_confirms_a_spree_even_after_being_killed(ball):
    targets = ("heart1", "ace1", "spade1")
    for target in targets:
        ball.accuse("jack1", target)
    ball.kill("jack1")
    for target in targets:
        ball.do("jack1", "confirm_arrest", target=target)
    assert [ball.standing(target) for target in targets] == ["guard", "out", "guard"]


def test_someone_out_for_under_a_minute_counts_as_they_stood(ball):
    ball.kill(GUARD)
    ball.wait(59)
    assert ball.public["just_out"] == [{"id": GUARD, "standing": "guard"}]
    ball.do("ace1", "arrested", by=GUARD, standing="masked", by_standing="guard")
    assert (ball.standing("ace1"), ball.standing(GUARD)) == ("out", "out")
    ball.wait(1)
    with pytest.raises(IllegalAction, match="over a minute"):
        ball.accuse(GUARD, "ace2")


@pytest.mark.parametrize(
    "report",
    [
        {"by": "heart1", "standing": "masked"},
        {"by": "nobody", "standing": "masked"},
        {"by": GUARD, "standing": "guard"},
        {"by": GUARD, "standing": "masked", "by_standing": "masked"},
        {"by": "jack1", "standing": "masked", "by_standing": "guard"},
    ],
)
def test_an_arrest_that_does_not_fit_is_refused(ball, report):
    with pytest.raises(IllegalAction):
        ball.do("heart1", "arrested", **report)


def test_the_hosts_report_is_a_claim_too_unless_on_trust(ball):
    ball.host("record_arrest", by="jack1", target="ace1", standing="masked")
    assert ball.board == (0, 0)
    ball.host("record_arrest", by="jack1", target="ace1", standing="masked", on_trust=True)
    assert ball.board == (1, 0)


def test_arrests_on_trust_follow_the_magistrate_column_and_the_unmasking_flags_those_with_no_right():
    ball = Ball(arrest_check="trust")
    ball.accuse("ace1", "heart1")
    ball.accuse("jack1", "heart2")
    assert [ball.standing(player) for player in ("ace1", "heart1", "jack1")] == ["masked", "guard", "masked"]
    assert not any("no_right" in entry for entry in ball.log)
    ball.wait(700)
    ball.host("unmask")
    assert [entry["no_right"] for entry in ball.log] == [True, False]
