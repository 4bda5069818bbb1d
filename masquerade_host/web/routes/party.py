"""Routes for the party as a whole: its settings, the score, exports and past parties."""

from typing import Annotated

from flask import Blueprint, Response, jsonify, request
from pydantic import Field

from masquerade_host.games.errors import Malformed
from masquerade_host.games.protocol import Input
from masquerade_host.games.registry import PACKAGES, table_game_named
from masquerade_host.language.messages import because, label
from masquerade_host.party import export, host_sheet
from masquerade_host.party.guests.names import clean_name, clean_text
from masquerade_host.party.results import load_results, scoreboard
from masquerade_host.party.settings import Wifi, default_name
from masquerade_host.party.wire import HostTitle, Score, Touch
from masquerade_host.web.language import Language
from masquerade_host.web.request import AT_THE_PARTY, body, context, viewer
from masquerade_host.web.views import me_view, party_view
from masquerade_host.web.wire import Me, PartyList, PartyView

routes = Blueprint("party", __name__, url_prefix="/api")

MAX_DETAIL = 120


class WifiBody(Input):
    network: Annotated[str, Field(min_length=1, max_length=32, title=label("Wi-Fi name"))]
    password: Annotated[str, Field(max_length=64, title=label("Wi-Fi password"))] = ""
    hidden: bool = Field(default=False, title=label("The network is hidden"))


class SettingsBody(Input):
    name: str | None = Field(default=None, title=label("Party name"))
    door_open: bool | None = Field(default=None, title=label("The door is open"))
    personas: bool | None = Field(default=None, title=label("Give each guest a persona"))
    touch: Touch | None = Field(default=None, title=label("The touch"))
    family: bool | None = Field(default=None, title=label("Family party"))
    language: Language | None = Field(default=None, title=label("Language"))
    second_language: Language | None = Field(default=None, title=label("Second language"))
    ghosts: bool | None = Field(default=None, title=label("Ghosts"))
    host_title: HostTitle | None = Field(default=None, title=label("The host is"))
    when: str | None = Field(default=None, max_length=MAX_DETAIL, title=label("When"))
    place: str | None = Field(default=None, max_length=MAX_DETAIL, title=label("Place"))
    dress: str | None = Field(default=None, max_length=MAX_DETAIL, title=label("Dress"))
    hidden_games: list[str] | None = Field(
        default=None, max_length=len(PACKAGES), title=label("Hidden games")
    )
    wifi: WifiBody | None = Field(default=None, title=label("Wi-Fi"))


class NewParty(Input):
    name: str | None = Field(default=None, title=label("Party name"))


@routes.get("/party")
def get_party() -> PartyView:
    viewer(*AT_THE_PARTY)
    return party_view(context())


@routes.get("/me")
def get_me() -> Me:
    return me_view(context(), viewer(*AT_THE_PARTY, "device", "passer-by"))


@routes.patch("/party")
def change_party() -> PartyView:
    viewer("host")
    sent = body(SettingsBody)
    settings = context().party.settings
    choices = {"door_open", "personas", "touch", "family", "language", "ghosts", "host_title"}
    changes = sent.model_dump(include=choices, exclude_none=True)
    for key, text in sent.model_dump(include={"when", "place", "dress"}, exclude_none=True).items():
        changes[key] = clean_text(text)
    if sent.hidden_games is not None:
        changes["hidden_games"] = sorted({table_game_named(game).id for game in sent.hidden_games})
    if sent.name is not None:
        changes["name"] = clean_name(sent.name)
    elif sent.language and settings.name == default_name(settings.language):
        # The host has not named the party, so its name follows its language.
        changes["name"] = default_name(sent.language)
    if "second_language" in sent.model_fields_set:
        changes["second_language"] = sent.second_language
    if "wifi" in sent.model_fields_set:
        changes["wifi"] = sent.wifi and Wifi(**sent.wifi.model_dump())
    context().party.update(**changes)
    return party_view(context())


@routes.get("/score")
def get_score() -> Score:
    viewer(*AT_THE_PARTY)
    party = context().party
    return scoreboard(load_results(party.rows), party.roster)


def _download(response: Response, extension: str) -> Response:
    # The name is ours, so that no user's text goes into a header.
    response.headers["Content-Disposition"] = (
        f"attachment; filename=masquerade-{context().party.id}.{extension}"
    )
    return response


@routes.get("/export.json")
def export_json() -> Response:
    viewer("host")
    return _download(jsonify(export.as_json(context().party)), "json")


@routes.get("/export.csv")
def export_csv() -> Response:
    viewer("host")
    sheet, party = request.args.get("sheet"), context().party
    if sheet not in (None, "host"):
        raise Malformed(
            because("no_such_export", "There is no such sheet. Ask for sheet=host, or leave it out.")
        )
    text = host_sheet.as_csv(party) if sheet else export.as_csv(party)
    # Excel reads UTF-8 only with the byte order mark.
    return _download(Response(text.encode("utf-8-sig"), mimetype="text/csv"), "csv")


@routes.get("/parties")
def list_parties() -> PartyList:
    viewer("host")
    return {"parties": context().parties.summaries()}


@routes.post("/parties")
def new_party() -> tuple[PartyView, int]:
    viewer("host")
    name = body(NewParty).name
    context().parties.start_new(None if name is None else clean_name(name))
    return party_view(context()), 201


@routes.post("/parties/<party_id>/open")
def reopen_party(party_id: str) -> PartyView:
    viewer("host")
    body(Input)
    context().parties.reopen(party_id)
    return party_view(context())
