"""The start of a round: the flop, the Age and the order of turns."""

from random import Random

from masquerade_host.games.royal_family.cards import BLACK, JOKER, OWNER, RED, SUIT
from masquerade_host.games.royal_family.state import State
from masquerade_host.games.royal_family.wire import GameEvent


def begin_round(state: State, rng: Random) -> list[GameEvent]:
    events: list[GameEvent] = []
    while not _deal(state, events):
        _reshuffle(state, rng)
        events.append({"kind": "reshuffle"})
    cards = [pile[-1] for pile in state.piles]
    majority = RED if sum(OWNER[SUIT[card]] == RED for card in cards) >= 2 else BLACK
    state.leader = majority if state.joker_aside else 1 - majority
    state.round, state.turn = state.round + 1, 0
    return [*events, {"kind": "flop", "round": state.round, "cards": cards, "leader": state.leader}]


def turn_age(state: State) -> GameEvent:
    """Deal with a joker that has just left the deck."""
    if state.joker_aside:
        state.discard += [JOKER, JOKER]
    state.joker_aside = not state.joker_aside
    return {"kind": "joker", "age": state.age}


def _deal(state: State, events: list[GameEvent]) -> bool:
    """Cover every pile, replacing jokers. False if the deck cannot."""
    uncovered = state.piles
    while uncovered:
        if len(state.deck) < len(uncovered):
            return False
        dealt, uncovered = [(pile, state.deck.pop()) for pile in uncovered], []
        for pile, card in dealt:
            if card == JOKER:
                events.append(turn_age(state))
                uncovered.append(pile)
            else:
                pile.append(card)
    return True


def _reshuffle(state: State, rng: Random) -> None:
    for cards in (*state.piles, state.discard):
        state.deck += cards
        cards.clear()
    rng.shuffle(state.deck)
