import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.screens import HOSTNAME, Screens, launch
from tests.support.server import Server

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def server(tmp_path):
    with Server(
        tmp_path, hostname=HOSTNAME, command=(sys.executable, "-m", "tests.support.seeded")
    ) as server:
        yield server


@pytest.fixture
def screens(browser, server):
    """Fails the test if any page logged an error or asked another origin for anything."""
    screens = Screens(browser, server)
    yield screens
    screens.close()
    assert screens.problems == []
