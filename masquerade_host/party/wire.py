"""The party's settings, score and past parties, as clients get them."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from masquerade_host.games.masquerade.wire import Team
from masquerade_host.language.wire import Coded

NoticeKind = Literal["link_shown", "link_replaced", "second_device", "desk_look", "seal_used", "desk_answer"]
Touch = Literal["back", "shoulder", "whisper"]
Scene = Literal["auto", "door", "lesson", "score", "table", "prologue", "interval", "finale"]
# What the story calls the host. One who sits out is the Lord or the Lady of the ball.
HostTitle = Literal["host", "lord", "lady"]
Music = Literal["waltz", "files", "off"]


class Named(TypedDict):
    id: str
    name: str


class GuestScore(Named):
    wins: int
    rounds: int
    rounds_won: int
    games: int
    games_won: int


class Streak(TypedDict):
    side: Team
    rounds: int


class RoundsWon(TypedDict):
    red: int
    black: int


class RecordedPlayer(TypedDict):
    guest: str | None
    name: str
    won: bool


class ResultView(TypedDict):
    """`winner` is null for a table game. Only a result that the host recorded has `players`.
    If a bot won, `winners_coded` has an entry for each winner: a bot's name, or null for a person."""

    table: str
    game: str
    winner: Team | None
    reason: str
    winners: list[str]
    winners_coded: NotRequired[list[Coded | None]]
    players: NotRequired[list[RecordedPlayer]]


class Score(TypedDict):
    """`others` are people in recorded results who are not on the guest list. Their ids are no guest's."""

    sides: RoundsWon
    streak: Streak | None
    guests: list[GuestScore]
    others: list[GuestScore]
    results: list[ResultView]


class PartySummary(Named):
    started: str
    guests: int
    rounds: int


class PersonaWords(TypedDict):
    title: str
    character: str
    opener: str


class InvitationWords(TypedDict):
    title: str | None
    character: str | None
    rules: list[str]
    at_the_door: str


class Invitee(Named):
    """`worded` is in `language`: the guest's own, or else the request's."""

    seal: str
    title: str | None
    character: str | None
    language: str
    worded: InvitationWords


class Invitations(TypedDict):
    """All but each guest's `worded` is in English, which is gentler at a family party."""

    name: str
    when: str
    place: str
    dress: str
    rules: list[str]
    at_the_door: str
    guests: list[Invitee]
