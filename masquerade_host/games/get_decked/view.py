"""What the table sees, and what each seat sees besides."""

from typing import get_args

from masquerade_host.games.get_decked.decks import recipes
from masquerade_host.games.get_decked.elements import name_of
from masquerade_host.games.get_decked.flow import cards_to_draw, searchable
from masquerade_host.games.get_decked.legal import why_not
from masquerade_host.games.get_decked.species import SpeciesId, all_species, slots_for
from masquerade_host.games.get_decked.state import Player, Proposal, State, Turn
from masquerade_host.games.get_decked.wardrobe import WHOLE, Outfit
from masquerade_host.games.get_decked.wire import (
    CardView,
    Face,
    FitView,
    Hint,
    Menu,
    PlayerView,
    Private,
    ProposalView,
    Public,
    SpeciesView,
    TurnView,
)
from masquerade_host.games.get_decked.wording import face
from masquerade_host.games.protocol import Seat
from masquerade_host.language.translator import english
from masquerade_host.language.wire import coded


def shown(state: State, number: int) -> CardView:
    return {"id": number, **face(state.card(number))}


def _face_of(state: State, name: str | None) -> Face | None:
    return None if name is None else face(state.cards[name]).copy()


def _species(name: SpeciesId) -> SpeciesView:
    kind = all_species()[name]
    return {"id": name, "name": kind.name, "quirk": kind.quirk, "element": kind.element}


def menu() -> Menu:
    """The species and themes to choose from."""
    return {
        "species": [_species(name) for name in get_args(SpeciesId)],
        "themes": [
            {"id": name, "name": name.capitalize(), "about": theme["about"]}
            for name, theme in recipes()["themes"].items()
        ],
    }


def _player(state: State, player: Player) -> PlayerView:
    outfit, turn = Outfit(state, player), state.turn
    own_turn = turn if turn and state.players[turn.seat] is player and not state.result else None
    return {
        "species": player.species if player.ready else None,
        "life": player.life,
        "shield": player.shield,
        "armour": outfit.total("armour"),
        "element": name_of(outfit.attunement()),
        "resists": outfit.resists(),
        "tangled": player.tangled or bool(own_turn and own_turn.tangled),
        "stunned": player.stunned or bool(own_turn and own_turn.stunned),
        "out": player.out,
        "resigned": player.resigned,
        "hand": len(player.hand),
        "hand_limit": outfit.hand_limit(),
        "decks": {name: len(deck) for name, deck in player.decks.items()},
        "discard": len(player.discard),
        "top_discard": shown(state, player.discard[-1]) if player.discard else None,
        "worn": [
            {
                **shown(state, piece.card),
                "slot": piece.slot,
                "place": piece.place,
                "potency": outfit.quarters(piece) / WHOLE,
            }
            for piece in player.worn
        ],
        "natural": [shown(state, number) for number in player.natural],
        "required": sum(slot.required for slot in outfit.slots.values()),
        "missing": outfit.missing(),
    }


def _turn(state: State, turn: Turn) -> TurnView:
    return {
        "seat": turn.seat,
        "stage": "search" if turn.search else turn.stage,
        "to_draw": cards_to_draw(state, turn.seat) if turn.stage == "draw" else 0,
        "equips": turn.equips,
        "big_move": turn.big_move,
    }


def _proposal(state: State, proposal: Proposal) -> ProposalView:
    return {
        "by": proposal.by,
        "change": proposal.change,
        "seat": proposal.seat,
        "amount": proposal.amount,
        "card": None if proposal.card is None or proposal.secret else state.copies[proposal.card],
        "to": proposal.to,
        "waiting": list(proposal.waiting),
        "id": state.proposals,
    }


def public_view(state: State) -> Public:
    turn, window, proposal = state.turn, state.window, state.proposal
    return {
        "phase": "over" if state.result else "playing" if turn else "choosing",
        "menu": None if turn else {**menu(), "home_made": state.home_made_count},
        "round": state.round,
        "players": [_player(state, player) for player in state.players],
        "turn": _turn(state, turn) if turn else None,
        "ground": [shown(state, number) for number in state.ground],
        "stack": [
            {
                "seat": play.seat,
                "how": play.how,
                "card": shown(state, play.card),
                "target": play.target,
                "piece": None if play.piece is None else state.copies[play.piece],
            }
            for play in state.stack
        ],
        "window": {"waiting": list(window.waiting), "held": list(window.held)} if window else None,
        "last_played": None if state.last_played is None else shown(state, state.last_played),
        "last_cancelled": state.last_cancelled,
        "to_carry_out": _face_of(state, state.to_carry_out),
        "proposal": _proposal(state, proposal) if proposal else None,
        "chaos": None
        if state.chaos is None
        else {
            "left": len(state.chaos) + state.chaos_beneath,
            "last": _face_of(state, state.last_chaos),
        },
    }


def private_view(state: State, seat: Seat) -> Private:
    player, turn = state.players[seat], state.turn
    outfit = Outfit(state, player)
    missing = set(outfit.missing())
    found = searchable(state, turn) if turn and turn.search and turn.seat == seat else []

    def hinted(number: int, fits: list[FitView], needed: list[str]) -> Hint:
        reason = why_not(state, seat, number, outfit)
        return {
            "why_not": english(reason) if reason else None,
            "why_not_coded": coded(reason) if reason else None,
            "fits": fits,
            "needed": needed,
        }

    def hint(number: int) -> Hint:
        card = state.card(number)
        fits: list[FitView] = []
        for fit in outfit.fits(card):
            fills, shuts = outfit.gain(number, fit)
            fits.append(
                {
                    "slot": fit.slot,
                    "place": fit.place,
                    "share": fit.share,
                    "replaces": list(fit.replaces),
                    "fills": fills,
                    "shuts": shuts,
                }
            )
        needed = [slot for slot in slots_for(player.species, card) if slot in missing]
        return hinted(number, fits, needed)

    hints = {str(number): hint(number) for number in (*player.hand, *state.ground, *found)}
    for number in outfit.weapons():
        hints[str(number)] = hinted(number, [], [])
    proposed = state.proposal.card if state.proposal and state.proposal.by == seat else None
    return {
        "hand": [shown(state, number) for number in player.hand],
        "search": [shown(state, number) for number in found],
        "hints": hints,
        "proposed": None if proposed is None else state.copies[proposed],
    }
