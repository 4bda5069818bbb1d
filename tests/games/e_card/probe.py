from collections import Counter

SETUPS = [(2, {}), (2, {"ordered": True}), (2, {"pace": 0})]


def check_conserved(state):
    tied = [
        card
        for reveal in state.reveals
        if reveal.round == state.round and reveal.winner is None
        for card in reveal.cards
    ]
    cards = Counter([*state.hand(0), *state.hand(1), *filter(None, state.placed), *tied])
    assert cards == {"emperor": 1, "slave": 1, "citizen": 2 if state.decider else 8}


def scramble(state, viewer, rng):
    for seat, card in enumerate(state.placed):
        if card and seat != viewer and state.play < state.last_play:
            state.placed[seat] = state.side(seat) if card == "citizen" else "citizen"
