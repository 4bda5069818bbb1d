"""Table games played away from the phones: their printed rules, and recording who won."""

import re

from playwright.sync_api import expect

from tests.browser.screens import SMALL_PHONE, button, check_screen, without_tap_guard

LONG_NAME = "Wolfeschlegelsteinhausen Bergerdorff Sr."


def go(console, tab):
    console.get_by_role("navigation").get_by_role("link", name=tab).click()


def test_a_recorded_result_reaches_the_tv_and_a_second_console_and_can_be_undone(server, screens):
    server.add_guests(["Ana", "Ben", LONG_NAME])
    server.call("PUT", "/api/tv", server.host, {"scene": "score"}).ok()
    tv, other, console = screens.tv(), screens.console(), without_tap_guard(screens.console(SMALL_PHONE))
    for page in (other, console):
        go(page, "Score")
    button(console, "Record a result").click()
    button(console, "Marbles").click()
    expect(button(console, "Marbles takes 2 to 4 players")).to_be_disabled()
    for name in ("Ana", "Ben", LONG_NAME):
        button(console, name).click()
    console.get_by_label("Their name").fill("Aunt May")
    button(console, "Add").click()
    check_screen(console, "result-players")
    button(console, "Next: who won").click()
    expect(button(console, "A draw")).to_have_count(0)
    console.get_by_label("They played in teams").check()
    button(console, "Aunt May").click()
    expect(button(console, "Record it")).to_be_disabled()
    button(console, "Ben").click()
    check_screen(console, "result-winners")
    button(console, "Record it").click()

    expect(tv.get_by_text("Aunt May")).to_be_visible()
    expect(other.locator(".score tbody tr")).to_have_text(
        ["Aunt May–1 of 1", "Ben–1 of 1", "Ana–0 of 1", f"{LONG_NAME}–0 of 1"]
    )
    expect(other.locator(".score [data-number='2'] + bdi")).to_have_text("Ben")
    button(other, "Undo").click()
    button(other, "Undo it").click()
    expect(console.get_by_text("Nothing has been won yet.")).to_be_visible()
    expect(tv.get_by_text("Aunt May")).to_have_count(0)


def test_the_room_links_the_rules_of_games_not_hidden_and_each_sheet_fits_both_papers(server, screens):
    server.add_guests([LONG_NAME, "W" * 40, "W" * 14, "李雷", "🎭 Zoë"])
    settings = {"name": LONG_NAME, "family": True, "touch": "whisper", "hidden_games": ["marbles"]}
    server.call("PATCH", "/api/party", server.host, settings).ok()
    page = screens.console(SMALL_PHONE)
    go(page, "Room")
    links = page.get_by_role("region", name="Rules to print").get_by_role("link")
    expect(links).to_have_text(["E-Card", "Royal Family", "Get Decked"])
    folder = f"{server.origin}/print/{server.host}"
    expect(links.first).to_have_attribute("href", f"{folder}/rules/e-card?lang=en")
    sheets = {"badges": 2, "rules": 1, "rules?cards=paper": 1, "rules/e-card": 1}
    sheets |= {"rules/royal-family": 2, "rules/marbles": 2, "rules/get-decked": 2}
    for sheet, pages in sheets.items():
        page.goto(f"{folder}/{sheet}")
        assert page.evaluate("document.body.scrollWidth <= innerWidth"), sheet
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == pages, (sheet, paper)
