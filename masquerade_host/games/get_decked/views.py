"""What the table sees, and what each seat sees besides."""

from masquerade_host.games.get_decked.decks import recipes
from masquerade_host.games.get_decked.elements import name_of
from masquerade_host.games.get_decked.flow import cards_to_draw, searchable
from masquerade_host.games.get_decked.legal import why_not
from masquerade_host.games.get_decked.species import all_species, slots_for
from masquerade_host.games.get_decked.state import Player, State
from masquerade_host.games.get_decked.wardrobe import WHOLE, Outfit
from masquerade_host.games.get_decked.wording import face
from masquerade_host.games.protocol import Json, Seat


def shown(state: State, number: int, **more: object) -> Json:
    return {"id": number, **face(state.card(number)), **more}


def menu() -> Json:
    """The species and themes to choose from."""
    return {
        "species": [
            {"id": name, "name": kind.name, "quirk": kind.quirk, "element": kind.element}
            for name, kind in all_species().items()
        ],
        "themes": [
            {"id": name, "name": name.capitalize(), "about": theme["about"]}
            for name, theme in recipes()["themes"].items()
        ],
    }


def _player(state: State, player: Player) -> Json:
    outfit = Outfit(state, player)
    return {
        "species": player.species if player.ready else None,
        "life": player.life,
        "shield": player.shield,
        "armour": outfit.total("armour"),
        "element": name_of(outfit.attunement()),
        "resists": outfit.resists(),
        "tangled": player.tangled,
        "stunned": player.stunned,
        "out": player.out,
        "resigned": player.resigned,
        "hand": len(player.hand),
        "hand_limit": outfit.hand_limit(),
        "decks": {name: len(deck) for name, deck in player.decks.items()},
        "discard": len(player.discard),
        "top_discard": shown(state, player.discard[-1]) if player.discard else None,
        "worn": [
            shown(
                state, piece.card, slot=piece.slot, place=piece.place, potency=outfit.quarters(piece) / WHOLE
            )
            for piece in player.worn
        ],
        "natural": [shown(state, number) for number in player.natural],
        "required": sum(slot.required for slot in outfit.slots.values()),
        "missing": outfit.missing(),
    }


def public_view(state: State) -> Json:
    turn, window, proposal = state.turn, state.window, state.proposal
    return {
        "phase": "over" if state.result else "playing" if turn else "choosing",
        "menu": None if turn else {**menu(), "home_made": len(state.home_made)},
        "round": state.round,
        "players": [_player(state, player) for player in state.players],
        "turn": turn
        and {
            "seat": turn.seat,
            "stage": "search" if turn.search else turn.stage,
            "to_draw": cards_to_draw(state, turn.seat) if turn.stage == "draw" else 0,
            "equips": turn.equips,
            "big_move": turn.big_move,
        },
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
        "window": window and {"waiting": list(window.waiting), "held": list(window.held)},
        "last_played": None if state.last_played is None else shown(state, state.last_played),
        "proposal": proposal
        and {
            **proposal.model_dump(),
            "id": state.proposals,
            "card": None if proposal.card is None else state.copies[proposal.card],
        },
        "chaos": None
        if state.chaos is None
        else {
            "left": len(state.chaos),
            "last": dict(face(state.cards[state.last_chaos])) if state.last_chaos else None,
        },
    }


def private_view(state: State, seat: Seat) -> Json:
    player, turn = state.players[seat], state.turn
    outfit = Outfit(state, player)
    missing = set(outfit.missing())
    found = searchable(state, turn) if turn and turn.search and turn.seat == seat else []

    def hint(number: int) -> Json:
        card = state.card(number)
        fits = []
        for fit in outfit.fits(card):
            fills, shuts = outfit.gain(number, fit)
            fits.append({**fit._asdict(), "replaces": list(fit.replaces), "fills": fills, "shuts": shuts})
        needed = [slot for slot in slots_for(player.species, card) if slot in missing]
        return {"why_not": why_not(state, seat, number, outfit), "fits": fits, "needed": needed}

    hints = {str(number): hint(number) for number in (*player.hand, *state.ground, *found)}
    for number in outfit.weapons():
        hints[str(number)] = {"why_not": why_not(state, seat, number, outfit), "fits": [], "needed": []}
    return {
        "hand": [shown(state, number) for number in player.hand],
        "search": [shown(state, number) for number in found],
        "hints": hints,
    }
