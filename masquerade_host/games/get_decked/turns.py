"""Checks a move against those on offer, and makes it."""

from masquerade_host.games.errors import IllegalAction
from masquerade_host.games.get_decked.actions import Aim, Draw, Equip, Move, Pass, WithCard
from masquerade_host.games.get_decked.effects import Update, discard, draw, put_on
from masquerade_host.games.get_decked.flow import HOLD_MS, announce, end_turn, pause_ends
from masquerade_host.games.get_decked.legal import moves, to_move, why_not
from masquerade_host.games.get_decked.state import Play, State, Turn
from masquerade_host.games.get_decked.wardrobe import Outfit
from masquerade_host.games.protocol import Seat
from masquerade_host.language.messages import because


def check_move(state: State, seat: Seat, move: Move) -> None:
    player = state.players[seat]
    if state.turn is None:
        raise IllegalAction(because("gd_not_dealt", "The cards have not been dealt yet."))
    if move.step != state.step:
        raise IllegalAction(because("gd_moved_on", "The game has moved on. Look again."))
    if seat not in to_move(state):
        raise IllegalAction(because("gd_not_your_move", "It is not your move."))
    wanted = move.model_dump()
    if isinstance(move, Pass):
        if len(set(move.discard).intersection(player.hand)) != len(move.discard):
            raise IllegalAction(
                because(
                    "gd_discard_from_hand", "You can discard only cards in your hand, and each only once."
                )
            )
        wanted["discard"] = []
    if wanted in moves(state, seat):
        return
    outfit = Outfit(state, player)
    if isinstance(move, Equip | Aim | WithCard) and move.card in (
        *player.hand,
        *state.ground,
        *outfit.weapons(),
    ):
        raise IllegalAction(
            why_not(state, seat, move.card, outfit)
            or because("gd_wrong_use", "That card cannot be used like that.")
        )
    raise IllegalAction(because("gd_not_now", "You cannot do that now."))


def make_move(update: Update, seat: Seat, move: Move) -> None:
    state = update.state
    turn, window, player = state.turn, state.window, state.players[seat]
    assert turn is not None
    if window:
        # The step is not advanced, so that answers sent at the same moment all count.
        if move.type == "hold":
            window.held.append(seat)
            window.until = max(window.until or 0, window.opened + HOLD_MS)
            return
        window.waiting.remove(seat)
        if isinstance(move, WithCard):
            window.offers[seat] = move.card
        if window.held and set(window.held).isdisjoint(window.waiting):
            window.until = max(update.now, pause_ends(state, window.opened))
        return
    state.step += 1
    turn.plays += move.type in ("play", "equip")
    if isinstance(move, Draw):
        draw(player, "equipment", move.equipment)
        draw(player, "combat", move.combat)
    elif isinstance(move, Equip):
        _equip(update, turn, move)
    elif isinstance(move, Aim):
        if move.type == "strike":
            turn.struck.append(move.card)
        announce(update, Play(seat=seat, card=move.card, how=move.type, target=move.target, piece=move.piece))
    elif isinstance(move, Pass):
        discard(update, seat, move.discard)
        end_turn(update)
    elif isinstance(move, WithCard) and move.type == "discard":
        turn.stage = "discard"
        discard(update, seat, [move.card])
    elif isinstance(move, WithCard):
        _pick(update, turn, move.card)


def _equip(update: Update, turn: Turn, move: Equip) -> None:
    state = update.state
    turn.equips -= 1
    if move.card in state.ground:
        fits = update.outfit(turn.seat).fits(state.card(move.card))
        fit = next(
            fit for fit in fits if (fit.slot, fit.place, fit.share) == (move.slot, move.place, move.share)
        )
        state.ground.remove(move.card)
        put_on(update, turn.seat, move.card, fit)
    else:
        play = Play(
            seat=turn.seat, card=move.card, how="equip", slot=move.slot, place=move.place, share=move.share
        )
        announce(update, play)


def _pick(update: Update, turn: Turn, number: int) -> None:
    player = update.state.players[turn.seat]
    pile = player.pile(turn.search or "")
    pile.remove(number)
    player.hand.append(number)
    if pile is not player.discard:
        update.rng.shuffle(pile)
    update.events.append({"kind": "searched", "seat": turn.seat, "pile": turn.search})
    turn.search = None
