import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, SMALL_PHONE, button, check_screen, scan
from tests.support.server import until

LONG_NAME = "Maximiliana Featherstonehaugh-Cholmondel"


def go(console, tab):
    console.get_by_role("navigation").get_by_role("link", name=tab).click()


def panel(console, title):
    return console.get_by_role("region", name=title, exact=True)


def dialog(console):
    return console.get_by_role("dialog")


def pick(place, guest):
    place.locator(".picker button").filter(has=place.page.get_by_text(guest.name, exact=True)).click()


def finish(console, name):
    """Press a sheet's last button, and wait for the sheet to go."""
    button(dialog(console), name).click()
    expect(dialog(console)).to_have_count(0)


def standing(server, table, guest):
    return next(p["standing"] for p in server.view(table)["public"]["players"] if p["id"] == guest.id)


def play_out(server, guests):
    """A whole round, which black wins."""
    table = server.deal(guests)
    for magistrate in server.cards(table, guests)["magistrate"]:
        server.act(table, magistrate, "killed", standing="masked").ok()
    server.act(table, server.host, "unmask").ok()
    return table


def test_the_host_names_the_party_and_moves_to_their_phone(server, screens):
    screens.expected_errors.append("400")
    console = screens.console()
    expect(console.get_by_role("img", name="connection check")).to_be_visible()
    check_screen(console, "console-ready")
    console.get_by_label("Party name").fill("")
    button(console, "Save").click()
    expect(panel(console, "Your party").get_by_role("alert")).to_be_visible()
    console.get_by_label("Party name").fill("<b>Winter</b> Ball")
    console.get_by_label("Wi-Fi name").fill("Attic")
    console.get_by_label("The network is hidden").check()
    console.get_by_label("Wi-Fi password").press_sequentially("secret\n")
    expect(console.get_by_role("heading", level=1)).to_have_text("<b>Winter</b> Ball")
    console.get_by_label("Give each guest a persona").click()
    until(lambda: not server.party()["personas"])
    assert server.party()["wifi"] == {"network": "Attic", "password": "secret", "hidden": True}

    expect(console.get_by_role("link", name="Open the TV")).to_have_attribute("href", server.tv_link)
    button(console, "Use this console on my phone").click()
    expect(dialog(console).get_by_role("img")).to_have_count(0)
    button(console, "Show the code").click()
    assert scan(dialog(console).get_by_role("img")) == server.host_link


def test_the_console_says_what_to_do_about_trouble_on_the_laptop(server, screens):
    trouble = {
        "disk_trouble": "The laptop's disk is full",
        "disk_trouble_coded": {"reason": "disk_full", "params": {}},
        "unreadable": ["t3"],
        "stays_awake": False,
    }

    def troubled(message):
        is_me = message.startswith('42["me"')
        return f"42{json.dumps(['me', json.loads(message[2:])[1] | trouble])}" if is_me else message

    def relay(socket):
        laptop = socket.connect_to_server()
        socket.on_message(lambda message: laptop.send(message.replace('"patches":true', '"patches":false')))
        laptop.on_message(lambda message: socket.send(troubled(message)))

    server.deal(server.add_guests(5))
    console = screens.console(SMALL_PHONE)
    console.route_web_socket(re.compile("socket.io"), relay)
    console.reload()
    for words in ("disk is full. Nothing", "1 saved game could not be read", "may fall asleep"):
        expect(console.get_by_text(words)).to_be_visible()
    console.get_by_role("main").get_by_role("link", name="Set up").first.click()
    expect(panel(console, "Disk")).to_contain_text("Nothing can be saved")
    check_screen(console, "console-trouble")


def test_a_restart_at_a_new_address_is_explained(server, screens):
    server.deal(server.add_guests(5))
    server.command[-1] += "/moved"
    server.restart()
    console = screens.open(f"/host/{server.host}", LAPTOP)
    expect(console.get_by_text("finds their name and gives their four-digit seal")).to_be_visible()
    expect(console.get_by_text("the clock paused itself")).to_be_visible()
    check_screen(console, "console-moved")
    button(console, "I have dealt with it").click()
    expect(console.get_by_text("address has changed")).to_have_count(0)


def test_a_rehearsal_starts_and_stops_from_the_console(server, screens):
    console = screens.console()
    button(console, "Start a rehearsal").click()
    expect(button(console, "Stop the rehearsal")).to_be_visible(timeout=40_000)
    links = server.get("/api/me", server.host).ok()["rehearsal"]
    assert scan(console.get_by_role("img", name="join the rehearsal")) == links["join"]
    expect(console.get_by_role("link", name="Open its TV")).to_have_attribute("href", links["tv"])
    button(console, "Stop the rehearsal").click()
    expect(button(console, "Start a rehearsal")).to_be_visible()


def test_the_host_keeps_the_guest_list(server, screens):
    screens.expected_errors += ["400", "409"]
    console = screens.console(SMALL_PHONE)
    go(console, "Guests")
    server.add_guests(["Sam", LONG_NAME])
    console.get_by_label("Guest's name").press_sequentially("SAM\n")
    button(console, re.compile("^Add as")).click()
    expect(panel(console, "Guest list")).to_contain_text("0 of 3 have arrived")
    expect(console.get_by_label("Guest's name")).to_have_value("")
    console.get_by_label("The door is open").click()
    until(lambda: not server.party()["door_open"])
    check_screen(console, "console-guests")

    (ana,) = server.add_guests(["Ana"])
    pick(panel(console, "Guest list"), ana)
    dialog(console).get_by_label("Name").fill("Ana Lima")
    button(console, "Rename").click()
    expect(dialog(console)).to_contain_text("Ana Lima")
    check_screen(console, "console-guest")
    button(console, "Replace a lost link").click()
    button(console, "Replace it").click()
    renewed = server.get("/api/me", scan(dialog(console).get_by_role("img")).rsplit("/", 1)[1]).ok()
    assert renewed["id"] == ana.id
    assert server.get("/api/me", ana).status == 401
    expect(dialog(console)).to_contain_text(f"Seal {renewed['seal']}")
    finish(console, "Done")
    button(console, "Ana Lima").click()
    button(console, "Remove from the list").click()
    finish(console, "Remove")
    assert len(server.party()["guests"]) == 3


def test_a_deal_hides_links_and_showing_one_warns_first(server, screens):
    guests = server.add_guests(5)
    console = screens.console()
    pick(panel(console, "Guest list"), guests[0])
    button(console, "Show QR code and seal").click()
    assert scan(dialog(console).get_by_role("img")) == guests[0].link
    server.deal(guests)
    expect(dialog(console).get_by_role("img")).to_have_count(0)
    expect(console.get_by_role("link", name="Print the slips")).to_have_count(0)
    button(console, "Show QR code and seal").click()
    expect(dialog(console)).to_contain_text("the TV will be told")
    assert guests[0].token not in console.content()
    assert server.party()["notices"] == []
    button(console, "Show and announce").click()
    assert scan(dialog(console).get_by_role("img")) == guests[0].link
    finish(console, "Done")
    go(console, "Round")
    expect(panel(console, "Cards that may have been seen")).to_contain_text("showed Guest 1's link")


def test_the_host_deals_without_those_who_never_came(server, screens):
    screens.expected_errors.append("400")
    guests = server.add_guests(9)
    console = screens.console(SMALL_PHONE)
    go(console, "Round")
    expect(button(console, "Deal to 0 players")).to_be_disabled()
    button(console, "Everyone (9)").click()
    button(console, "Pick by name").click()
    for guest in guests[7:]:
        dialog(console).get_by_label(guest.name).uncheck()
    finish(console, "Done: 7 players")
    expect(console.get_by_text("one kill can end the round")).to_be_visible()
    button(console, "Magistrates: one more").click()
    button(console, "Deal to 7 players").click()
    expect(panel(console, "The next step")).to_contain_text("more assassins than magistrates")
    button(console, "Assassins: one more").click()
    go(console, "Guests")
    go(console, "Round")
    console.get_by_role("textbox", name="Round length").fill("12")
    console.get_by_label("Opening rule").uncheck()
    console.get_by_text("More options").click()
    console.get_by_label("Keep shown cards").check()
    check_screen(console, "console-deal")
    button(console, "Deal to 7 players").click()
    expect(console.get_by_role("timer")).to_have_text("12:00")
    ball = server.view(server.party()["round"])["public"]
    assert [player["id"] for player in ball["players"]] == [guest.id for guest in guests[:7]]
    wanted = {"assassins": 3, "magistrates": 2, "opening": False, "remember_cards": True}
    assert wanted.items() <= ball["options"].items()

    for press, time in (("+5 min", "17:00"), ("−1 min", "16:00")):
        button(console, press).click()
        expect(console.get_by_role("timer")).to_have_text(time)
    for press in ("Start the ball", "Pause", "Resume", "Abandon the round"):
        button(console, press).click()
    finish(console, "Abandon it")
    expect(console.get_by_label("Assassins", exact=True)).to_have_value("3")
    expect(button(console, "Deal again to 7 players")).to_be_enabled()


def test_the_host_referees_a_round(server, screens):
    screens.expected_errors.append("409")
    guests = server.add_guests(12)
    table = server.deal(guests, opening=False)
    cards = server.cards(table, guests)
    victim, suspect, leaver = cards["red_noble"][:3]
    magistrate, assassin = cards["magistrate"][0], cards["assassin"][0]
    console = screens.console()

    def record_arrest(target, by):
        button(console, "Record an arrest").click()
        pick(dialog(console), target)
        pick(dialog(console), by)
        expect(dialog(console)).to_contain_text(f"arrested {target.name}, with no feather")
        finish(console, "Record the arrest")

    # The victim's own phone gets there first, and it is still one death.
    button(console, "Record a kill").click()
    pick(dialog(console), victim)
    server.act(table, victim, "killed", standing="masked").ok()
    button(console, "Record the kill").click()
    expect(dialog(console)).to_contain_text("may already be recorded")
    finish(console, "Cancel")
    assert standing(server, table, victim) == "guard"

    record_arrest(assassin, magistrate)
    server.act(table, magistrate, "deny_arrest", target=assassin).ok()
    expect(panel(console, "Referee")).to_contain_text("did not confirm")
    button(console, "Dismiss").click()
    record_arrest(assassin, magistrate)
    expect(panel(console, "Referee")).to_contain_text(f"Waiting for {magistrate.name}")
    check_screen(console, "console-play")
    button(console, "Take it on trust").click()
    finish(console, "Record the arrest")
    assert standing(server, table, assassin) == "out"

    button(console, f"Undo: {victim.name} was killed").click()
    expect(button(console, "Undo 1 entry")).to_be_visible()
    server.act(table, suspect, "arrested", by=victim, standing="masked").ok()
    button(console, "Undo 1 entry").click()
    expect(dialog(console)).to_contain_text(f"{victim.name} arrested {suspect.name}")
    check_screen(console, "console-void")
    finish(console, "Undo 2 entries")
    assert standing(server, table, victim) == standing(server, table, suspect) == "masked"

    button(console, "Someone left").click()
    pick(dialog(console), leaver)
    finish(console, "They have left")
    button(console, "Admit a latecomer").click()
    dialog(console).get_by_label("Guest's name").press_sequentially("Late Lou\n")
    button(dialog(console), "Late Lou").click()
    finish(console, "Admit")
    expect(panel(console, "So far")).to_contain_text("Late Lou arrived late")

    server.act(table, server.host, "add_time", seconds=-3600).ok()
    button(console, "Nobody is dying: stop waiting").click()
    expect(panel(console, "Round 1")).to_contain_text("Red wins")
    button(console, "Record a kill").click()
    pick(dialog(console), victim)
    finish(console, "Record the kill")
    assert standing(server, table, victim) == "guard"

    button(console, "Unmask").click()
    finish(console, "Begin the unmasking")
    expect(panel(console, "Who was who")).to_contain_text(victim.name)
    assert not re.search(rf"{assassin.name}(?!\d)", console.locator("main").inner_text())
    go(console, "Score")
    expect(panel(console, "The night's score")).to_contain_text("would give away")
    go(console, "Round")
    button(console, "Skip to the end").click()
    expect(button(console, "Deal again to 12 players")).to_be_enabled()


def test_the_host_looks_after_the_games_room(server, screens):
    guests = server.add_guests(5)
    table = server.open_table("e-card", guests[:2])
    console = screens.console(SMALL_PHONE)
    go(console, "Room")
    button(console, "Put on the TV").click()
    expect(button(console, "Take off the TV")).to_be_visible()
    assert server.party()["tv"]["table"] == table
    check_screen(console, "console-room")
    button(console, "The score").click()
    until(lambda: server.party()["tv"]["scene"] == "score")
    button(console, "Bots and closing").click()
    finish(console, "Let a bot play for Guest 2")
    expect(panel(console, "The games room")).to_contain_text("Guest 1 and a bot for Guest 2")
    server.deal(guests)
    expect(button(console, "Put on the TV")).to_be_disabled()
    button(console, "Bots and closing").click()
    button(console, "Close this table").click()
    finish(console, "Close it")
    assert server.party()["room"] == []


def test_the_host_evens_the_sides_looks_back_and_starts_afresh(server, screens):
    guests = server.add_guests(12)
    first = play_out(server, guests)
    play_out(server, guests)
    console = screens.console()
    expect(console.get_by_text("Black has won 2 rounds in a row")).to_be_visible()
    expect(console.get_by_text("First to Fall")).to_have_count(0)
    button(console, "Skip to the end").click()
    expect(console.get_by_text("First to Fall")).to_be_visible()
    check_screen(console, "console-again")
    button(console, "Use 4 assassins and 3 magistrates").click()
    expect(console.get_by_label("Magistrates", exact=True)).to_have_value("3")

    go(console, "Score")
    expect(panel(console, "The night's score")).to_contain_text("Black 2")
    button(console, "Round 1: black won").click()
    for assassin in server.cards(first, guests)["assassin"]:
        expect(dialog(console).locator(".story-group").first).to_contain_text(assassin.name)
    finish(console, "Done")

    button(console, "Start a new party").click()
    console.get_by_label("Its name").fill("Spring")
    finish(console, "Start it")
    expect(panel(console, "Guest list")).to_contain_text("Nobody yet")
    go(console, "Score")
    button(console, "Reopen The Masquerade").click()
    finish(console, "Reopen it")
    expect(panel(console, "The night's score")).to_contain_text("Black 2")
    check_screen(console, "console-score")


def test_a_round_can_be_run_by_keyboard_with_doubled_text(server, screens):
    guests = server.add_guests([LONG_NAME, "W" * 40, "李雷", "Řehoř", "محمد"])
    table = server.deal(guests, start=False)
    console = screens.console(SMALL_PHONE)
    console.evaluate("document.documentElement.style.fontSize = '200%'")

    def press(name):
        target = button(console, name)
        expect(target).to_be_enabled()
        for _ in range(30):
            if target.evaluate("target => target === document.activeElement"):
                return console.keyboard.press("Enter")
            console.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {name}")

    for name in ("Start the ball", "Record a kill", LONG_NAME, "Record the kill"):
        press(name)
    expect(button(console, "Record a kill")).to_be_focused()
    assert standing(server, table, guests[0]) != "masked"
    check_screen(console, "console-doubled")
    for tab in ("Set up", "Guests", "Room", "Score"):
        go(console, tab)
        expect(console.locator("[aria-current]")).to_have_text(tab)
        assert console.evaluate("document.body.scrollWidth <= innerWidth"), tab


def test_the_sheets_fit_both_papers(server, screens):
    server.add_guests([LONG_NAME, "W" * 40, "李雷", "Řehoř", "محمد", "🎭 Zoë", "O'Neil", "अनुष्का"])
    settings = {"name": LONG_NAME, "wifi": {"network": "The house on the hill", "password": "x" * 30}}
    server.call("PATCH", "/api/party", server.host, settings).ok()
    page = screens.console(SMALL_PHONE)
    for sheet, pages in (("slips", 2), ("rules", 1), ("props", 1)):
        page.goto(f"{server.origin}/print/{server.host}/{sheet}")
        check_screen(page, f"print-{sheet}")
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == pages, (sheet, paper)
