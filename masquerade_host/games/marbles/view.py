"""What everyone sees. Only the order of the decks is secret, and it is secret from all."""

from masquerade_host.games.marbles.actions import part_view
from masquerade_host.games.marbles.board import BULLSEYE, HOLE_AT, HOME, LANE, paths
from masquerade_host.games.marbles.cards import FACES, PLAYS_AGAIN, STARTS, STEPS, card_view, rank_of
from masquerade_host.games.marbles.moves import Marble, Position, marbles_of, owner
from masquerade_host.games.marbles.state import State
from masquerade_host.games.marbles.turns import hole_of
from masquerade_host.games.marbles.wire import PlayerView, Public, StuckReason, TurnView
from masquerade_host.games.protocol import Seat


def public_view(state: State) -> Public:
    position = state.position()
    return {
        "teams": state.options.teams,
        "start_kills": state.options.start_kills,
        "goal": state.goal(),
        "players": [_player(state, position, seat) for seat in range(len(state.sides))],
        "marbles": [
            {"seat": owner(marble), "hole": hole_of(position, marble), "ready": marble in position.ready}
            for marble in range(len(state.spots))
        ],
        "turn": None if state.winners else _turn(state, position),
    }


def _player(state: State, position: Position, seat: Seat) -> PlayerView:
    deck = state.decks[seat]
    return {
        "side": state.sides[seat],
        "partner": position.partner(seat),
        "in_lane": position.in_lane(seat),
        "card": card_view(deck.cards[deck.drawn - 1]) if deck.drawn else None,
        "cards_left": len(deck.cards) - deck.drawn,
        "resigned": seat in state.resigned,
    }


def _turn(state: State, position: Position) -> TurnView:
    moves, rank, colour = state.moves(), rank_of(state.card()), position.plays_for(state.turn)
    parts = dict.fromkeys(part for move in moves for part in move.parts)
    movable = {part.marble for part in parts} | {move.swap[0] for move in moves if move.swap}
    # Home marbles are all alike: if one can start, none is stuck.
    free = {position.spots[marble] for marble in movable if owner(marble) == colour}
    return {
        "seat": state.turn,
        "plays_for": colour,
        "draw": state.draw,
        "card": card_view(state.card()),
        "again": rank in PLAYS_AGAIN,
        "play": "choice" if state.due is None else "forced" if moves else "no_move",
        "routes": [
            {
                **part_view(position, part),
                "path": [HOLE_AT[position.sides[owner(part.marble)]][spot] for spot in part.path],
            }
            for part in parts
        ],
        "stuck": [
            {"marble": marble, "reason": _why_stuck(position, marble, rank)}
            for marble in marbles_of(colour)
            if position.spots[marble] not in free
        ],
    }


def _why_stuck(position: Position, marble: Marble, rank: str) -> StuckReason:
    spot = position.spots[marble]
    if spot == HOME:
        return "start_taken" if rank in STARTS else "needs_start_card"
    if spot == BULLSEYE:
        return "blocked" if rank in FACES else "needs_face_card"
    if spot in LANE and all(deeper in position.spots_of(owner(marble)) for deeper in LANE if deeper > spot):
        return "arrived"
    if spot in LANE and STEPS[rank] < 0:
        return "forward_only"
    return "blocked" if paths(spot, STEPS[rank], marble in position.ready) else "overshoots"
