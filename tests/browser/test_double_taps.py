"""A double tap does what one tap does, where the second would meet another button."""

import re
from random import Random

from playwright.sync_api import expect

from masquerade_host.games.royal_family.cards import VALUE
from tests.browser.screens import SMALL_PHONE, button
from tests.browser.walker.network import Network
from tests.support.server import until

IS_OVER_A_BUTTON = "([x, y]) => document.elementsFromPoint(x, y).some((each) => each.matches('button'))"


def middle(control):
    """A little to the right of it, as two buttons side by side may take its place."""
    expect(control).to_be_in_viewport(ratio=0.9)
    box = control.bounding_box()
    return box["x"] + box["width"] * 0.6, box["y"] + box["height"] / 2


def stop_the_clock(page):
    """The page's time stands still, so a slow machine cannot turn a double tap into two taps."""
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 1)


def changes_from_double_tap(server, control, then):
    """The second tap comes once the button `then` is ready."""
    page = control.page
    network, spot = Network(page, server), middle(control)
    stop_the_clock(page)
    page.mouse.click(*spot)
    until(lambda: page.clock.run_for(1) or page.wait_for_timeout(50) or (then.count() and then.is_enabled()))
    assert page.evaluate(IS_OVER_A_BUTTON, spot), "a second tap here would press nothing, guarded or not"
    page.mouse.click(*spot)
    # Requests are passed on in order, so any that the tap made is noted before this one is answered.
    page.evaluate("code => fetch('../api/me', {headers: {Authorization: `Bearer ${code}`}})", server.code)
    page.clock.resume()
    return network.made


def position(server, game, wanted):
    """Plays at random until `wanted(view)` holds for the guest who is to move."""
    guests, rng = server.add_guests(2), Random(0)
    for _ in range(20):
        table = server.open_table(game, guests, pace=0)
        while awaited := server.view(table)["public"]["waiting_on"]:
            guest = guests[awaited[0]]
            view = server.view(table, guest)
            if wanted(view):
                return guest, table
            server.act(table, guest, **rng.choice(view["actions"])).ok()
    raise AssertionError("no such position came up")


def offers(kind):
    return lambda view: any(action["type"] == kind for action in view["actions"])


def test_no_step_of_the_unmasking_is_skipped_and_a_deal_is_not_started(server, screens):
    table = server.deal(server.add_guests(6), start=False, opening=False)
    small = screens.console((390, 700))
    # A laptop that cannot be kept awake shows a warning, which moves Start down.
    until(lambda: server.get("/api/me", server.host).json["stays_awake"] is not None)
    small.reload()
    _, start_at = middle(button(small, "Start the ball"))
    server.act(table, server.host, "start").ok()
    server.act(table, server.host, "add_time", seconds=-86_400).ok()
    server.act(table, server.host, "end_grace").ok()
    server.act(table, server.host, "unmask", staged=True).ok()
    console = screens.console()
    changes_from_double_tap(
        server, button(console, "Show the magistrates"), button(console, "Show the assassins")
    )
    assert server.view(table)["public"]["reveal"] == 1

    server.act(table, server.host, "reveal", step=6).ok()
    expect(small.get_by_text("Step 7 of 7")).to_be_visible()
    deal = button(small, re.compile("^Deal again to"))
    # Scrolled so that Start comes up where Deal was.
    small.set_viewport_size({"width": 390, "height": int(start_at) + 100})
    deal.evaluate("(deal, y) => scrollBy(0, deal.getBoundingClientRect().top + 20 - y)", start_at)
    made = changes_from_double_tap(server, deal, button(small, "Start the ball"))
    assert len(made) == 1 and server.view(server.party()["round"])["public"]["phase"] == "dealt"


def test_a_draw_in_get_decked_does_not_end_the_turn(server, screens):
    guest, table = position(
        server, "get-decked", lambda view: offers("draw")(view) and view["public"]["turn"]["to_draw"] > 1
    )
    phone = screens.table(guest, table, SMALL_PHONE)
    made = changes_from_double_tap(
        server, button(phone, re.compile("^Draw . for me")), button(phone, "End turn")
    )
    assert len(made) == 1


def test_a_raid_in_royal_family_does_not_choose_its_victim(server, screens):
    def has_a_choice_to_follow(view):
        raid = next(
            (event for event in view["private"]["outlook"] if event and event["kind"] == "raid"), None
        )
        if not raid or raid["fell"] or not raid["damage"]:
            return False
        castles = view["public"]["castles"]
        own = [
            VALUE[royal] for castle in castles if castle["seat"] == view["seat"] for royal in castle["royals"]
        ]
        (raided,) = [castle for castle in castles if castle["suit"] == raid["castle"]]
        return any(VALUE[royal] <= max(own) for royal in raided["royals"])

    guest, table = position(server, "royal-family", has_a_choice_to_follow)
    phone = screens.table(guest, table, SMALL_PHONE)
    made = changes_from_double_tap(
        server,
        button(phone.get_by_role("region", name="This turn"), re.compile("^Raid")).first,
        button(phone, re.compile("^Kill")).first,
    )
    assert len(made) == 1
    expect(button(phone, "Withdraw")).to_be_visible()


def test_choosing_a_marble_does_not_play_it(server, screens):
    guest, table = position(
        server,
        "marbles",
        lambda view: len({str(a.get("parts", [{}])[0].get("marble")) for a in view["actions"]}) > 1,
    )
    phone = screens.table(guest, table, SMALL_PHONE)
    first = phone.get_by_role("group", name="Your choices").locator("button").first
    assert changes_from_double_tap(server, first, button(phone, re.compile("Choose another marble"))) == []


def test_a_second_tap_does_not_press_the_button_that_replaced_the_first(server, screens):
    table = server.deal(server.add_guests(6), opening=False)
    console = screens.console()
    network = Network(console, server)
    spot = middle(button(console, "Pause"))
    stop_the_clock(console)

    console.mouse.click(*spot)
    # The reply is slower than a double tap, so the second tap meets a button that has only just appeared.
    console.clock.run_for(1)
    expect(button(console, "Resume")).to_be_visible()
    console.mouse.click(*spot)
    # A tap anywhere else is not held up.
    button(console, "+1 min").click()
    until(lambda: console.wait_for_timeout(20) or len(network.made) == 2)
    assert "add_time" in network.made[1] and server.view(table)["public"]["paused"]

    console.clock.resume()
    button(console, "Resume").click()
    expect(button(console, "Pause")).to_be_visible()


def test_a_control_that_arrives_late_under_the_finger_is_guarded_too(server, screens):
    table = server.deal(server.add_guests(6), opening=False)
    console = screens.console()
    held = []
    console.route("**/actions", lambda route: held.append(route), times=1)
    spot = middle(button(console, "Pause"))
    stop_the_clock(console)
    console.mouse.click(*spot)
    console.clock.run_for(2000)
    expect(console.locator(".tap-shield")).to_be_hidden()
    held[0].continue_()
    expect(button(console, "Resume")).to_be_visible()
    expect(console.locator(".tap-shield")).to_be_visible()
    console.clock.run_for(300)
    console.mouse.click(*spot)
    until(lambda: not server.view(table)["public"]["paused"])
