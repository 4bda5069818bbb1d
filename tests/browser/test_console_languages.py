"""The host chooses the party's languages and a guest's, and the console and its print links follow."""

from playwright.sync_api import expect

from masquerade_host.language.tags import PSEUDO
from tests.browser.screens import SMALL_PHONE, button, check_screen, without_tap_guard
from tests.browser.test_console import dialog, go, panel


def expect_language(page, tag):
    expect(page.locator("html")).to_have_attribute("lang", tag)


def test_the_console_sets_the_partys_languages_and_follows_them(server, screens):
    console = screens.console(SMALL_PHONE, locale="it-IT")
    picker = console.get_by_role("banner").get_by_role("combobox")
    expect(picker).to_be_in_viewport(ratio=1)
    settings = panel(console, "Your party")
    for label in ("Language", "Second language"):
        expect(settings.get_by_label(label, exact=True)).to_be_visible()
    first, second = console.locator(".party-languages select").all()

    with console.expect_response("**/api/party"):
        second.select_option(label="Español")
    assert server.party()["second_language"] == "es"
    first.select_option(label="Deutsch")
    expect_language(console, "de")
    expect(picker).to_have_value("de")
    expect(second.locator("[value=de]")).to_have_count(0)
    expect(console.locator("a[href$='/rules?lang=de']")).to_be_visible()
    with console.expect_response("**/api/party"):
        second.select_option("")
    assert server.party()["second_language"] is None

    picker.select_option(label="简体中文")
    expect(first).to_have_value("zh-Hans")
    assert server.party()["language"] == "zh-Hans"
    console.reload()
    expect_language(console, "zh-Hans")
    console.locator(".console-tabs a[href='#room']").click()
    cards = console.locator("a[href*='print/cards/']").first
    expect(cards).to_be_attached()
    assert cards.get_attribute("href").endswith("?lang=zh-Hans")


def test_the_place_in_the_advice_outlives_a_change_of_language(server, screens):
    console = screens.console()
    console.get_by_text("If a phone cannot connect").click()
    button(panel(console, "Phones"), "Try the next").click()
    place = console.locator("details[open] .check-step p").first
    expect(place).to_contain_text("2 of")
    server.call("PATCH", "/api/party", server.host, {"language": PSEUDO}).ok()
    expect(place).not_to_contain_text("Thing to try")
    expect(place).to_contain_text("2")


def test_the_host_sets_a_guests_language_and_the_list_shows_those_that_differ(server, screens):
    ana, ben = server.add_guests(["Ana Maria Fernandes", "Ben"])
    server.call("PATCH", f"/api/guests/{ben.id}", server.host, {"language": "en"}).ok()
    server.call("PATCH", f"/api/guests/{ana.id}", server.host, {"referee": True, "no_phone": True}).ok()
    console = without_tap_guard(screens.console(SMALL_PHONE))
    go(console, "Guests")
    guests = panel(console, "Guest list")
    guests.get_by_text(ana.name).click()
    field = dialog(console).get_by_label("Their language")
    expect(field.locator(":checked")).to_have_text("Same as their phone")
    field.select_option(label="Português")
    expect(console.locator(".picker")).to_contain_text("Português")
    assert server.party()["languages"] == {ana.id: "pt", ben.id: "en"}
    slip = dialog(console).get_by_role("link", name="Print this slip")
    assert slip.get_attribute("href").endswith(f"/slips?guest={ana.id}&lang=en")
    check_screen(console, "console-guest-language")

    console.keyboard.press("Escape")
    expect(guests).not_to_contain_text("English")
    guests.scroll_into_view_if_needed()
    check_screen(console, "console-guests-languages")
    guests.get_by_text(ana.name).click()
    field.select_option(label="Same as their phone")
    expect(console.locator(".picker")).not_to_contain_text("Português")
    assert server.party()["languages"] == {ben.id: "en"}
