"""Routes for the music and the herald: the host's choices, the screens' reports, and the playlist."""

from typing import Annotated

from flask import Blueprint, Response, request, send_file
from pydantic import Field

from masquerade_host.games.errors import IllegalAction, Malformed, NotYours, TooLarge
from masquerade_host.games.protocol import Input
from masquerade_host.language.messages import because, label
from masquerade_host.party.errors import NotFound
from masquerade_host.party.guests.names import clean_text
from masquerade_host.party.playlist import MAX_MEGABYTES, MAX_TRACK_NAME, MAX_TRACKS, Track, read_track
from masquerade_host.party.settings import EVERY_TV
from masquerade_host.party.wire import Music
from masquerade_host.runtime.threads import in_thread
from masquerade_host.web.request import body, context, holder_of, raw_body, viewer
from masquerade_host.web.views import sound_view
from masquerade_host.web.wire import (
    Done,
    PlaylistView,
    ScreenKind,
    ScreenState,
    ScreenView,
    SoundView,
    Speakers,
    TrackView,
)

routes = Blueprint("sound", __name__)

Id = Annotated[str, Field(max_length=64)]


class SoundBody(Input):
    music: Music | None = Field(default=None, title=label("Music"))
    herald: bool | None = Field(default=None, title=label("The herald"))
    screen: Id | None = Field(default=None, title=label("Play on"))
    music_level: int | None = Field(default=None, ge=0, le=100, title=label("Music level"))
    herald_level: int | None = Field(default=None, ge=0, le=100, title=label("Herald level"))
    bells_level: int | None = Field(default=None, ge=0, le=100, title=label("Bells level"))


class ScreenBody(Input):
    id: Id
    speakers: Speakers
    voice: bool
    checked: int = Field(default=0, ge=0, le=1_000_000)
    music_failed: bool = False
    unplayable: list[Id] = Field(default_factory=list, max_length=MAX_TRACKS)


@routes.patch("/api/sound")
def change_sound() -> SoundView:
    viewer("host")
    sent = body(SoundBody)
    if sent.screen not in (None, EVERY_TV, *(screen["id"] for screen in context().screens.present())):
        raise IllegalAction(
            because("no_such_screen", "That screen is not open. Open its page, and choose it again.")
        )
    party = context().party
    party.update(sound=party.settings.sound.model_copy(update=sent.model_dump(exclude_none=True)))
    return sound_view(context())


@routes.post("/api/sound/check")
def check_sound() -> SoundView:
    viewer("host")
    body(Input)
    context().screens.checks += 1
    context().changed()
    return sound_view(context())


@routes.post("/api/sound/screens")
def report_screen() -> ScreenView:
    kind: ScreenKind = "console" if viewer("host", "code").role == "host" else "tv"
    sent = body(ScreenBody)
    # Every guest knows the party code, so it must not speak for a console.
    if kind == "tv" and not sent.id.startswith("tv-"):
        raise NotYours(
            because("screen_not_a_tv", "The party code reports only for a TV, whose id starts with “tv-”.")
        )
    if sent.id == EVERY_TV:
        raise Malformed(
            because(
                "screen_id_reserved", "“{id}” means every TV, so no screen can have that id.", id=EVERY_TV
            ),
            field="id",
        )
    state: ScreenState = {
        "speakers": sent.speakers,
        "voice": sent.voice,
        "checked": sent.checked,
        "music_failed": sent.music_failed,
        "unplayable": [track.id for track in context().playlist.tracks if track.id in sent.unplayable],
    }
    screen = context().screens.report(sent.id, kind, state)
    context().changed()
    return screen


def _track_view(track: Track) -> TrackView:
    return {"id": track.id, "name": track.name, "seconds": track.seconds}


@routes.get("/api/music")
def list_music() -> PlaylistView:
    viewer("host", "code")
    tracks = [_track_view(track) for track in context().playlist.tracks]
    return {"tracks": tracks, "max_tracks": MAX_TRACKS, "max_megabytes": MAX_MEGABYTES}


@routes.post("/api/music")
def add_music() -> tuple[TrackView, int]:
    viewer("host")
    typed = request.args.get("name", "")
    if len(typed) > MAX_TRACK_NAME or not (name := clean_text(typed)):
        raise Malformed(
            because(
                "music_bad_name", "Give the piece a name of 1 to {most} characters.", most=MAX_TRACK_NAME
            ),
            field="name",
        )
    try:
        data = raw_body(MAX_MEGABYTES * 1024 * 1024)
    except TooLarge:
        raise TooLarge(
            because(
                "music_too_large", "That file is over the limit of {megabytes} MB.", megabytes=MAX_MEGABYTES
            )
        ) from None
    playlist = context().playlist
    track = in_thread(lambda: read_track(name, data))
    playlist.check_room(track)
    in_thread(lambda: playlist.write_file(track, data))
    playlist.add(track)
    return _track_view(track), 201


@routes.delete("/api/music/<track_id>")
def remove_music(track_id: str) -> Done:
    viewer("host")
    playlist = context().playlist
    playlist.remove(playlist[track_id])
    return {"ok": True}


@routes.get("/music/<secret>/<track_id>")
def music_file(secret: str, track_id: str) -> Response:
    """An audio element sends no header of ours, so the party code is in the path."""
    holder_of(secret, "code")
    playlist = context().playlist
    track = playlist[track_id]
    try:
        return send_file(playlist.path(track), mimetype=track.media_type)
    except OSError:
        raise NotFound(
            because("music_file_gone", "That piece's file has gone from the data folder.")
        ) from None
