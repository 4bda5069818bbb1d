from collections import Counter

from masquerade_host.games.royal_family.cards import JOKER, PACK

SETUPS = [(2, {}), (2, {"quick": True})]


def check_conserved(state):
    cards = Counter(state.deck + state.discard + state.removed + [JOKER] * state.joker_aside)
    for group in (*state.piles, *(castle.cards for castle in state.castles)):
        cards.update(group)
    if state.held:
        cards[state.held.card] += 1
    assert cards == Counter(PACK)
    assert not any(JOKER in pile for pile in state.piles)


def scramble(state, viewer, rng):
    rng.shuffle(state.deck)
