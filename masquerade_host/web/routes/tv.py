"""Routes for what the TV shows between rounds."""

from flask import Blueprint
from pydantic import Field

from masquerade_host.games.errors import IllegalAction, Malformed
from masquerade_host.games.protocol import Input
from masquerade_host.language.messages import because, label
from masquerade_host.party.guests.names import clean_text
from masquerade_host.party.rounds.constants import TIME_OF_DAY
from masquerade_host.party.rounds.time_of_day import next_occurrence
from masquerade_host.party.settings import TvChoice
from masquerade_host.party.wire import Scene
from masquerade_host.web.request import AT_THE_PARTY, body, context, viewer
from masquerade_host.web.views import tv_view
from masquerade_host.web.wire import TvNow, TvView

routes = Blueprint("tv", __name__, url_prefix="/api/tv")

MAX_INTERVAL_TEXT = 200
MAX_INTERVAL_SECONDS = 24 * 60 * 60


class TvBody(Input):
    scene: Scene
    step: int = Field(default=0, ge=0, le=99)
    table: str | None = None
    real_cards: bool = False
    text: str = Field(default="", max_length=MAX_INTERVAL_TEXT, title=label("Your words"))
    until: str | None = Field(default=None, title=label("Until"))
    seconds: int | None = Field(default=None, ge=1, le=MAX_INTERVAL_SECONDS, title=label("Countdown"))


def _interval(sent: TvBody, wall: float) -> TvChoice:
    if not (text := clean_text(sent.text)):
        raise Malformed(
            because("interval_without_words", "Your words: type what the TV should say."), field="text"
        )
    if sent.until is None:
        return TvChoice(scene="interval", text=text, ends=sent.seconds and wall + sent.seconds)
    if sent.seconds:
        raise Malformed(
            because("interval_two_ends", "Until: give a time or a number of seconds, but not both."),
            field="until",
        )
    if not TIME_OF_DAY.fullmatch(sent.until):
        raise Malformed(
            because("interval_bad_time", "Until: give a time from 00:00 to 23:59."), field="until"
        )
    return TvChoice(scene="interval", text=text, ends=next_occurrence(sent.until, wall))


@routes.get("")
def get_tv() -> TvNow:
    """A pushed view is kept for later screens, so it cannot hold a time remaining."""
    viewer(*AT_THE_PARTY)
    party = context().party
    tv, wall = party.settings.tv, party.services.clock.wall()
    return {
        **tv_view(tv),
        "remaining_ms": None if tv.ends is None else max(0, round((tv.ends - wall) * 1000)),
    }


@routes.put("")
def set_tv() -> TvView:
    viewer("host")
    sent = body(TvBody)
    party = context().party
    if sent.scene == "table" and sent.table not in party.lobby.tables and sent.table not in party.rounds.ids:
        raise IllegalAction(because("tv_no_such_table", "That table is not in the games room."))
    choice = TvChoice(scene=sent.scene, step=sent.step, table=sent.table if sent.scene == "table" else None)
    choice.real_cards = sent.real_cards and sent.scene == "lesson"
    if sent.scene == "interval":
        choice = _interval(sent, party.services.clock.wall())
    if sent.scene != "auto" and party.rounds.under_way:
        raise IllegalAction(because("tv_belongs_to_ball", "The TV belongs to the ball until the unmasking."))
    with party.db.transaction():
        if sent.scene == "finale" and party.rounds.latest:
            party.rounds.latest.show_the_rest()
        party.update(tv=choice)
    return tv_view(choice)
