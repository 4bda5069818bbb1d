"""Pages in a real browser, on an origin as insecure as a party's http://192.168.x.x."""

import io
import os
from functools import cache
from pathlib import Path

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from masquerade_host.language.tags import PSEUDO
from run import find_chromium
from tests.support.server import ROOT

HOSTNAME = "party.test"
PHONE, SMALL_PHONE, TV, BIG_TV, LAPTOP = (390, 844), (320, 568), (1280, 720), (1920, 1080), (1280, 800)
HOLD_ENDS = """() => void (window.holdEnded = new Promise((resolve) => {
  let began = false;
  new MutationObserver(() => {
    if (document.querySelector("[data-holding]")) began = true;
    else if (began) resolve();
  }).observe(document.body, {subtree: true, childList: true, attributes: true});
}))"""

# False if the catalogue cannot be fetched, as in a test that has stopped the server.
SPEAK = """async (language) => {
  dispatchEvent(new CustomEvent("speak", {detail: language}));
  for (let tries = 0; tries < 300 && document.documentElement.lang !== language; tries++) {
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return document.documentElement.lang === language;
}"""
IS_CUT_OFF = """fetch(`${document.body.dataset.root}static/icon.svg`, {cache: "no-store"})
  .then(() => false, () => true)"""
MISFITS = """[
  document.body.scrollWidth - innerWidth,
  [...document.querySelectorAll("body *")]
    .filter((each) => each.getBoundingClientRect().left + each.scrollWidth > innerWidth + 1)
    .slice(-3)
    .map((each) => `${each.tagName}.${each.className}: ${each.textContent.slice(0, 40)}`),
  document.documentElement.scrollHeight - innerHeight,
  [...document.querySelectorAll("button, .button, nav a")]
    .filter((each) => {
      const range = document.createRange();
      range.selectNodeContents(each);
      const unseen = [...each.querySelectorAll(".spoken")];
      unseen.forEach((part) => (part.style.display = "none"));
      const [words, box] = [range.getBoundingClientRect(), each.getBoundingClientRect()];
      unseen.forEach((part) => part.removeAttribute("style"));
      // A button that only screen readers meet is 1 px wide.
      return box.width > 1 && words.width > box.width + 2 && !each.querySelector("svg, div");
    })
    .map((each) => each.textContent),
]"""


def launch(playwright):
    return playwright.chromium.launch(
        executable_path=find_chromium(),
        args=[f"--host-resolver-rules=MAP {HOSTNAME} 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"],
    )


class Screens:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.contexts, self.problems = [], []
        # Parts of console errors that a test brings about on purpose, such as "409".
        self.expected_errors = []

    def open(self, url, size, script=None, **options):
        """Each page has a browser context of its own, as each guest has a phone of their own."""
        options = {"reduced_motion": "reduce", "viewport": {"width": size[0], "height": size[1]}} | options
        context = self.browser.new_context(**options)
        context.set_default_timeout(30_000)
        self.contexts.append(context)
        context.on("console", self._on_console)
        context.on("weberror", lambda error: self.problems.append(str(error.error)))
        context.on("request", lambda request: self._check_origin(request.url))
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.on("websocket", lambda socket: self._check_origin(socket.url.replace("ws", "http", 1)))
        page.goto(url if "://" in url else self.server.origin + url)
        return page

    def _on_console(self, message):
        if message.type == "error" and not any(part in message.text for part in self.expected_errors):
            self.problems.append(message.text)

    def _check_origin(self, url):
        if not url.removeprefix("blob:").startswith((f"{self.server.origin}/", "data:")):
            self.problems.append(f"a request to {url}")

    def phone(self, guest, size=PHONE, **options):
        return self.open(guest.link, size, has_touch=True, **options)

    def table(self, guest, table, size=PHONE, **options):
        """A guest's phone, at that table."""
        return self.open(f"{guest.link}#games/{table}", size, has_touch=True, **options)

    def tv(self, size=TV, **options):
        return self.open(self.server.tv_link, size, **options)

    def console(self, size=LAPTOP, **options):
        return self.open(self.server.host_link, size, **options)

    def close(self):
        for context in self.contexts:
            context.close()


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def without_tap_guard(page):
    """For a test that plays a whole game faster than a person could. It lasts through reloads."""
    page.add_init_script("addEventListener('DOMContentLoaded', () => (document.body.dataset.repeats = ''))")
    page.evaluate("document.body.dataset.repeats = ''")
    return page


def hold(page, name):
    """Press with the pointer until the button has filled."""
    target = button(page, name)
    expect(target).to_be_enabled()
    target.hover()
    page.evaluate(HOLD_ENDS)
    page.mouse.down()
    page.evaluate("Promise.race([holdEnded, new Promise((_, fail) => setTimeout(fail, 20000))])")
    page.mouse.up()


def hold_to_confirm(page):
    """Press with the pointer until the sheet has gone."""
    hold(page, "Hold to confirm")
    expect(button(page, "Hold to confirm")).to_have_count(0)


def scan(image):
    """The text of a QR code, as a camera would read it off the screen."""
    expect(image).to_be_visible()
    image.evaluate("image => image.decode()")
    return zxingcpp.read_barcode(Image.open(io.BytesIO(image.screenshot()))).text


@cache
def _axe():
    return (ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8")


def _check_fit(page, name):
    if folder := os.environ.get("MASQUERADE_SHOTS"):
        page.screenshot(path=Path(folder) / f"{name}-{page.viewport_size['width']}.png")
    wide, widest, tall, cut = page.evaluate(MISFITS)
    assert wide <= 0, f"{name} scrolls sideways: {widest}"
    assert tall <= 0 or "/tv/" not in page.url, f"{name} scrolls"
    assert cut == [], f"{name} has buttons too narrow for their words: {cut}"


def check_screen(page, name, also=lambda page: None):
    """No serious or critical axe-core violation, no sideways scroll, and on the TV no scroll at all.

    It must also fit in the pseudo-language, or in each of MASQUERADE_LANGUAGES, such as "de zh-Hans".
    `also` is a further check, for every language.
    With MASQUERADE_SHOTS set to a folder, it saves a screenshot there under this name.
    """
    _check_fit(page, name)
    also(page)
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then(results => results.violations)")
    serious = [
        (violation["id"], [node["html"][:200] for node in violation["nodes"][:3]])
        for violation in found
        if violation["impact"] in ("serious", "critical")
    ]
    assert serious == [], (name, serious)
    # A page that the server wrote has no catalogue, and one that is offline cannot fetch another.
    if own := page.evaluate(
        "navigator.onLine && document.querySelector('#app *') && document.documentElement.lang"
    ):
        page.evaluate("window.inOtherLanguages = true")
        for language in os.environ.get("MASQUERADE_LANGUAGES", PSEUDO).split():
            if page.evaluate(SPEAK, language):
                _check_fit(page, f"{language}-{name}")
                also(page)
            else:
                assert page.evaluate(IS_CUT_OFF), f"{name} did not change to {language}"
        assert page.evaluate(SPEAK, own)
        page.evaluate("window.inOtherLanguages = false")
