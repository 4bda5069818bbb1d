"""The languages of what several people see or hear: the TV, the herald and a shared device."""

import re

import pytest
from playwright.sync_api import expect

from masquerade_host.language.tags import PSEUDO
from tests.browser.screens import BIG_TV, LAPTOP, PHONE, SMALL_PHONE, TV, button, check_screen
from tests.browser.test_sound import change_sound, hear, open_screen, seen, unlock
from tests.browser.test_tv import Ball, change_party, check_fit, open_tv, show
from tests.support.server import until


def serve_pseudo_for(page, language):
    """So that a test does not go by a translation's words."""
    page.route(
        f"**/words/{language}.*",
        lambda route: route.continue_(url=route.request.url.replace(f"/{language}.", f"/{PSEUDO}.")),
    )


def expect_language(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)


def second_line(tv, text):
    return tv.locator(".second-language[lang=en]", has_text=text)


def test_a_second_language_goes_under_headlines_but_not_under_the_hosts_words(server, screens):
    tv = open_tv(screens)
    lines = tv.locator(".second-language")
    change_party(server, second_language=PSEUDO)
    expect(tv.locator(f".join h2 [lang={PSEUDO}]")).to_contain_text("Scáán")
    expect(tv.locator(".join h2")).to_contain_text("Scan to join")
    expect(tv.locator("h1")).to_have_text(server.party()["name"])
    change_party(server, language=PSEUDO)
    expect_language(tv, PSEUDO)
    expect(lines).to_have_count(0)
    change_party(server, second_language="en")
    expect(second_line(tv, "Scan to join")).to_be_visible()
    show(server, "interval", text="Cake")
    expect(tv.locator("h1")).to_have_text("Cake")
    show(server, "interval", text="Cake", seconds=1)
    expect(lines).to_have_text(["It is time"])
    change_party(server, second_language=None)
    expect(lines).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("size", [TV, BIG_TV])
def test_an_evenings_headlines_fit_in_two_languages(server, screens, size):
    change_party(
        server, language=PSEUDO, second_language="en", wifi={"network": "Ball", "password": "masquerade"}
    )
    guests = server.add_guests(["Bartholomew Featherstonehaugh III", *(f"Guest {n}" for n in range(19))])
    tv = open_tv(screens, size)

    def scene(headline):
        expect(second_line(tv, headline).first).to_be_visible()
        check_screen(tv, "tv-two-" + re.sub(r"\W+", "-", headline.lower()))
        check_fit(tv)

    scene("Then, join")
    show(server, "prologue")
    scene("The story so far")
    for step, title in {0: "Two", 1: "First", 3: "Nobles", 5: "If it", 7: "How to", 8: "Say"}.items():
        show(server, "lesson", step=step)
        scene(title)
    table = server.open_table("e-card", guests[:2])
    server.act(table, guests[1], "resign").ok()
    show(server, "table", table=table)
    scene("wins")
    ball = Ball(server, guests, start=False)
    scene("the cards are dealt")
    ball.host("start")
    scene("Until midnight")
    ball.kill(ball.nobles[0])
    scene("was killed")
    ball.host("void", entry=ball.public["log"][-1]["id"])
    scene("The host undid")
    ball.kill(ball.nobles[0])
    ball.arrest(ball.nobles[1], by=ball.nobles[0])
    scene("was arrested")
    ball.kill(*ball.magistrates)
    scene("Black wins")
    ball.host("unmask", staged=True)
    for step, title in enumerate(
        ["nobles", "magistrates", "assassins", "Black", "really", "honours", "score"]
    ):
        if step:
            ball.host("reveal", step=step)
        scene(title)
    show(server, "finale")
    scene("Good night")


def test_the_herald_speaks_only_with_an_offline_voice_of_the_partys_language(server, screens):
    change_sound(server, music="off")
    tv = unlock(open_screen(screens, server.tv_link))
    console = open_screen(screens, server.host_link, LAPTOP)
    for page in (tv, console):
        serve_pseudo_for(page, "zh-Hans")
    tv.evaluate("addVoice('zh-CN', false), addVoice('zh-HK', true), addVoice('de-DE', true)")
    change_party(server, language="zh-Hans")
    expect(console.locator(".sound-check .problem")).to_contain_text("简体中文")
    Ball(server, server.add_guests(6), start=False)
    until(lambda: "cáárds" in "".join(seen(tv, "captions")))
    assert seen(tv, "spoken") == []

    tv.evaluate("addVoice('zh_TW', true), addVoice('zh_CN', true)")
    expect(console.locator(".sound-check .good")).to_be_visible()
    server.post("/api/sound/check", server.host, {}).ok()
    until(lambda: seen(tv, "spoken"))
    assert seen(tv, "voices") == seen(tv, "languages") == ["zh_CN"]


def test_the_herald_breaks_the_hosts_chinese_at_its_own_stops(server, screens):
    change_sound(server, music="off")
    tv = open_screen(screens, server.tv_link, held=True)
    first, second = "蛋糕" * 15 + "。", "请到花园" * 8 + "！"
    show(server, "interval", text=first + second)
    assert hear(tv, "花园", "captions") == f"{first} {second}"


def test_a_table_has_a_picker_which_on_a_narrow_phone_is_in_its_menu(server, screens):
    (ana,) = server.add_guests(["Ana"])
    table = server.open_table("e-card", [ana, {"bot": "normal"}])
    narrow = screens.table(ana, table, SMALL_PHONE)
    button(narrow, "Table menu").click()
    expect(narrow.get_by_role("combobox", name="Language")).to_have_count(1)
    phone = screens.table(ana, table)
    for page in (narrow, phone):
        serve_pseudo_for(page, "de")
    expect(phone.locator(".table-status")).to_have_text("Your move")
    check_screen(phone, "table-picker")
    phone.get_by_role("combobox", name="Language").select_option("de")
    expect(phone.locator(".table-status")).to_contain_text("möövéé")
    expect(phone.locator(".table-screen")).not_to_contain_text(
        server.view(table)["public"]["seats"][1]["name"]
    )
    assert server.party()["languages"][ana.id] == "de"


def test_a_shared_device_follows_whoever_is_handed_it(server, screens):
    ana, ben = server.add_guests(["Ana", "Ben"])
    for guest, language in ((ana, PSEUDO), (ben, "fr")):
        server.call("PATCH", f"/api/guests/{guest.id}", server.host, {"language": language}).ok()
    body = {"game": "e-card", "seats": [ana.id, {"shared": "Gil"}], "options": {"pace": 0}}
    table = server.post("/api/tables", ana, body).ok()
    assert server.get("/api/me", table["device_token"]).ok()["languages"] == {ana.id: PSEUDO}
    device = screens.open(table["device_link"], PHONE)
    serve_pseudo_for(device, "de")
    button(device, "I am Ana").click()
    expect_language(device, PSEUDO)
    server.act(table["id"], table["device_token"], "place", card="citizen", round=1, play=1, as_seat=0).ok()
    expect(device.get_by_role("heading", name="Pass this to Gil")).to_be_visible()
    device.get_by_role("combobox", name="Language").select_option("de")
    expect_language(device, "de")
    device.reload()
    expect(device.locator(".hand-over")).to_be_visible()
    expect_language(device, "de")
