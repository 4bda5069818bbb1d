"""The host's own music: files in the data folder, and their list in the save file. Every party shares it."""

import os
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import NamedTemporaryFile
from zlib import crc32

from pydantic import TypeAdapter
from tinytag import TinyTag, TinyTagException

from masquerade_host.games.errors import IllegalAction, Malformed
from masquerade_host.games.protocol import Saved
from masquerade_host.language.messages import because
from masquerade_host.party.errors import NotFound, NotSaved
from masquerade_host.party.storage.database import Database

MAX_MEGABYTES = 30
MAX_TRACKS = 50
MAX_TRACK_NAME = 255
# The containers that browsers play. tinytag also reads WMA and AIFF, which most do not.
PLAYABLE = ("audio/mpeg", "audio/mp4", "audio/ogg", "audio/flac", "audio/wav")
# The first two bytes of an MP3's frames, of which it has at least one for every 1,152 samples.
MP3_FRAME_STARTS = [bytes([0xFF, second]) for second in (0xFB, 0xFA, 0xF3, 0xF2, 0xE3, 0xE2)]
MP3_FRAME_SAMPLES = 1152


class Track(Saved):
    """`id` is a digest of the contents and names the file, so nothing that was typed reaches a path."""

    id: str
    name: str
    seconds: int
    media_type: str


_TRACKS = TypeAdapter(list[Track])


def read_track(name: str, data: bytes) -> Track:
    """Slow, and touches no party. It goes by the contents, whatever the name says."""
    if not data:
        raise Malformed(because("music_empty", "That file is empty."))
    not_music = Malformed(
        because(
            "music_unreadable",
            "That file is not music, or is damaged. Use an MP3, M4A, Ogg, FLAC or WAV file.",
        )
    )
    # tinytag takes any noise behind an MP3's tag for music, and is slow to search a file with no frames.
    frames = max(data.count(start) for start in MP3_FRAME_STARTS)
    if data.startswith((b"ID3", b"\xff")) and not frames:
        raise not_music
    try:
        tag = TinyTag.get(file_obj=BytesIO(data), tags=False)
    except TinyTagException:
        raise not_music from None
    if not (tag.duration and tag.samplerate):
        raise not_music
    media_type = (tag.mime_type or "").partition(";")[0]
    if media_type not in PLAYABLE:
        raise Malformed(
            because(
                "music_unplayable",
                "Browsers cannot play that kind of music file. Use an MP3, M4A, Ogg, FLAC or WAV file.",
            )
        )
    if media_type == "audio/mpeg" and frames < max(1, tag.duration) * tag.samplerate / MP3_FRAME_SAMPLES / 2:
        raise not_music
    if tag.duration < 1:
        raise Malformed(because("music_too_short", "That file holds less than a second of sound."))
    digest = sha256(data).hexdigest()[:20]
    return Track(id=digest, name=name, seconds=round(tag.duration), media_type=media_type)


class Playlist:
    def __init__(self, db: Database, data_folder: Path) -> None:
        self._db, self._folder = db, data_folder.resolve() / "music"
        self.tracks = _TRACKS.validate_json(db.setting("playlist") or "[]")

    @property
    def edition(self) -> int:
        """Differs whenever the list does."""
        return crc32(" ".join(track.id for track in self.tracks).encode())

    def __getitem__(self, track_id: str) -> Track:
        for track in self.tracks:
            if track.id == track_id:
                return track
        raise NotFound(because("music_not_listed", "That piece is not in the playlist."))

    def path(self, track: Track) -> Path:
        return self._folder / track.id

    def check_room(self, new: Track) -> None:
        for track in self.tracks:
            if track.id == new.id:
                raise IllegalAction(
                    because(
                        "music_already_listed",
                        "That is already in the playlist, as “{name}”.",
                        name=track.name,
                    )
                )
        if len(self.tracks) >= MAX_TRACKS:
            raise IllegalAction(
                because(
                    "music_list_full",
                    "The playlist has room for {most} pieces. Remove one first.",
                    most=MAX_TRACKS,
                )
            )

    def write_file(self, track: Track, data: bytes) -> None:
        """Slow, and touches no party. The file gets its name only once it is whole."""
        part = None
        try:
            self._folder.mkdir(exist_ok=True)
            with NamedTemporaryFile(dir=self._folder, suffix=".part", delete=False) as file:
                part = Path(file.name)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            part.replace(self.path(track))
        except OSError as error:
            if part:
                _delete(part)
            raise NotSaved(
                because(
                    "music_not_saved",
                    "The laptop could not keep that file ({cause}).",
                    cause=str(error.strerror),
                )
            ) from None

    def add(self, track: Track) -> None:
        """After `write_file`. Another upload may have finished meanwhile, so the room is checked again."""
        try:
            self.check_room(track)
            self._save([*self.tracks, track])
        finally:
            if all(each.id != track.id for each in self.tracks):
                _delete(self.path(track))

    def remove(self, track: Track) -> None:
        self._save([each for each in self.tracks if each.id != track.id])
        _delete(self.path(track))

    def _save(self, tracks: list[Track]) -> None:
        self._db.set_setting("playlist", _TRACKS.dump_json(tracks).decode())
        self.tracks = tracks


def _delete(path: Path) -> None:
    # Windows will not delete a file that is being sent. One that is off the list is never served.
    with suppress(OSError):
        path.unlink()
