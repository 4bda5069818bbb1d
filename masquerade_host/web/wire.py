"""The party view, each viewer's `me`, the routes' other replies, and what a page's shell is given."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from masquerade_host.games.protocol import AnyView, Level
from masquerade_host.language.wire import Coded
from masquerade_host.party.guests.wire import Doubt, ListPlan
from masquerade_host.party.rounds.wire import RoundConstants
from masquerade_host.party.tables.wire import LobbyTable, TableListing
from masquerade_host.party.wire import (
    HostTitle,
    Music,
    Named,
    NoticeKind,
    PartySummary,
    PersonaWords,
    Scene,
    Touch,
)
from masquerade_host.runtime.adapters import AdapterKind
from masquerade_host.runtime.laptop import System
from masquerade_host.runtime.rehearsal import RehearsalLinks


class WifiView(TypedDict):
    network: str
    password: str
    hidden: bool


class TvView(TypedDict):
    """Only an interval has `text` and `until`, which is a time on the laptop's clock.
    Only a lesson for real cards has `real_cards`."""

    scene: Scene
    step: int
    table: str | None
    real_cards: NotRequired[bool]
    text: NotRequired[str]
    until: NotRequired[str | None]


class TvNow(TvView):
    """`remaining_ms` is the time left of an interval that has an end."""

    remaining_ms: int | None


class SoundView(TypedDict):
    """`screen` is the host's choice: "tv" for every TV, or one screen's id. `playing` is the same, or "tv"
    if that screen has gone. `playlist` changes with the playlist, and `checks` at each sound check."""

    music: Music
    herald: bool
    screen: str
    playing: str
    music_level: int
    herald_level: int
    bells_level: int
    playlist: int
    checks: int


ScreenKind = Literal["tv", "console"]
Speakers = Literal["locked", "on", "muted", "missing"]


class ScreenState(TypedDict):
    """`checked` is the last sound check that it played, and `unplayable` the pieces that it skipped."""

    speakers: Speakers
    voice: bool
    checked: int
    music_failed: bool
    unplayable: list[str]


class ScreenView(ScreenState):
    id: str
    kind: ScreenKind
    number: int


class TrackView(Named):
    seconds: int


class PlaylistView(TypedDict):
    tracks: list[TrackView]
    max_tracks: int
    max_megabytes: int


class NoticeView(TypedDict):
    id: int
    kind: NoticeKind
    guest: str


class RosterView(TypedDict):
    """`calls` counts the guests who are waiting for the host. `languages` has those who have one.
    `titles` are in English. `title_ids` has the rank and the estate of each that the guest did not write."""

    guests: list[Named]
    removed: list[Named]
    arrived: list[str]
    titles: dict[str, str]
    title_ids: dict[str, list[int]]
    badges: dict[str, int]
    languages: dict[str, str]
    calls: int


class PartyStatus(Named):
    """`round` is the latest round's table, and `room` is the lobby.
    `result_changes` goes up whenever the host records a result or undoes one."""

    code: str
    address: str
    address_changed: bool
    door_open: bool
    personas: bool
    touch: Touch
    family: bool
    language: str
    second_language: str | None
    ghosts: bool
    host_title: HostTitle
    when: str
    place: str
    dress: str
    hidden_games: list[str]
    rehearsal: bool
    wifi: WifiView | None
    tv: TvView
    sound: SoundView
    notices: list[NoticeView]
    round: str | None
    room: list[LobbyTable]
    result_changes: int
    tables: list[TableListing]


class PartyView(RosterView, PartyStatus):
    pass


class PersonaView(PersonaWords):
    """In English, and `worded` in the guest's language. `own` says that the guest wrote it."""

    own: bool
    worded: PersonaWords


class GuestMe(Named):
    """`calling` is who has called the host: everyone for a referee, and otherwise at most this guest."""

    role: Literal["guest", "desk"]
    table: None
    seal: str
    language: str | None
    persona: PersonaView | None
    referee: bool
    calling: list[str]


class SharedLinks(TypedDict):
    join: str
    tv: str
    desk: str
    check: str


class AdapterView(TypedDict):
    address: str
    name: str
    virtual: bool
    kind: AdapterKind


# From the one that proves least to the one that proves most.
Caller = Literal["laptop", "unknown", "device", "phone"]


class Checked(TypedDict):
    ok: bool
    caller: Caller


class LaptopView(TypedDict):
    """`program` is our name in a firewall's list. `busy_port` is the usual port, if it was in use at this
    start. `reached_by` is the best that has got through at the present address. The figures are rounded down,
    and null is whatever the system does not say."""

    system: System
    program: str
    port: int
    busy_port: int | None
    public_url: bool
    reached_by: Caller | None
    plugged_in: bool | None
    battery_percent: int | None
    free_megabytes: int | None
    disk_low: bool


class HostMe(TypedDict):
    """`address` is null when a flag has fixed it. `old_slips` are guests whose slips carry another."""

    role: Literal["host"]
    table: None
    links: SharedLinks
    address: str | None
    addresses: list[AdapterView]
    moved_from: str | None
    old_slips: list[str]
    old_poster: bool
    checks: int
    screens: list[ScreenView]
    rehearsal: RehearsalLinks | None
    laptop: LaptopView
    stays_awake: bool | None
    disk_trouble: str | None
    disk_trouble_coded: Coded | None
    unreadable: list[str]
    noble_only: list[str]
    no_phone: list[str]
    referees: list[str]
    own_personas: list[str]
    calling: list[str]
    quitting: bool
    log_file: str | None


class TokenMe(TypedDict):
    """`table` is the one table that the token opens, and is null for the party code.
    A token for one table is sent no party view, so it gets `family` here.
    A shared device also gets `languages`, for those of its own players who are guests and have one."""

    role: Literal["code", "device", "passer-by"]
    table: str | None
    family: NotRequired[bool]
    languages: NotRequired[dict[str, str]]


Me = GuestMe | HostMe | TokenMe


class Done(TypedDict):
    ok: bool


class GuestWithLink(Named):
    link: str
    seal: str


class ChangedGuest(Named):
    """With those of the settings that were sent."""

    noble_only: NotRequired[bool]
    no_phone: NotRequired[bool]
    referee: NotRequired[bool]
    language: NotRequired[str | None]


class ListedGuest(TypedDict):
    """`removed` marks the name of a guest whom the host has taken off the list."""

    name: str
    line: int
    removed: NotRequired[bool]
    language: NotRequired[str]


class ImportedGuest(ListedGuest, GuestWithLink):
    pass


class SkippedLine(TypedDict):
    line: int
    reason: str


class SheetRow(TypedDict):
    line: int
    cells: list[str]


class ListCandidate(TypedDict):
    """Whatever could be a guest. `why` is the reason that it is not taken, if it is not, and
    `refused` says that the reason is its reply.
    `guest` is the guest who has that name already, and `removed` says that a removed guest had it.
    `reply` is the same in every language, and `reply_label` is for showing. `unread_language` is a cell
    that names none of our languages, or several."""

    key: str
    line: int
    columns: list[int]
    name: str
    reply: str
    reply_label: str
    language: str | None
    unread_language: str
    why: str
    refused: bool
    guest: str | None
    removed: bool


class ListPreview(TypedDict):
    """`header` is the line of the headings. `encodings` has the name of each."""

    plan: ListPlan
    sheets: list[str]
    rows: list[SheetRow]
    header: int | None
    candidates: list[ListCandidate]
    encodings: dict[str, str]


class ListedLanguage(Named):
    """A guest who is in the party already, and whom the list gives another language than their `current`."""

    language: str
    current: str | None


class ChangedList(TypedDict):
    added: list[Named]


class ImportReply(TypedDict):
    """`encoding` is set if it was chosen, or is in doubt. `dropped` are guests whom an updated list does not
    take. `sheet` comes with `?plan=`."""

    guests: list[ListedGuest | ImportedGuest]
    skipped: list[SkippedLine]
    notes: list[str]
    encoding: str | None
    doubts: list[Doubt]
    dropped: list[Named]
    languages: list[ListedLanguage]
    sheet: NotRequired[ListPreview]


class DeskVisit(TypedDict):
    token: str
    seconds: int


class OpenedTable(TypedDict):
    id: str
    device_token: NotRequired[str]
    device_link: NotRequired[str]


class RecordedResult(TypedDict):
    id: str


class PartyList(TypedDict):
    parties: list[PartySummary]


class GameListing(TypedDict):
    id: str
    title: str
    seats: list[int]
    constants: AnyView


class GuestListLimits(TypedDict):
    max_bytes: int
    max_rows: int
    max_guests: int


class RehearsalDefaults(TypedDict):
    guests: int
    speed: float


class PersonaLimits(TypedDict):
    title: int
    character: int


class PageConfig(TypedDict):
    """The same for every page and viewer, for as long as the server runs."""

    games: list[GameListing]
    default_pace: float
    default_level: Level
    round: RoundConstants
    guest_list: GuestListLimits
    rehearsal: RehearsalDefaults
    persona: PersonaLimits
    max_interval_text: int
    languages: dict[str, str]
