import os
import shutil
import subprocess
import sys

import pytest
from selenium.webdriver import ActionChains, Proxy, Remote, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.browser.screens import PHONE, SMALL_PHONE
from tests.support.server import Server
from tests.webkit.phone import Phone

INSTALL = "On Debian or Ubuntu: sudo apt install webkit2gtk-driver xvfb"
# The window cannot be narrower than its toolbar, which is wider than a phone until it loses its padding.
SLIM_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border-width: 0; }"


def program(name):
    return shutil.which(name) or pytest.fail(f"The WebKit tests need {name}. {INSTALL}", pytrace=False)


@pytest.fixture(scope="session")
def display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "600x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as xvfb:
        number = xvfb.stdout.readline().strip()
        assert number, "Xvfb did not start"
        yield f":{number}"
        xvfb.terminate()


@pytest.fixture(scope="session")
def driver(display, tmp_path_factory):
    home = tmp_path_factory.mktemp("webkit")
    (home / "gtk-3.0").mkdir()
    (home / "gtk-3.0" / "gtk.css").write_text(SLIM_TOOLBAR, encoding="utf-8")
    variables = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
    variables |= {"HOME": str(home), "DISPLAY": display, "GDK_BACKEND": "x11", "XDG_CONFIG_HOME": str(home)}
    service = WebKitGTKService(program("WebKitWebDriver"), env=variables, log_output=str(home / "driver.log"))
    service.start()
    try:
        # Selenium's own WebKitGTK class sets off one of its deprecation warnings, which are errors here.
        config = ClientConfig(service.service_url, proxy=Proxy({"proxyType": "DIRECT"}), timeout=120)
        with Remote(RemoteConnection(client_config=config), options=WebKitGTKOptions()) as driver:
            yield driver
    finally:
        service.stop()


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, command=(sys.executable, "-m", "tests.webkit.serve")) as server:
        yield server


@pytest.fixture(params=[PHONE, SMALL_PHONE], ids=lambda size: str(size[0]))
def phone(request, driver, server):
    """Fails the test on an error in a page, or on anything that its Content-Security-Policy refused."""
    phone = Phone(driver, request.param)
    yield phone
    try:
        assert phone.take_problems() == []
    finally:
        ActionChains(driver).reset_actions()
        driver.get("about:blank")
