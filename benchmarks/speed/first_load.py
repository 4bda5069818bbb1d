"""What a phone with an empty cache downloads, as Chromium counts it."""

from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, sync_playwright

from benchmarks.speed.measures import Row
from masquerade_host.games.registry import PACKAGES
from masquerade_host.language.tags import ENGLISH, LANGUAGES, PSEUDO
from tests.browser.screens import HOSTNAME, launch
from tests.support.evening import Guest
from tests.support.server import Server

TABLE_GAMES = [game for game in PACKAGES if game != "masquerade"]


class Phone:
    """Counts the bytes on the wire for each path, headers included, and the websocket's messages."""

    def __init__(self, browser: Browser, link: str) -> None:
        self.page = browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True).new_page()
        self.bytes: dict[str, int] = {}
        self.pushed = 0
        paths = {}
        network = self.page.context.new_cdp_session(self.page)
        network.on("Network.requestWillBeSent", lambda e: paths.update({e["requestId"]: e["request"]["url"]}))
        network.on(
            "Network.loadingFinished", lambda e: self._count(paths[e["requestId"]], e["encodedDataLength"])
        )
        network.on("Network.webSocketFrameReceived", lambda e: self._push(e["response"]["payloadData"]))
        network.send("Network.enable")
        self.page.goto(link)
        self.settle()

    def _count(self, url: str, size: int) -> None:
        path = urlsplit(url).path
        self.bytes[path] = self.bytes.get(path, 0) + size

    def _push(self, message: str) -> None:
        self.pushed += len(message.encode())

    def settle(self) -> None:
        self.page.get_by_role("button").first.wait_for()
        seen = None
        while seen != len(self.bytes):
            seen = len(self.bytes)
            self.page.wait_for_timeout(1000)


def _in_other_languages(browser: Browser, server: Server, guest: Guest) -> dict[str, int]:
    sizes = {}
    for language in (*LANGUAGES, PSEUDO):
        if language != ENGLISH:
            server.mark(guest, language=language)
            phone = Phone(browser, guest.link)
            sizes[language] = sum(phone.bytes.values()) + phone.pushed
            phone.page.context.close()
    return sizes


def first_load(folder: Path, passes: int) -> list[Row]:
    with Server(folder, hostname=HOSTNAME) as server, sync_playwright() as playwright:
        guests = server.add_guests(30)
        server.deal(guests)
        browser = launch(playwright)
        others = _in_other_languages(browser, server, guests[-1])
        phone = Phone(browser, guests[0].link)
        first = dict(phone.bytes)
        total, fonts = (
            sum(first.values()),
            sum(size for path, size in first.items() if path.endswith(".woff2")),
        )
        assert fonts and phone.pushed, "the page did not load in full"
        figure = f"{(total + phone.pushed) / 1000:.1f} kB"
        parts = f"of which fonts {fonts / 1000:.1f} kB, live views {phone.pushed / 1000:.1f} kB"
        small = total + phone.pushed <= 100_000
        # The page fetches the rules, the lesson and the games room by itself, a few seconds later.
        phone.page.wait_for_timeout(5000)
        parts += f"; the rules and the games room follow, {(sum(phone.bytes.values()) - total) / 1000:.1f} kB"
        later, lazy = {}, True
        for game in TABLE_GAMES:
            before = set(phone.bytes)
            table = server.open_table(game, [guests[0], guests[1]])
            phone.page.goto(f"{guests[0].link}#games/{table}")
            phone.settle()
            fetched = {path: phone.bytes[path] for path in phone.bytes.keys() - before}
            later[game] = sum(fetched.values())
            lazy &= {Path(path).suffix for path in fetched if path.startswith("/static/")} >= {".js", ".css"}
    sizes = ", ".join(f"{game} {size / 1000:.0f} kB" for game, size in later.items())
    return [
        Row("A phone's first load, compressed", figure, parts, None, "at most 100 kB", small),
        Row(
            "The same in the other languages",
            f"up to {max(others.values()) / 1000:.1f} kB",
            ", ".join(f"{language} {size / 1000:.1f} kB" for language, size in others.items()),
            None,
            "at most 100 kB",
            max(others.values()) <= 100_000,
        ),
        Row(
            "A table game's script and style",
            "fetched when opened" if lazy else "not so",
            sizes,
            None,
            "fetched when opened",
            lazy,
        ),
    ]
