"""The masquerade's views, events and result, as clients get them."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

Role = Literal["assassin", "magistrate", "black_noble", "red_noble"]
Standing = Literal["masked", "guard", "out"]
Team = Literal["red", "black"]
Phase = Literal["dealt", "opening", "window", "ball", "grace", "decided", "unmasked", "abandoned"]
Grace = Literal["window", "midnight", "last_breath"]
ArrestCheck = Literal["confirm", "trust", "card_first"]
# Where the cards are: on phones, or from a real pack.
Cards = Literal["phones", "paper"]
BoardRole = Literal["assassin", "magistrate"]
How = Literal["killed", "arrested"]
ClaimStatus = Literal["pending", "denied", "lapsed"]
Reason = Literal["magistrates_dead", "assassins_gone", "midnight", "forfeit"]
EntryKind = Literal["kill", "arrest", "leave", "admit", "show_card", "void", "first_kill", "board"]
AwardKind = Literal[
    "sharpest_eye", "own_goal", "never_caught", "plain_sight", "first_to_fall", "twice_killed", "wrong_wrist",
    "deadliest_blade", "friendly_fire", "best_death", "sharpest_ghost",
]  # fmt: skip
# The steps of the unmasking, in the order that the TV shows them.
RevealStep = Literal["nobles", "magistrates", "assassins", "everyone", "timeline", "awards", "score"]
# Scenes between those steps: who killed whom follows "everyone", and the ghosts follow "timeline".
Aside = Literal["kills", "ghosts"]
StoryVerb = Literal["guess", "last_words", "vote_death", "confess"]
HostVerb = Literal[
    "start", "pause", "resume", "add_time", "end_grace", "record_kill", "record_arrest", "void", "remove",
    "admit", "unmask", "abandon", "reveal", "first_kill", "board",
]  # fmt: skip


class RoundOptions(TypedDict):
    assassins: int
    magistrates: int
    game_seconds: int
    opening: bool
    opening_seconds: int
    window_seconds: int
    grace_seconds: int
    arrest_check: ArrestCheck
    remember_cards: bool
    fair_turns: bool
    midnight_at: str | None
    cards: Cards
    players: int | None


class RoleCounts(TypedDict):
    assassin: int
    magistrate: int
    black_noble: int
    red_noble: int


class RoleTally(TypedDict):
    dealt: int
    out: int


class Tally(TypedDict):
    assassin: RoleTally
    magistrate: RoleTally


class PlayerView(TypedDict):
    id: str
    standing: Standing
    card: Role | None


class JustOut(TypedDict):
    """A player who has been out for less than a minute, and how they stood before."""

    id: str
    standing: Standing


class EntryBase(TypedDict):
    """`at_ms` is added at the unmasking."""

    id: str
    at_ms: NotRequired[int]


class Outcome(TypedDict):
    """`card` is set when the entry put an ace or a jack on the board."""

    was: Standing
    now: Standing
    card: Role | None


class KillEntry(EntryBase, Outcome):
    """`by` comes when an assassin owns up, and `votes` for the best death come with the awards."""

    kind: Literal["kill"]
    victim: str
    by: NotRequired[list[str]]
    votes: NotRequired[int]


class ArrestEntry(EntryBase, Outcome):
    """`by` is null until the arrest is settled, and stays so if the arrester had no feather.
    `no_right` is added at the unmasking, with its timeline."""

    kind: Literal["arrest"]
    target: str
    by: str | None
    by_was: Standing | None
    by_now: Standing | None
    settled: bool
    on_trust: bool
    no_right: NotRequired[bool]


class PlayerEntry(EntryBase, Outcome):
    kind: Literal["leave", "admit", "show_card"]
    player: str


class FirstKillEntry(EntryBase):
    kind: Literal["first_kill"]


class BoardEntry(EntryBase):
    """With real cards, an ace or a jack that has gone to the board."""

    kind: Literal["board"]
    card: BoardRole
    how: How


class VoidedEntry(TypedDict):
    id: str
    kind: EntryKind
    players: list[str]


class VoidEntry(EntryBase):
    """`back` is who was out, and is in again."""

    kind: Literal["void"]
    voided: list[VoidedEntry]
    seen: list[str]
    back: list[str]


EntryView = KillEntry | ArrestEntry | PlayerEntry | VoidEntry | FirstKillEntry | BoardEntry


class Award(TypedDict):
    kind: AwardKind
    players: list[str]
    count: int


class Ghost(TypedDict):
    """What a player left behind when they were out. `right` counts the assassins in their `guess`."""

    id: str
    guess: list[str]
    right: int
    last_words: str


class OwnStory(TypedDict):
    """What a player `may` add to the round's story now, and what they have added."""

    may: list[StoryVerb]
    guess: list[str]
    last_words: str
    vote: str | None


class Public(TypedDict):
    """`on_show` is who was arrested in the last ten seconds. `reveal` counts the steps of the unmasking."""

    phase: Phase
    grace: Grace | None
    paused: bool
    options: RoundOptions
    dealt: RoleCounts
    tally: Tally
    players: list[PlayerView]
    looked: list[str]
    on_show: list[str]
    just_out: list[JustOut]
    log: list[EntryView]
    reveal: int | None
    aside: Aside | None
    awards: list[Award]
    ghosts: list[Ghost]


class ClaimView(TypedDict):
    by: str
    status: ClaimStatus


class HostClaim(ClaimView):
    target: str


class Unsettled(TypedDict):
    """An arrest whose arrester is not known yet, and the guards who can be named for it."""

    entry: str
    guards: list[str]


class Private(TypedDict):
    """`card` and `notice` are null at the desk. `notice` is English, and comes with a `notice_code`."""

    card: Role | None
    claim: ClaimView | None
    notice: str | None
    notice_code: NotRequired[Literal["no_right_to_arrest"]]


class ReportOffer(TypedDict):
    type: Literal["killed", "arrested"]
    standing: Standing


class AnswerOffer(TypedDict):
    type: Literal["confirm_arrest", "deny_arrest"]
    target: str


class ArresterOffer(TypedDict):
    type: Literal["name_arrester", "own_arrest", "disown_arrest"]
    entry: str


class PlainOffer(TypedDict):
    type: Literal["look", "show_card", "keep_card", "held", HostVerb]


Offer = ReportOffer | AnswerOffer | ArresterOffer | PlainOffer


class PhaseChanged(TypedDict):
    kind: Literal["phase"]
    phase: Phase


GameEvent = EntryView | PhaseChanged


class Result(TypedDict):
    winner: Team
    reason: Reason
