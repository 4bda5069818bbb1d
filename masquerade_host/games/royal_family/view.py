"""What is shown. Only the order of the deck is secret; a seat's private view is advice on its move."""

from typing import Literal

from masquerade_host.games.protocol import Seat
from masquerade_host.games.royal_family import effects, moves, rules
from masquerade_host.games.royal_family.cards import OWNER, Card, total
from masquerade_host.games.royal_family.castles import Castle, Castles, at
from masquerade_host.games.royal_family.moves import Move
from masquerade_host.games.royal_family.state import MAX_ROUNDS, State
from masquerade_host.games.royal_family.wire import (
    Blocked,
    CastleView,
    GameEvent,
    MoveTarget,
    MoveType,
    Offer,
    Private,
    Public,
)
from masquerade_host.language.messages import Reason
from masquerade_host.language.translator import english
from masquerade_host.language.wire import coded


def public_view(state: State) -> Public:
    return {
        "phase": rules.phase(state),
        "quick": state.options.quick,
        "round": state.round,
        "last_round": MAX_ROUNDS,
        "age": state.age,
        "order": state.order,
        "turn": state.turn,
        "deck_size": len(state.deck),
        "piles": [list(pile) for pile in state.piles],
        "discard": list(state.discard),
        "removed": list(state.removed),
        "castles": [_castle_view(castle) for castle in state.castles],
        "damage_dealt": list(state.damage_dealt),
        "held": {"card": state.held.card, "pile": state.held.pile} if state.held else None,
        "raid": {"card": state.raid.card, "castle": state.raid.castle} if state.raid else None,
    }


def _castle_view(castle: Castle) -> CastleView:
    return {
        "suit": castle.suit,
        "seat": OWNER[castle.suit],
        "status": castle.status,
        "wall": castle.wall,
        "siege": list(castle.siege),
        "wall_left": castle.wall_left,
        "royals": list(castle.royals),
        "damage": list(castle.damage),
        "damage_total": total(castle.damage),
        "prisoner": castle.prisoner,
        "persuasion": list(castle.persuasion),
        "threats": list(castle.threats),
        "support": castle.support,
    }


def castles_in(public: Public) -> Castles:
    """Read the castles back from a public view."""
    return tuple(
        Castle(
            suit=seen["suit"],
            status=seen["status"],
            wall=seen["wall"],
            siege=tuple(seen["siege"]),
            royals=tuple(seen["royals"]),
            damage=tuple(seen["damage"]),
            prisoner=seen["prisoner"],
            persuasion=tuple(seen["persuasion"]),
            threats=tuple(seen["threats"]),
        )
        for seen in public["castles"]
    )


def actions(state: State, seat: Seat) -> list[Offer]:
    return [{"type": move.type, **move.target(), "step": state.step} for move in rules.legal(state, seat)]


def private_view(state: State, seat: Seat) -> Private:
    legal = rules.legal(state, seat)
    return {
        "offers": [_offer(state.castles, seat, pile[-1]) if pile else [] for pile in state.piles],
        "outlook": [_outlook(state, move) for move in legal],
        "blocked": _blocked(state, legal) if legal else [],
    }


def _offer(castles: Castles, seat: Seat, card: Card) -> list[MoveType]:
    return list(dict.fromkeys(move.type for move in moves.uses(castles, seat, card)))


def _outlook(state: State, move: Move) -> GameEvent | None:
    if state.raid and move.type != "withdraw":
        return effects.add_extra(state.castles, state.mover, state.raid.castle, move).event
    if state.held and move.type != "field":
        return effects.use(state.castles, state.mover, state.held.card, move).event
    return None


def _barred(kind: MoveType | Literal["use"], target: MoveTarget, reason: Reason) -> Blocked:
    return {"type": kind, **target, "reason": english(reason), "reason_coded": coded(reason)}


def _blocked(state: State, legal: list[Move]) -> list[Blocked]:
    """What the mover might well try and may not, each with its reason."""
    castles, seat = state.castles, state.mover
    if state.raid:
        tries = [Move("kill", victim=royal) for royal in at(castles, state.raid.castle).royals]
    elif state.held is None:
        tries = [Move("draw"), *(Move("take", pile=pile) for pile in moves.PILES)]
    elif rules.phase(state) == "sacrifice":
        tries = []
    elif reason := moves.why_useless(castles, seat, state.held.card):
        return [_barred("use", {}, reason)]
    else:
        tries = moves.ideas(castles, seat, state.held.card)
    return [
        _barred(move.type, move.target(), rules.why_not(state, move)) for move in tries if move not in legal
    ]
