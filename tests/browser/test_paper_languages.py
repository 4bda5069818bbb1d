"""Printed sheets and invitations' pictures in languages other than English."""

import re

import pytest
from playwright.sync_api import expect

from masquerade_host.language.tags import ENGLISH, LANGUAGES, PSEUDO
from tests.browser.screens import LAPTOP, button, without_tap_guard
from tests.browser.test_keepsakes import WATCH_LINES

# For 48 guests, who between them have every estate, character and opener.
PAGES = {"slips": 12, "invitations": 24, "poster": 1, "rules": 1, "rules?cards=paper": 1, "props": 1}
DETAILS = {"when": "Friday 31 October, from eight", "place": "14 Lantern Row, top floor", "dress": "Velvet"}
OTHERS = [pytest.param(tag, marks=pytest.mark.slow) for tag in LANGUAGES if tag != ENGLISH]


@pytest.mark.parametrize("language", [PSEUDO, *OTHERS])
def test_each_sheet_takes_as_many_pages_as_in_english(server, screens, language):
    server.add_guests(48)
    wifi = {"network": "The house on the hill", "password": "x" * 30, "hidden": True}
    server.call("PATCH", "/api/party", server.host, DETAILS | {"wifi": wifi}).ok()
    page, counted = screens.open(server.origin, LAPTOP), {}
    for sheet in PAGES:
        page.goto(f"{server.origin}/print/{server.host}/{sheet}{'&' if '?' in sheet else '?'}lang={language}")
        # Letter is the shorter paper, and the sheets are as wide on both.
        counted[sheet] = len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter")))
    assert counted == PAGES


def test_an_invitations_picture_is_in_its_guests_language_and_wraps_text_without_spaces(server, screens):
    (ana,) = server.add_guests(["Ana"])
    server.call("PATCH", f"/api/guests/{ana.id}", server.host, {"language": PSEUDO}).ok()
    details = {"place": "灯笼巷14号，" + "顶楼，左转。" * 8, "dress": "Maskenballabendgarderobe" * 3}
    server.call("PATCH", "/api/party", server.host, details).ok()
    console = without_tap_guard(screens.console())
    console.evaluate(WATCH_LINES)
    console.get_by_role("link", name="Guests", exact=True).click()
    button(console, "Show one by one").click()
    picture = console.get_by_role("dialog").get_by_role("img")
    expect(picture).to_have_attribute("lang", PSEUDO)
    words = picture.get_attribute("alt").replace(server.party()["name"], "")
    assert not re.search(r"\b(the|of|your?|when|where|dress)\b", words, re.IGNORECASE)
    lines = console.evaluate("lines")
    assert [line for line in lines if line["spills"]] == []
    chinese = [line["text"].strip("\u202a\u202c") for line in lines if "左" in line["text"]]
    assert len(chinese) > 1 and "".join(chinese) == details["place"]
    assert not any(line[0] in "，。" for line in chinese)
