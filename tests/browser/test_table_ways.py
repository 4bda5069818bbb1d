"""Every screen of the games room has a way on, and says what is so."""

import io
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.screens import SMALL_PHONE, button, check_screen, without_tap_guard

RECORD_HEADLINES = """() => {
    window.seen = [];
    const text = (css) => [...document.querySelectorAll(css)].map((node) => node.textContent).join();
    const note = () => seen.push([text(".table-status"), text(".ec-name b")]);
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(note).observe(document.body, changes);
}"""


def status(page):
    return page.locator(".table-status")


def games_room(screens, guest, **options):
    return without_tap_guard(screens.open(f"{guest.link}#games", SMALL_PHONE, **options))


def press_in_view(page, name):
    expect(button(page, name)).to_be_in_viewport(ratio=1)
    button(page, name).click()


def in_games_room(page):
    expect(page.get_by_role("heading", name="Open a table")).to_be_visible()


def choose(page, label, name):
    field = page.get_by_label(label)
    field.select_option(field.locator("option", has_text=name).get_attribute("value"))


@pytest.mark.slow
def test_partners_are_chosen_and_invited_and_a_closed_table_leads_back(server, screens):
    guests = server.add_guests(["Ana", "Ben", "Cy", "Di"])
    ana, ben = games_room(screens, guests[0]), games_room(screens, guests[1])
    button(ana, re.compile("Marbles")).click()
    button(ana, "4").click()
    ana.get_by_label("Teams").check()
    choose(ana, "Who is player 3", "Ben")
    choose(ana, "Who is player 2", "Cy")
    check_screen(ana, "room-partners")
    button(ana, "Open the table").click()
    expect(ana.get_by_role("region", name="Your team")).to_contain_text("Held for Ben")
    check_screen(ana, "room-teams")
    table = server.party()["room"][0]["id"]
    server.act(table, guests[2], "decline_seat").ok()
    expect(ana.locator(".toast")).to_contain_text("Cy is not coming")

    expect(ben.get_by_role("region", name="Invitation")).to_contain_text("Marbles, with Ana")
    check_screen(ben, "room-invitation")
    press_in_view(ben, "Take my seat")
    expect(ben.get_by_role("region", name="Your team")).to_contain_text("Ana")
    press_in_view(ana, "Leave this table")
    in_games_room(ana)
    button(ana, "Pick a team").click()
    expect(button(ana, "Sit here")).to_have_count(3)
    server.act(table, server.host, "close").ok()
    for phone in (ana, ben):
        in_games_room(phone)
        expect(phone.locator(".toast")).to_have_text("The host closed that table.")


def test_a_shared_phone_is_called_to_its_owners_card_and_carries_on_afterwards(server, screens):
    guests = server.add_guests(["Ana", "Ben", "Cy", "Di", "Ed"])
    phone = games_room(screens, guests[0])
    button(phone, re.compile("^E-Card")).click()
    button(phone, "A bot").click()
    expect(phone.get_by_role("group", name="Bot's skill")).to_have_count(0)
    button(phone, "This phone").click()
    choose(phone, "Who is player 2", "Ben")
    phone.get_by_label("type your seal").fill(guests[1].seal)
    check_screen(phone, "room-seal")
    button(phone, "Open the table").click()
    press_in_view(phone, "I am Ben")

    ball = server.deal(guests, start=False)
    expect(phone.get_by_role("heading", name="The ball calls Ana")).to_be_visible()
    expect(phone.locator(".ec-hand")).to_have_count(0)
    assert guests[0].token not in phone.content()
    check_screen(phone, "room-summons")
    press_in_view(phone, "I am Ana: go to my card")
    expect(phone.get_by_text("Your card has come")).to_be_visible()

    server.act(ball, server.host, "abandon").ok()
    button(phone, re.compile("^Games")).click()
    expect(phone.get_by_text("Ready to carry on")).to_be_visible()
    check_screen(phone, "room-carry-on")
    press_in_view(phone, "Carry on")
    expect(button(phone, "I am Ana")).to_be_visible()
    server.act(server.party()["room"][0]["id"], server.host, "close").ok()
    in_games_room(phone)
    expect(phone.locator(".toast")).to_have_text("The host closed that table.")


@pytest.mark.slow
def test_the_headline_waits_for_the_cards_and_names_a_bot_that_took_over(server, screens):
    ana, ben = server.add_guests(["Ana", "Ben"])
    table = server.open_table("e-card", [ana, ben], pace=0.1)
    phone = screens.table(ana, table, SMALL_PHONE, reduced_motion="no-preference")
    expect(button(phone, "Choose a card")).to_be_in_viewport(ratio=1)
    phone.evaluate(RECORD_HEADLINES)
    for guest in (ana, ben):
        special = next(offer for offer in server.view(table, guest)["actions"] if offer["card"] != "citizen")
        server.act(table, guest, **special).ok()
    expect(phone.locator(".ec-board h2")).to_contain_text("Round 2")
    seen = phone.evaluate("seen")
    assert {scores for headline, scores in seen if headline == "Turning the cards…"} == {"0,0"}

    server.call("PUT", "/api/tv", server.host, {"scene": "table", "table": table}).ok()
    tv = screens.tv()
    server.act(table, ana, "hand_to_bot").ok()
    expect(button(phone, "Take my seat back from the bot")).to_be_in_viewport(ratio=1)
    expect(tv.get_by_text("A bot is playing for Ana.")).to_be_visible()
    check_screen(phone, "room-taken-over")
    server.act(table, ben, "resign").ok()
    expect(status(phone)).to_have_text("Your bot wins")
    expect(tv.locator(".tv-table-status")).to_have_text("Ana's bot wins")
    expect(phone.get_by_role("region", name="Result")).to_contain_text("does not score for Ana")
    check_screen(phone, "room-bot-won")
    check_screen(tv, "room-bot-won-tv")
    assert [row["wins"] for row in server.get("/api/score", ana).ok()["guests"]] == [0, 0]
    press_in_view(phone, "Rematch")
    expect(phone.get_by_text("Held for Ben")).to_be_visible()
    server.act(table, ben, "rematch").ok()
    expect(tv.locator(".tv-table-status")).to_have_text("Waiting for Ana and Ben")


def test_a_passer_by_is_told_that_the_table_has_closed(server, screens):
    guests = server.add_guests(2)
    table = server.open_table("get-decked", guests, chaos=True)
    code = Image.open(io.BytesIO(server.get(f"/api/tables/{table}/qr.png", server.host).content))
    page = screens.open(zxingcpp.read_barcode(code).text, SMALL_PHONE)
    expect(page.get_by_role("heading", name="Get Decked")).to_be_visible()
    screens.expected_errors.append("401")
    server.act(table, server.host, "close").ok()
    expect(page.get_by_role("heading", name="This table has closed")).to_be_visible()
    check_screen(page, "passer-by-closed")
