"""The Hard bot's look-ahead: every line of play to the end of the round, which is at most three turns.

The next flop covers the piles, so the round's end is a natural horizon. The deck is an average over the
cards not in sight, each valued once in the present position.
"""

from collections.abc import Sequence
from functools import cache

from masquerade_host.games.protocol import Seat
from masquerade_host.games.royal_family.cards import ASSASSINS, JOKER, OWNER, SUIT, Card, Cards
from masquerade_host.games.royal_family.castles import Castles, beaten
from masquerade_host.games.royal_family.evaluation import assassins_toll, gain, prospects
from masquerade_host.games.royal_family.moves import PILES
from masquerade_host.games.royal_family.wire import Public

Piles = tuple[Cards, ...]
# Stands for a card from the deck that its drawer has no use for.
BLANK = JOKER


def unseen(public: Public, castles: Castles) -> list[Card]:
    """The deck in no order, jokers apart: every card that is nowhere else."""
    seen = {card for cards in (*public["piles"], public["discard"], public["removed"]) for card in cards}
    seen.update(card for castle in castles for card in castle.cards)
    if public["held"]:
        seen.add(public["held"]["card"])
    return [card for card in SUIT if card not in seen]


def with_pile(piles: Piles, index: int, cards: Cards) -> Piles:
    return (*piles[:index], cards, *piles[index + 1 :])


class Search:
    """Values are gains from here on, for the seat that is about to move unless one is named."""

    def __init__(self, public: Public, castles: Castles) -> None:
        self.castles, self.quick = castles, public["quick"]
        self.deck = unseen(public, castles)
        self._odds = cache(self._count_odds)

    def rest(self, seat: Seat, castles: Castles, piles: Piles, turns: Sequence[Seat]) -> float:
        """What the turns still to come are worth to a seat."""
        if not turns or beaten(castles, 1 - seat, self.quick):
            return 0.0
        mover, later = turns[0], turns[1:]
        values = [self.take(mover, castles, piles, index, later) for index in PILES if piles[index]]
        if self.deck:
            values.append(self.draw(mover, castles, piles, later))
        best = max(values, default=0.0)
        return best if mover == seat else -best

    def take(self, seat: Seat, castles: Castles, piles: Piles, index: int, later: Sequence[Seat]) -> float:
        card = piles[index][-1]
        if card == BLANK:
            return self.rest(seat, castles, piles, later)
        if not later:
            return gain(castles, seat, card, self.quick)
        piles = with_pile(piles, index, piles[index][:-1])
        used = [
            won + self.rest(seat, after, piles, later)
            for won, after in prospects(castles, seat, card, self.quick)[:2]
        ]
        return max([*used, self._field(seat, castles, piles, card, later)])

    def draw(self, seat: Seat, castles: Castles, piles: Piles, later: Sequence[Seat]) -> float:
        gains, toll, mean = self._odds(seat)
        if not later:
            return mean
        as_they_lie = self.rest(seat, castles, piles, later)
        covering = self._field(seat, castles, piles, BLANK, later) - as_they_lie
        return as_they_lie + (toll + sum(max(won, covering) for won in gains)) / max(1, len(self.deck))

    def _count_odds(self, seat: Seat) -> tuple[list[float], float, float]:
        """The gain from each ordinary card in the deck, the cost of all its assassins, and the mean."""
        gains = [
            gain(self.castles, seat, card, self.quick) if OWNER[SUIT[card]] == seat else 0.0
            for card in self.deck
            if card not in ASSASSINS
        ]
        toll = (len(self.deck) - len(gains)) * assassins_toll(self.castles, seat, self.quick)
        return gains, toll, (sum(gains) + toll) / max(1, len(self.deck))

    def _field(self, seat: Seat, castles: Castles, piles: Piles, card: Card, later: Sequence[Seat]) -> float:
        return max(self.rest(seat, castles, with_pile(piles, i, (*piles[i], card)), later) for i in PILES)
