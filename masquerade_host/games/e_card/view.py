"""What is shown. Of a face-down card, others learn only that it is down."""

from masquerade_host.games.e_card import rules
from masquerade_host.games.e_card.state import ROUNDS, SEATS, Card, State
from masquerade_host.games.e_card.wire import Offer, Phase, Private, Public, reveal_view
from masquerade_host.games.protocol import Seat
from masquerade_host.language.translator import english
from masquerade_host.language.wire import coded


def phase(state: State) -> Phase:
    if state.reason:
        return "over"
    if all(state.placed):
        return "turning"
    return "last_cards" if state.play == state.last_play else "choosing"


def public_view(state: State) -> Public:
    won = {reveal.round: reveal for reveal in state.reveals if reveal.winner is not None}
    return {
        "phase": phase(state),
        "round": state.round,
        "play": state.play,
        "decider": state.decider,
        "emperor": state.emperor,
        "leader": rules.leader(state),
        "ready": [card is not None for card in state.placed],
        "hand_sizes": [len(state.hand(seat)) for seat in SEATS],
        "scores": state.scores,
        "rounds": [
            {
                "emperor": rules.emperor_in(state, number),
                "winner": won[number].winner if number in won else None,
                "points": won[number].points if number in won else 0,
            }
            for number in range(1, ROUNDS + 1)
        ],
        "last_reveal": reveal_view(state.reveals[-1]) if state.reveals else None,
    }


def private_view(state: State, seat: Seat) -> Private:
    why_wait = rules.why_wait(state, seat)
    return {
        "side": state.side(seat),
        "hand": state.hand(seat),
        "placed": state.placed[seat],
        "why_wait": english(why_wait) if why_wait else None,
        "why_wait_coded": coded(why_wait) if why_wait else None,
    }


def actions(state: State, seat: Seat) -> list[Offer]:
    if rules.why_wait(state, seat):
        return []
    cards: list[Card] = [state.side(seat), "citizen"]
    return [{"type": "place", "card": card, "round": state.round, "play": state.play} for card in cards]
