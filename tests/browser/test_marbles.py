import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.screens import BIG_TV, SMALL_PHONE, button, check_screen, without_tap_guard
from tests.support.server import until

BOT = {"bot": "normal"}
CHOICE_OR_END = "() => document.querySelector('.table-result, .mb-buttons [aria-disabled=false]')"


def choices(page):
    return page.get_by_role("group", name="Your choices").locator("button:not(.mb-choose-back)")


def marble(page, number):
    return page.locator(f'.mb-marble[data-marble="{number}"]')


def tap(page, thing, miss=0):
    """Tap the board itself, `miss` pixels from the middle of something drawn on it."""
    box = thing.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2 + miss, box["y"] + box["height"] / 2)


def destination(page, hole):
    return page.locator(f'.mb-destination[data-hole="{hole}"] .mb-ring').last


def play_to_the_end(page, press):
    presses = 0
    while page.wait_for_function(CHOICE_OR_END) and not page.locator(".table-result").count():
        before = page.locator(".mb-table").evaluate("table => table.dataset.draw + table.textContent")
        press()
        page.wait_for_function(
            """before => {
                const table = document.querySelector('.mb-table');
                return table.dataset.draw + table.textContent !== before;
            }""",
            arg=before,
        )
        presses += 1
    return presses


def table_where(server, guests, wanted, **options):
    """Play at random, from outside, until `wanted(view)` holds for the guest who is to move."""
    rng = Random(0)

    def settled():
        public = server.view(table)["public"]
        return public if public["waiting_on"] or public["result"] else None

    for _ in range(20):
        table = server.open_table("marbles", guests, **{"pace": 0} | options)
        while not (public := until(settled))["result"]:
            guest = guests[public["waiting_on"][0]]
            view = server.view(table, guest)
            if found := wanted(view):
                return table, guest, found
            server.act(table, guest, **rng.choice(view["actions"])).ok()
    raise AssertionError("no such position came up")


def test_two_players_finish_a_game_by_keyboard(server, screens):
    (guest,) = server.add_guests(["Ada"])
    phone = screens.table(guest, server.open_table("marbles", [guest, BOT], pace=0, quick=True), SMALL_PHONE)
    button(phone, "How to play").click()
    expect(phone.get_by_role("heading", name="The fast track and the bull's eye")).to_be_attached()
    check_screen(phone, "marbles-rules")
    phone.keyboard.press("Escape")

    phone.wait_for_function(CHOICE_OR_END)
    # Once only: from here on the focus has to follow the choices by itself.
    choices(phone).evaluate_all("buttons => buttons[0]?.focus()")
    play_to_the_end(phone, lambda: phone.keyboard.press("Enter"))
    expect(phone.locator(".table-result")).to_contain_text("safe in the lane")
    expect(phone.get_by_role("list", name="Players")).to_contain_text("2 of 2 in")
    check_screen(phone, "marbles-result")


@pytest.mark.slow
def test_a_team_game_is_finished_by_tapping_the_board_while_the_tv_watches(server, screens):
    (guest,) = server.add_guests(["Bartholomew Featherstonehaugh"])
    table = server.open_table("marbles", [guest, BOT, BOT, BOT], pace=0, quick=True, teams=True)
    phone = without_tap_guard(screens.table(guest, table))

    def press():
        rings = (phone.locator(f".mb-{kind} .mb-ring") for kind in ("aimed", "destination", "movable"))
        tap(phone, next(ring for ring in rings if ring.count()).last)

    # Now and then a Quick game gives one player no choice at all.
    while not play_to_the_end(phone, press):
        button(phone, "Rematch").click()
        expect(phone).not_to_have_url(re.compile(f"/{table}$"))
        table = phone.url.rsplit("/", 1)[1]
        phone.reload()
    server.call("PUT", "/api/tv", server.host, {"scene": "table", "table": table}).ok()
    tv = screens.tv(BIG_TV)
    for page in (phone, tv):
        expect(page.get_by_role("list", name="Players")).to_contain_text("4 of 4 in")
    check_screen(tv, "marbles-tv")
    box = tv.locator(".table-log").bounding_box()
    lines = [line.bounding_box() for line in tv.locator(".table-log p").all()]
    in_sight = [line for line in lines if line["x"] < box["x"] + 1]
    assert in_sight and all(line["y"] + line["height"] <= box["y"] + box["height"] + 1 for line in in_sight)


def test_the_headline_names_the_player_while_a_card_plays_itself(server, screens):
    guests = server.add_guests(["Ada", "Ben"])

    def playing_itself():
        table = server.open_table("marbles", guests, pace=10)
        public = server.view(table)["public"]
        if not public["waiting_on"]:
            return table, public["turn"]["seat"]
        server.act(table, server.host, "close").ok()
        return None

    table, seat = until(playing_itself)
    phone = screens.table(guests[1 - seat], table)
    expect(phone.locator(".table-status")).to_have_text(f"Waiting for {guests[seat].name}")
    assert server.view(table)["public"]["waiting_on"] == []


def test_three_players_are_offered_a_bot_and_only_four_can_form_teams(server, screens):
    (guest,) = server.add_guests(1)
    phone = screens.open(f"{guest.link}#games", SMALL_PHONE)
    button(phone, re.compile("Marbles")).click()
    button(phone, "4").click()
    phone.get_by_label("Teams").check()
    phone.get_by_label("Quick").check()
    button(phone, "3").click()
    phone.get_by_text("make the fourth a bot").scroll_into_view_if_needed()
    check_screen(phone, "marbles-options")
    button(phone, "Open the table").click()
    (table,) = until(lambda: server.party()["tables"])
    options = server.view(table["id"])["public"]["options"]
    assert (options["teams"], options["quick"]) == (False, True)


def plain_split(view):
    """A split of 3 and 4 between two marbles on the track, when either could also go otherwise."""
    marbles = view["public"]["marbles"]
    splits = [action["parts"] for action in view["actions"] if len(action.get("parts", ())) == 2]
    for parts in splits:
        ends = [part["to"] for part in parts]
        on_track = all(
            hole.startswith("track") for hole in ends + [marbles[p["marble"]]["hole"] for p in parts]
        )
        if parts[0]["steps"] == 3 and on_track and not any(m["hole"] in ends or m["ready"] for m in marbles):
            firsts = [action["parts"][0] for action in view["actions"]]
            own = [first for first in firsts if first["marble"] == parts[0]["marble"]]
            plain = len(splits) == 12 and len(firsts) == 14 and len({first["to"] for first in own}) == 7
            return plain and parts
    return None


@pytest.mark.slow
def test_a_seven_is_split_in_two_steps_and_can_be_taken_back(server, screens):
    table, guest, (first, second) = table_where(server, server.add_guests(2), plain_split)
    before = server.view(table)["public"]
    phone = without_tap_guard(screens.table(guest, table, SMALL_PHONE))
    expect(phone.locator(".mb-prompt")).to_have_text("Tap a marble.")

    def first_part():
        tap(phone, marble(phone, first["marble"]), miss=5)
        expect(phone.locator(".mb-destination")).to_have_count(7)
        tap(phone, destination(phone, first["to"]))
        expect(marble(phone, first["marble"])).to_have_attribute("data-hole", first["to"])

    first_part()
    check_screen(phone, "marbles-split")
    expect(button(phone, "Take back")).to_be_in_viewport(ratio=1)
    button(phone, "Take back").click()
    started_on = before["marbles"][first["marble"]]["hole"]
    expect(marble(phone, first["marble"])).to_have_attribute("data-hole", started_on)
    assert server.view(table)["public"] == before

    first_part()
    button(phone, re.compile(f"Forward 4 .* hole {second['to'].removeprefix('track-')}$")).click()
    expect(phone.locator(".mb-table")).not_to_have_attribute("data-draw", str(before["turn"]["draw"]))
    later = [event for event in server.view(table)["public"]["log"] if event["id"] > before["log"][-1]["id"]]
    assert [event["path"][-1] for event in later[:2]] == [first["to"], second["to"]]


def test_a_marble_that_cannot_move_says_why_and_large_text_still_fits(server, screens):
    def stuck_at_home(view):
        return [entry for entry in view["public"]["turn"]["stuck"] if entry["reason"] == "needs_start_card"]

    table, guest, stuck = table_where(server, server.add_guests(2), stuck_at_home)
    phone = screens.table(guest, table, SMALL_PHONE)
    expect(choices(phone).first).to_be_visible()
    tap(phone, marble(phone, stuck[0]["marble"]))
    expect(phone.locator(".toast")).to_have_text("It takes an Ace, a 6 or a Joker to leave home.")
    phone.evaluate("document.documentElement.style.fontSize = '200%'")
    expect(phone.locator(".mb-prompt")).to_have_css("font-size", "32px")
    check_screen(phone, "marbles-large-text")


def test_a_marble_travels_hole_by_hole(server, screens):
    guests = server.add_guests(2)
    # Deal until the first card is a Six, which waits for its player however slow the browser is.
    for _ in range(250):
        table = server.open_table("marbles", guests, quick=True)
        turn = server.view(table)["public"]["turn"]
        if turn["card"]["rank"] == "6":
            break
        server.act(table, server.host, "close").ok()
    guest, route = guests[turn["seat"]], turn["routes"][0]
    assert len(route["path"]) == 6
    phone = screens.table(guest, table, reduced_motion="no-preference")
    marble(phone, route["marble"]).evaluate(
        """marble => {
            window.visited = [];
            window.headlines = [];
            new MutationObserver(() => {
                visited.push(marble.dataset.hole);
                headlines.push(document.querySelector('.table-status').textContent);
            }).observe(marble, {attributeFilter: ['data-hole']});
        }"""
    )
    server.act(table, guest, **server.view(table, guest)["actions"][0]).ok()
    phone.wait_for_function("hole => visited.includes(hole)", arg=route["to"])
    assert phone.evaluate("visited")[:6] == route["path"]
    assert phone.evaluate("headlines")[:6] == [f"{guest.name} is moving…"] * 6


@pytest.mark.parametrize(("family", "verb"), [(False, "killed"), (True, "bumped")])
def test_a_marble_is_bumped_at_a_family_party(server, screens, family, verb):
    def just_killed(view):
        return any(event["kind"] == "kill" for event in view["public"]["log"][-2:])

    server.call("PATCH", "/api/party", server.host, {"family": family}).ok()
    table, guest, _ = table_where(server, server.add_guests(["Ada", "Ben"]), just_killed)
    log = screens.table(guest, table).locator(".table-log")
    expect(log).to_contain_text(re.compile(f"(Ada|Ben) {verb} (Ada|Ben)'s marble!"))
