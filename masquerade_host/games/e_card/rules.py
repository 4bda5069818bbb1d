"""Placing, turning over and scoring."""

from random import Random

from masquerade_host.games.e_card.state import (
    POINTS,
    ROUNDS,
    ROUNDS_A_SIDE,
    SEATS,
    Card,
    Options,
    Place,
    Reveal,
    State,
)
from masquerade_host.games.e_card.wire import GameEvent, reveal_view
from masquerade_host.games.errors import IllegalAction
from masquerade_host.games.protocol import Seat
from masquerade_host.language.messages import Reason, because, phrase

BEATS: dict[Card, Card] = {"emperor": "citizen", "citizen": "slave", "slave": "emperor"}
# The wait before the cards turn is on the server, so that no screen, log or score shows them early.
SUSPENSE_MS = 1500
LAST_CARDS_MS = 2500


def start(options: Options, rng: Random) -> tuple[State, list[GameEvent]]:
    emperor = rng.choice(SEATS)
    state = State(options=options, first_emperor=emperor, emperor=emperor)
    return state, [{"kind": "sides", "round": 1, "emperor": emperor}]


def emperor_in(state: State, round_number: int) -> Seat:
    """Who has the Emperor in one of the twelve rounds."""
    return (state.first_emperor + (round_number - 1) // ROUNDS_A_SIDE) % 2


def leader(state: State) -> Seat | None:
    """Who must place first, if anyone must."""
    if not state.options.ordered:
        return None
    return state.emperor if state.play % 2 else 1 - state.emperor


def why_wait(state: State, seat: Seat) -> Reason | None:
    """Why this seat cannot place a card now, or None if it can."""
    if state.reason:
        return phrase("e_card_over", "The match is over.")
    if state.play == state.last_play:
        return phrase(
            "e_card_last_cards", "Only the Emperor and the Slave are left, so they play themselves."
        )
    if state.placed[seat]:
        return phrase("e_card_card_is_down", "Your card is down, and cannot be changed.")
    first = leader(state)
    if first is not None and first != seat and not state.placed[first]:
        if first == state.emperor:
            return phrase("e_card_emperor_first", "The Emperor side places first on this play.")
        return phrase("e_card_slave_first", "The Slave side places first on this play.")
    return None


def place(state: State, seat: Seat, action: Place, now: int, rng: Random) -> list[GameEvent]:
    if not state.reason and (action.round, action.play) != (state.round, state.play):
        raise IllegalAction(
            because("e_card_moved_on", "The match has moved on. Look at the table and choose again.")
        )
    if reason := why_wait(state, seat):
        raise IllegalAction(reason)
    if action.card not in state.hand(seat):
        # Whoever may place still has a Citizen, so the card is the other side's.
        raise IllegalAction(
            because("e_card_no_slave", "You are on the Emperor side, so you do not hold the Slave.")
            if seat == state.emperor
            else because("e_card_no_emperor", "You are on the Slave side, so you do not hold the Emperor.")
        )
    state.placed[seat] = action.card
    return _after(state, SUSPENSE_MS, now, rng) if all(state.placed) else []


def move_on(state: State, now: int, rng: Random) -> list[GameEvent]:
    """Turn over the two cards that are down, or put down the last two."""
    state.due = None
    first, second = state.placed
    if first and second:
        return _reveal(state, [first, second], now, rng)
    state.placed = [state.side(seat) for seat in SEATS]
    return _after(state, SUSPENSE_MS, now, rng)


def resign(state: State, seat: Seat) -> list[GameEvent]:
    state.winner, state.reason, state.due = 1 - seat, "resigned", None
    return [{"kind": "resigned", "seat": seat}]


def _after(state: State, wait_ms: int, now: int, rng: Random) -> list[GameEvent]:
    wait_ms = round(wait_ms * state.options.pace)
    if not wait_ms:
        return move_on(state, now, rng)
    state.due = now + wait_ms
    return []


def _reveal(state: State, cards: list[Card], now: int, rng: Random) -> list[GameEvent]:
    winner = next((seat for seat in SEATS if BEATS[cards[seat]] == cards[1 - seat]), None)
    points = 0 if winner is None or state.decider else POINTS[state.side(winner)]
    reveal = Reveal(round=state.round, play=state.play, cards=cards, winner=winner, points=points)
    state.reveals.append(reveal)
    state.placed = [None, None]
    events: list[GameEvent] = [{"kind": "revealed", **reveal_view(reveal)}]
    if winner is not None:
        return events + _end_round(state, winner, rng)
    state.play += 1
    return events + (_after(state, LAST_CARDS_MS, now, rng) if state.play == state.last_play else [])


def _end_round(state: State, winner: Seat, rng: Random) -> list[GameEvent]:
    scores = state.scores
    if state.decider:
        state.winner, state.reason = winner, "decider"
        return []
    if state.round == ROUNDS and scores[0] != scores[1]:
        state.winner, state.reason = scores.index(max(scores)), "points"
        return []
    state.round, state.play = state.round + 1, 1
    if state.round > ROUNDS:
        state.emperor = rng.choice(SEATS)
        return [{"kind": "decider", "emperor": state.emperor}]
    if state.emperor == emperor_in(state, state.round):
        return []
    state.emperor = 1 - state.emperor
    return [{"kind": "sides", "round": state.round, "emperor": state.emperor}]
