from masquerade_host.games.marbles.board import HOLE_AT, HOME, RIDING_CORNERS, is_exposed
from masquerade_host.games.marbles.cards import DECK

SETUPS = [
    (2, {}),
    (3, {}),
    (4, {}),
    (4, {"teams": True}),
    (2, {"quick": True, "start_kills": True}),
    (3, {"quick": True, "pace": 0}),
    (4, {"teams": True, "quick": True, "start_kills": True}),
]
SORTED_DECK = sorted(DECK)


def check_conserved(state):
    assert len(state.spots) == 4 * len(state.sides)
    taken = [
        (HOLE_AT[state.sides[marble // 4]][spot], None if is_exposed(spot) else marble // 4)
        for marble, spot in enumerate(state.spots)
        if spot != HOME
    ]
    assert len(taken) == len(set(taken))
    assert all(state.spots[marble] in RIDING_CORNERS for marble in state.ready)
    assert sorted(state.decks[state.turn].cards) == SORTED_DECK


def scramble(state, viewer, rng):
    for deck in state.decks:
        hidden = deck.cards[deck.drawn :]
        deck.cards[deck.drawn :] = rng.sample(hidden, len(hidden))
