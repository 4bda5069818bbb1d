"""The page that says why the party did not start, or has stopped.

It is served on loopback, since a browser in a sandbox, such as Ubuntu's Firefox, may not open our files.
"""

import secrets
import threading
from base64 import b64encode
from contextlib import suppress
from pathlib import Path
from typing import Literal

from masquerade_host.desktop.browser import open_in_browser
from masquerade_host.runtime.app_log import DOWNLOAD_NAME, read_log

# Time for a browser to start. The page holds the log, so it needs nothing more once it has loaded.
SERVE_SECONDS = 300


class Failure(Exception):
    """templates/app_failure.html has the words for each reason."""

    def __init__(
        self, reason: Literal["folder", "in_use", "not_started", "slow", "stopped"], detail: str | None = None
    ) -> None:
        super().__init__(f"{reason} ({detail})" if detail else reason)
        self.reason, self.detail = reason, detail or ""

    def show(self, folder: Path, log: Path) -> None:
        # Imported here, as the app keeps this process for the whole party, and seldom needs them.
        import gevent
        from flask import Flask, render_template
        from gevent.pywsgi import WSGIServer

        from masquerade_host.shipped import shipped

        app = Flask(
            __name__,
            template_folder=shipped("templates"),
            static_folder=shipped("static") / "dist",
            static_url_path="/static",
        )
        logged = b""
        with suppress(OSError):
            logged = read_log(log)
        words = {"failure": self, "folder": folder, "log": log, "download_name": DOWNLOAD_NAME}
        # Other users of the laptop can reach loopback too.
        path = f"/{secrets.token_hex(16)}"

        @app.get(path)
        def page() -> str:
            return render_template("app_failure.html", root="/", logged=b64encode(logged).decode(), **words)

        # Without a name it would look one up, which is slow on some networks.
        server = WSGIServer(("127.0.0.1", 0), app, log=None, environ={"SERVER_NAME": "localhost"})
        server.start()
        link = f"http://127.0.0.1:{server.server_port}{path}"
        threading.Thread(target=open_in_browser, args=(link,), daemon=True).start()
        gevent.sleep(SERVE_SECONDS)
