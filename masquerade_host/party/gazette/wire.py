"""What the pages draw the pictures from."""

from typing_extensions import TypedDict

from masquerade_host.games.masquerade.wire import Role, Standing, Team
from masquerade_host.party.wire import RoundsWon


class NightTotals(TypedDict):
    rounds: int
    deaths: int
    arrests: int
    games: int


class Honour(TypedDict):
    """`title` and `why` are in the request's language. `names` has the first few of the `shared_by`."""

    round: int
    title: str
    why: str
    names: list[str]
    shared_by: int


class PodiumPlace(TypedDict):
    """`names` has the first few of the `shared_by`."""

    place: int
    wins: int
    names: list[str]
    shared_by: int


class Epitaph(TypedDict):
    name: str
    text: str


class OwnRound(TypedDict):
    """`standing` is null with real cards. `killers` have owned up to this guest's deaths."""

    number: int
    card: Role
    winner: Team
    won: bool
    standing: Standing | None
    deaths: int
    killers: list[str]
    arrested: bool
    left: bool
    kills: int
    catches: int


class OwnNight(TypedDict):
    """`place` is null for a guest with no win."""

    name: str
    title: str | None
    character: str | None
    rounds: list[OwnRound]
    honours: list[Honour]
    last_words: list[str]
    wins: int
    games: int
    games_won: int
    place: int | None
    place_is_shared: bool


class Keepsake(TypedDict):
    """`unfinished` means that the TV has honours yet to show. Only a guest gets `own`."""

    name: str
    when: str
    unfinished: bool
    headline: str
    sides: RoundsWon
    totals: NightTotals
    podium: list[PodiumPlace]
    honours: list[Honour]
    epitaph: Epitaph | None
    own: OwnNight | None
