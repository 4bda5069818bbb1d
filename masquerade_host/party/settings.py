"""A party's own settings, as they are saved."""

from datetime import datetime

from pydantic import Field

from masquerade_host.games.protocol import Saved
from masquerade_host.language.messages import msg
from masquerade_host.language.tags import ENGLISH
from masquerade_host.language.translator import Translator
from masquerade_host.party.viewers import new_code
from masquerade_host.party.wire import HostTitle, Music, NoticeKind, Scene, Touch

EVERY_TV = "tv"
DEFAULT_NAME = msg("The Masquerade")


def default_name(language: str) -> str:
    return Translator(language)(DEFAULT_NAME)


class Notice(Saved):
    """Something that could have shown a guest's card, told to its owner and to the room."""

    id: int
    kind: NoticeKind
    guest: str


class Wifi(Saved):
    network: str
    password: str = ""
    hidden: bool = False


class TvChoice(Saved):
    """What the host has put on the TV. A round under way always comes first."""

    scene: Scene = "auto"
    step: int = 0
    table: str | None = None
    # Whether a lesson is for a round with real cards.
    real_cards: bool = False
    # An interval's words, and its end on the laptop's clock, in seconds since the epoch.
    text: str = ""
    ends: float | None = None


class SoundChoice(Saved):
    music: Music = "waltz"
    herald: bool = True
    # Or one screen's id.
    screen: str = EVERY_TV
    # Out of 100.
    music_level: int = 80
    herald_level: int = 100
    bells_level: int = 100


class Settings(Saved):
    name: str = default_name(ENGLISH)
    started: str = Field(default_factory=lambda: datetime.now().astimezone().isoformat(timespec="minutes"))
    code: str = Field(default_factory=new_code)
    door_open: bool = True
    personas: bool = True
    touch: Touch = "back"
    family: bool = False
    language: str = ENGLISH
    # Shown under the TV's headlines.
    second_language: str | None = None
    ghosts: bool = True
    host_title: HostTitle = "host"
    # For the invitations, as the host typed them.
    when: str = ""
    place: str = ""
    dress: str = ""
    # Table games that nobody can open.
    hidden_games: list[str] = Field(default_factory=list)
    wifi: Wifi | None = None
    tv: TvChoice = Field(default_factory=TvChoice)
    sound: SoundChoice = Field(default_factory=SoundChoice)
    notices: list[Notice] = Field(default_factory=list)
    notices_made: int = 0
    # The address at which the host dismissed the warning of a change.
    settled_address: str | None = None
    # The address on the latest poster for the door.
    poster_address: str | None = None
    # Only in older saves: the address in all links. Each guest now has their own.
    links_address: str | None = None
