"""The TV, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import BIG_TV, HOSTNAME, TV, Screens, button, check_screen, scan
from tests.support.server import Server, until

AWKWARD_NAMES = ["Řehoř", "李雷", "O'Neil", "🎭 Zoë", "<b>Al</b>", "=1+1"]

# Whatever sticks out of its box, the screen or the room above the strip.
STICKING_OUT = """() => {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const floor = document.querySelector(".strip").getBoundingClientRect().top;
  const screen = {left: 0, top: 0, right: innerWidth, bottom: floor};
  const parts = "main :is(h1, h2, p, li, b, bdi, img, .card, .one-line):not(.flip-back)";
  return [...document.querySelectorAll(parts)]
    .filter((element) => element.offsetHeight)
    .filter((element) => {
      const own = element.getBoundingClientRect();
      const boxes = [".fit", ".plaque", ".announcement", ".arrest-stage", ".midnight"]
        .map((name) => element.parentElement.closest(name)?.getBoundingClientRect());
      const slack = getComputedStyle(element).display === "inline" ? rem / 2 : 2;
      const beyond = (box) =>
        Math.max(box.left - own.left, box.top - own.top, own.right - box.right, own.bottom - box.bottom);
      return element.scrollWidth > element.offsetWidth + rem / 2 ||
        [screen, ...boxes].some((box) => box && beyond(box) > slack);
    })
    .map((element) => element.outerHTML.slice(0, 120));
}"""

# Keeps every announcement and every sound's caption, and counts the cues' tones that reach WebAudio.
# The music's library starts an oscillator too, as a trial, but gives it no time.
WITNESS = """() => {
  window.heard = {announcements: [], captions: [], tones: 0};
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { heard.tones += at > 0; start.call(this, at); };
  const keep = (list, selector) => {
    const text = document.querySelector(selector)?.textContent.replace("♪ ", "");
    if (text && text !== list.at(-1) && !window.inOtherLanguages) list.push(text);
  };
  new MutationObserver(() => {
    keep(heard.announcements, ".announcement-headline");
    keep(heard.captions, ".strip-caption");
  }).observe(document.body, {subtree: true, childList: true, characterData: true});
}"""


class Ball:
    """A round, played through the HTTP interface."""

    def __init__(self, server, guests, start=True, **options):
        self.server, self.guests = server, guests
        self.id = server.deal(guests, start, **{"opening": False, "arrest_check": "trust"} | options)
        cards = server.cards(self.id, guests)
        self.assassins, self.magistrates = cards["assassin"], cards["magistrate"]
        self.nobles = cards["red_noble"] + cards["black_noble"]

    @property
    def public(self):
        return self.server.view(self.id)["public"]

    def host(self, action, **fields):
        self.server.act(self.id, self.server.host, action, **fields).ok()

    def kill(self, *victims, standing="masked"):
        for victim in victims:
            self.server.act(self.id, victim, "killed", standing=standing).ok()

    def arrest(self, target, by):
        self.server.act(self.id, target, "arrested", by=by, standing="masked").ok()

    def leave_on_the_clock(self, seconds):
        self.host("add_time", seconds=seconds - self.public["clock"]["remaining_ms"] // 1000)


def show(server, scene, **fields):
    server.call("PUT", "/api/tv", server.host, {"scene": scene, **fields}).ok()


def change_party(server, **fields):
    server.call("PATCH", "/api/party", server.host, fields).ok()


def arrive(server, guests):
    """Each guest connects as a phone would, by Socket.IO's polling handshake."""
    path = "/socket.io/?EIO=4&transport=polling"
    for guest in guests:
        session = re.search(rb'"sid":"(.+?)"', server.get(path, None).content)[1].decode()
        server.post(f"{path}&sid={session}", None, b'40{"token":"%s"}' % guest.token.encode())


def open_tv(screens, size=TV):
    tv = screens.tv(size)
    expect(tv.locator(".scene")).to_be_visible()
    tv.evaluate(WITNESS)
    return tv


def hold_time(tv):
    """The socket took its timers when the page loaded, so it carries on. axe-core does not."""
    tv.clock.install(time=0)
    tv.clock.pause_at(3600)


def heading(tv, name):
    return tv.get_by_role("heading", name=name)


def region(tv, name):
    return tv.get_by_role("region", name=name, exact=True)


def names_in(place):
    return sorted(place.locator("li").all_text_contents())


def heard(tv, what):
    return tv.evaluate("heard")[what]


def check_fit(tv):
    tv.evaluate("document.fonts.ready.then(() => {})")
    assert tv.evaluate(STICKING_OUT) == []


def check_scene(tv, title, name):
    expect(heading(tv, title)).to_be_visible()
    check_screen(tv, f"tv-{name}", also=check_fit)


def test_the_door_shows_the_ways_in_and_the_names_as_they_arrive(server, screens):
    tv = open_tv(screens)
    join = tv.get_by_alt_text("QR code to join the party")
    assert scan(join) == f"{server.origin}/join/{server.code}"
    expect(tv.get_by_text(server.code, exact=True)).to_be_visible()
    expect(tv.get_by_text(f"{HOSTNAME}:{server.port}", exact=True)).to_be_visible()

    change_party(server, personas=True, wifi={"network": "Villa", "password": "a;b"})
    *guests, absent = server.add_guests([*AWKWARD_NAMES, "Absent"])
    arrive(server, guests)
    expect(tv.locator(".arrivals bdi")).to_have_text(AWKWARD_NAMES[::-1])
    expect(tv.locator(".arrivals li").first).to_contain_text(server.party()["titles"][guests[-1].id])
    assert scan(tv.get_by_alt_text("QR code for the Wi-Fi")) == r"WIFI:S:Villa;T:WPA;P:a\;b;;"
    expect(tv.get_by_text("a;b", exact=True)).to_be_visible()
    check_scene(tv, "At the ball 6 of 7", "door")

    change_party(server, door_open=False)
    check_scene(tv, "The door is closed", "door-closed")
    expect(join).to_have_count(0)
    expect(tv.get_by_text(absent.name)).to_have_count(0)


def test_every_step_of_the_lesson_is_illustrated(server, screens):
    tv = open_tv(screens)
    show(server, "lesson", step=99)
    expect(heading(tv, "Say anything. Show nothing.")).to_be_visible()
    steps, lesson = tv.locator(".steps i").count(), ""
    for step in range(steps):
        show(server, "lesson", step=step)
        expect(tv.get_by_role("img", name=f"Step {step + 1} of {steps}")).to_be_visible()
        assert tv.locator(".panel-art:has(svg)").count() >= 2
        check_screen(tv, f"tv-lesson-{step}")
        check_fit(tv)
        lesson += tv.locator("main").inner_text()
    for point in (
        "lower back",
        "Count to ten",
        "feather",
        "I was arrested",
        "opening",
        "no wait",
        "view to the sides",
        "after the midnight bell",
    ):
        assert point in lesson


@pytest.mark.slow
def test_a_round_goes_from_the_deal_to_the_nights_score(server, screens):
    guests = server.add_guests([*AWKWARD_NAMES, "Ana", "Ben"])
    tv = open_tv(screens)
    ball = Ball(server, guests, start=False, opening=True, assassins=3, magistrates=2)
    server.act(ball.id, guests[0], "look").ok()
    expect(tv.get_by_text("1 of 8 have looked")).to_be_visible()
    expect(tv.get_by_text("3 Assassins")).to_be_visible()
    check_scene(tv, "the cards are dealt", "dealt")
    ball.host("start")
    check_scene(tv, "The opening", "opening")

    guard, (caught, impostor, _) = ball.nobles[0], ball.assassins
    ball.kill(guard)
    expect(tv.locator(".announcement")).to_contain_text(f"{guard.name} was killed")
    ball.arrest(caught, by=impostor)
    expect(tv.get_by_role("status", name="An arrest")).to_contain_text(f"arrested by {impostor.name}")
    expect(region(tv, "Assassins")).to_contain_text("1 of 3 out")
    assert names_in(region(tv, "Assassins")) == names_in(region(tv, "The fallen")) == [caught.name]
    assert names_in(region(tv, "Guards")) == [guard.name]
    check_scene(tv, "midnight", "ball")

    ball.kill(*ball.magistrates)
    check_scene(tv, "Black wins", "winner")
    assert names_in(region(tv, "On the board").locator("ul")) == sorted(
        f"{rank}{guest.name}" for rank, guest in [("A", caught), *(("J", jack) for jack in ball.magistrates)]
    )
    expect(tv.get_by_role("img", name="noble")).to_have_count(0)

    ball.host("unmask", staged=True)
    check_scene(tv, "The nobles unmask", "nobles")
    assert names_in(tv.locator("main")) == sorted(noble.name for noble in ball.nobles)
    for step, title, holders in (
        (1, "magistrates unmask", ball.magistrates),
        (2, "assassins were", ball.assassins),
    ):
        ball.host("reveal", step=step)
        check_scene(tv, title, f"reveal-{step}")
        assert [guest for guest in guests if tv.locator("li", has_text=guest.name).count()] == holders
    ball.host("reveal", step=3)
    check_scene(tv, "Black wins", "everyone")
    for guest in guests:
        card = server.view(ball.id, guest)["private"]["card"].replace("_", " ")
        expect(tv.locator("li", has_text=guest.name).get_by_role("img", name=card)).to_be_visible()
    ball.host("reveal", step=4)
    check_scene(tv, "As it really happened", "timeline")
    expect(tv.locator("li", has_text="no right").locator(".team-black")).to_contain_text(
        [impostor.name, caught.name]
    )
    ball.host("reveal", step=5)
    check_scene(tv, "The honours", "awards")
    expect(tv.locator("li", has_text="First to Fall")).to_contain_text(guard.name)

    again = Ball(server, guests)
    again.kill(*again.magistrates)
    again.host("unmask")
    show(server, "score")
    check_scene(tv, "The night's score", "score")
    expect(region(tv, "Rounds won by each side")).to_have_text("Black 2Red 0Black has won 2 in a row")
    expect(tv.locator(".podium .place-1")).to_contain_text("2 wins")
    show(server, "table", table=ball.id)
    expect(tv.get_by_text("Round 1. Every magistrate is dead.")).to_be_visible()
    show(server, "table", table=server.open_table("e-card", guests[-2:]))
    expect(heading(tv, "E-Card")).to_be_visible()
    check_screen(tv, "tv-table")
    Ball(server, guests)
    expect(tv.get_by_role("timer")).to_be_visible()


@pytest.mark.parametrize(("count", "size"), [(30, TV), pytest.param(200, BIG_TV, marks=pytest.mark.slow)])
def test_long_names_are_never_clipped_and_the_clock_stays_large(server, screens, count, size):
    guests = server.add_guests([f"{number:03}" + "W" * 37 for number in range(count)])
    arrive(server, guests[:30])
    change_party(server, name="W" * 40, personas=True, wifi={"network": "W" * 32, "password": "W" * 63})
    tv = open_tv(screens, size)
    check_fit(tv)

    ball = Ball(server, guests)
    ball.kill(*ball.nobles[:12], *ball.assassins[:3], ball.magistrates[0])
    ball.kill(*ball.nobles[:3], standing="guard")
    server.act(ball.id, ball.nobles[0], "show_card").ok()
    tv.reload()
    expect(region(tv, "Cards on show")).to_be_visible()
    check_fit(tv)
    assert tv.get_by_role("timer").bounding_box()["height"] > size[1] / 6
    assert tv.locator(".tally-count b").first.bounding_box()["height"] > size[1] / 20
    ball.arrest(ball.nobles[-1], by=ball.nobles[5])
    expect(tv.locator(".arrest-stage")).to_be_visible()
    check_fit(tv)
    ball.kill(*ball.magistrates[1:])
    expect(heading(tv, "Black wins")).to_be_visible()
    check_fit(tv)

    ball.host("unmask", staged=True)
    titles = [
        "nobles unmask",
        "magistrates unmask",
        "assassins were",
        "Black wins",
        "happened",
        "honours",
        "score",
    ]
    for step, title in enumerate(titles):
        ball.host("reveal", step=step)
        expect(heading(tv, title)).to_be_visible()
        check_fit(tv)


@pytest.mark.slow
def test_what_cannot_fit_is_shown_a_page_at_a_time(server, screens):
    guests = server.add_guests([f"{number:02} Wolfeschlegelsteinhausen Bergerdorffs" for number in range(50)])
    ball = Ball(server, guests)
    ball.kill(*ball.magistrates)
    tv = open_tv(screens)
    hold_time(tv)
    ball.host("unmask", staged=False)
    expect(tv.locator(".everyone")).to_be_visible()
    counter = tv.locator(".fit-page")
    pages, seen = int(counter.inner_text().split()[-1]), []
    for page in range(pages):
        expect(counter).to_have_text(f"Page {page + 1} of {pages}")
        check_fit(tv)
        seen += [text.splitlines()[0] for text in tv.locator("li:visible > :last-child").all_inner_texts()]
        tv.clock.run_for(100)
        tv.clock.fast_forward(14_000)
    assert sorted(seen) == [guest.name for guest in guests]
    expect(counter).to_have_text(f"Page 1 of {pages}")


def test_a_rush_is_queued_in_order_while_the_tally_moves_at_once(server, screens):
    ball = Ball(server, server.add_guests(12))
    tv = open_tv(screens)
    hold_time(tv)
    first, mistaken, *others = [*ball.nobles[:4], ball.assassins[0]]
    ball.kill(first, mistaken, *others)
    ball.host("void", entry=ball.public["log"][1]["id"])
    announcement = tv.locator(".announcement")
    expect(region(tv, "Assassins")).to_contain_text("1 of 3 out")
    expect(region(tv, "Guards").locator("li")).to_have_count(3)
    expect(announcement).to_contain_text(f"{first.name} was killed")
    expect(announcement).to_contain_text("4 more to come")

    # One alone stays for seven seconds. These four take eleven between them.
    tv.clock.run_for(12_000)
    deaths = [f"{victim.name} was killed" for victim in (first, *others)]
    assert heard(tv, "announcements") == [*deaths, "The host undid 1 entry"]
    tv.clock.resume()
    tv.reload()
    expect(region(tv, "Assassins")).to_contain_text("1 of 3 out")
    assert announcement.count() == 0


@pytest.mark.slow
def test_an_arrests_card_leaves_with_the_servers_view_and_other_news_waits_for_it(server, screens):
    ball = Ball(server, server.add_guests(12))
    tv = open_tv(screens)
    # The TV's own timers stand still, so only the server can take the cards away.
    hold_time(tv)
    # A notice gives way to them.
    server.get(f"/api/guests/{ball.guests[0].id}/link", server.host).ok()
    expect(tv.locator(".announcement")).to_contain_text("link")
    for target in ball.nobles[:2]:
        ball.arrest(target, by=ball.magistrates[0])
    ball.kill(ball.nobles[2])
    expect(tv.locator(".arrest-words > .fit")).to_contain_text(f"{ball.nobles[1].name} was arrested")
    expect(region(tv, "Cards on show").locator("li")).to_contain_text([ball.nobles[0].name])
    expect(tv.locator(".paper")).to_have_count(0)
    expect(tv.locator(".announcement")).to_contain_text(f"{ball.nobles[2].name} was killed")
    assert not re.search("red noble|black noble", tv.content(), re.IGNORECASE)


@pytest.mark.slow
def test_sound_waits_for_a_key_and_every_cue_is_also_seen(server, screens):
    ball = Ball(server, server.add_guests(12), start=False, opening=True, game_seconds=900)
    tv = open_tv(screens)
    expect(button(tv, "Click or press OK for sound")).to_be_visible()
    ball.host("start")
    expect(tv.get_by_role("timer")).to_be_visible()
    assert heard(tv, "tones") == 0
    tv.keyboard.press("Enter")
    expect(button(tv, "Mute")).to_be_visible()

    def cue(caption, sight):
        expect(tv.get_by_text(sight).first).to_be_visible()
        until(lambda: heard(tv, "captions")[-1] == caption)

    ball.host("add_time", seconds=-180)
    cue("a bell rings", "The opening is ending")
    check_scene(tv, "The opening is ending", "window")
    ball.kill(ball.nobles[0])
    cue("a bell tolls", "was killed")
    ball.arrest(ball.assassins[0], by=ball.nobles[0])
    cue("a drum rolls", "arrested")
    for seconds, words in ((600, "ten minutes"), (300, "five minutes"), (60, "one minute")):
        ball.leave_on_the_clock(seconds)
        cue(words, f"{words} to midnight")
        check_fit(tv)
    ball.host("add_time", seconds=-60)
    cue("twelve chimes", "Is anyone dying?")
    expect(tv.locator(".last-seconds")).to_have_count(0)
    check_scene(tv, "Is anyone dying?", "midnight")
    assert len(heard(tv, "captions")) == 8

    button(tv, "Mute").click()
    tones = heard(tv, "tones")
    ball.host("end_grace")
    expect(heading(tv, "Red wins")).to_be_visible()
    assert heard(tv, "tones") == tones > 0
    tv.reload()
    button(tv, "Unmute").click()
    expect(button(tv, "Mute")).to_be_visible()
    button(tv, "Full screen").click()
    expect(button(tv, "Leave full screen")).to_be_visible()


@pytest.mark.slow
def test_a_lost_server_is_admitted_and_its_return_replays_nothing(server, screens):
    screens.expected_errors += ["WebSocket", "net::ERR_"]
    ball = Ball(server, server.add_guests(5))
    tv = open_tv(screens)
    ball.arrest(ball.nobles[0], by=ball.magistrates[0])
    expect(tv.locator(".paper")).to_have_count(1)
    server.kill()
    expect(tv.get_by_role("timer")).to_have_text("–:––")
    expect(tv.get_by_text("Not connected")).to_be_visible()
    assert tv.locator(".paper, .announcement").count() == 0
    check_scene(tv, "Clock unknown", "lost")

    screens.expected_errors.append("ERR_INTERNET_DISCONNECTED")
    tv.context.set_offline(True)
    server.start()
    ball.kill(ball.nobles[1])
    ball.leave_on_the_clock(44)
    tv.context.set_offline(False)
    expect(tv.get_by_text("The laptop slept or restarted")).to_be_visible()
    expect(tv.get_by_role("timer")).to_have_text(re.compile("0:4[45]"))
    check_scene(tv, "Paused", "interrupted")
    expect(region(tv, "Guards").locator("li")).to_have_count(2)
    assert len(heard(tv, "announcements")) == 1

    guest = ball.guests[0]
    assert server.get(f"/api/guests/{guest.id}/qr.png", server.host).status == 200
    expect(tv.locator(".announcement")).to_contain_text(f"showed {guest.name}'s link")


@pytest.mark.slow
def test_a_changed_address_puts_a_join_code_beside_the_round(server, screens):
    Ball(server, server.add_guests(5))
    server.kill()
    with Server(server.folder, hostname=HOSTNAME) as moved:
        screens.server = moved
        tv = open_tv(screens)
        assert scan(tv.get_by_alt_text("QR code to join the party")) == f"{moved.origin}/join/{moved.code}"
        check_scene(tv, "Paused", "moved")
        tv.close()


def test_a_rehearsal_is_marked(tmp_path, browser):
    with Server(tmp_path, "rehearse", "--guests", "5", "--speed", "0.1", hostname=HOSTNAME) as rehearsal:
        screens = Screens(browser, rehearsal)
        tv = open_tv(screens)
        expect(tv.get_by_text("Rehearsal: nothing here counts")).to_be_visible()
        check_scene(tv, "Scan to join", "rehearsal")
        screens.close()
    assert screens.problems == []
