import pytest

from masquerade_host.extensions.get_decked.remarks import worded_summary
from masquerade_host.extensions.get_decked.wire import PackPreview
from masquerade_host.language.translator import Translator
from tests.support.wire import check_shape

PACK = "combat:\n- attack:\n  - <b>Tickle</b>:\n      action_text: They must giggle.\n      artist: Zoë\n"


def load(evening, text=PACK, name="house"):
    return evening.post(f"/api/packs?name={name}", evening.host, text.encode())


def ready(evening, guest):
    decks = evening.get("/api/cards", guest).ok()["ready"]["spider"]["classic"]
    return {"name": "Webs", "species": "spider", **decks}


def test_the_host_loads_lists_and_removes_a_pack(evening):
    assert load(evening).status == 201
    (pack,) = evening.get("/api/packs", evening.host).ok()["packs"]
    assert (pack["name"], pack["cards"], pack["by_agreement"], pack["notes"][0]["line"]) == ("house", 1, 1, 5)
    evening.call("DELETE", "/api/packs?name=house", evening.host).ok()
    assert evening.get("/api/packs", evening.host).ok() == {"packs": []}
    assert evening.call("DELETE", "/api/packs?name=house", evening.host).status == 404


def test_a_bad_pack_is_refused_with_its_problems_and_replaces_nothing(evening):
    load(evening).ok()
    refused = load(evening, PACK.replace("attack", "weapon"))
    assert refused.status == 400
    assert [(p["line"], p["card"]) for p in refused.json["error"]["problems"]] == [(3, "<b>Tickle</b>")]
    assert load(evening, PACK + "#" * 200_000).status == 413
    assert load(evening, name="%20").status == 400
    assert evening.get("/api/packs", evening.host).ok()["packs"][0]["cards"] == 1


@pytest.mark.parametrize("method", ["GET", "POST", "DELETE"])
def test_packs_are_the_hosts_and_decks_are_a_guests(evening, method):
    (guest,) = evening.add_guests(1)
    assert evening.call(method, "/api/packs?name=x", guest).status == 403
    assert evening.call(method, "/api/decks?name=x", evening.host).status == 403


def test_a_guests_decks_are_checked_kept_and_their_own(evening):
    ana, ben = evening.add_guests(2)
    decks = ready(evening, ana)
    refused = evening.post("/api/decks", ana, {**decks, "combat": decks["combat"][1:]})
    assert (refused.status, refused.message) == (409, "The combat deck needs at least 30 cards, and has 29.")
    evening.post("/api/decks", ana, decks).ok()
    faultless = {"problems": [], "problems_coded": [], "advice": [], "advice_coded": []}
    assert evening.get("/api/decks", ana).ok()["decks"] == [decks | faultless]
    assert evening.get("/api/decks", ben).ok()["decks"] == []
    evening.call("DELETE", "/api/decks?name=Webs", ana).ok()
    assert evening.get("/api/decks", ana).ok()["decks"] == []


def test_a_draft_that_cannot_dress_its_species_gets_advice(evening):
    draft = {"species": "spider", "equipment": ["Tea Cosy"], "combat": ["Frying Pan"]}
    advice = evening.post("/api/decks/check", evening.code, draft).ok()["advice"]
    assert advice[0] == "There is too little neck gear here to get fully dressed."
    assert advice[-1] == "The Spider cannot use Frying Pan."


def test_a_table_keeps_its_cards_when_their_pack_is_removed(evening):
    (ana,) = evening.add_guests(1)
    load(evening).ok()
    decks = ready(evening, ana)
    decks["combat"].append("<b>Tickle</b>")
    evening.post("/api/decks", ana, decks).ok()
    table = evening.open_table("get-decked", [ana, {"bot": "normal"}])
    evening.call("DELETE", "/api/packs?name=house", evening.host).ok()
    assert "no card called" in evening.get("/api/decks", ana).ok()["decks"][0]["problems"][0]
    del decks["name"]
    evening.act(table, ana, "bring", **decks).ok()
    assert evening.view(table)["public"]["players"][0]["decks"]["combat"] == 31


def test_the_print_page_holds_a_pack_as_plain_text_or_ready_decks(evening):
    load(evening).ok()
    page = f"/print/cards/{evening.code}"
    assert b"&lt;b&gt;Tickle&lt;/b&gt;" in evening.get(f"{page}?pack=house", None).content
    assert evening.get(f"{page}?decks=spider", None).content.count(b"<article") == 62
    for missing in (f"{page}?pack=other", f"{page}?decks=newt", "/print/cards/WRONG"):
        assert evening.get(missing, None).status == 404


def test_a_preview_gives_the_cards_as_they_will_be_played_and_stores_nothing(evening):
    load(evening).ok()
    text = "chaos:\n- omen:\n  - Tea Cosy: {action_text: Wear it., by: Al}"
    stored = [evening.get(f"/api/{path}", evening.host).ok() for path in ("packs", "cards")]
    reply = load(evening, text, "house&preview=1")
    check_shape(PackPreview, reply.ok())
    assert (reply.status, reply.json["replaces"], reply.json["lost"]) == (200, True, ["<b>Tickle</b>"])
    assert [evening.get(f"/api/{path}", evening.host).ok() for path in ("packs", "cards")] == stored

    loaded = load(evening, text, "house&preview=0")
    assert loaded.status == 201
    assert loaded.json == {key: reply.json[key] for key in ("name", "cards", "by_agreement", "notes")}
    (face,) = reply.json["faces"]
    assert face["name"] == "Tea Cosy (2)"
    assert evening.get("/api/cards", evening.host).ok()["cards"][-1].items() >= face.items()


def test_a_preview_is_refused_as_the_pack_would_be(evening):
    (problem,) = load(evening, PACK.replace("They", "Now: they"), "house&preview=1").json["error"]["problems"]
    assert (problem["line"], problem["mended"]) == (4, "      action_text: 'Now: they must giggle.'")
    assert load(evening, name="house&preview=perhaps").status == 400
    assert evening.get("/api/packs", evening.host).ok() == {"packs": []}


def test_problems_and_stored_notes_are_worded_for_each_request(evening):
    def said(language):
        def call(method, query="", text=""):
            headers = {"Accept-Language": language}
            return evening.call(method, f"/api/packs{query}", evening.host, text.encode() or None, headers)

        refused = call("POST", "?name=bad", PACK.replace("attack", "weapon")).json["error"]
        (note,) = call("GET").ok()["packs"][0]["notes"]
        (previewed,) = call("POST", "?name=other&preview=1", PACK).ok()["notes"]
        assert (note, set(note)) == (previewed, {"line", "card", "message"})
        assert refused["problems"][0]["mended"] == "  - <b>Tickle</b>:\n      damage: 1"
        return [refused["message"], refused["problems"][0]["message"], note["message"]]

    load(evening).ok()
    english = said("en")
    assert english[0].startswith(
        "The pack has a problem at line 3: <b>Tickle</b>: a weapon needs a `damage`."
    )
    assert english[2] == "“artist” is not a known field. Did you mean rarity? It is ignored."
    assert set(english).isdisjoint(said("en-XA"))


def test_a_note_that_an_earlier_release_stored_stays_in_english():
    note = {"line": 1, "card": None, "message": "It is {ignored}."}
    summary = {"name": "old", "cards": 1, "by_agreement": 0, "notes": [note]}
    assert worded_summary(summary, Translator("en-XA")) == summary
