import psutil
import pytest
import requests

from tests.support.server import Server, until


def test_simulated_guests_play_a_round_that_a_person_can_join_and_the_real_party_is_untouched(tmp_path):
    with Server(tmp_path, "rehearse", "--guests", "12", "--speed", "100") as rehearsal:
        assert rehearsal.party()["rehearsal"]
        table = until(lambda: rehearsal.party()["round"])
        rehearsal.act(table, rehearsal.host, "pause")
        person = rehearsal.post("/api/guests", rehearsal.code, {"name": "Ana"}).ok()["link"].rsplit("/", 1)[1]
        assert until(lambda: rehearsal.view(table, person)["private"])["card"].endswith("noble")
        rehearsal.act(table, person, "look")

        def unmasked():
            rehearsal.act(table, rehearsal.host, "resume")
            return rehearsal.view(table)["public"]["phase"] == "unmasked"

        until(unmasked, 90)
        ball = rehearsal.view(table)["public"]
        assert len(ball["players"]) == 13
        assert ball["options"]["arrest_check"] == "card_first"
        assert any(entry["kind"] == "kill" for entry in ball["log"])
        rehearsal.process.terminate()
        rehearsal.process.wait()
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("ending", ["stopped", "server killed"])
def test_the_console_starts_a_separate_rehearsal_that_ends_with_it(server, ending):
    server.call("PATCH", "/api/party", server.host, {"language": "en-XA", "second_language": "de"}).ok()
    links = server.post("/api/rehearsal", server.host, {"guests": 5, "speed": 20}).ok()
    origin, _, code = links["tv"].rsplit("/", 2)
    assert origin.startswith("http://127.0.0.1:") and origin != server.url
    assert server.get("/api/me", server.host).json["rehearsal"] == links
    assert server.get("/api/qr/rehearsal.png", server.host).status == 200
    with requests.Session() as session:
        session.trust_env = False
        session.headers["Authorization"] = f"Bearer {code}"
        until(lambda: session.get(f"{origin}/api/party").json()["guests"])
        party = session.get(f"{origin}/api/party").json()
    assert (party["language"], party["second_language"]) == ("en-XA", "de")
    assert not party["name"].isascii()
    assert server.party()["guests"] == []

    (child,) = psutil.Process(server.process.pid).children()
    if ending == "stopped":
        server.call("DELETE", "/api/rehearsal", server.host).ok()
        assert server.get("/api/me", server.host).json["rehearsal"] is None
    else:
        server.kill()
    until(lambda: not child.is_running() or child.status() == psutil.STATUS_ZOMBIE)
