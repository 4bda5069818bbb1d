"""Deaths and card-first arrests: how many touches each takes, and what must not set one off."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE, SMALL_PHONE, button, check_screen, hold, hold_to_confirm
from tests.browser.test_console import dialog, finish, panel, pick, standing
from tests.browser.test_tv import Ball, check_fit, heard, open_tv, region
from tests.faults.disks import CAN_LIMIT_FILES, files_cannot_grow
from tests.support.server import until

OFFLINE_ERRORS = ["ERR_INTERNET_DISCONNECTED", "WebSocket"]
COUNT_TOUCHES = "window.touches = 0, addEventListener('pointerdown', () => touches++, true)"


@pytest.fixture
def ball(server):
    return Ball(server, server.add_guests(20), arrest_check="card_first")


def resting(screens, guest, size=PHONE):
    phone = screens.phone(guest, size)
    expect(button(phone, "I was arrested")).to_be_enabled()
    phone.evaluate(COUNT_TOUCHES)
    return phone


def aloft(page):
    return page.get_by_role("dialog", name="Hold up your card")


def last(ball):
    return ball.public["log"][-1]


def test_a_death_is_one_hold_and_a_second_hold_is_read_back(screens, ball):
    phone = resting(screens, ball.nobles[0])
    check_screen(phone, "phone-resting")
    hold(phone, "I was killed")
    expect(phone.get_by_text("Put on a feather")).to_be_visible()
    assert phone.evaluate("touches") == 1
    hold(phone, "I was killed")
    expect(phone.get_by_role("dialog", name="Were you killed again?")).to_be_visible()
    check_screen(phone, "phone-again")
    assert len(ball.public["log"]) == 1


def test_an_arrest_by_a_magistrate_is_one_hold_and_fills_the_phone_and_the_tv(screens, ball):
    target = ball.assassins[0]
    phone, tv = resting(screens, target, SMALL_PHONE), open_tv(screens)
    hold(phone, "I was arrested")
    for page, place in ((phone, aloft(phone)), (tv, tv.get_by_role("status", name="An arrest"))):
        expect(place).to_contain_text("Assassin")
        card = place.locator(".card.paper")
        assert card.bounding_box()["height"] > 0.65 * page.viewport_size["height"]
    assert phone.evaluate("touches") == 1
    assert (last(ball)["target"], last(ball)["by"], last(ball)["now"]) == (target.id, None, "out")
    expect(tv.get_by_role("timer")).to_be_visible()
    assert heard(tv, "announcements") == [f"{target.name} was arrested"]
    check_screen(phone, "phone-aloft")
    check_screen(tv, "tv-arrest")
    check_fit(tv)
    # It comes down by itself, and with no guard in the room nothing is asked.
    expect(aloft(phone)).to_have_count(0)
    expect(phone.get_by_role("heading", name="You are out")).to_be_visible()
    expect(phone.get_by_text("Who arrested you?")).to_have_count(0)
    expect(region(tv, "Assassins")).to_contain_text(target.name)


@pytest.mark.slow
def test_a_guard_settles_with_one_tap_and_the_target_with_two_or_one(server, screens, ball):
    guard, other, first, second, third = ball.nobles[:5]
    ball.kill(guard, other)
    guards_phone, tv = resting(screens, guard, SMALL_PHONE), open_tv(screens)

    def arrested(target):
        phone = resting(screens, target, SMALL_PHONE)
        hold(phone, "I was arrested")
        button(phone, "Put it away").click()
        assert phone.evaluate("touches") == 2
        phone.evaluate("touches = 0")
        expect(phone.get_by_text("Who arrested you?")).to_be_visible()
        return phone

    phone = arrested(first)
    check_screen(phone, "phone-who-arrested")
    check_screen(guards_phone, "phone-was-it-you")
    button(phone, "No feather").click()
    until(lambda: last(ball)["settled"])
    assert (phone.evaluate("touches"), last(ball)["by"]) == (1, None)

    phone = arrested(second)
    button(phone, "A guard").click()
    badge = str(server.party()["badges"][guard.id])
    expect(dialog(phone).get_by_role("button", name=guard.name).locator(".badge-number")).to_have_attribute(
        "data-number", badge
    )
    check_screen(phone, "phone-pick-guard")
    pick(dialog(phone), guard)
    expect(guards_phone.get_by_role("heading", name="You are out")).to_be_visible()
    assert (phone.evaluate("touches"), last(ball)["by"]) == (2, guard.id)
    check_screen(guards_phone, "phone-not-me")
    button(guards_phone, "Not me").click()
    until(lambda: standing(server, ball.id, guard) == "guard")

    server.act(ball.id, server.host, "name_arrester", entry=last(ball)["id"], by=None).ok()
    server.act(ball.id, third, "arrested", standing="masked").ok()
    expect(guards_phone.get_by_text(f"Did you arrest {third.name}?")).to_be_visible()
    check_screen(tv, "tv-spree")
    check_fit(tv)
    guards_phone.evaluate("touches = 0")
    expect(tv.get_by_role("status", name="An arrest")).to_have_count(0)
    button(guards_phone, "That was me").click()
    expect(tv.locator(".announcement")).to_contain_text(f"{guard.name} is out")
    assert (guards_phone.evaluate("touches"), last(ball)["by"]) == (1, guard.id)
    check_screen(tv, "tv-guard-named")


@pytest.mark.slow
def test_a_guard_is_asked_once_about_many_arrests_and_a_target_only_about_their_latest(server, screens, ball):
    guard, jack = ball.nobles[0], ball.magistrates[0]
    ball.kill(guard)
    for target in (jack, *ball.assassins[:2]):
        server.act(ball.id, target, "arrested", standing="masked").ok()
    phone = screens.phone(guard, SMALL_PHONE)
    expect(phone.get_by_text("Did you make any of 3 arrests?")).to_be_visible()
    button(phone, "See them").click()
    check_screen(phone, "phone-own-up")
    finish(phone, ball.assassins[0].name)
    assert [entry["by"] for entry in ball.public["log"][1:]] == [None, guard.id, None]
    button(phone, "No").click()
    expect(phone.locator(".question button")).to_have_text(["Not me"])

    phone = resting(screens, jack)
    hold(phone, "I was arrested")
    button(phone, "Put it away").click()
    button(phone, "No feather").click()
    expect(phone.get_by_text("Who arrested you?")).to_have_count(0)
    assert [entry["settled"] for entry in ball.public["log"] if entry.get("target") == jack.id] == [
        False,
        True,
    ]


@pytest.mark.parametrize(("check", "touches"), [("trust", (3, 0)), ("confirm", (3, 1))])
def test_the_stricter_checks_take_three_touches_and_a_confirmation(server, screens, check, touches):
    ball = Ball(server, server.add_guests(12), arrest_check=check)
    jack = ball.magistrates[0]
    phone, judge = resting(screens, ball.assassins[0]), resting(screens, jack)
    button(phone, "I was arrested").click()
    pick(dialog(phone), jack)
    hold_to_confirm(phone)
    if check == "confirm":
        expect(phone.get_by_text("Keep your card hidden")).to_be_visible()
        assert aloft(phone).count() == 0
        button(judge, "Yes, I did").click()
    expect(aloft(phone)).to_be_visible()
    assert (phone.evaluate("touches"), judge.evaluate("touches")) == touches


def test_a_scroll_a_palm_two_fingers_or_a_tap_reports_nothing(screens, ball):
    phone = resting(screens, ball.assassins[0], SMALL_PHONE)
    phone.clock.install(time=0)
    phone.clock.pause_at(3600)
    fingers, box = phone.context.new_cdp_session(phone), button(phone, "I was arrested").bounding_box()
    on_it = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "id": 0}

    def gesture(*steps, lasts=3000):
        for kind, *points in steps:
            fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            phone.clock.run_for(100)
        phone.clock.run_for(lasts)
        fingers.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
        return aloft(phone).count()

    assert not gesture(("touchStart", on_it), ("touchMove", on_it | {"y": on_it["y"] - 30}))
    assert not gesture(("touchStart", on_it | {"radiusX": 100, "radiusY": 100}))
    assert not gesture(("touchStart", on_it), ("touchStart", on_it, {"x": 40, "y": 150, "id": 1}))
    assert not gesture(("touchStart", on_it), lasts=500)
    assert ball.public["log"] == []
    assert gesture(("touchStart", on_it), lasts=1000)


def test_a_report_from_a_dead_corner_waits_visibly_and_goes_once(server, screens, ball):
    screens.expected_errors += OFFLINE_ERRORS
    target = ball.nobles[0]
    phone = resting(screens, target, SMALL_PHONE)
    phone.context.set_offline(True)
    expect(phone.get_by_role("timer")).to_contain_text("about")
    shown = phone.get_by_role("timer").inner_text()
    expect(phone.get_by_role("timer")).not_to_have_text(shown, use_inner_text=True)

    hold(phone, "I was killed")
    button(phone, "Cancel").click()
    hold(phone, "I was arrested")
    expect(aloft(phone)).to_contain_text(re.compile("noble.*Not sent yet"))
    check_screen(phone, "phone-aloft-offline")
    button(phone, "Put it away").click()
    expect(phone.get_by_text("“I was arrested” is waiting to be sent.")).to_be_in_viewport()
    expect(button(phone, "I was killed")).to_be_disabled()
    check_screen(phone, "phone-waiting")
    assert ball.public["log"] == []
    phone.context.set_offline(False)
    until(lambda: ball.public["log"])
    expect(phone.get_by_text("waiting to be sent")).to_have_count(0)
    expect(phone.get_by_role("timer")).not_to_contain_text("about")
    # It was put away, and comes back only when asked.
    button(phone, "Show my card again").click()
    expect(aloft(phone)).to_be_visible()
    assert [entry["kind"] for entry in ball.public["log"]] == ["arrest"]


@pytest.mark.slow
@pytest.mark.parametrize("meanwhile", ["the host records it", "a new round", "two minutes pass"])
def test_a_waiting_report_is_dropped_when_it_would_be_wrong(server, screens, ball, meanwhile):
    screens.expected_errors += [*OFFLINE_ERRORS, "409"]
    victim = ball.nobles[0]
    phone = resting(screens, victim)
    phone.context.set_offline(True)
    hold(phone, "I was killed")
    waiting = phone.get_by_text("is waiting to be sent")
    expect(waiting).to_be_visible()
    if meanwhile == "the host records it":
        ball.host("record_kill", victim=victim, standing="masked")
    elif meanwhile == "a new round":
        ball.host("abandon")
        ball = Ball(server, ball.guests)
    else:
        phone.evaluate("const real = Date.now; Date.now = () => real() + 121000; 0")
        expect(phone.get_by_text("got no answer in two minutes")).to_be_visible()
    before = ball.public["log"]
    phone.context.set_offline(False)
    expect(waiting).to_have_count(0)
    expect(phone.get_by_text("Not connected")).to_have_count(0)
    assert ball.public["log"] == before


@pytest.mark.slow
@pytest.mark.skipif(not CAN_LIMIT_FILES, reason="this system cannot limit another process's files")
def test_a_report_that_waits_for_the_disk_does_not_blame_the_wifi(server, screens, ball):
    screens.expected_errors += ["507"]
    phone = resting(screens, ball.nobles[0], SMALL_PHONE)
    with files_cannot_grow(server):
        hold(phone, "I was killed")
        expect(phone.get_by_text("The laptop cannot save. Tell the host.")).to_be_in_viewport()
        check_screen(phone, "phone-waiting-for-disk")
    expect(phone.get_by_text("waiting to be sent")).to_have_count(0)
    assert [entry["victim"] for entry in ball.public["log"]] == [ball.nobles[0].id]


@pytest.mark.slow
def test_the_desk_and_the_console_take_card_first_arrests_too(server, screens, ball):
    guard, first, second = ball.nobles[:3]
    desk, console = screens.open(f"/desk/{server.code}", PHONE), screens.console()
    for guest, report in ((guard, "I was killed"), (first, "I was arrested")):
        pick(desk.locator("main"), guest)
        desk.get_by_label("The seal of").fill(guest.seal)
        button(desk, "Sit down").click()
        hold(desk, report)
        if guest is first:
            expect(aloft(desk)).to_contain_text("noble")
            button(desk, "Put it away").click()
        expect(desk.get_by_text("Put on a feather")).to_be_visible()
        button(desk, "Done").click()

    button(console, "Record an arrest").click()
    pick(dialog(console), second)
    finish(console, "Record the arrest")
    expect(panel(console, "Who made these arrests?").locator("li")).to_have_count(2)
    check_screen(console, "console-unsettled")
    button(console, f"Say who arrested {second.name}").click()
    pick(dialog(console), guard)
    expect(panel(console, "So far")).to_contain_text(f"{guard.name} arrested {second.name}")
    assert standing(server, ball.id, guard) == "out"


@pytest.mark.slow
def test_a_call_names_the_guest_to_the_host_and_not_to_the_room(screens, ball):
    caller = ball.guests[12]
    phone, console, tv = screens.phone(caller, SMALL_PHONE), screens.console(), open_tv(screens)
    button(phone, "Help").click()
    check_screen(phone, "phone-help")
    button(phone, "Call the host").click()
    expect(phone.get_by_text("The host has been called.")).to_be_visible()
    expect(tv.get_by_text("The host is wanted")).to_be_visible()
    assert not re.search(caller.name, tv.locator("#app").inner_text())
    check_screen(tv, "tv-called")
    button(console, f"Done: {caller.name}").click()
    expect(phone.get_by_text("The host has been called.")).to_have_count(0)
    expect(tv.get_by_text("The host is wanted")).to_have_count(0)


@pytest.mark.slow
def test_a_call_from_a_dead_corner_waits_visibly_and_then_goes(screens, ball):
    screens.expected_errors += OFFLINE_ERRORS
    phone = resting(screens, ball.nobles[0], SMALL_PHONE)
    phone.context.set_offline(True)
    button(phone, "Help").click()
    button(phone, "Call the host").click()
    expect(phone.get_by_text("Your call is waiting to be sent.")).to_be_in_viewport()
    check_screen(phone, "phone-call-waiting")
    phone.context.set_offline(False)
    expect(phone.get_by_text("The host has been called.")).to_be_visible()
    expect(phone.get_by_text("waiting to be sent")).to_have_count(0)
