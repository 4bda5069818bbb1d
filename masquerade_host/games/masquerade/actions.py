"""The shapes of what players and the host may send."""

from typing import Annotated, Literal, get_args

from pydantic import Field, TypeAdapter

from masquerade_host.games.masquerade.deal import MAX_SECONDS
from masquerade_host.games.masquerade.wire import RevealStep, Standing
from masquerade_host.games.protocol import Input

Id = Annotated[str, Field(min_length=1, max_length=64)]
REVEALS: tuple[RevealStep, ...] = get_args(RevealStep)


class PlayerAction(Input):
    pass


class HostAction(Input):
    pass


class Killed(PlayerAction):
    type: Literal["killed"]
    standing: Standing


class Arrested(PlayerAction):
    type: Literal["arrested"]
    by: Id
    standing: Standing
    by_standing: Standing | None = None


class Answer(PlayerAction):
    type: Literal["confirm_arrest", "deny_arrest"]
    target: Id


class Look(PlayerAction):
    type: Literal["look"]


class ShowCard(PlayerAction):
    type: Literal["show_card", "keep_card"]


class Control(HostAction):
    type: Literal["start", "pause", "resume", "end_grace", "abandon"]


class AddTime(HostAction):
    type: Literal["add_time"]
    seconds: int = Field(ge=-MAX_SECONDS, le=MAX_SECONDS)


class RecordKill(HostAction):
    type: Literal["record_kill"]
    victim: Id
    standing: Standing


class RecordArrest(HostAction):
    type: Literal["record_arrest"]
    by: Id
    target: Id
    standing: Standing
    by_standing: Standing | None = None
    on_trust: bool = False


class Void(HostAction):
    type: Literal["void"]
    entry: Id
    # The entries that the host was shown. If more have come to depend on it since, the void is stale.
    entries: list[Id] | None = None


class Remove(HostAction):
    type: Literal["remove"]
    player: Id


class Admit(HostAction):
    type: Literal["admit"]
    player: Id


class Unmask(HostAction):
    type: Literal["unmask"]
    staged: bool = False


class Reveal(HostAction):
    type: Literal["reveal"]
    step: int = Field(ge=0, lt=len(REVEALS))


Action = (
    Killed
    | Arrested
    | Answer
    | Look
    | ShowCard
    | Control
    | AddTime
    | RecordKill
    | RecordArrest
    | Void
    | Remove
    | Admit
    | Unmask
    | Reveal
)
ACTION: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="type")])
