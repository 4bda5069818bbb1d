"""The real command, with one script ahead of each page's own, which notes what goes wrong there.

WebKit's driver has no console log and cannot run anything before a page loads.
"""

import runpy

from flask import Response

from masquerade_host.web import app

# Kept in sessionStorage, so that what happened before a navigation is still there after it.
WATCH = """
const note = (what) => (sessionStorage.problems = `${sessionStorage.problems ?? ""}${what}\\n`);
addEventListener("error", (event) => note(event.message ?? `not loaded: ${event.target.outerHTML}`), true);
addEventListener("unhandledrejection", (event) => note(`unhandled: ${event.reason}`));
addEventListener("securitypolicyviolation", (event) => note(`refused: ${event.effectiveDirective}`), true);
console.error = (...parts) => note(parts.join(" "));
window.watched = true;
"""


def add_watch(response):
    if response.mimetype == "text/html":
        response.set_data(response.get_data().replace(b"<head>", b'<head><script src="/watch.js"></script>'))
    return response


def create_watched_app(context, more_routes, create_app=app.create_app):
    watched = create_app(context, more_routes)
    watched.add_url_rule("/watch.js", "watch", lambda: Response(WATCH, mimetype="text/javascript"))
    watched.after_request(add_watch)
    return watched


if __name__ == "__main__":
    app.create_app = create_watched_app
    runpy.run_module("masquerade_host", run_name="__main__")
