"""The shapes of what players and the host may send."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from masquerade_host.games.masquerade.deal import IN_MINUTES, MAX_SECONDS, PLAYER_COUNTS
from masquerade_host.games.masquerade.state import REVEALS
from masquerade_host.games.masquerade.wire import Aside, BoardRole, How, Role, Standing
from masquerade_host.games.protocol import Input
from masquerade_host.language.messages import label

Id = Annotated[str, Field(min_length=1, max_length=64)]
# Several times the log of a round of 200 in which everyone goes out.
MAX_VOIDED = 2000
MAX_LAST_WORDS = 140


class PlayerAction(Input):
    pass


class HostAction(Input):
    pass


class Killed(PlayerAction):
    type: Literal["killed"]
    standing: Standing


class Arrested(PlayerAction):
    type: Literal["arrested"]
    by: Id | None = Field(default=None, title=label("Who made the arrest"))
    standing: Standing
    by_standing: Standing | None = None


class Answer(PlayerAction):
    type: Literal["confirm_arrest", "deny_arrest"]
    target: Id = Field(title=label("Who was arrested"))


class NameArrester(Input):
    """From the target or the host. A null `by` is someone with no feather."""

    type: Literal["name_arrester"]
    entry: Id = Field(title=label("The arrest"))
    by: Id | None = Field(title=label("Who made the arrest"))


class OwnArrest(PlayerAction):
    type: Literal["own_arrest", "disown_arrest"]
    entry: Id = Field(title=label("The arrest"))


class Look(PlayerAction):
    type: Literal["look"]


class ShowCard(PlayerAction):
    type: Literal["show_card", "keep_card"]


class StoryAction(PlayerAction):
    pass


class Guess(StoryAction):
    type: Literal["guess"]
    assassins: list[Id] = Field(max_length=PLAYER_COUNTS[-1], title=label("Your suspects"))


class LastWords(StoryAction):
    type: Literal["last_words"]
    text: str = Field(max_length=MAX_LAST_WORDS, title=label("Your last words"))


class VoteDeath(StoryAction):
    type: Literal["vote_death"]
    entry: Id = Field(title=label("The best death"))


class Confess(StoryAction):
    type: Literal["confess"]
    entries: list[Id] = Field(max_length=MAX_VOIDED, title=label("Your kills"))


class Strike(HostAction):
    type: Literal["strike"]
    player: Id = Field(title=label("Whose last words"))


class Control(HostAction):
    type: Literal["start", "pause", "resume", "end_grace", "abandon"]


class AddTime(HostAction):
    type: Literal["add_time"]
    seconds: int = Field(
        ge=-MAX_SECONDS, le=MAX_SECONDS, title=label("Added time"), json_schema_extra=IN_MINUTES
    )


class RecordKill(HostAction):
    type: Literal["record_kill"]
    victim: Id = Field(title=label("Who was killed"))
    standing: Standing


class RecordArrest(HostAction):
    type: Literal["record_arrest"]
    by: Id | None = Field(default=None, title=label("Who made the arrest"))
    target: Id = Field(title=label("Who was arrested"))
    standing: Standing
    by_standing: Standing | None = None
    on_trust: bool = Field(default=False, title=label("Take it on trust"))


class Void(HostAction):
    type: Literal["void"]
    entry: Id = Field(title=label("Entry to undo"))
    # The entries that the host was shown. If more have come to depend on it since, the void is stale.
    entries: list[Id] | None = Field(default=None, max_length=MAX_VOIDED, title=label("Entries to undo"))


class Remove(HostAction):
    type: Literal["remove"]
    player: Id = Field(title=label("Who has left"))


class Admit(HostAction):
    type: Literal["admit"]
    player: Id = Field(title=label("Who has come late"))


class FirstKill(HostAction):
    type: Literal["first_kill"]


class Board(HostAction):
    type: Literal["board"]
    card: BoardRole = Field(title=label("Card"))
    how: How = Field(title=label("Killed or arrested"))
    # How many such cards the sender saw on the board, so that two referees do not add one card twice.
    out: int | None = Field(default=None, ge=0, title=label("Cards on the board"))


class Held(HostAction):
    """The table passes on a guest's own word as the host's, since the guest has no seat before it."""

    type: Literal["held"]
    card: Role | None = Field(title=label("Card"))
    player: Id | None = Field(default=None, title=label("Who held it"))


class Unmask(HostAction):
    type: Literal["unmask"]
    staged: bool = False


class Reveal(HostAction):
    type: Literal["reveal"]
    step: int = Field(ge=0, le=len(REVEALS) - 1, title=label("Step of the unmasking"))
    aside: Aside | None = None


Action = (
    Killed
    | Arrested
    | Answer
    | NameArrester
    | OwnArrest
    | Look
    | ShowCard
    | Guess
    | LastWords
    | VoteDeath
    | Confess
    | Strike
    | Control
    | AddTime
    | RecordKill
    | RecordArrest
    | Void
    | Remove
    | Admit
    | FirstKill
    | Board
    | Held
    | Unmask
    | Reveal
)
ACTION: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="type")])
