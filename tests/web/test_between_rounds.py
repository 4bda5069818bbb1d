"""The interval, the finale, and personas that guests write."""

from datetime import datetime

import pytest


def show(evening, **body):
    return evening.call("PUT", "/api/tv", evening.host, body)


def test_an_interval_counts_down_by_the_laptops_clock_through_a_restart(evening):
    evening.wall = datetime(2026, 12, 31, 23, 50).timestamp()
    shown = show(evening, scene="interval", text=" <b>Cake</b>\n now ", until="00:05").ok()
    assert shown == evening.party()["tv"]
    assert (shown["text"], shown["until"]) == ("<b>Cake</b> now", "00:05")
    evening.wait(60)
    evening.restart()
    assert evening.get("/api/tv", evening.code).ok()["remaining_ms"] == 14 * 60_000
    assert show(evening, scene="interval", text="Cake", seconds=120).ok()["until"] == "23:53"
    evening.wait(121)
    assert evening.get("/api/tv", evening.code).ok()["remaining_ms"] == 0
    assert show(evening, scene="interval", text="Cake").ok()["until"] is None
    assert show(evening, scene="auto").ok() == {"scene": "auto", "step": 0, "table": None}


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ({"text": "\u200b"}, "type what"),
        ({"text": "x" * 201}, "200"),
        ({"text": "Cake", "until": "9pm"}, "00:00 to 23:59"),
        ({"text": "Cake", "until": "21:00", "seconds": 5}, "not both"),
    ],
)
def test_a_bad_interval_is_refused_with_the_reason(evening, body, why):
    reply = show(evening, scene="interval", **body)
    assert (reply.status, evening.party()["tv"]["scene"]) == (400, "auto")
    assert why in reply.message


def test_the_finale_waits_for_the_unmasking_and_then_counts_the_whole_round(evening):
    guests = evening.add_guests(5)
    table = evening.deal(guests)
    evening.act(table, evening.cards(table, guests)["magistrate"][0], "killed", standing="masked").ok()
    assert show(evening, scene="finale").status == 409
    evening.act(table, evening.host, "unmask", staged=True).ok()
    assert evening.get("/api/score", evening.code).ok()["guests"] == []
    show(evening, scene="finale").ok()
    assert len(evening.get("/api/score", evening.code).ok()["guests"]) == 5
    evening.deal(guests)
    assert evening.party()["tv"]["scene"] == "auto"


def test_a_guest_writes_their_own_persona_and_the_host_can_strike_it(evening):
    ana, ben = evening.add_guests(2)
    path, drawn = f"/api/guests/{ana.id}/persona", evening.get("/api/me", ana).ok()["persona"]
    assert evening.call("PUT", path, ben, {"title": "Fool"}).status == 403
    assert "40" in evening.call("PUT", path, ana, {"title": "x" * 41}).message
    assert evening.call("PUT", path, ana, {"title": " "}).status == 400
    for title in ("Duke", "<i>Queen</i> of 李"):
        evening.call("PUT", path, ana, {"title": title, "character": "A secret note"}).ok()
    evening.restart()
    own = {"title": title, "character": "A secret note", "opener": drawn["opener"]}
    assert evening.get("/api/me", ana).ok()["persona"] == own | {"own": True, "worded": own}
    assert evening.party()["titles"][ana.id] == title
    assert evening.get("/api/me", evening.host).ok()["own_personas"] == [ana.id]
    assert evening.call("DELETE", path, ben).status == 403
    evening.call("DELETE", path, evening.host).ok()
    assert evening.get("/api/me", ana).ok()["persona"] == drawn
