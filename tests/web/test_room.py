"""The games room, with E-Card standing for any game."""

import pytest

from tests.support.server import until


@pytest.fixture
def guests(evening):
    return evening.add_guests(["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"])


def status(evening, table):
    return evening.view(table)["public"]["status"]


def move(evening, table, who):
    return evening.act(table, who, **evening.view(table, who)["actions"][0])


def test_a_guest_opens_a_table_and_it_starts_when_the_last_seat_is_taken(evening, guests):
    ana, ben, cy = guests[:3]
    table = evening.open_table("e-card", [ana, None], who=ana)
    assert (status(evening, table), evening.view(table, ana)["actions"]) == ("open", [])
    assert evening.act(table, ana, "sit").status == 409
    evening.act(table, ben, "sit").ok()
    assert evening.act(table, cy, "sit").status == 409
    assert status(evening, table) == "playing"
    assert evening.view(table, cy)["private"] is None
    move(evening, table, ben).ok()


def test_a_guest_seats_only_themselves_and_the_host_seats_anyone(evening, guests):
    sent = {"game": "e-card", "seats": [guests[0].id, guests[1].id]}
    assert evening.post("/api/tables", guests[0], sent).status == 403
    assert evening.post("/api/tables", evening.host, sent).status == 201
    assert evening.post("/api/tables", evening.host, sent | {"seats": [guests[0].id] * 2}).status == 400


def test_a_table_that_its_last_player_leaves_is_closed(evening, guests):
    table = evening.open_table("e-card", [guests[0], None], who=guests[0])
    evening.act(table, guests[0], "stand").ok()
    assert evening.party()["tables"] == []


def test_only_the_host_closes_a_game_that_other_people_are_in(evening, guests):
    table = evening.open_table("e-card", guests[:2])
    action = evening.view(table, guests[0])["actions"][0]
    assert evening.act(table, guests[0], "close").status == 403
    evening.act(table, evening.host, "close").ok()
    assert evening.act(table, guests[0], **action).status == 409


def test_a_deal_calls_seated_guests_back_and_their_table_waits_with_its_clock(evening, guests):
    called = evening.open_table("e-card", guests[:2])
    spared = evening.open_table("e-card", [guests[6], {"bot": "easy"}])
    for guest in guests[:2]:
        move(evening, called, guest).ok()
    evening.deal(guests[1:6])
    held = evening.view(called)
    evening.wait(30)
    evening.restart()
    assert (status(evening, called), status(evening, spared)) == ("waiting", "playing")
    assert evening.view(called) == held and held["public"]["last_reveal"] is None
    evening.act(called, guests[0], "carry_on").ok()
    evening.wait(10)
    assert evening.view(called)["public"]["last_reveal"]


def test_the_tv_takes_a_table_only_when_no_round_is_under_way(evening, guests):
    show = {"scene": "table", "table": evening.open_table("e-card", guests[:2])}
    evening.call("PUT", "/api/tv", evening.host, show).ok()
    evening.deal(guests)
    assert evening.party()["tv"]["scene"] == "auto"
    assert evening.call("PUT", "/api/tv", evening.host, show).status == 409


@pytest.mark.parametrize("kind", ["hand_to_bot", "resign"])
def test_the_others_can_act_for_someone_who_has_kept_the_table_waiting(evening, guests, kind):
    ana, ben, cy = guests[:3]
    table = evening.open_table("e-card", [ana, ben])
    move(evening, table, ana).ok()
    assert "seconds" in evening.act(table, ana, kind, seat=1).message
    evening.wait(46)
    assert evening.act(table, cy, kind, seat=1).status == 403
    assert evening.act(table, ben, kind, seat=0).status == 409
    evening.act(table, ana, kind, seat=1).ok()


def test_a_seat_handed_to_a_bot_can_be_taken_back(evening, guests):
    table = evening.open_table("e-card", guests[:2])
    action = evening.view(table, guests[0])["actions"][0]
    evening.act(table, guests[0], "hand_to_bot").ok()
    assert evening.act(table, guests[0], **action).status == 409
    assert evening.act(table, guests[1], "take_back", seat=0).status == 409
    evening.act(table, guests[0], "take_back").ok()
    evening.act(table, guests[0], **action).ok()


def test_a_result_goes_on_the_scoreboard_and_one_tap_each_makes_a_rematch(evening, guests):
    ana, ben = guests[:2]
    table = evening.open_table("e-card", [ana, ben], ordered=True)
    evening.act(table, ben, "resign").ok()
    evening.act(table, ben, "rematch").ok()
    again = evening.view(table)["public"]["rematch"]
    assert status(evening, again) == "open"
    evening.act(table, ana, "rematch").ok()
    public = evening.view(again)["public"]
    assert (public["status"], public["options"]["ordered"]) == ("playing", True)
    assert [seat["name"] for seat in public["seats"]] == ["Ana", "Ben"]
    rows = evening.get("/api/score", ana).json["guests"]
    assert [(row["name"], row["games_won"], row["games"]) for row in rows] == [("Ana", 1, 1), ("Ben", 0, 1)]


def test_a_finished_table_is_cleared_away_and_can_still_be_read(evening, guests):
    table = evening.open_table("e-card", guests[:2])
    evening.act(table, guests[0], "resign").ok()
    evening.wait(16 * 60)
    evening.restart()
    assert evening.party()["room"] == []
    assert evening.view(table)["public"]["result"]["winners"] == [1]


def test_a_shared_devices_token_plays_its_seats_and_opens_nothing_else(evening, guests):
    ana = guests[0]
    ball = evening.deal(guests)
    opened = evening.post("/api/tables", ana, {"game": "e-card", "seats": [ana.id, {"shared": "Gran"}]}).ok()
    table, device = opened["id"], opened["device_token"]
    for seat in (0, 1):
        assert evening.view(table, device)["seat"] == seat
        move(evening, table, device).ok()
    assert evening.act(table, ana, "resign", as_seat=1).status == 403
    for path in (f"/api/tables/{ball}", "/api/party", "/api/score"):
        assert evening.get(path, device).status == 403
    assert evening.get(f"/g/{device}", None).status == 404
    evening.act(table, device, "resign", seat=1).ok()
    evening.act(table, device, "rematch").ok()
    view = evening.view(table, device)
    assert len(evening.view(view["public"]["rematch"], view["device_token"])["hands"]) == 2


def test_a_bot_finishes_the_game_of_a_guest_who_is_removed(server):
    (ana,) = server.add_guests(["Ana"])
    table = server.open_table("e-card", [ana, {"bot": "random"}], pace=0)
    server.call("DELETE", f"/api/guests/{ana.id}", server.host).ok()
    assert until(lambda: server.view(table)["public"]["result"])["winners"]
