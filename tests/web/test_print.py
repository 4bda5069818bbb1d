import base64
import html
import io
import re

import pytest
import zxingcpp
from PIL import Image

from masquerade_host.games.registry import table_games
from masquerade_host.language.tags import PSEUDO
from masquerade_host.party.wording import TOUCHES
from masquerade_host.runtime.adapters import Adapter
from masquerade_host.web.routes import print_sheets

NAMES = ["Řehoř", "李雷", "O'Neil", "🎭 Zoë", "<b>Al</b>", "=1+1"]


def sheet(evening, name, key=None):
    reply = evening.get(f"/print/{key or evening.host}/{name}", None)
    return reply.status, reply.content.decode()


def slips(evening):
    status, page = sheet(evening, "slips")
    assert status == 200
    return re.findall(r"<article.*?</article>", page, re.DOTALL)


def codes(slip):
    images = [base64.b64decode(data) for data in re.findall(r'base64,([^"]+)', slip)]
    return [zxingcpp.read_barcode(Image.open(io.BytesIO(image))).text for image in images]


def test_each_slip_has_its_own_guests_name_code_link_and_seal(evening):
    guests = {guest.name: guest for guest in evening.add_guests(NAMES)}
    for slip in slips(evening):
        guest = guests.pop(html.unescape(re.search(r"<h2[^>]*>([^<]*)</h2>", slip)[1]))
        assert codes(slip) == [guest.link]
        assert f">{guest.link}<" in slip
        assert f">{guest.seal}<" in slip
        assert f'"number">{evening.party()["badges"][guest.id]}<' in slip
    assert guests == {}


def test_a_slip_carries_the_wifi_and_the_persona_only_if_the_host_wants_them(evening):
    (guest,) = evening.add_guests(1)
    persona = evening.get("/api/me", guest).ok()["persona"]
    persona = [persona[part] for part in ("title", "character", "opener")]
    assert all(part in html.unescape(slips(evening)[0]) for part in persona)
    settings = {"personas": False, "wifi": {"network": "<i>Café</i>", "password": "a;b"}}
    evening.call("PATCH", "/api/party", evening.host, settings).ok()
    (slip,) = slips(evening)
    assert codes(slip) == [r"WIFI:S:<i>Café</i>;T:WPA;P:a\;b;;", guest.link]
    assert "<i>" not in slip
    assert not any(part in html.unescape(slip) for part in persona)


@pytest.mark.parametrize(("password", "security"), [("up", "T:WPA;P:up;"), ("", "T:nopass;")])
def test_every_code_for_a_hidden_wifi_says_that_it_is_hidden(evening, password, security):
    wifi = {"network": "Attic", "password": password, "hidden": True}
    evening.call("PATCH", "/api/party", evening.host, {"wifi": wifi}).ok()
    evening.post("/api/parties", evening.host, {}).ok()
    evening.restart()
    evening.add_guests(1)
    assert evening.party()["wifi"] == wifi
    on_tv = zxingcpp.read_barcode(
        Image.open(io.BytesIO(evening.get("/api/qr/wifi.png", evening.code).content))
    )
    (slip,), (_, poster) = slips(evening), sheet(evening, "poster")
    assert {on_tv.text, codes(slip)[0], codes(poster)[0]} == {f"WIFI:S:Attic;{security}H:true;;"}
    assert "hidden Wi-Fi" in slip and "It is hidden" in poster


def test_a_removed_guest_has_no_slip(evening):
    gone, kept = evening.add_guests(2)
    evening.call("DELETE", f"/api/guests/{gone.id}", evening.host).ok()
    assert [codes(slip) for slip in slips(evening)] == [[kept.link]]


def test_an_empty_list_says_so(evening):
    status, page = sheet(evening, "slips")
    assert status == 409
    assert "Nobody is on the list" in page


def test_slips_are_refused_from_the_deal_to_the_unmasking(evening):
    guests = evening.add_guests(5)
    table = evening.deal(guests, start=False, opening=False, game_seconds=1, grace_seconds=1)
    for step in ("start", "unmask"):
        status, page = sheet(evening, "slips")
        assert status == 409
        assert "from the deal to the unmasking" in page
        assert not any(guest.token in page for guest in guests)
        assert sheet(evening, "rules")[0] == sheet(evening, "props")[0] == sheet(evening, "badges")[0] == 200
        evening.act(table, evening.host, step).ok()
        evening.wait(4)
    assert len(slips(evening)) == 5


def test_a_deal_while_the_codes_are_drawn_withholds_the_slips(evening, monkeypatch):
    guests = evening.add_guests(5)

    def dealt_meanwhile(work):
        evening.deal(guests)
        return work()

    monkeypatch.setattr(print_sheets, "in_thread", dealt_meanwhile)
    assert sheet(evening, "slips")[0] == 409


def test_printing_slips_lets_a_later_change_of_address_be_noticed(evening):
    evening.context.party.roster.add("Ana")
    slips(evening)
    evening.adapters = [Adapter("192.168.1.99", "wlan0")]
    evening.context.addresses.refresh()
    assert evening.get("/api/me", evening.host).ok()["moved_from"] == "http://192.168.1.20:8765"


@pytest.mark.parametrize("name", ["slips", "rules", "props", "badges", "rules/marbles"])
def test_only_the_host_key_opens_a_sheet(evening, name):
    (guest,) = evening.add_guests(1)
    assert [sheet(evening, name, key)[0] for key in (guest.token, evening.code, "nonsense")] == [404] * 3


@pytest.mark.parametrize(
    ("listed", "query", "masks", "feathers"), [(0, "", 29, 21), (12, "", 14, 9), (12, "?players=30", 33, 24)]
)
def test_the_props_are_sized_to_the_head_count(evening, listed, query, masks, feathers):
    evening.add_guests(listed)
    _, page = sheet(evening, f"props{query}")
    assert f">{masks} masks<" in page
    assert f">{feathers} feathers<" in page


def test_the_props_say_what_is_dealt_and_for_how_long(evening):
    _, page = sheet(evening, "props?players=20")
    assert "4 assassins, 2 magistrates and 14 nobles, for about 20 minutes" in " ".join(page.split())


@pytest.mark.parametrize("players", ["4", "201", "many", ""])
def test_a_head_count_that_cannot_play_is_told_the_limits(evening, players):
    status, page = sheet(evening, f"props?players={players}")
    assert status == 400
    assert "5 to 200 players" in page


def test_one_guests_slip_prints_by_itself_whenever_slips_do(evening):
    *players, gone = evening.add_guests(6)
    evening.call("DELETE", f"/api/guests/{gone.id}", evening.host).ok()
    status, page = sheet(evening, f"slips?guest={players[1].id}")
    assert (status, codes(page)) == (200, [players[1].link])
    assert [sheet(evening, f"slips?guest={other}")[0] for other in (gone.id, "nobody", "")] == [404] * 3
    evening.deal(players)
    status, page = sheet(evening, f"slips?guest={players[1].id}")
    assert (status, players[1].token in page) == (409, False)


def words(evening, name):
    """What is on the paper, as one line of text."""
    status, page = sheet(evening, name)
    assert status == 200
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", page[page.index("<main") :])).split())


def badges(evening, query=""):
    status, page = sheet(evening, f"badges{query}")
    assert status == 200
    found = re.findall(r'"number[^>]*>(\d+)</p>\s*(?:<h2[^>]*>([^<]*)</h2>)?', page)
    return [(int(number), html.unescape(name)) for number, name in found]


def test_each_badge_has_its_guests_number_and_name_and_no_secret(evening):
    guests = evening.add_guests(NAMES)
    numbers = evening.party()["badges"]
    assert sorted(badges(evening, "?spares=0")) == [(numbers[guest.id], guest.name) for guest in guests]
    _, page = sheet(evening, "badges")
    assert not any(guest.token in page or guest.seal in page for guest in guests)


def test_the_spare_badges_are_the_numbers_that_the_door_gives_next(evening):
    kept, gone = evening.add_guests(2)
    evening.call("DELETE", f"/api/guests/{gone.id}", evening.host).ok()
    printed = badges(evening, "?spares=2")
    late = [evening.post("/api/guests", evening.code, {"name": name}).ok()["id"] for name in ("Di", "Ed")]
    assert printed == [(1, kept.name), *((evening.party()["badges"][guest], "") for guest in late)]


@pytest.mark.parametrize(("listed", "printed"), [(0, 30), (2, 30), (6, 12), (26, 30), (28, 36)])
def test_spare_badges_fill_the_last_sheet_and_cover_a_party_with_no_list(evening, listed, printed):
    evening.add_guests(listed)
    assert len(badges(evening)) == printed


@pytest.mark.parametrize("spares", ["-1", "301", "many", ""])
def test_a_count_of_spares_that_cannot_be_is_told_the_limits(evening, spares):
    status, page = sheet(evening, f"badges?spares={spares}")
    assert (status, "0 to 300 spare numbers" in page) == (400, True)


@pytest.mark.parametrize("touch", TOUCHES)
def test_the_rules_give_only_the_partys_touch(evening, touch):
    evening.call("PATCH", "/api/party", evening.host, {"touch": touch}).ok()
    for name in ("rules", "rules?cards=paper"):
        text = words(evening, name)
        assert [each for each in TOUCHES if TOUCHES[each].kill.text in text] == [touch]
        assert TOUCHES[touch].arrest.text in text
        assert ("squeez" in text, "wrist" in text) == (touch == "back",) * 2


def test_the_rules_for_real_cards_need_no_phone(evening):
    assert "Hold I was arrested" in words(evening, "rules")
    assert "phone" not in words(evening, "rules?cards=paper")
    assert sheet(evening, "rules?cards=stone")[0] == 400


@pytest.mark.parametrize("game", table_games(), ids=lambda game: game.id)
def test_every_table_game_has_rules_for_real_pieces(evening, game):
    text = words(evening, f"rules/{game.id}")
    assert text.startswith(game.title)
    assert [part for part in ("What you need", "Setting up", "Playing", "Winning") if part not in text] == []


@pytest.mark.parametrize("game", ["masquerade", "chess", "e_card"])
def test_only_a_table_game_has_such_rules(evening, game):
    assert sheet(evening, f"rules/{game}")[0] == 404


def test_at_a_family_party_every_sheet_is_gentle_and_names_stay_as_typed(evening):
    name = "<b>Dead</b> Slave's Assassins"
    harsh = re.compile(r"\b(kill|assassin|slave|dead|death|dying|die[sd]?\b|victim)", re.IGNORECASE)
    evening.add_guests([name])
    named = ["rules", "rules?cards=paper", "props", "slips", "badges"]
    sheets = named + [f"rules/{game.id}" for game in table_games()]
    assert all(harsh.search(words(evening, each)) for each in ("rules", "props", "rules/e-card"))
    evening.call("PATCH", "/api/party", evening.host, {"family": True, "name": name}).ok()
    for each in sheets:
        text = words(evening, each)
        assert (name in text) == (each in named), each
        assert harsh.findall(text.replace(name, "")) == [], each
        assert "<" not in text.replace(name, ""), each


@pytest.mark.parametrize("name", ["slips", "invitations", "badges"])
def test_a_guests_own_paper_is_in_their_language_or_else_the_sheets(evening, name):
    ana, ben, _ = evening.add_guests(["Ana", "Ben", "Cy"])
    evening.mark(ana, language=PSEUDO)
    evening.mark(ben, language="en")
    for asked in ("en", PSEUDO):
        _, page = sheet(evening, f"{name}?lang={asked}")
        papers = re.findall(r'<article[^>]* lang="(.*?)">(.*?)</article>', page, re.DOTALL)[:3]
        assert f'<html lang="{asked}">' in page
        assert [language for language, _ in papers] == [PSEUDO, "en", asked]
        for language, text in papers:
            assert ("Seal" in text) == (language == "en" and name != "badges")
            assert evening.party()["titles"][ana.id] not in text


@pytest.mark.parametrize("name", ["rules", "props", "poster", "badges"])
def test_a_sheet_follows_the_browser_unless_a_language_is_named(evening, name):
    def page(query):
        path = f"/print/{evening.host}/{name}{query}"
        return evening.call("GET", path, None, headers={"Accept-Language": PSEUDO})

    assert b">Print<" not in page("").content
    assert b">Print<" in page("?lang=en").content
    assert page("?lang=tlh").status == 400
