"""One recorded game of each kind, to read. A change of rules shows up in what its moves bring about.

To record them afresh: python -m tests.games.test_playthroughs
"""

import json
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

from masquerade_host.games.protocol import Seating, TableGame
from masquerade_host.games.registry import PACKAGES, game_named
from masquerade_host.games.simulation import seat_view

FOLDER = Path(__file__).with_name("playthroughs")
SETUPS = {
    "masquerade": (14, {}),
    "e-card": (2, {"pace": 0}),
    "royal-family": (2, {"pace": 0, "quick": True}),
    "marbles": (2, {"pace": 0, "quick": True}),
    "get-decked": (2, {"pace": 0}),
}
SEED = 3


def written(data, first):
    fields = (f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in data.items() if key != first)
    return "  ".join([data[first], *fields])


def read_move(line):
    actor, _, text = line.partition(" > ")
    if actor == "clock":
        return None
    kind, *fields = text.split("  ")
    action = {key: json.loads(value) for key, _, value in (field.partition("=") for field in fields)}
    return (actor if actor == "host" else int(actor.removeprefix("seat "))), {"type": kind, **action}


def play(game_id, next_move):
    """The playthrough's lines. `next_move(state, now)` gives (actor, action), or None to let time pass."""
    game, (seats, options), rng, now = game_named(game_id), SETUPS[game_id], Random(SEED), 0
    state, events = game.setup(
        Seating([f"p{seat}" for seat in range(seats)]), game.parse_options(options), rng
    )
    lines = [f"{game.title}, {seats} seats, {json.dumps(options)}. Under each move is what the room learnt."]
    while True:
        lines += [f"    {written(event, 'kind')}" for event in events]
        if result := game.result(state):
            return [*lines, f"Result: {json.dumps(result)}"]
        if move := next_move(state, now):
            actor, action = move
            lines.append(f"{actor if actor == 'host' else f'seat {actor}'} > {written(action, 'type')}")
            events = game.apply(state, actor, game.parse_action(action), now, rng)
        else:
            now = game.deadline(state)
            lines.append(f"clock > {now / 1000:g} s")
            events = game.expire(state, now, rng)


@pytest.mark.parametrize("game_id", PACKAGES)
def test_the_recorded_moves_still_bring_about_the_recorded_game(game_id):
    recorded = (FOLDER / f"{game_id}.txt").read_text(encoding="utf-8").splitlines()
    moves = (read_move(line) for line in recorded if line.startswith(("seat ", "host ", "clock ")))
    assert play(game_id, lambda state, now: next(moves)) == recorded


def record(game_id):
    game, rng = game_named(game_id), Random(SEED)

    def next_move(state, now):
        if not isinstance(game, TableGame):
            return import_module(f"tests.games.{PACKAGES[game_id]}.probe").choose(state, rng)
        due = game.deadline(state)
        for seat in () if due is not None and due <= now else game.waiting_on(state, SETUPS[game_id][0]):
            if action := game.bot(seat_view(game, state, seat), "normal", rng):
                return seat, action
        return None

    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{game_id}.txt").write_bytes("\n".join([*play(game_id, next_move), ""]).encode())


if __name__ == "__main__":
    for name in PACKAGES:
        record(name)
