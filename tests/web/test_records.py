"""What a round leaves on record: its number, the host's corrections, the desk's notices and the sheets."""

import csv
import json

import pytest

from masquerade_host.runtime.timers import Timers
from tests.support.pushes import Pushes


@pytest.fixture
def guests(evening):
    return evening.add_guests(["=1+1", *(f"Guest {letter}" for letter in "ABCDEFGHIJK")])


@pytest.mark.parametrize("way_out", ["remove", "record_kill"])
def test_a_void_cannot_bring_back_a_guest_who_is_off_the_list(evening, guests, way_out):
    table = evening.deal(guests)
    ace = evening.cards(table, guests)["assassin"][0]
    fields = {"player": ace} if way_out == "remove" else {"victim": ace, "standing": "masked"}
    evening.act(table, evening.host, way_out, **fields).ok()
    evening.call("DELETE", f"/api/guests/{ace.id}", evening.host).ok()
    before = evening.view(table)
    refusal = evening.act(table, evening.host, "void", entry="1")
    assert refusal.status == 409
    assert ace.name in refusal.message and "guest list" in refusal.message
    assert evening.view(table) == before


def test_an_abandoned_round_uses_up_neither_a_number_nor_an_opening(evening, guests):
    seen = []
    for ending in ("abandon", "unmask", "abandon", "abandon", "unmask", "abandon"):
        advised = evening.get("/api/deal?players=12", evening.host).json["opening"]
        table = evening.deal(guests)
        public = evening.view(table)["public"]
        assert public["options"]["opening"] == advised
        seen.append((public["number"], advised))
        for jack in evening.cards(table, guests)["magistrate"]:
            evening.act(table, jack, "killed", standing="masked").ok()
        evening.act(table, evening.host, ending).ok()
        evening.restart()
    assert seen == [(1, True), (1, True), (2, True), (2, True), (2, True), (3, False)]


def sit(evening, guest):
    return evening.post("/api/desk", evening.code, {"guest": guest.id, "seal": guest.seal}).ok()["token"]


@pytest.mark.parametrize("answer", ["confirm_arrest", "deny_arrest"])
@pytest.mark.parametrize("card", ["magistrate", "assassin"])
def test_an_answer_at_the_desk_is_announced_whatever_it_is_and_whoever_gives_it(
    evening, guests, card, answer
):
    table = evening.deal(guests)
    cards = evening.cards(table, guests)
    named, prober = cards[card][0], cards["red_noble"][0]
    evening.act(table, prober, "arrested", by=named, standing="masked").ok()
    evening.act(table, sit(evening, named), answer, target=prober).ok()
    notices = [(notice["kind"], notice["guest"]) for notice in evening.party()["notices"]]
    assert notices == [("desk_answer", named.id)]


def test_the_desk_is_not_told_that_a_yes_on_the_phone_had_no_right(evening, guests):
    table = evening.deal(guests)
    named, prober = evening.cards(table, guests)["red_noble"][:2]
    evening.act(table, prober, "arrested", by=named, standing="masked").ok()
    evening.act(table, named, "confirm_arrest", target=prober).ok()
    assert evening.view(table, named)["private"]["notice"]
    assert evening.view(table, named)["private"]["notice_code"] == "no_right_to_arrest"
    assert evening.view(table, sit(evening, named))["private"] == dict.fromkeys(("card", "claim", "notice"))
    assert evening.party()["notices"] == []


def test_a_stall_across_the_end_of_a_grace_costs_no_time_and_does_not_pause(evening, guests):
    table = evening.deal(guests[:6], opening=False, game_seconds=1, grace_seconds=3)
    (jack,) = evening.cards(table, guests[:6])["magistrate"]
    timers = Timers(evening.parties)
    pushes, heard = Pushes(evening.context), []
    pushes.connect(evening.code, heard)
    for gap in (0.5, 0.5, 1, 3.5):
        heard.clear()
        evening.monotonic += gap
        evening.wall += gap
        timers.step()
        pushes.flush()
    # The TV has counted on by itself, so it must be told.
    ((_, pushed),) = heard
    public = json.loads(pushed)["public"]
    assert (public["phase"], public["clock"]) == ("grace", {"remaining_ms": 2000, "running": True})
    evening.act(table, jack, "killed", standing="masked").ok()
    assert evening.view(table)["public"]["result"]["winner"] == "black"


@pytest.fixture
def cards(evening, guests):
    """Of the middle one of three rounds: one abandoned, one won by black, and one in play."""
    evening.act(evening.deal(guests), evening.host, "abandon").ok()
    table = evening.deal(guests)
    cards = evening.cards(table, guests)
    guard = cards["red_noble"][-1]
    evening.act(table, guard, "killed", standing="masked").ok()
    evening.wait(65)
    evening.act(table, cards["magistrate"][0], "arrested", by=guard, standing="masked").ok()
    for jack in cards["magistrate"]:
        evening.act(table, jack, "killed", standing="masked").ok()
    evening.act(table, evening.host, "unmask").ok()
    game = evening.open_table("e-card", guests[1:3])
    evening.act(game, guests[1], "resign").ok()
    evening.deal(guests)
    return cards


def download(evening, path):
    return evening.get(path, evening.host).content.decode("utf-8-sig").splitlines()


def test_the_csv_keeps_its_columns_and_marks_an_abandoned_round(evening, cards):
    rows = list(csv.DictReader(download(evening, "/api/export.csv")))
    assert ",".join(rows[0]) == "table,game,round,row,seconds,guest,by,card,standing,outcome,phase"
    assert {row["row"] for row in rows} == {"player", "kill", "arrest", "result"}
    assert {(row["round"], row["phase"]) for row in rows} == {
        ("1", "abandoned"),
        ("1", "unmasked"),
        ("2", "opening"),
        ("", ""),
    }


def test_the_hosts_sheet_has_the_score_and_the_rounds_in_plain_words(evening, guests, cards):
    lines = download(evening, "/api/export.csv?sheet=host")
    rows = list(csv.reader(lines))

    def cell(guest):
        return guest.name.replace("=", "'=")

    heading = rows.index(["The night's score"])
    assert rows[heading + 1][:3] == ["Place", "Guest", "Wins"]
    score = evening.get("/api/score", evening.host).json["guests"]
    wins = [guest["wins"] for guest in score]
    assert [row[:3] for row in rows[heading + 2 :][:12]] == [
        [str(wins.index(guest["wins"]) + 1), guest["name"].replace("=", "'="), str(guest["wins"])]
        for guest in score
    ]
    guard, jack = cards["red_noble"][-1], cards["magistrate"][0]
    for row in (
        ["Abandoned round", "12", "Abandoned, so it does not count"],
        ["Round 1", "12", "Black won: every magistrate was dead"],
        ["Round 2", "12", "Still in play"],
        ["Round 1", cell(guard), "Red noble", "Out", "Lost"],
        ["Round 1", "1 min 5 s", cell(jack), "Was arrested", cell(guard), "Masked"],
        ["Round 2", cell(jack), "Not shown", "Masked", ""],
        ["1", "E-Card", guests[2].name, "Won"],
    ):
        assert row in rows
    assert not any("_" in line for line in lines)
    assert evening.get("/api/export.csv?sheet=other", evening.host).status == 400
