"""Each guest's own language: on their phone, at the door and at the desk."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from masquerade_host.language.tags import ENGLISH, LANGUAGES, PSEUDO
from tests.browser.screens import PHONE, SMALL_PHONE, button, check_screen
from tests.support.server import until

# For each line of the card: its box's top and height, the lines that it takes, and its length.
CARD_LINES = """() => [...document.querySelectorAll(".peek-card, .peek h2, .peek p")].map((each) => {
  const range = document.createRange();
  range.selectNodeContents(each);
  const { top, height } = each.getBoundingClientRect();
  const lines = new Set([...range.getClientRects()].map((line) => Math.round(line.top))).size;
  const spills = each.scrollWidth > each.clientWidth;
  return { shape: [top, height, lines], letters: each.textContent.length, spills };
})"""
PICK_BOTH = """async (tags) => {
  for (const value of tags) {
    const list = Object.assign(document.querySelector(".language-picker select"), { value });
    list.dispatchEvent(new Event("change"));
    await new Promise((resolve) => setTimeout(resolve, 150));
  }
}"""
# Not the API, whose requests are answers to what the reader does.
FILES = "performance.getEntriesByType('resource').map((e) => e.name).filter((n) => n.includes('/static/'))"


def speaks(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)


def pick(page, language):
    page.locator(".language-picker select").last.select_option(language)
    speaks(page, language)


def saved(server):
    return server.party()["languages"]


def saving(page):
    return page.expect_response(lambda reply: reply.request.method == "PATCH" and reply.ok)


def files(page):
    return {urlsplit(url).path for url in page.evaluate(FILES)}


def languages_fetched(page):
    return {path.rpartition("/")[2].partition(".")[0] for path in files(page) if "/words/" in path}


def sit_down(desk, guest, seal=None):
    desk.locator(".seal-input").fill(seal or guest.seal)
    desk.locator("form .primary").click()


def test_a_guest_starts_in_their_phones_language_and_keeps_what_they_or_the_host_pick(server, screens):
    [ana] = server.add_guests(1)
    phone = screens.phone(ana, SMALL_PHONE, locale="pt-BR")
    expect(phone.locator(".tabs")).to_be_visible()
    speaks(phone, "pt")
    assert languages_fetched(phone) == {"pt"}
    assert saved(server) == {ana.id: "pt"}

    with saving(phone):
        pick(phone, "de")
    phone.locator(".help").click()
    with saving(phone):
        pick(phone, "fr")
    expect(phone.get_by_role("dialog")).to_be_visible()
    borrowed = screens.phone(ana, locale="it")
    expect(borrowed.locator(".tabs")).to_be_visible()
    speaks(borrowed, "fr")
    assert languages_fetched(borrowed) == {"fr"}

    server.mark(ana, language=PSEUDO)
    speaks(phone, PSEUDO)
    expect(phone.get_by_role("dialog")).not_to_contain_text("Call the host")


def test_a_pick_made_before_the_laptop_answers_is_saved_once_it_does(server, screens):
    [ana] = server.add_guests(1)
    hold_back = """window.held = true;
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function later(data) {
      window.held ? setTimeout(() => later.call(this, data), 50) : send.call(this, data);
    };"""
    phone = screens.phone(ana, SMALL_PHONE, script=hold_back)
    expect(phone.get_by_text("Opening the doors")).to_be_visible()
    pick(phone, "es")
    with saving(phone):
        phone.evaluate("window.held = false")
    expect(phone.locator(".tabs")).to_be_visible()
    speaks(phone, "es")
    assert saved(server) == {ana.id: "es"}


def test_the_last_pick_stands_though_an_earlier_one_had_to_be_sent_again(server, screens):
    screens.expected_errors.append("net::ERR_")
    [ana] = server.add_guests(1)
    phone = screens.phone(ana, SMALL_PHONE, locale="it")
    expect(phone.locator(".tabs")).to_be_visible()
    answered = []
    phone.on(
        "response", lambda reply: reply.request.post_data and answered.append(reply.request.post_data_json)
    )
    phone.route("**/api/guests/*", lambda route: route.abort(), times=1)
    phone.evaluate(PICK_BOTH, ["fr", "de"])
    until(lambda: phone.wait_for_timeout(20) or len(answered) == 2)
    assert answered == [{"language": "fr"}, {"language": "de"}]
    assert saved(server) == {ana.id: "de"}
    speaks(phone, "de")

    server.mark(ana, language=None)
    speaks(phone, "it")


def test_what_is_picked_with_the_party_code_goes_to_the_seat(server, screens):
    door = screens.open("/", SMALL_PHONE, locale="fr")
    door.get_by_role("link", name="Deutsch").click()
    speaks(door, "de")
    check_screen(door, "code-languages")
    door.locator(".code-input").fill(server.code)
    door.locator("form .primary").click()
    expect(door.locator(".language-picker select")).to_have_value("de")
    door.locator("form input").fill("Mei")
    door.locator("form .primary").click()
    expect(door.locator(".tabs")).to_be_visible()
    assert list(saved(server).values()) == ["de"]


@pytest.mark.parametrize("listed", [False, True])
def test_what_is_picked_at_the_door_goes_to_the_seat(server, screens, listed):
    guests = server.add_guests(1) if listed else []
    door = screens.open(f"/join/{server.code}", SMALL_PHONE, locale="fr")
    expect(door.locator("form")).to_be_visible()
    speaks(door, "fr")
    pick(door, "zh-Hans")
    if listed:
        button(door, guests[0].name).click()
        sit_down(door, guests[0])
    else:
        door.locator("form input").fill("Mei")
        door.locator("form .primary").click()
    expect(door.locator(".tabs")).to_be_visible()
    speaks(door, "zh-Hans")
    assert languages_fetched(door) == {"zh-Hans"}
    assert list(saved(server).values()) == ["zh-Hans"]


def test_the_desk_follows_whoever_is_using_it_and_then_the_party(server, screens):
    screens.expected_errors.append("403")
    ana, *_ = guests = server.add_guests(6)
    server.deal(guests)
    server.call("PATCH", "/api/party", server.host, {"language": "it"}).ok()
    server.mark(ana, language=PSEUDO)
    desk = screens.open(f"/desk/{server.code}", SMALL_PHONE, locale="fr")
    speaks(desk, "it")
    button(desk, ana.name).click()
    speaks(desk, PSEUDO)
    sit_down(desk, ana, f"{(int(ana.seal) + 1) % 10_000:04}")
    expect(desk.locator(".problem")).to_contain_text(re.compile("áá|éé|öö"))
    sit_down(desk, ana)
    expect(desk.locator(".peek-button")).to_be_visible()
    check_screen(desk, "desk-seat")

    with saving(desk):
        pick(desk, "de")
    desk.locator(".desk > header .primary").click()
    speaks(desk, "it")
    assert saved(server) == {ana.id: "de"}

    desk.clock.install()
    button(desk, ana.name).click()
    speaks(desk, "de")
    desk.clock.run_for(100)
    desk.clock.fast_forward(45_000)
    speaks(desk, "it")
    expect(desk.locator(".seal-input")).to_have_count(0)


def look(page):
    page.locator(".peek-button").hover()
    page.mouse.down()
    expect(page.locator(".peek")).to_be_visible()


@pytest.mark.parametrize(
    ("size", "settings"),
    [
        (SMALL_PHONE, {"touch": "back"}),
        pytest.param(PHONE, {"touch": "shoulder"}, marks=pytest.mark.slow),
        pytest.param(SMALL_PHONE, {"touch": "whisper", "family": True}, marks=pytest.mark.slow),
    ],
)
def test_the_four_cards_look_alike_and_fetch_the_same_files_in_every_language(
    server, screens, size, settings
):
    server.call("PATCH", "/api/party", server.host, settings).ok()
    guests = server.add_guests(6)
    holders = [guest for guest, *_ in server.cards(server.deal(guests), guests).values()]
    phones = [screens.phone(guest, size) for guest in holders]
    assert len(phones) == 4
    for phone in phones:
        look(phone)
    for phone in phones:
        # The rest of the page, which every phone fetches by itself after a while.
        phone.wait_for_function(f"() => {FILES}.some((name) => name.includes('.later.'))")
        phone.wait_for_load_state("networkidle")

    for language in (*LANGUAGES, PSEUDO):
        for guest in holders:
            server.mark(guest, language=language)
        for phone in phones:
            speaks(phone, language)
        cards = [phone.evaluate(CARD_LINES) for phone in phones]
        _, name, team, goal, power = lines = list(zip(*cards, strict=True))
        for four in lines:
            assert all(each["shape"][:2] == four[0]["shape"][:2] for each in four), (language, four)
        for four in (name, team, goal, power):
            assert len({each["shape"][2] for each in four}) == 1, (language, four)
            assert not any(each["spills"] for each in four), (language, four)
        for four in (goal, power):
            lengths = [each["letters"] for each in four]
            assert max(lengths) <= 1.25 * min(lengths), (language, lengths)
        top, height, _ = power[0]["shape"]
        assert top + height <= phones[0].locator(".peek-button").bounding_box()["y"], language
        assert all(files(phone) == files(phones[0]) for phone in phones), language


def test_the_desk_fetches_no_file_for_a_card(server, screens):
    guests = server.add_guests(6)
    holders = [guest for guest, *_ in server.cards(server.deal(guests), guests).values()]
    desk = screens.open(f"/desk/{server.code}", PHONE)
    expect(button(desk, holders[0].name)).to_be_visible()
    desk.wait_for_load_state("networkidle")
    before = files(desk)
    for guest in holders:
        button(desk, guest.name).click()
        sit_down(desk, guest)
        look(desk)
        desk.mouse.up()
        button(desk, "Done").click()
    assert files(desk) == before
    assert languages_fetched(desk) == {ENGLISH}


def test_the_display_font_has_the_letters_of_every_latin_language(server, screens):
    door = screens.open(f"/join/{server.code}", PHONE)
    letters = "äöüßÄÖÜ¿¡áéíóúñÑàâæçèêëîïôœŒùûÿÀÈÉÇãõìòºª«»“”„’…"
    door.locator("h1").evaluate("(title, letters) => (title.textContent = letters)", letters)
    door.evaluate("document.fonts.load('600 1em Cinzel')")
    door.locator("h1").bounding_box()
    tools = door.context.new_cdp_session(door)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    title = tools.send("DOM.querySelector", {"nodeId": root, "selector": "h1"})
    fonts = tools.send("CSS.getPlatformFontsForNode", title)["fonts"]
    assert [font["isCustomFont"] for font in fonts] == [True]
