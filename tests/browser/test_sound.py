"""The herald, the prologue and the sound panel. Headless Chromium has no voices, so one is faked."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from masquerade_host.party.rounds.constants import PROLOGUE_SECONDS
from tests.browser.screens import (
    BIG_TV,
    LAPTOP,
    PHONE,
    SMALL_PHONE,
    TV,
    button,
    check_screen,
    without_tap_guard,
)
from tests.browser.test_tv import Ball, change_party, check_fit, show
from tests.support.music import wav
from tests.support.server import until

# An online voice comes first, as in Chrome. It also keeps the captions, and counts the notes of the waltz.
FAKES = """(hasLocalVoice) => {
  window.seen = {spoken: [], voices: [], languages: [], captions: [], notes: 0, players: [], started: []};
  const voices = [{name: "online", lang: "en-GB", localService: false, default: true}];
  if (hasLocalVoice) voices.push({name: "local", lang: "en-US", localService: true});
  window.addVoice = (lang, localService) => {
    voices.push({name: lang, lang, localService});
    speechSynthesis.onvoiceschanged();
  };
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  Object.defineProperty(window, "speechSynthesis", {value: {
    getVoices: () => voices,
    cancel() {},
    speak(utterance) {
      seen.spoken.push(utterance.text);
      seen.voices.push(utterance.voice.name);
      seen.languages.push(utterance.lang);
      if (!window.voiceHangs) setTimeout(() => utterance.onend(), 50);
    },
  }});
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...args) {
    seen.notes += this.buffer?.sampleRate === 22050;
    start.apply(this, args);
  };
  const play = HTMLMediaElement.prototype.play;
  HTMLMediaElement.prototype.play = function () {
    seen.players.push(this);
    seen.started.push(this.src);
    return play.call(this);
  };
  const pause = HTMLMediaElement.prototype.pause;
  HTMLMediaElement.prototype.pause = function () { seen.started = []; pause.call(this); };
  new MutationObserver(() => {
    const text = document.querySelector(".herald-caption")?.textContent;
    if (text && text !== seen.captions.at(-1)) seen.captions.push(text);
  }).observe(document, {subtree: true, childList: true, characterData: true});
}"""
HARSH = re.compile(r"\b(kill|assassin|death|dead|dying|victim)", re.IGNORECASE)


def open_screen(screens, link, size=TV, voice=True, held=False):
    """A `held` page's timers move only when the test moves them."""
    page = screens.open(link, size, script=f"({FAKES})({str(voice).lower()})")
    expect(page.locator(".scene, .console")).to_be_visible()
    if held:
        page.clock.install(time=0)
        page.clock.pause_at(3600)
    return without_tap_guard(page)


def unlock(tv):
    expect(tv.locator(".sound-button")).to_be_visible()
    tv.keyboard.press("Enter")
    expect(button(tv, "Mute")).to_be_visible()
    return tv


def change_sound(server, **fields):
    server.call("PATCH", "/api/sound", server.host, fields).ok()


def seen(page, what):
    return page.evaluate(f"seen.{what}")


def photograph(page, name):
    """For a held page, on which `check_screen` would wait for ever."""
    if folder := os.environ.get("MASQUERADE_SHOTS"):
        page.screenshot(path=Path(folder) / f"{name}-{page.viewport_size['width']}.png")


def hear(tv, pattern, what="spoken"):
    """Runs a held page until the pattern is said. Returns all that was said since the last call."""

    def said():
        tv.clock.run_for(700)
        return re.search(pattern, " ".join(seen(tv, what)))

    until(said)
    tv.clock.run_for(12_000)
    return " ".join(seen(tv, f"{what}.splice(0)"))


def test_the_herald_calls_a_round_by_name_and_title_and_sums_up_a_burst(server, screens):
    change_sound(server, music="off")
    change_party(server, host_title="lady")
    ball = Ball(server, server.add_guests(20), start=False)
    titles, (first, second, *crowd) = server.party()["titles"], ball.nobles
    tv = unlock(open_screen(screens, server.tv_link, held=True))
    ball.host("start")
    hear(tv, "The Lady of the ball")
    ball.kill(first)
    assert "guard" in hear(tv, re.escape(f"{first.name}, {titles[first.id]}"))
    ball.arrest(second, by=first)
    said = hear(tv, re.escape(f"{second.name}, {titles[second.id]}"))
    assert first.name in said and not re.search(r"\b(red|black)\b", said, re.IGNORECASE)
    ball.host("void", entry=ball.public["log"][-1]["id"])
    hear(tv, f"Back at the ball: {first.name}")

    # A voice that never finishes holds nothing up.
    tv.evaluate("window.voiceHangs = true")
    ball.kill(*crowd[:9])
    ball.host("pause")
    expect(tv.get_by_role("heading", name="Paused")).to_be_visible()
    assert re.fullmatch(r"[^.!]+! Struck down: [^.]+ and 6 others\. The Lady[^!]+", hear(tv, "The Lady"))
    tv.evaluate("window.voiceHangs = false")
    ball.host("resume")
    hear(tv, "on!")
    ball.leave_on_the_clock(300)
    hear(tv, "Five minutes to midnight")
    ball.kill(*ball.magistrates)
    hear(tv, "Black wins")
    ball.host("unmask", staged=True)
    assert "Guest" not in hear(tv, "nobles")
    ball.host("reveal", step=2)
    said = hear(tv, "Step forward")
    assert all(guest.name in said for guest in ball.assassins)
    show(server, "interval", text="Cake is served. No killing!", until="23:15")
    assert hear(tv, "Until") == "Cake is served. No killing! Until 23:15."
    show(server, "finale")
    assert "The night is shared by" in hear(tv, "goodnight")
    assert set(seen(tv, "voices")) == {"local"}


def test_with_no_voice_there_are_captions_in_gentle_words_for_real_cards_and_the_prologue(server, screens):
    change_party(server, family=True, host_title="lord")
    change_sound(server, music="off")
    tv = unlock(open_screen(screens, server.tv_link, voice=False, held=True))
    show(server, "prologue")
    expect(tv.get_by_text("guild of enchanters")).to_be_visible()
    verses = set()
    for _ in range(PROLOGUE_SECONDS):
        tv.clock.run_for(1000)
        verses.add(tv.locator(".prologue p").inner_text())
    assert len(verses) == 6 and any("the Lord" in verse for verse in verses)
    table = server.deal([], cards="paper", players=20)
    hear(tv, "The Lord of the ball", "captions")
    server.act(table, server.host, "board", card="magistrate", how="killed").ok()
    assert not HARSH.search(hear(tv, "magistrate", "captions") + " ".join(verses))
    change_sound(server, herald=False)
    server.act(table, server.host, "pause").ok()
    expect(tv.get_by_role("heading", name="Paused")).to_be_visible()
    tv.clock.run_for(5000)
    assert seen(tv, "spoken") == seen(tv, "captions") == []


def test_one_click_plays_the_waltz_and_the_check_offers_the_laptop(server, screens):
    tv = open_screen(screens, server.tv_link, voice=False)
    console = open_screen(screens, server.host_link, LAPTOP)
    check = console.locator(".sound-check")
    expect(check).to_contain_text("TV 1 is silent until someone clicks")
    unlock(tv)
    until(lambda: seen(tv, "notes") > 5)
    expect(check).to_have_text(re.compile("^TV 1 has no voice"))
    button(tv, "Mute").click()
    expect(check).to_contain_text("TV 1 is muted")
    assert seen(console, "notes") == 0
    button(console, "Play on the laptop instead").click()
    expect(check).to_have_text("This laptop is ready to play.")
    expect(tv.locator(".sound-button")).to_have_count(0)
    button(console, "Test the sound").click()
    expect(check).to_contain_text("played the test")
    expect(console.get_by_role("region", name="Speakers").get_by_role("img", name="Fine")).to_be_visible()
    until(lambda: seen(console, "spoken") and seen(console, "notes") and seen(tv, "captions"))
    console.get_by_label("Music level").press("Home")
    until(lambda: server.party()["sound"]["music_level"] == 0)


@pytest.mark.slow
def test_a_laptop_with_no_voice_is_told_how_to_get_one(server, screens):
    console = open_screen(screens, server.host_link, LAPTOP, voice=False)
    speakers = console.get_by_role("region", name="Speakers")
    button(console, "Play on the laptop instead").click()
    expect(speakers).to_contain_text(re.compile("This laptop has no voice.*Give the laptop a voice"))
    speakers.scroll_into_view_if_needed()
    check_screen(console, "console-no-voice")
    change_sound(server, herald=False)
    expect(speakers).not_to_contain_text("voice")


def test_the_hosts_files_play_in_turn_and_bad_ones_are_refused_or_skipped(server, screens):
    # A true WAV, which the server takes, at a sample rate that Chromium refuses.
    server.post("/api/music?name=Odd", server.host, wav(rate=100)).ok()
    console = open_screen(screens, server.host_link, LAPTOP)
    button(console, "My own files").click()
    files = {"One.wav": wav(), "notes.mp3": b"Buy feathers", "Two.wav": wav(hertz=330)}
    console.get_by_label("Add music files").set_input_files(
        [{"name": name, "mimeType": "audio/wav", "buffer": data} for name, data in files.items()]
    )
    expect(console.locator("p[role=alert]")).to_contain_text("notes.mp3: This browser cannot play that file")
    expect(button(console, "Remove Two")).to_be_visible()
    ball = Ball(server, server.add_guests(5))
    tv = unlock(open_screen(screens, server.tv_link))
    expect(console.get_by_role("list", name="Playlist")).to_contain_text("TV 1 cannot play this")
    for track in server.get("/api/music", server.host).ok()["tracks"][1:]:
        until(lambda track=track: seen(tv, "players.at(-1).src").endswith(track["id"]))
    check_screen(console, "console-sound")
    ball.host("pause")
    until(lambda: seen(tv, "players.at(-1).paused && !seen.started.length"))
    assert seen(tv, "notes") == 0

    # A pause in a file's last instant leaves it ended, without the event.
    tv.evaluate("addEventListener('ended', (event) => event.stopPropagation(), true)")
    tv.evaluate("document.body.append(seen.players.at(-1))")
    until(lambda: seen(tv, "players.at(-1).readyState"))
    tv.evaluate("seen.players.at(-1).currentTime = 60")
    until(lambda: seen(tv, "players.at(-1).ended"))
    finished = seen(tv, "players.at(-1).src")
    ball.host("resume")
    assert until(lambda: seen(tv, "started"))[0] != finished


@pytest.mark.slow
def test_of_two_tvs_only_the_chosen_one_is_heard_and_both_have_captions(server, screens):
    ball = Ball(server, server.add_guests(12))
    console = open_screen(screens, f"{server.host_link}#round", LAPTOP)
    button(console, "Sound and levels").click()
    first = open_screen(screens, server.tv_link)
    expect(console.get_by_text("TV 1 is silent")).to_be_visible()
    second = open_screen(screens, server.tv_link)
    button(console, "TV 2").click()
    expect(first.locator(".sound-button")).to_have_count(0)
    first.keyboard.press("Enter")
    second.reload()
    unlock(second)
    ball.kill(ball.nobles[0])
    until(lambda: len(seen(first, "captions")) == len(seen(second, "spoken")) == 2)
    assert seen(first, "captions") == seen(second, "spoken")
    assert (seen(first, "spoken"), seen(first, "notes")) == ([], 0)
    ball.host("pause")
    expect(second.locator(".herald-caption")).to_contain_text("Your host")
    notes = seen(second, "notes")
    expect(second.locator(".herald-caption")).to_have_count(0)
    assert seen(second, "notes") == notes > 0


@pytest.mark.slow
@pytest.mark.parametrize("size", [TV, BIG_TV])
def test_the_prologue_and_the_longest_caption_fit_the_tv(server, screens, size):
    change_party(server, host_title="lady")
    tv = open_screen(screens, server.tv_link, size, held=True)
    show(server, "prologue")
    expect(tv.locator(".prologue")).to_be_visible()
    for verse in range(6):
        tv.clock.run_for(1000)
        check_fit(tv)
        photograph(tv, f"prologue-{verse}")
        tv.clock.run_for(PROLOGUE_SECONDS * 1000 // 6 - 1000)
    ball = Ball(server, server.add_guests([f"Wilhelmina Featherstonehaugh-Marlowe {n}" for n in range(12)]))
    hear(tv, "The Lady", "captions")
    for name, victim in zip(("locked", "on"), ball.nobles, strict=False):
        ball.kill(victim)
        until(lambda victim=victim: tv.clock.run_for(300) or victim.name in " ".join(seen(tv, "captions")))
        words = tv.locator(".herald-caption p")
        box, size_in_px = (
            words.bounding_box(),
            words.evaluate("p => parseFloat(getComputedStyle(p).fontSize)"),
        )
        assert size[1] * 0.915 < box["y"] < box["y"] + box["height"] <= size[1]
        assert size_in_px >= size[1] / 32
        photograph(tv, f"caption-{name}")
        tv.clock.run_for(20_000)
        unlock(tv)


@pytest.mark.slow
@pytest.mark.parametrize("size", [SMALL_PHONE, PHONE, LAPTOP])
def test_the_console_starts_the_prologue_and_reaches_the_levels_in_a_round(server, screens, size):
    guests = server.add_guests(12)
    tv = unlock(open_screen(screens, server.tv_link))
    console = open_screen(screens, f"{server.host_link}#round", size)
    button(console, "Lord").click()
    until(lambda: server.party()["host_title"] == "lord")
    button(console, "Play the prologue").click()
    until(lambda: seen(tv, "spoken") == [tv.locator(".prologue p").inner_text()])
    check_screen(console, "console-prologue")
    button(console, "Close the prologue").click()
    expect(tv.locator(".prologue")).to_have_count(0)
    Ball(server, guests)
    button(console, "Sound and levels").scroll_into_view_if_needed()
    check_screen(console, "console-sound-button")
    button(console, "Sound and levels").click()
    expect(console.get_by_text("TV 1 is ready")).to_be_visible()
    check_screen(console, "console-sound-sheet")
