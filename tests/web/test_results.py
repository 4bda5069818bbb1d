"""Recording a table game that was played with real pieces."""

import csv
import io
import json

import pytest

from masquerade_host.language.messages import because
from masquerade_host.party.errors import NotSaved
from masquerade_host.party.storage import idempotency
from tests.support.pushes import Pushes


def record(evening, game, players, winners, **more):
    sent = [{"name": each} if isinstance(each, str) else each.id for each in players]
    return evening.post(
        "/api/results", evening.host, {"game": game, "players": sent, "winners": winners} | more
    )


def undo(evening, result):
    return evening.call("DELETE", f"/api/results/{result}", evening.host)


def score(evening):
    return evening.get("/api/score", evening.host).ok()


def tally(evening, who="guests"):
    return [(each["name"], each["wins"], each["games"]) for each in score(evening)[who]]


def rows(evening, query=""):
    text = evening.get(f"/api/export.csv{query}", evening.host).content.decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text)))


def test_a_result_counts_in_the_score_and_every_export_until_it_is_undone(evening):
    ana, ben = evening.add_guests(["Ana", "Ben"])
    empty = score(evening), rows(evening), rows(evening, "?sheet=host")
    result = record(evening, "marbles", [ana, ben, "Aunt May"], [1]).ok()["id"]
    evening.restart()
    assert tally(evening) == [("Ben", 1, 1), ("Ana", 0, 1)]
    assert tally(evening, "others") == [("Aunt May", 0, 1)]
    assert score(evening)["results"] == [
        {
            "table": result,
            "game": "marbles",
            "winner": None,
            "reason": "recorded",
            "winners": ["Ben"],
            "players": [
                {"guest": ana.id, "name": "Ana", "won": False},
                {"guest": ben.id, "name": "Ben", "won": True},
                {"guest": None, "name": "Aunt May", "won": False},
            ],
        }
    ]
    assert evening.get("/api/export.json", evening.host).ok()["score"] == score(evening)
    assert [(row[0], row[5], row[9]) for row in rows(evening)[1:]] == [
        (result, "Ana", "lost"),
        (result, "Ben", "won"),
        (result, "Aunt May", "lost"),
    ]
    assert ["1", "Marbles", "Ben", "Won"] in rows(evening, "?sheet=host")
    assert ["2", "Aunt May", "0", "0", "0", "0", "1"] in rows(evening, "?sheet=host")

    assert undo(evening, result).status == undo(evening, result).status == 200
    evening.restart()
    assert (score(evening), rows(evening), rows(evening, "?sheet=host")) == empty


def test_people_off_the_list_add_up_by_name_and_keep_their_wins_when_they_join(evening):
    record(evening, "e-card", ["May", "Tom"], [0]).ok()
    record(evening, "e-card", ["tom", " MAY "], [1]).ok()
    assert (tally(evening), tally(evening, "others")) == ([], [("May", 2, 2), ("Tom", 0, 2)])
    evening.add_guests(["May"])
    assert (tally(evening), tally(evening, "others")) == ([("May", 2, 2)], [("Tom", 0, 2)])


@pytest.mark.parametrize(
    ("game", "count", "winners"), [("marbles", 4, [0, 3]), ("royal-family", 2, []), ("get-decked", 3, [])]
)
def test_teams_and_draws_are_taken_where_the_game_has_them(evening, game, count, winners):
    guests = evening.add_guests(count)
    record(evening, game, guests, winners).ok()
    assert {name for name, wins, _ in tally(evening) if wins} == {guests[place].name for place in winners}
    assert len(tally(evening)) == count


@pytest.mark.parametrize(
    ("game", "players", "winners", "why"),
    [
        ("e-card", "ABC", [0], "E-Card needs 2 players, not 3"),
        ("marbles", "A", [0], "Marbles needs 2 to 4 players, not 1"),
        ("e-card", "AB", [], "cannot end in a draw"),
        ("marbles", "AB", [], "cannot end in a draw"),
        ("get-decked", "ABCD", [0, 1], "only one winner"),
        ("marbles", "ABC", [0, 1], "in teams needs 4 players"),
        ("marbles", "ABCD", [0, 1, 2], "a team of 2"),
        ("marbles", "ABCD", [1, 1], "each winner once"),
        ("e-card", "AB", [2], "from 0 to 1"),
        ("e-card", "AB", [-1], "from 0 to 1"),
        ("e-card", "Aa", [0], "among the players twice"),
        ("e-card", "A ", [0], "The name is empty"),
        ("masquerade", "ABCDE", [0], "played in the room"),
        ("chess", "AB", [0], "no such game"),
    ],
)
def test_what_the_game_cannot_end_in_is_refused_with_the_reason(evening, game, players, winners, why):
    reply = record(evening, game, players, winners)
    assert (reply.status, why in reply.message) == (400, True), reply.message
    assert score(evening)["results"] == []


def test_a_guest_plays_once_and_must_be_on_the_list(evening):
    ana, gone = evening.add_guests(["Ana", "Ben"])
    evening.call("DELETE", f"/api/guests/{gone.id}", evening.host).ok()
    assert [record(evening, "e-card", [ana, other], [0]).status for other in (ana, "ana", gone)] == [
        400,
        400,
        404,
    ]


def test_a_request_sent_again_is_one_result_even_after_a_restart_or_an_undo(evening):
    first = record(evening, "e-card", "AB", [0], request_id="1").ok()
    evening.restart()
    assert record(evening, "e-card", "AB", [0], request_id="1").ok() == first
    assert len(score(evening)["results"]) == 1
    undo(evening, first["id"]).ok()
    assert record(evening, "e-card", "AB", [0], request_id="1").ok() == first
    assert score(evening)["results"] == []


def test_results_and_tables_never_share_a_number_and_a_stale_undo_takes_nothing_else(evening):
    guests = evening.add_guests(2)
    playing = evening.open_table("e-card", guests)
    kept, undone = (record(evening, "e-card", guests, [0]).ok()["id"] for _ in range(2))
    undo(evening, undone).ok()
    evening.restart()
    later = record(evening, "e-card", guests, [1]).ok()["id"]
    opened = evening.open_table("e-card", guests)
    for table in (playing, opened):
        evening.act(table, guests[0], "resign").ok()
    undo(evening, undone).ok()
    assert [undo(evening, other).status for other in (playing, f"r{playing[1:]}", "r99", "r")] == [404] * 4
    assert [result["table"] for result in score(evening)["results"]] == [playing, kept, later, opened]


def test_another_partys_result_is_neither_counted_nor_undone_nor_overwritten(evening):
    old = record(evening, "e-card", "AB", [0]).ok()["id"]
    evening.post("/api/parties", evening.host).ok()
    assert (score(evening)["results"], undo(evening, old).status) == ([], 404)
    record(evening, "e-card", "CD", [0]).ok()
    evening.post("/api/parties/p1/open", evening.host).ok()
    assert [result["winners"] for result in score(evening)["results"]] == [["A"]]


def test_screens_are_told_of_each_change_and_a_restart_keeps_the_count(evening):
    pushes, heard = Pushes(evening.context), []
    pushes.connect(evening.code, heard)
    pushes.flush()
    result = record(evening, "e-card", "AB", [0]).ok()["id"]
    for _ in range(2):
        pushes.flush()
        undo(evening, result).ok()
    pushes.flush()
    assert [json.loads(text)["result_changes"] for event, text in heard if event == "party"] == [0, 1, 2]
    evening.restart()
    assert evening.party()["result_changes"] == 2


def test_a_result_whose_receipt_cannot_be_saved_leaves_no_trace(evening, monkeypatch):
    def full_disk(answer):
        raise NotSaved(because("disk_full", "The disk is full."))

    with monkeypatch.context() as patch:
        patch.setattr(idempotency, "json", type("Json", (), {"loads": json.loads, "dumps": full_disk}))
        assert record(evening, "e-card", "AB", [0], request_id="1").status == 507
    assert (score(evening)["results"], evening.party()["result_changes"]) == ([], 0)
