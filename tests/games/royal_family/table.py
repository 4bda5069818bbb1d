"""A position written as in the rulebook. Unless stated: Uprising, Black to move, bare castles."""

from random import Random

import pytest

from masquerade_host.games.errors import IllegalAction
from masquerade_host.games.royal_family.cards import BLACK, JOKER, PACK
from masquerade_host.games.royal_family.castles import OPENING, at
from masquerade_host.games.royal_family.flop import begin_round
from masquerade_host.games.royal_family.game import GAME
from masquerade_host.games.royal_family.state import Options, State
from tests.games.royal_family.probe import check_conserved

FALLEN = {"status": "fallen"}


def _field(name, text):
    return text if name in ("status", "wall", "prisoner") else tuple(text.split())


class Table:
    """`deck` is written top first and `piles` bottom first. Cards not named lie under `deck`, or in
    the discard if the deck is `short`."""

    def __init__(self, deck="", piles=("", "", ""), short=False, quick=False, oppression=False, **castles):
        self.state = state = State(options=Options(quick=quick), deck=[], round=1, joker_aside=oppression)
        state.piles = [pile.split() for pile in piles]
        state.castles = tuple(
            castle._replace(
                **{name: _field(name, text) for name, text in castles.get(castle.suit, {}).items()}
            )
            for castle in OPENING
        )
        spare = list(reversed(PACK))
        for group in (deck.split(), [JOKER] * oppression, *state.piles, *(c.cards for c in state.castles)):
            for card in group:
                spare.remove(card)
        (state.discard if short else state.deck).extend(spare)
        state.deck += reversed(deck.split())

    def __getitem__(self, suit):
        return at(self.state.castles, suit)

    def flop(self):
        events = begin_round(self.state, Random(0))
        check_conserved(self.state)
        return events

    def hand(self, card, seat=BLACK):
        """Make it the seat's first turn of a round, with this card just taken from the field."""
        state = self.state
        next(cards for cards in (state.deck, state.discard, *state.piles) if card in cards).remove(card)
        state.leader, state.turn = seat, 0
        state.piles[0].append(card)
        self.do("take", pile=0)
        return self

    def do(self, kind, **fields):
        action = GAME.parse_action({"type": kind, "step": self.state.step, **fields})
        events = GAME.apply(self.state, self.state.mover, action, 0, Random(0))
        check_conserved(self.state)
        return events

    def refuses(self, reason, kind, **fields):
        with pytest.raises(IllegalAction, match=reason):
            self.do(kind, **fields)

    @property
    def choices(self):
        return {action["type"] for action in GAME.actions(self.state, self.state.mover)}

    @property
    def discard(self):
        return set(self.state.discard)

    @property
    def result(self):
        return GAME.result(self.state)
