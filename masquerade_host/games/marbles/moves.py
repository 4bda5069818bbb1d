"""The legal moves for a card, and where a move leaves the marbles."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from masquerade_host.games.marbles.board import (
    BULLSEYE,
    HOME,
    LANE,
    OWN_CORNER,
    RIDING_CORNERS,
    START,
    Path,
    is_exposed,
    paths,
    seen_from,
)
from masquerade_host.games.marbles.cards import FACES, SPLITS, STARTS, STEPS, SWAPS
from masquerade_host.games.protocol import Seat

MARBLES_EACH = 4
# Seat 0 has marbles 0 to 3, seat 1 has 4 to 7, and so on.
Marble = int


def owner(marble: Marble) -> Seat:
    return marble // MARBLES_EACH


def marbles_of(seat: Seat) -> range:
    return range(seat * MARBLES_EACH, (seat + 1) * MARBLES_EACH)


class Position(NamedTuple):
    """All that decides which moves are legal. `ready` marbles hold the fast-track right."""

    sides: tuple[int, ...]
    spots: tuple[int, ...]
    ready: frozenset[Marble]
    teams: bool
    start_kills: bool

    def spots_of(self, seat: Seat) -> tuple[int, ...]:
        return self.spots[seat * MARBLES_EACH : (seat + 1) * MARBLES_EACH]

    def in_lane(self, seat: Seat) -> int:
        return sum(spot in LANE for spot in self.spots_of(seat))

    def partner(self, seat: Seat) -> Seat | None:
        return (seat + 2) % 4 if self.teams else None

    def team(self, seat: Seat) -> list[Seat]:
        return [seat % 2, seat % 2 + 2] if self.teams else [seat]

    def plays_for(self, seat: Seat) -> Seat:
        """Whose marbles this seat's cards move: the partner's, once its own are all in."""
        partner = self.partner(seat)
        return partner if partner is not None and self.in_lane(seat) == MARBLES_EACH else seat

    def stranger_on(self, spot: int, seat: Seat) -> Marble | None:
        """The marble of another colour on this seat's spot."""
        if is_exposed(spot):
            for other, side in enumerate(self.sides):
                theirs, there = self.spots_of(other), seen_from(spot, self.sides[seat], side)
                if other != seat and there in theirs:
                    return other * MARBLES_EACH + theirs.index(there)
        return None

    def placed(self, changes: dict[Marble, int]) -> "Position":
        """Any way of ending on a corner earns the right to ride."""
        spots = list(self.spots)
        for marble, spot in changes.items():
            spots[marble] = spot
        earned = [marble for marble, spot in changes.items() if spot in RIDING_CORNERS]
        ready = self.ready.difference(changes).union(earned)
        return Position(self.sides, tuple(spots), ready, self.teams, self.start_kills)

    def lapsed(self, seat: Seat) -> "Position":
        """With this colour's fast-track rights used up."""
        return self._replace(ready=self.ready.difference(marbles_of(seat))) if self.ready else self


class Part(NamedTuple):
    """One marble's journey. Starting a marble takes no steps, and a Four takes -4."""

    marble: Marble
    steps: int
    path: Path


class Move(NamedTuple):
    """One part, the two parts of a split Seven in order, or a Jack's swap."""

    parts: tuple[Part, ...] = ()
    swap: tuple[Marble, Marble] | None = None


def after_part(position: Position, part: Part) -> Position:
    victim = position.stranger_on(part.path[-1], owner(part.marble))
    changes = {part.marble: part.path[-1]}
    if victim is not None:
        changes[victim] = HOME
    return position.placed(changes)


def after(position: Position, seat: Seat, move: Move) -> Position:
    """The position once the seat's card is spent. A card with no move is spent as `Move()`."""
    position = position.lapsed(position.plays_for(seat))
    for part in move.parts:
        position = after_part(position, part)
    if move.swap:
        side = {marble: position.sides[owner(marble)] for marble in move.swap}
        pairs = (move.swap, move.swap[::-1])
        position = position.placed({a: seen_from(position.spots[b], side[b], side[a]) for a, b in pairs})
    return position


def journeys(position: Position, marble: Marble, steps: int) -> list[Part]:
    """The ways to take these steps without landing on or passing the marble's own colour."""
    ways = paths(position.spots[marble], steps, marble in position.ready)
    if not ways:
        return []
    own = set(position.spots_of(owner(marble)))
    return [Part(marble, steps, path) for path in ways if own.isdisjoint(path)]


def _whole_moves(position: Position, seat: Seat, rank: str) -> Iterator[Part]:
    own = position.spots_of(seat)
    for marble in marbles_of(seat):
        yield from journeys(position, marble, STEPS[rank])
    if rank in FACES and BULLSEYE in own and OWN_CORNER not in own:
        yield Part(marbles_of(seat)[own.index(BULLSEYE)], 1, (OWN_CORNER,))
    can_start = rank in STARTS and HOME in own and START not in own
    if can_start and (position.start_kills or position.stranger_on(START, seat) is None):
        # Home marbles are all alike, so only one is offered.
        yield Part(marbles_of(seat)[own.index(HOME)], 0, (START,))


def _splits(position: Position, seat: Seat) -> Iterator[Move]:
    team = [marble for member in position.team(seat) for marble in marbles_of(member)]
    movable = [marble for marble in team if position.spots[marble] not in (HOME, BULLSEYE, LANE[-1])]
    for marble in movable:
        others = [other for other in movable if other != marble and seat in (owner(marble), owner(other))]
        for steps in range(1, STEPS[SPLITS]) if others else ():
            for first in journeys(position, marble, steps):
                midway = after_part(position, first)
                for other in others:
                    for second in journeys(midway, other, STEPS[SPLITS] - steps):
                        yield Move((first, second))


def _swaps(position: Position, seat: Seat) -> list[Move]:
    exposed = [marble for marble, spot in enumerate(position.spots) if is_exposed(spot)]
    return [Move(swap=(a, b)) for a in exposed if owner(a) == seat for b in exposed if owner(b) != seat]


# One card is asked about many times: for each view, each list of actions and the move itself.
@lru_cache(maxsize=64)
def legal_moves(position: Position, seat: Seat, rank: str) -> tuple[Move, ...]:
    """A split is listed in each order in which it can be played."""
    seat = position.plays_for(seat)
    moves = [Move((part,)) for part in _whole_moves(position, seat, rank)]
    if rank == SPLITS:
        moves += _splits(position, seat)
    if rank == SWAPS:
        moves += _swaps(position, seat)
    return tuple(moves)


def offers_a_choice(position: Position, seat: Seat, rank: str) -> bool:
    """Two orders of one split that end alike are no choice."""
    moves = legal_moves(position, seat, rank)
    if len(moves) < 2:
        return False
    first = after(position, seat, moves[0])
    return any(after(position, seat, move) != first for move in moves[1:])
