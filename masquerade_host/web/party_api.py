"""Routes for the party as a whole: its settings, the TV, the score, exports and past parties."""

from typing import Annotated

from flask import Blueprint, Response, jsonify
from pydantic import Field

from masquerade_host.games.errors import IllegalAction
from masquerade_host.games.protocol import Input, Json
from masquerade_host.party import export
from masquerade_host.party.names import clean_name
from masquerade_host.party.record import Scene, Show, Wifi
from masquerade_host.party.results import results_of, scoreboard
from masquerade_host.web.asking import AT_THE_PARTY, body, site, viewer
from masquerade_host.web.views import own_view, party_view

routes = Blueprint("party", __name__, url_prefix="/api")


class WifiBody(Input):
    network: Annotated[str, Field(min_length=1, max_length=32)]
    password: Annotated[str, Field(max_length=64)] = ""


class Settings(Input):
    name: str | None = None
    door_open: bool | None = None
    personas: bool | None = None
    wifi: WifiBody | None = None


class ShowBody(Input):
    scene: Scene
    step: int = Field(default=0, ge=0, le=99)
    table: str | None = None


class NewParty(Input):
    name: str | None = None


@routes.get("/party")
def get_party() -> Json:
    viewer(*AT_THE_PARTY)
    return party_view(site())


@routes.get("/me")
def get_me() -> Json:
    return own_view(site(), viewer(*AT_THE_PARTY, "device", "passer-by"))


@routes.patch("/party")
def change_party() -> Json:
    viewer("host")
    sent = body(Settings)
    changes = sent.model_dump(include={"door_open", "personas"}, exclude_none=True)
    if sent.name is not None:
        changes["name"] = clean_name(sent.name)
    if "wifi" in sent.model_fields_set:
        changes["wifi"] = sent.wifi and Wifi(**sent.wifi.model_dump())
    site().party.update(**changes)
    return party_view(site())


@routes.put("/tv")
def set_tv() -> Json:
    viewer("host")
    sent = body(ShowBody)
    party = site().party
    if sent.scene == "table" and sent.table not in party.room.tables and sent.table not in party.rounds:
        raise IllegalAction("That table is not in the games room.")
    if sent.scene != "auto" and party.round_under_way:
        raise IllegalAction("The TV belongs to the ball until the unmasking.")
    party.update(
        tv=Show(scene=sent.scene, step=sent.step, table=sent.table if sent.scene == "table" else None)
    )
    return party.record.tv.model_dump()


@routes.get("/score")
def get_score() -> Json:
    viewer(*AT_THE_PARTY)
    party = site().party
    return scoreboard(results_of(party.store, party.id), party.guests)


def _download(response: Response, extension: str) -> Response:
    # The name is ours, so that no user's text goes into a header.
    response.headers["Content-Disposition"] = f"attachment; filename=masquerade-{site().party.id}.{extension}"
    return response


@routes.get("/export.json")
def export_json() -> Response:
    viewer("host")
    return _download(jsonify(export.as_json(site().party)), "json")


@routes.get("/export.csv")
def export_csv() -> Response:
    viewer("host")
    # Excel reads UTF-8 only with the byte order mark.
    return _download(Response(export.as_csv(site().party).encode("utf-8-sig"), mimetype="text/csv"), "csv")


@routes.get("/parties")
def list_parties() -> Json:
    viewer("host")
    return {"parties": site().house.parties()}


@routes.post("/parties")
def new_party() -> tuple[Json, int]:
    viewer("host")
    name = body(NewParty).name
    site().house.new_party(None if name is None else clean_name(name))
    return party_view(site()), 201


@routes.post("/parties/<party_id>/open")
def reopen_party(party_id: str) -> Json:
    viewer("host")
    body(Input)
    site().house.reopen(party_id)
    return party_view(site())
