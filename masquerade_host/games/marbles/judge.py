"""How the Hard bot judges a position: the cards each side still needs, and the chance of a setback."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from masquerade_host.games.marbles.board import HOME, LANE, START, is_exposed, seen_from
from masquerade_host.games.marbles.moves import MARBLES_EACH, Move, Position, after, legal_moves, marbles_of
from masquerade_host.games.marbles.odds import CHANCE, Place, cards_to_go, reach
from masquerade_host.games.protocol import Seat

# In cards, tuned by play against Normal.
UNSETTLED = 3
STILL_HOME = 8
LANE_GAP = 3
START_TAKEN = 5
# In Quick it is the two leading marbles that count.
QUICK_SHARES = (1, 1, 0.3, 0.15)
# How much of an expected loss to believe: the other side may have better things to do with its card.
OUR_RISK = 0.8
THEIR_RISK = 0.5
WON = 100
# The bound on its work: only this many moves are looked at with every card that could follow.
SHORTLIST = 3
# The weight of the present position. Rivals may move before the next card, so it still counts.
PRESENT_WEIGHT = 0.5


# The cards one colour needs if left alone, and what a kill on each of its spots would add.
Outlook = tuple[float, list[tuple[int, float]]]


@lru_cache(maxsize=256)
def _outlook(places: tuple[Place, ...], quick: bool) -> Outlook:
    spots = [spot for spot, _ in places]
    settled = next((count for count in range(3) if LANE[-1 - count] not in spots), 3)
    table = cards_to_go(0 if quick else settled)
    costs = sorted(
        (0 if spot in LANE else table[spot, ready] + STILL_HOME * (spot == HOME), spot)
        for spot, ready in places
    )
    shares = list(zip(costs, QUICK_SHARES if quick else (1, 1, 1, 1), strict=True))
    need = sum(cost * share for (cost, _), share in shares)
    gaps = sum(hole > spot and hole not in spots for spot in spots if spot in LANE for hole in LANE)
    need += gaps if quick else LANE_GAP * gaps + UNSETTLED * (len(LANE) - settled)
    from_home = table[HOME, False] + STILL_HOME
    return need, [(spot, (from_home - cost) * share) for (cost, spot), share in shares if is_exposed(spot)]


@dataclass(frozen=True)
class Judge:
    """`playing` leaves out those who resigned, and `goal` is the marbles needed to win."""

    seat: Seat
    playing: list[Seat]
    goal: int

    def best(self, outcomes: Iterable[Position]) -> Position:
        shortlist = sorted(outcomes, key=self._lead, reverse=True)[:SHORTLIST]
        return shortlist[0] if self.has_won(shortlist[0]) else max(shortlist, key=self._lead_a_card_later)

    def has_won(self, position: Position) -> bool:
        return sum(position.in_lane(member) for member in position.team(self.seat)) >= self.goal

    def _lead_a_card_later(self, position: Position) -> float:
        """Shows what the tables cannot: own marbles in the way, and moves that would be forced."""
        expected = 0.0
        for rank, chance in CHANCE.items():
            moves = legal_moves(position, self.seat, rank) or (Move(),)
            expected += chance * max(map(self._lead, {after(position, self.seat, move) for move in moves}))
        return expected + PRESENT_WEIGHT * self._lead(position)

    def _lead(self, position: Position) -> float:
        if self.has_won(position):
            return WON
        team = position.team(self.seat)
        places = {
            seat: tuple([(position.spots[marble], marble in position.ready) for marble in marbles_of(seat)])
            for seat in self.playing
        }
        rivals = [seat for seat in self.playing if seat not in team]
        ours = sum(self._need(position, places, seat, rivals) for seat in team)
        theirs = sum(self._need(position, places, seat, team) for seat in rivals)
        return theirs / len(rivals) - ours / len(team)

    def _need(
        self, position: Position, places: dict[Seat, tuple[Place, ...]], seat: Seat, hunters: list[Seat]
    ) -> float:
        need, losses = _outlook(places[seat], self.goal < MARBLES_EACH * len(position.team(seat)))
        risk = THEIR_RISK if self.seat in hunters else OUR_RISK
        waiting = not position.start_kills and (HOME, False) in places[seat]
        if waiting and position.stranger_on(START, seat) is not None:
            need += START_TAKEN
        for hunter in hunters:
            reaches = [reach(place) for place in dict.fromkeys(places[hunter]) if place[0] not in LANE]
            for spot, loss in losses:
                there = seen_from(spot, position.sides[seat], position.sides[hunter])
                if there != START or position.start_kills:
                    need += risk * loss * sum([chances.get(there, 0) for chances in reaches])
        return need
