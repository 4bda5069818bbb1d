"""Royal Family as a `TableGame`."""

from random import Random

from pydantic import TypeAdapter

from masquerade_host.games.errors import NotYours
from masquerade_host.games.protocol import Actor, Seat, Seating, Skill, TableGame
from masquerade_host.games.royal_family import bot, rules, view
from masquerade_host.games.royal_family.castles import TO_ACTIVATE, TO_FALL
from masquerade_host.games.royal_family.state import Action, Options, State
from masquerade_host.games.royal_family.wire import (
    BotView,
    Constants,
    GameEvent,
    Offer,
    Private,
    Public,
    Result,
)
from masquerade_host.language.messages import because, label


class RoyalFamily(TableGame[State, Options, Action, Offer, Public, Private, GameEvent, Result]):
    id = "royal-family"
    title = label("Royal Family")
    seat_counts = range(2, 3)
    state_type = State
    options_type = Options
    action_type: TypeAdapter[Action] = TypeAdapter(Action)
    constants = Constants(support_to_join=TO_ACTIVATE, damage_to_fall=TO_FALL, can_be_drawn=True)

    def setup(self, seating: Seating, options: Options, rng: Random) -> tuple[State, list[GameEvent]]:
        return rules.start(options, rng)

    def actions(self, state: State, actor: Actor) -> list[Offer]:
        return view.actions(state, actor) if isinstance(actor, int) else []

    def apply(self, state: State, actor: Actor, action: Action, now: int, rng: Random) -> list[GameEvent]:
        if not isinstance(actor, int):
            raise NotYours(because("royal_family_not_a_player", "Only the two players can move."))
        return rules.apply(state, actor, action, rng)

    def public_view(self, state: State) -> Public:
        return view.public_view(state)

    def private_view(self, state: State, seat: Seat) -> Private:
        return view.private_view(state, seat)

    def result(self, state: State) -> Result | None:
        return {"winners": list(state.winners), "reason": state.reason} if state.reason else None

    def resign(self, state: State, seat: Seat, now: int, rng: Random) -> list[GameEvent]:
        return rules.resign(state, seat)

    def waiting_on(self, state: State, seat_count: int) -> list[Seat]:
        return [] if state.reason else [state.mover]

    def bot(self, view: BotView, level: Skill, rng: Random) -> Offer | None:
        return bot.choose(view, level, rng)

    def turns(self, state: State) -> int:
        return 3 * (state.round - 1) + state.turn + 1


GAME = RoyalFamily()
