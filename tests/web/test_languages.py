"""Whose language is whose, and refusals in it. The pseudo-language shows what is translated."""

import json
import re

import pytest
import websocket

from masquerade_host.language.tags import LANGUAGES, PSEUDO
from masquerade_host.runtime.limits import MAX_SOCKETS_PER_SENDER

IN_PSEUDO = {"Accept-Language": PSEUDO}


def is_translated(text, english):
    return text != english and not text.isascii()


def set_party(evening, **changes):
    return evening.call("PATCH", "/api/party", evening.host, changes)


def language_of_page(evening, path, accepted=None):
    reply = evening.call("GET", path, None, headers=accepted and {"Accept-Language": accepted})
    return re.search('<html lang="(.*?)"', reply.content.decode())[1]


def test_a_program_that_names_no_language_gets_english_whatever_the_partys_and_the_guests(evening):
    (ana,) = evening.add_guests(["Ana"])
    set_party(evening, language=PSEUDO).ok()
    evening.mark(ana, language=PSEUDO)
    assert evening.get("/api/parties", ana).json["error"] == {
        "code": "forbidden",
        "message": "Only the host can do that.",
        "reason": "host_only",
        "params": {},
    }


def test_a_language_changes_only_the_message_and_not_the_names_in_it(evening):
    evening.add_guests(["Ana"])
    english, other = (
        evening.call("POST", "/api/guests", evening.code, {"name": "ana"}, headers).json["error"]
        for headers in (None, IN_PSEUDO)
    )
    message = other.pop("message")
    assert is_translated(message, english.pop("message")) and "“Ana”" in message
    assert english == other
    assert english == {
        "code": "name_taken",
        "reason": "name_taken",
        "params": {"name": "Ana", "suggestion": "ana 2"},
        "suggestion": "ana 2",
    }


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        (None, "en"),
        ("de", "de"),
        ("pt-BR,pt;q=0.9,en;q=0.8", "pt"),
        ("zh-CN", "zh-Hans"),
        ("ES-419", "es"),
        ("en;q=0.2, fr;q=0.9", "fr"),
        ("it;q=0, nl", "en"),
        ("nl, it;q=0.1", "it"),
        ("tlh", "en"),
        ("*", "en"),
        (";;,q=,../de;q=x,\xff", "en"),
        ("x" * 5000, "en"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_the_best_of_a_browsers_languages_that_we_have_is_taken(evening, accepted, language):
    assert language_of_page(evening, "/", accepted) == language


def test_a_phone_starts_in_its_guests_language_and_the_shared_screens_in_the_partys(evening):
    (ana,) = evening.add_guests(["Ana"])
    set_party(evening, language="it").ok()
    assert language_of_page(evening, f"/g/{ana.token}", "nl") == "it"
    assert language_of_page(evening, f"/g/{ana.token}", "de") == "de"
    evening.mark(ana, language="fr")
    assert language_of_page(evening, f"/g/{ana.token}", "de") == "fr"
    assert language_of_page(evening, f"/tv/{evening.code}", "de") == "it"


@pytest.mark.parametrize("path", ["/", "/tv", "/?code=BBBBBB", "/g/wrong", "/host", "/nowhere", "/tv/{code}"])
def test_the_pages_that_the_server_makes_have_no_english_left(evening, path):
    set_party(evening, language=PSEUDO).ok()

    page = evening.call("GET", path.format(code=evening.code), None, headers=IN_PSEUDO).content.decode()
    found = [text.strip() for text in re.findall(">([^<]*)<", page) if text.strip()]
    assert len(found) >= 4
    assert [text for text in found if text.isascii() and text not in LANGUAGES.values()] == []


def test_the_host_sets_the_partys_languages_and_they_outlast_a_restart_and_the_party(evening):
    def languages():
        return evening.party()["language"], evening.party()["second_language"]

    assert languages() == ("en", None)
    set_party(evening, language="pt-BR", second_language="zh_CN").ok()
    assert evening.call("PATCH", "/api/party", evening.code, {"language": "de"}).status == 403
    evening.restart()
    evening.post("/api/parties", evening.host).ok()
    assert languages() == ("pt", "zh-Hans")
    set_party(evening, language=None, second_language=None).ok()
    assert languages() == ("pt", None)


@pytest.mark.parametrize(("key", "title"), [("language", "Language"), ("second_language", "Second language")])
def test_a_language_that_we_lack_is_refused_with_those_that_we_have(evening, key, title):
    error = set_party(evening, **{key: "tlh"}).json["error"]
    assert (error["code"], error["field"]) == ("malformed", key)
    assert error["message"].startswith(f"“{title}”: “tlh” is not one of our languages.")
    assert all(tag in error["message"] for tag in LANGUAGES)


def test_a_partys_name_follows_its_language_until_the_host_gives_one(evening):
    assert is_translated(set_party(evening, language=PSEUDO).ok()["name"], "The Masquerade")
    assert set_party(evening, language="en").ok()["name"] == "The Masquerade"
    set_party(evening, name="Ana is forty").ok()
    assert set_party(evening, language=PSEUDO).ok()["name"] == "Ana is forty"


def test_a_guest_sets_their_own_language_and_nothing_else(evening):
    ana, ben = evening.add_guests(["Ana", "Ben"])

    def change(who, **changes):
        return evening.call("PATCH", f"/api/guests/{ana.id}", who, changes)

    assert change(evening.sit_at_desk(ana), language="fr").ok()["language"] == "fr"
    assert change(ana, language="de-AT").ok()["language"] == "de"
    assert change(ben, language="es").status == change(evening.code, language="es").status == 403
    assert change(ana, language="es", referee=True).status == 403
    assert change(ana, language="tlh").status == 400
    evening.restart()
    assert evening.get("/api/me", ana).ok()["language"] == "de"
    assert evening.party()["languages"] == {ana.id: "de"}
    assert change(evening.host, language=None).ok()["language"] is None
    assert evening.party()["languages"] == {}


def test_a_fields_label_and_its_limits_are_translated(evening):
    sent = {"game": "masquerade", "seats": [], "options": {"game_seconds": 0}}
    error = evening.call("POST", "/api/tables", evening.host, sent, IN_PSEUDO).json["error"]
    assert not re.search("Round length|must be|second|minutes", error["message"])
    assert "1,440" in error["message"]
    assert (error["field"], error["params"]["problem"]["reason"]) == ("game_seconds", "field_wrong")


def test_a_repeated_refusal_keeps_its_reason_and_is_worded_afresh(evening):
    guests = evening.add_guests(6)
    table = evening.deal(guests, opening=False, midnight_at="23:30")

    def add_time(headers=None):
        sent = {"request_id": "once", "type": "add_time", "seconds": 60}
        return evening.call("POST", f"/api/tables/{table}/actions", evening.host, sent, headers).json["error"]

    first = add_time(IN_PSEUDO)
    evening.act(table, evening.host, "abandon").ok()
    evening.restart()
    assert add_time(IN_PSEUDO) == first
    assert add_time() == {
        "code": "illegal",
        "message": "Midnight is at 23:30, so no time can be added or taken.",
        "reason": "round_midnight_fixed",
        "params": {"time": "23:30"},
    }


def test_a_bots_name_comes_with_a_code_at_its_table_and_in_the_score(evening):
    (ana,) = evening.add_guests(["Ana"])
    table = evening.open_table("e-card", [ana, {"bot": "easy"}])
    person, bot = evening.view(table)["public"]["seats"]
    assert "name_coded" not in person
    assert (bot["name"], bot["name_coded"]) == ("Easy bot", {"reason": "easy_bot", "params": {}})
    evening.act(table, ana, "resign").ok()
    (result,) = evening.get("/api/score", evening.host).ok()["results"]
    assert (result["winners"], result["winners_coded"]) == (["Easy bot"], [bot["name_coded"]])


def test_a_bot_in_an_older_saves_result_is_known_by_its_name(evening):
    players = [{"name": "Hard bot 2", "won": True}, {"name": "Cy", "won": True}]
    saved = {"table": "t1", "game": "marbles", "reason": "home", "players": players}
    evening.parties.current.rows.save_result(1, json.dumps(saved))
    (result,) = evening.get("/api/score", evening.host).ok()["results"]
    bot = {"reason": "numbered_bot", "params": {"bot": {"reason": "hard_bot", "params": {}}, "number": 2}}
    assert (result["winners"], result["winners_coded"]) == (["Hard bot 2", "Cy"], [bot, None])


def test_a_socket_is_refused_in_its_guests_language_or_else_its_devices(server):
    sockets = []

    def connect(token, **more):
        url = f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket"
        sockets.append(socket := websocket.create_connection(url, timeout=30, http_no_proxy=["*"]))
        socket.recv()
        socket.send("40" + json.dumps({"token": token, **more}))
        return next(json.loads(packet[2:]) for packet in socket if packet.startswith(("40", "44")))

    (ana,) = server.add_guests(["Ana"])
    server.mark(ana, language=PSEUDO)
    english, other = connect("wrong"), connect("wrong", languages=["nl", PSEUDO])
    assert english["data"] == {"code": "unknown_secret", "reason": "unknown_secret", "params": {}}
    assert other["data"] == english["data"] and is_translated(other["message"], english["message"])
    assert connect("wrong", languages=[7, None])["data"]["code"] == "malformed"

    assert all("sid" in connect(ana.token) for _ in range(MAX_SOCKETS_PER_SENDER))
    too_many = "This link is open in too many tabs. Close some."
    assert connect(ana.token)["message"] == too_many
    assert is_translated(connect(ana.token, languages=["en-GB"])["message"], too_many)
    for socket in sockets:
        socket.shutdown()
