"""A party's own settings, as they are saved."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from masquerade_host.games.protocol import Saved
from masquerade_host.party.viewers import new_code

NoticeKind = Literal["link_shown", "link_replaced", "second_device", "desk_look", "seal_used"]
Scene = Literal["auto", "door", "lesson", "score", "table"]


class Notice(Saved):
    """Something that could have shown a guest's card, told to its owner and to the room."""

    id: int
    kind: NoticeKind
    guest: str


class Wifi(Saved):
    network: str
    password: str = ""


class Show(Saved):
    """What the host has put on the TV. A round under way always comes first."""

    scene: Scene = "auto"
    step: int = 0
    table: str | None = None


class PartyRecord(Saved):
    name: str = "The Masquerade"
    started: str = Field(default_factory=lambda: datetime.now().astimezone().isoformat(timespec="minutes"))
    code: str = Field(default_factory=new_code)
    door_open: bool = True
    personas: bool = True
    wifi: Wifi | None = None
    tv: Show = Field(default_factory=Show)
    notices: list[Notice] = Field(default_factory=list)
    notices_made: int = 0
    # The address in the links that guests hold, so that a change of address is noticed.
    links_address: str | None = None
