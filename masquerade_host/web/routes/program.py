"""Routes for the program itself: stopping it, and the app's log."""

from flask import Blueprint, Response

from masquerade_host.games.protocol import Input
from masquerade_host.language.messages import because
from masquerade_host.party.errors import NotFound
from masquerade_host.runtime.app_log import DOWNLOAD_NAME, app_log, read_log
from masquerade_host.web.request import body, context, viewer
from masquerade_host.web.wire import Done

routes = Blueprint("program", __name__, url_prefix="/api")


@routes.post("/quit")
def quit_program() -> Done:
    viewer("host")
    body(Input)
    context().quitting.set()
    context().changed()
    return {"ok": True}


@routes.get("/log.txt")
def log_file() -> Response:
    viewer("host")
    path = app_log()
    if path is None:
        raise NotFound(
            because(
                "no_log_file",
                "Only the app keeps a log file. This party's log is in the terminal that started it.",
            )
        )
    headers = {"Content-Disposition": f"attachment; filename={DOWNLOAD_NAME}"}
    return Response(read_log(path), mimetype="text/plain", headers=headers)
