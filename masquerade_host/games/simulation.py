"""Bots playing a table game to its end, with no server and no waiting."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from masquerade_host.games.protocol import (
    AnyOffer,
    AnySeatView,
    AnyTableGame,
    Level,
    Seat,
    Seating,
    SeatView,
    TableOptions,
)

Chooser = Callable[[AnySeatView, Random], AnyOffer | None]


@dataclass(frozen=True)
class Outcome:
    """One game. `winners` are indexes into the list of bots, wherever they sat."""

    winners: list[int]
    turns: int


def seat_view(game: AnyTableGame, state: Any, seat: Seat) -> AnySeatView:
    return SeatView(
        seat=seat,
        public=game.public_view(state),
        private=game.private_view(state, seat),
        actions=game.actions(state, seat),
    )


def bot_at(game: AnyTableGame, level: Level) -> Chooser:
    """The level `random` is the same in every game: any legal action."""
    if level == "random":
        return lambda view, rng: rng.choice(view["actions"]) if view["actions"] else None
    return lambda view, rng: game.bot(view, level, rng)


def play_out(game: AnyTableGame, bots: Sequence[Chooser], options: TableOptions, rng: Random) -> Any:
    """Play one game and return its last state."""
    state, _ = game.setup(Seating([str(seat) for seat in range(len(bots))]), options, rng)
    now = 0
    while game.result(state) is None:
        deadline = game.deadline(state)
        overdue = deadline is not None and deadline <= now
        for seat in () if overdue else game.waiting_on(state, len(bots)):
            action = bots[seat](seat_view(game, state, seat), rng)
            if action is not None:
                game.apply(state, seat, game.parse_action(action), now, rng)
                break
        else:
            if deadline is None:
                raise RuntimeError(f"{game.title} reached a dead end")
            now = max(now, deadline)
            game.expire(state, deadline, rng)
    return state


def simulate(
    game: AnyTableGame, bots: Sequence[Chooser], options: TableOptions, games: int, seed: int
) -> Iterator[Outcome]:
    """Play `games` games, moving every bot on one seat after each."""
    game.check_setup(len(bots), options)
    for number in range(games):
        entry_at = [(seat + number) % len(bots) for seat in range(len(bots))]
        state = play_out(game, [bots[entry] for entry in entry_at], options, Random(f"{seed}/{number}"))
        result = game.result(state)
        assert result is not None
        yield Outcome([entry_at[seat] for seat in result["winners"]], game.turns(state))
