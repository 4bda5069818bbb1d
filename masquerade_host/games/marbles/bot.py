"""The bots. Each tries every move on the position in its view, and keeps the one it likes best."""

from random import Random

from masquerade_host.games.marbles.actions import action_for
from masquerade_host.games.marbles.board import BULLSEYE, HOME, LANE, SPOT_AT, TRACK, TURN_IN
from masquerade_host.games.marbles.judge import Judge
from masquerade_host.games.marbles.moves import Position, after, legal_moves, owner
from masquerade_host.games.marbles.wire import BotView, Offer, Public
from masquerade_host.games.protocol import Seat, Skill

# Normal counts holes, with a few rules of thumb, all in holes.
STARTED = 20
SAFE = 15
DEEPER = 4
BULLSEYE_WORTH = 35
READY_WORTH = 35


def position_in(public: Public) -> Position:
    sides = tuple(player["side"] for player in public["players"])
    spots = tuple(SPOT_AT[sides[marble["seat"]]][marble["hole"]] for marble in public["marbles"])
    ready = frozenset(number for number, marble in enumerate(public["marbles"]) if marble["ready"])
    return Position(sides, spots, ready, public["teams"], public["start_kills"])


def _progress(spot: int, ready: bool) -> float:
    if spot == HOME:
        return 0
    if spot in LANE:
        return STARTED + TURN_IN + SAFE + DEEPER * (spot - TRACK)
    if spot == BULLSEYE:
        return STARTED + BULLSEYE_WORTH
    return STARTED + (max(spot, READY_WORTH) if ready else spot if spot <= TURN_IN else -1)


def _lead(position: Position, seat: Seat, rivals: float) -> float:
    team = position.team(seat)
    return sum(
        _progress(spot, marble in position.ready) * (1 if owner(marble) in team else -rivals)
        for marble, spot in enumerate(position.spots)
    )


def choose(view: BotView, level: Skill, rng: Random) -> Offer | None:
    if not view["actions"]:
        return None
    # Easy plays at random half of the time, and otherwise as Normal.
    if level == "easy" and rng.random() < 0.5:
        return rng.choice(view["actions"])
    public, seat = view["public"], view["seat"]
    position, turn = position_in(public), public["turn"]
    assert turn is not None
    outcomes = {
        after(position, seat, move): move for move in legal_moves(position, seat, turn["card"]["rank"])
    }
    playing = [other for other, player in enumerate(public["players"]) if not player["resigned"]]
    judge = Judge(seat, playing, public["goal"])
    if level == "hard":
        best = judge.best(outcomes)
    else:
        rivals = 1 if position.teams else 1 / (len(playing) - 1)
        best = max(outcomes, key=lambda outcome: (judge.has_won(outcome), _lead(outcome, seat, rivals)))
    return action_for(position, outcomes[best], turn["draw"])
