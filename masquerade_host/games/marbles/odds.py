"""The odds for one marble on an empty board, worked out from the rules when first needed."""

from collections import Counter, defaultdict
from functools import cache

from masquerade_host.games.marbles.board import (
    BULLSEYE,
    HOME,
    LANE,
    OWN_CORNER,
    RIDING_CORNERS,
    SPOTS,
    START,
    paths,
)
from masquerade_host.games.marbles.cards import DECK, FACES, PLAYS_AGAIN, SPLITS, STARTS, STEPS, rank_of

CHANCE = {rank: count / len(DECK) for rank, count in Counter(map(rank_of, DECK)).items()}
# The cost, in cards, of spending a card on this marble rather than on another.
PRICE = 0.5
ROUNDS = 30

# A spot, and whether the marble on it may ride the fast track.
Place = tuple[int, bool]
PLACES = [(spot, False) for spot in SPOTS] + [(corner, True) for corner in RIDING_CORNERS]


@cache
def _landings(place: Place, rank: str, alone: bool) -> tuple[Place, ...]:
    """Where a card can take a marble. One that is `alone` has no other to share a Seven with."""
    spot, ready = place
    if spot == HOME:
        return ((START, False),) if rank in STARTS else ()
    if spot == BULLSEYE:
        return ((OWN_CORNER, False),) if rank in FACES else ()
    counts = range(1, STEPS[rank] + 1) if rank == SPLITS and not alone else [STEPS[rank]]
    ends = [path[-1] for steps in counts for path in paths(spot, steps, ready)]
    return tuple((end, end in RIDING_CORNERS) for end in ends)


@cache
def cards_to_go(settled: int) -> dict[Place, float]:
    """The cards a marble can expect to need, when `settled` others fill the end of its lane.

    Found by value iteration. The last marble must take every card; the others may leave a bad one.
    """
    alone, full = settled == len(LANE) - 1, LANE[len(LANE) - settled :]
    choices = {
        place: [
            (chance, [end for end in _landings(place, rank, alone) if end[0] not in full])
            for rank, chance in CHANCE.items()
        ]
        for place in reversed(PLACES)
        if place[0] not in LANE[-1 - settled :]
    }
    cost = dict.fromkeys(PLACES, 0.0)
    for _ in range(ROUNDS):
        for place, cards in choices.items():
            wait, total = cost[place[0], False], 1.0
            for chance, ends in cards:
                best = PRICE + min([cost[end] for end in ends]) if ends else wait
                total += chance * (best if alone or best < wait else wait)
            cost[place] = total
    return cost


@cache
def reach(place: Place) -> dict[int, float]:
    """The chance that a marble can land on each spot in one turn, looking two cards deep."""
    chances: defaultdict[int, float] = defaultdict(float)
    for rank, chance in CHANCE.items():
        ends = _landings(place, rank, False)
        for spot, _ in ends:
            chances[spot] += chance
        for second, then in CHANCE.items() if rank in PLAYS_AGAIN else ():
            starts = [*ends, (place[0], False)]
            spots = {spot for start in starts for spot, _ in _landings(start, second, False)}
            for spot in spots.difference(end[0] for end in ends):
                chances[spot] += chance * then
    return dict(chances)
