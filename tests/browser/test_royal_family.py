"""Royal Family through the screens, with a masquerade under way. A bot's judgement picks the taps."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from masquerade_host.games.royal_family.game import GAME
from masquerade_host.language.tags import PSEUDO
from tests.browser.screens import SMALL_PHONE, SPEAK, button, check_screen, without_tap_guard
from tests.support.server import until

RANKS = {"K": "King", "Q": "Queen", "J": "Jack"}
SUITS = {"S": "spades", "C": "clubs", "H": "hearts", "D": "diamonds"}


@pytest.fixture
def players(server):
    guests = server.add_guests(["Ana", "Ben", "Cy", "Di", "Ed", "Flo"])
    ball = server.deal(guests)
    yield guests[:2]
    assert server.view(ball)["public"]["clock"]["running"]


def label(action):
    """How the name of the action's button starts."""
    kind, victim = action["type"], action.get("victim")
    if victim:
        verb = "Give up" if kind == "sacrifice" else kind.title()
        return f"{verb}: {RANKS[victim[0]]} of {SUITS[victim[1]]}"
    if "pile" in action:
        return f"{'Take from' if kind == 'take' else 'Put here, on'} pile {action['pile'] + 1}"
    return "Crown" if kind == "enthrone" else f"{kind.title()} {action.get('castle', '')}".strip()


def make(phone, view, action, press):
    expect(phone.locator(".rf-board")).to_have_attribute("data-step", str(action["step"]))
    press(button(phone, re.compile(f"^{label(action)}")).first)
    ways = [a for a in view["actions"] if a["type"] == "kidnap" and a["victim"] == action.get("victim")]
    if action["type"] == "kidnap" and len(ways) > 1:
        press(button(phone, re.compile("^Dungeon of")).nth(ways.index(action)))


def play_to_the_end(server, table, seats, press):
    """`seats` maps each person's seat to their guest, phone and skill."""
    rng, checked, step = Random(1), set(), -1

    def next_view():
        for seat, (guest, _, _) in seats.items():
            view = server.view(table, guest)
            if view["public"]["result"] or (view["actions"] and view["actions"][0]["step"] > step):
                return view | {"seat": seat}
        return None

    while not (view := until(next_view))["public"]["result"]:
        _, phone, level = seats[view["seat"]]
        action, phase = GAME.bot(view, level, rng), view["public"]["phase"]
        step = action["step"]
        if step > 12 and phase not in checked:
            checked.add(phase)
            expect(phone.locator(".rf-board")).to_have_attribute("data-step", str(step))
            check_screen(phone, f"royal-family-{phase}")
        make(phone, view, action, press)
    return view["public"]["result"]


@pytest.mark.slow
def test_two_phones_play_until_a_castle_falls(server, screens, players):
    table = server.open_table("royal-family", players, pace=0, quick=True)
    phones = [screens.table(players[0], table), screens.table(players[1], table, SMALL_PHONE)]
    for phone in phones:
        without_tap_guard(phone)
        expect(phone.get_by_text("Quick game")).to_be_visible()
    seats = {0: (players[0], phones[0], "easy"), 1: (players[1], phones[1], "normal")}
    (winner,) = play_to_the_end(server, table, seats, lambda target: target.tap())["winners"]
    expect(phones[winner].locator(".table-status")).to_have_text("You win!")
    expect(phones[1 - winner].get_by_role("region", name="Result")).to_contain_text("first to lose a castle")
    check_screen(phones[1], "royal-family-over")


@pytest.mark.slow
def test_a_guest_plays_a_bot_by_keyboard(server, screens, players):
    table = server.open_table("royal-family", [players[0], {"bot": "easy"}], pace=0, quick=True)
    phone = screens.table(players[0], table)
    for name, shot in [("How to play", "rules"), ("^Discard", "piles"), ("^The castle of spades", "castle")]:
        button(phone, re.compile(name)).press("Enter")
        expect(phone.get_by_role("dialog")).to_be_visible()
        check_screen(phone, f"royal-family-{shot}")
        phone.keyboard.press("Escape")

    pressed = []

    def press(target):
        if pressed:
            expect(phone.locator(".rf-legal:focus, .rf-idle:focus, .rf-choices :focus")).to_have_count(1)
        pressed.append(target.press("Enter"))

    play_to_the_end(server, table, {0: (players[0], phone, "hard")}, press)
    expect(phone.get_by_role("region", name="Result")).to_contain_text("first to lose a castle")


def test_the_tv_follows_the_table_and_a_phone_says_why_a_move_is_not_legal(server, screens):
    guests = server.add_guests(["Ana", "Bartholomew Featherstonehaugh III"])
    table = server.open_table("royal-family", guests, pace=0)
    server.call("PUT", "/api/tv", server.host, {"scene": "table", "table": table}).ok()
    tv, rng = screens.tv(), Random(1)

    def play_until_something_is_barred():
        seat = server.view(table)["public"]["waiting_on"][0]
        view = server.view(table, guests[seat]) | {"seat": seat}
        targets = {action.get("castle") for action in view["actions"]} | {None}
        barred = [entry for entry in view["private"]["blocked"] if entry.get("castle") not in targets]
        if barred:
            return guests[seat], barred[0]
        server.act(table, guests[seat], **GAME.bot(view, "normal", rng)).ok()
        return None

    guest, barred = until(play_until_something_is_barred)
    phone = screens.table(guest, table)
    button(phone, re.compile(f"^The castle of {barred['castle']}")).tap()
    expect(phone.locator(".toast")).to_have_text(barred["reason"])
    expect(tv.locator(".rf-prompt")).to_contain_text(f"{guest.name.split()[0]} holds: ")
    check_screen(tv, "royal-family-tv")
    castle = button(phone, re.compile(f"^The castle of {barred['castle']}")).element_handle()
    assert phone.evaluate(SPEAK, PSEUDO)
    castle.tap()
    # The pseudo-language accents every vowel, but for those of names and of a list's "and".
    for part in (".toast", ".rf-board"):
        expect(phone.locator(part)).to_have_text(re.compile("^([^aeiou]|Ana|Bartholomew| and )+$"))
    phone.evaluate(SPEAK, "en")

    def threaten_whenever_possible():
        public = server.view(table)["public"]
        if threats := [-castle["support"] for castle in public["castles"] if castle["support"] < 0]:
            return threats[0]
        actions = server.view(table, mover := guests[public["waiting_on"][0]])["actions"]
        wanted = [
            action for kind in ("threaten", "draw", "field") for action in actions if action["type"] == kind
        ]
        server.act(table, mover, **(wanted or actions)[0]).ok()
        return None

    threat = until(threaten_whenever_possible)
    expect(tv.locator(".rf-board")).to_contain_text(f"Threat of {threat}")
    assert not re.search(r"-\d", tv.locator(".tv-table").inner_text())
    check_screen(tv, "royal-family-threat-tv")
    check_screen(phone, "royal-family-threat")
    assert tv.locator(".tv-board").evaluate("box => box.scrollHeight <= box.clientHeight")
