"""How the Hard bot judges a position: turns still needed, and the chance of being set back."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache

from masquerade_host.games.marbles.board import (
    BULLSEYE,
    HOME,
    LANE,
    OWN_CORNER,
    RIDING_CORNERS,
    SPOTS,
    START,
    is_exposed,
    paths,
    seen_from,
)
from masquerade_host.games.marbles.cards import (
    DECK,
    FACES,
    PLAYS_AGAIN,
    SPLITS,
    STARTS,
    STEPS,
    SWAPS,
    rank_of,
)
from masquerade_host.games.marbles.moves import Position, marbles_of
from masquerade_host.games.protocol import Seat

CHANCE = {rank: count / len(DECK) for rank, count in Counter(map(rank_of, DECK)).items()}
CARDS_A_TURN = 1 / (1 - sum(CHANCE[rank] for rank in sorted(PLAYS_AGAIN)))

PRICE = 1.0
RISK = 0.8
RISK_AGAIN = 0.4
SWAP_RISK = 0.8
THREAT = 0.6
RIVALS = 1.0
GAP = 1.5
BLOCK = 2.0
HOME_EXTRA = 0.0

# A spot, and whether the marble on it may ride the fast track.
Place = tuple[int, bool]
PLACES = [(spot, False) for spot in SPOTS] + [(corner, True) for corner in RIDING_CORNERS]


@cache
def _landings(place: Place, rank: str, shared: bool, last: int) -> tuple[Place, ...]:
    """Where a card can take a marble whose lane is free as far as `last`."""
    spot, ready = place
    if spot == HOME:
        return ((START, False),) if rank in STARTS else ()
    if spot == BULLSEYE:
        return ((OWN_CORNER, False),) if rank in FACES else ()
    counts = range(1, 8) if shared and rank == SPLITS else [STEPS[rank]]
    ends = [path[-1] for steps in counts for path in paths(spot, steps, ready)]
    return tuple((end, end in RIDING_CORNERS) for end in ends if end <= last or end == BULLSEYE)


@cache
def cards_to_go(settled: int, alone: bool) -> dict[Place, float]:
    """The cards a marble can expect to need to reach the deepest free hole, by value iteration."""
    last = LANE[-1] - settled
    cost = dict.fromkeys(PLACES, 0.0)
    price = 0 if alone else PRICE
    going = [place for place in reversed(PLACES) if place[0] < last or place[0] > LANE[-1]]
    options = {
        place: [(chance, _landings(place, rank, not alone, last)) for rank, chance in CHANCE.items()]
        for place in going
    }
    for _ in range(60):
        for place in going:
            wait, total = cost[place[0], False], 1.0
            for chance, ends in options[place]:
                best = price + min([cost[end] for end in ends]) if ends else wait
                total += chance * (best if alone else min(best, wait))
            cost[place] = total
    return cost


@cache
def reach(place: Place) -> dict[int, float]:
    """The chance that a marble can land on each spot in one turn, looking two cards deep."""
    chances: defaultdict[int, float] = defaultdict(float)
    for rank, chance in CHANCE.items():
        ends = _landings(place, rank, True, LANE[-1])
        for spot, _ in ends:
            chances[spot] += chance
        if rank in PLAYS_AGAIN:
            onward = [*ends, (place[0], False)]
            for second, then in CHANCE.items():
                spots = {end[0] for start in onward for end in _landings(start, second, True, LANE[-1])}
                for spot in spots.difference(end[0] for end in ends):
                    chances[spot] += chance * then
    return dict(chances)


@dataclass(frozen=True)
class Judge:
    seat: Seat
    playing: list[Seat]
    goal: int
    again: bool

    def __call__(self, position: Position) -> float:
        team = position.team(self.seat)
        if sum(position.in_lane(member) for member in team) >= self.goal:
            return float("inf")
        sides = position.sides
        places, tables, needs = {}, {}, {}
        for seat in self.playing:
            own = [(position.spots[marble], marble in position.ready) for marble in marbles_of(seat)]
            spots = position.spots_of(seat)
            settled = 0
            while settled < 3 and LANE[-1] - settled in spots:
                settled += 1
            table = tables[seat] = cards_to_go(settled, settled == 3)
            places[seat] = own
            general = tables[seat] = cards_to_go(0, False)
            need = sum(general[place] for place in own if place[0] not in LANE)
            lane = [spot for spot in spots if spot in LANE]
            need += GAP * sum(1 for hole in LANE if lane and hole > min(lane) and hole not in lane)
            need += HOME_EXTRA * spots.count(HOME) - IN * len(lane)
            if settled == 3:
                need = sum(table[place] for place in own) * LAST - IN * 3
                tables[seat] = table
            if HOME in spots and not position.start_kills and position.stranger_on(START, seat) is not None:
                need += BLOCK
            needs[seat] = need
        for seat in self.playing:
            table = tables[seat]
            ours = seat in team
            exposed = [place for place in places[seat] if is_exposed(place[0])]
            for other in self.playing:
                if (other in team) == ours or not exposed:
                    continue
                weight = (RISK_AGAIN if self.again else RISK) if ours else THREAT
                hunters = set(places[other])
                best_swap = (0.0, 0.0)
                for place in exposed:
                    there = seen_from(place[0], sides[seat], sides[other])
                    chance = 0.0
                    for hunter in hunters:
                        if hunter[0] != HOME or there != START or position.start_kills:
                            chance += reach(hunter).get(there, 0)
                        if is_exposed(hunter[0]):
                            loss = (
                                table[seen_from(hunter[0], sides[other], sides[seat]), False] - table[place]
                            )
                            gain = tables[other][hunter] - tables[other][there, False]
                            best_swap = max(best_swap, (loss + gain, loss))
                    needs[seat] += weight * chance * (table[HOME, False] + HOME_EXTRA - table[place])
                needs[seat] += weight * SWAP_RISK * CHANCE[SWAPS] * CARDS_A_TURN * best_swap[0]
        rivals = [needs[seat] for seat in self.playing if seat not in team]
        return RIVALS * sum(rivals) / len(rivals) - sum(needs[seat] for seat in team) / len(team)


IN = 0.0
LAST = 1.0
