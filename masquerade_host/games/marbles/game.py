"""Marbles as a `TableGame`."""

from random import Random

from pydantic import TypeAdapter

from masquerade_host.games.errors import IllegalAction, Malformed
from masquerade_host.games.marbles import bot, turns, view
from masquerade_host.games.marbles.actions import Action, action_for
from masquerade_host.games.marbles.moves import MARBLES_EACH, Move
from masquerade_host.games.marbles.state import Options, State
from masquerade_host.games.marbles.wire import BotView, Constants, GameEvent, Offer, Private, Public, Result
from masquerade_host.games.protocol import Actor, Seat, Seating, Skill, TableGame
from masquerade_host.language.messages import because, label


class Marbles(TableGame[State, Options, Action, Offer, Public, Private, GameEvent, Result]):
    id = "marbles"
    title = label("Marbles")
    seat_counts = range(2, 5)
    state_type = State
    options_type = Options
    action_type: TypeAdapter[Action] = TypeAdapter(Action)
    constants = Constants(
        marbles_each=MARBLES_EACH, step_ms=turns.STEP_MS, kill_ms=turns.KILL_MS, swap_ms=turns.SWAP_MS
    )

    def check_setup(self, seat_count: int, options: Options) -> None:
        super().check_setup(seat_count, options)
        if options.teams and seat_count != 4:
            raise Malformed(
                because(
                    "marbles_teams_need_four",
                    "Marbles in teams needs 4 players, not {seats}.",
                    seats=seat_count,
                )
            )

    def setup(self, seating: Seating, options: Options, rng: Random) -> tuple[State, list[GameEvent]]:
        return turns.begin(len(seating.players), options, rng)

    def waiting_on(self, state: State, seat_count: int) -> list[Seat]:
        return [] if state.winners or state.due is not None else [state.turn]

    def actions(self, state: State, actor: Actor) -> list[Offer]:
        if actor != state.turn or state.due is not None:
            return []
        position = state.position()
        return [action_for(position, move, state.draw) for move in state.moves()]

    def apply(self, state: State, actor: Actor, action: Action, now: int, rng: Random) -> list[GameEvent]:
        if state.winners:
            raise IllegalAction(because("marbles_over", "The game is over."))
        if action.draw != state.draw:
            raise IllegalAction(
                because("marbles_another_card", "That move was for another card. Look at the board again.")
            )
        if actor != state.turn:
            raise IllegalAction(because("marbles_not_your_turn", "It is not your turn."))
        position, posted = state.position(), action.model_dump()
        for move in state.moves():
            if action_for(position, move, state.draw) == posted:
                return turns.play(state, move, now, rng)
        raise IllegalAction(
            because(
                "marbles_not_on_offer",
                "This card does not allow that move. Choose one of the moves on offer.",
            )
        )

    def deadline(self, state: State) -> int | None:
        return state.due

    def expire(self, state: State, now: int, rng: Random) -> list[GameEvent]:
        return turns.play(state, next(iter(state.moves()), Move()), now, rng)

    def resign(self, state: State, seat: Seat, now: int, rng: Random) -> list[GameEvent]:
        if seat in state.resigned:
            raise IllegalAction(because("marbles_already_resigned", "You have already resigned."))
        return turns.withdraw(state, seat, now, rng)

    def public_view(self, state: State) -> Public:
        return view.public_view(state)

    def private_view(self, state: State, seat: Seat) -> Private:
        return {}

    def result(self, state: State) -> Result | None:
        if not state.winners:
            return None
        position = state.position()
        arrived = sum(position.in_lane(seat) for seat in state.winners) >= state.goal()
        return {"winners": list(state.winners), "reason": "finished" if arrived else "resigned"}

    def bot(self, view: BotView, level: Skill, rng: Random) -> Offer | None:
        return bot.choose(view, level, rng)

    def bot_pause_ms(self, state: State, seat: Seat) -> int:
        return state.showing_ms + turns.READ_MS

    def turns(self, state: State) -> int:
        return state.turns


GAME = Marbles()
