"""One round, as it is saved."""

from typing import Literal, get_args

from pydantic import Field

from masquerade_host.games.errors import IllegalAction
from masquerade_host.games.masquerade.wire import (
    ArrestCheck,
    Aside,
    BoardRole,
    Cards,
    ClaimStatus,
    EntryKind,
    Grace,
    How,
    Phase,
    Reason,
    RevealStep,
    Role,
    Standing,
    Team,
)
from masquerade_host.games.protocol import Clock, Saved
from masquerade_host.language.messages import because

Stage = Literal["dealt", "opening", "window", "window_grace", "forfeit", "ball", "midnight_grace", "midnight"]

TEAMS: dict[Role, Team] = {
    "assassin": "black",
    "black_noble": "black",
    "magistrate": "red",
    "red_noble": "red",
}
BOARD_ROLES: tuple[Role, ...] = ("assassin", "magistrate")
# The two other stages, "forfeit" and "midnight", always come with a verdict.
STAGE_PHASES: dict[Stage, Phase] = {
    "dealt": "dealt",
    "opening": "opening",
    "window": "window",
    "ball": "ball",
}
STAGE_GRACES: dict[Stage, Grace] = {"window_grace": "window", "midnight_grace": "midnight"}
REVEALS: tuple[RevealStep, ...] = get_args(RevealStep)
ASIDES: dict[Aside, RevealStep] = {"kills": "everyone", "ghosts": "timeline"}
# How long the note stays that an arrest was not recorded.
CLAIM_NOTE_MS = 60_000


class Rules(Saved):
    """The round's options, with the defaults filled in."""

    assassins: int
    magistrates: int
    game_seconds: int
    opening: bool
    opening_seconds: int
    window_seconds: int
    grace_seconds: int
    arrest_check: ArrestCheck
    remember_cards: bool
    fair_turns: bool = False
    midnight_at: str | None = None
    cards: Cards = "phones"
    players: int | None = None


class Player(Saved):
    id: str
    card: Role
    standing: Standing = "masked"


class Change(Saved):
    """What an entry did to one player, which is also how a void undoes it."""

    player: str
    was: Standing
    now: Standing


class Boarded(Saved):
    card: BoardRole
    how: How


class Entry(Saved):
    """A line of the log. An arrest has the target's change, and then the arrester's if one is named.
    A void has none, nor has an entry of a round with real cards."""

    id: str
    kind: EntryKind
    at_ms: int
    changes: list[Change] = Field(default_factory=list)
    # How the arrester counted, which differs from their standing if they had just gone out.
    by_standing: Standing | None = None
    on_trust: bool = False
    settled: bool = True
    # Of an arrest that came card first: who wore a feather at the time, and so can be named.
    guards: list[str] = Field(default_factory=list)
    boarded: Boarded | None = None
    # Of a kill: the assassins who have owned up to it.
    confessed: list[str] = Field(default_factory=list)
    voided: list["Entry"] = Field(default_factory=list)
    seen: list[str] = Field(default_factory=list)
    # Who was out before a void, and is in again.
    back: list[str] = Field(default_factory=list)

    @property
    def players(self) -> list[str]:
        return [change.player for change in self.changes]

    @property
    def arrester(self) -> Change | None:
        return self.changes[1] if len(self.changes) > 1 else None

    @property
    def is_kill(self) -> bool:
        return self.kind in ("kill", "first_kill") or (
            self.boarded is not None and self.boarded.how == "killed"
        )


class Claim(Saved):
    """An arrest by someone without a feather, until they confirm it."""

    by: str
    from_host: bool
    # While it is pending, the last moment for an answer. After that, when its note goes.
    lapses_at: int
    status: ClaimStatus = "pending"

    def fail(self, status: Literal["denied", "lapsed"], now: int) -> None:
        self.status, self.lapses_at = status, now + CLAIM_NOTE_MS


class Countdown(Saved):
    left_ms: int
    since: int | None = None

    @property
    def clock(self) -> Clock:
        return Clock(self.left_ms, self.since)

    @property
    def ends_at(self) -> int | None:
        return None if self.since is None else self.since + self.left_ms


class Verdict(Saved):
    winner: Team
    reason: Reason


class State(Saved):
    rules: Rules
    # With real cards, only those who have said afterwards which they held.
    players: list[Player]
    dealt: dict[Role, int]
    looked: list[str] = Field(default_factory=list)
    log: list[Entry] = Field(default_factory=list)
    entries_made: int = 0

    # Only the clock changes the stage. A verdict leaves it alone, so play resumes there after a void.
    stage: Stage = "dealt"
    countdown: Countdown
    last_breath: Countdown | None = None
    paused: bool = False
    started_at: int | None = None
    opening_left_ms: int = 0
    # The table time of midnight, if it is at a time of day.
    midnight_due: int | None = None
    verdict: Verdict | None = None
    ending: Literal["unmasked", "abandoned"] | None = None
    reveal: int = 0
    aside: Aside | None = None
    # The furthest step of a staged unmasking so far. None if nothing is held back.
    shown_to: int | None = None

    # Each by the player's id. A vote is for a kill's entry.
    guesses: dict[str, list[str]] = Field(default_factory=dict)
    last_words: dict[str, str] = Field(default_factory=dict)
    votes: dict[str, str] = Field(default_factory=dict)

    # By the target's id.
    claims: dict[str, Claim] = Field(default_factory=dict)
    # Killed guards who have yet to say whether they show their card.
    may_show: list[str] = Field(default_factory=list)
    # Each of these maps a player to the table time at which it stops being so.
    on_show: dict[str, int] = Field(default_factory=dict)
    just_out: dict[str, int] = Field(default_factory=dict)
    told_no_right: dict[str, int] = Field(default_factory=dict)
    # The same by entry, for an arrest whose named guard may still say "Not me".
    may_disown: dict[str, int] = Field(default_factory=dict)

    def player(self, player_id: str) -> Player:
        for player in self.players:
            if player.id == player_id:
                return player
        raise IllegalAction(because("round_no_such_player", "That guest is not in this round."))

    @property
    def on_paper(self) -> bool:
        return self.rules.cards == "paper"

    @property
    def head_count(self) -> int:
        return self.rules.players or len(self.players)

    def living(self, card: Role) -> int:
        if self.on_paper:
            return self.dealt[card] - sum(e.boarded is not None and e.boarded.card == card for e in self.log)
        return sum(player.card == card and player.standing != "out" for player in self.players)

    def stood_before(self, player_id: str) -> Standing:
        """The standing from which a player went out."""
        changes = (change for entry in self.log for change in entry.changes if change.was != "out")
        return next(change.was for change in changes if change.player == player_id and change.now == "out")

    def has_shown(self, step: RevealStep) -> bool:
        return self.ending == "unmasked" and (self.shown_to is None or self.shown_to >= REVEALS.index(step))

    @property
    def expiries(self) -> tuple[dict[str, int], ...]:
        return self.on_show, self.just_out, self.told_no_right, self.may_disown

    @property
    def in_opening(self) -> bool:
        """Whether the countdown is the opening's, rather than the one to midnight."""
        return self.stage in ("opening", "window", "window_grace") or (
            self.stage == "dealt" and self.rules.opening
        )

    @property
    def has_kill(self) -> bool:
        return any(entry.is_kill for entry in self.log)

    @property
    def phase(self) -> Phase:
        if self.ending:
            return self.ending
        if self.verdict:
            return "decided"
        return "grace" if self.grace else STAGE_PHASES[self.stage]

    @property
    def grace(self) -> Grace | None:
        """Which grace is running, if any."""
        if self.ending or self.verdict:
            return None
        if self.last_breath:
            return "last_breath"
        return STAGE_GRACES.get(self.stage)
