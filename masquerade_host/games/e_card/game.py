"""E-Card as a `TableGame`."""

from random import Random

from pydantic import TypeAdapter

from masquerade_host.games.e_card import rules, view
from masquerade_host.games.e_card.bot import equilibrium
from masquerade_host.games.e_card.state import Options, Place, State
from masquerade_host.games.e_card.wire import BotView, GameEvent, Offer, Private, Public, Result
from masquerade_host.games.errors import NotYours
from masquerade_host.games.protocol import Actor, Seat, Seating, Skill, TableGame
from masquerade_host.language.messages import because, label


class ECard(TableGame[State, Options, Place, Offer, Public, Private, GameEvent, Result]):
    id = "e-card"
    title = label("E-Card")
    seat_counts = range(2, 3)
    state_type = State
    options_type = Options
    action_type = TypeAdapter(Place)
    has_secrets = True

    def setup(self, seating: Seating, options: Options, rng: Random) -> tuple[State, list[GameEvent]]:
        return rules.start(options, rng)

    def actions(self, state: State, actor: Actor) -> list[Offer]:
        return view.actions(state, actor) if isinstance(actor, int) else []

    def apply(self, state: State, actor: Actor, action: Place, now: int, rng: Random) -> list[GameEvent]:
        if not isinstance(actor, int):
            raise NotYours(because("e_card_not_a_player", "Only the two players can place a card."))
        return rules.place(state, actor, action, now, rng)

    def deadline(self, state: State) -> int | None:
        return state.due

    def expire(self, state: State, now: int, rng: Random) -> list[GameEvent]:
        return rules.move_on(state, now, rng)

    def public_view(self, state: State) -> Public:
        return view.public_view(state)

    def private_view(self, state: State, seat: Seat) -> Private:
        return view.private_view(state, seat)

    def result(self, state: State) -> Result | None:
        if state.reason is None or state.winner is None:
            return None
        return {"winners": [state.winner], "reason": state.reason, "scores": state.scores}

    def resign(self, state: State, seat: Seat, now: int, rng: Random) -> list[GameEvent]:
        return rules.resign(state, seat)

    def bot(self, view: BotView, level: Skill, rng: Random) -> Offer | None:
        return equilibrium(view, rng)

    def bot_pause_ms(self, state: State, seat: Seat) -> int:
        # The first to place leaves the last reveal on show for a moment.
        return 700 if any(state.placed) else 2000

    def turns(self, state: State) -> int:
        return len(state.reveals)


GAME = ECard()
