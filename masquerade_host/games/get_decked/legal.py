"""What a seat may do, and why it may not do the rest."""

from typing import get_args

from masquerade_host.games.get_decked.cards import COUNTERS, Card
from masquerade_host.games.get_decked.effects import loose_pieces
from masquerade_host.games.get_decked.flow import cards_to_draw, searchable
from masquerade_host.games.get_decked.species import SpeciesId
from masquerade_host.games.get_decked.state import MAX_PLAYS, State, Turn
from masquerade_host.games.get_decked.wardrobe import Outfit, why_wrong_species
from masquerade_host.games.get_decked.wire import AimOffer, CardOffer, EquipOffer, Offer, Theme
from masquerade_host.games.protocol import Seat
from masquerade_host.language.messages import Reason, phrase


def to_move(state: State) -> list[Seat]:
    if state.result:
        return []
    if state.turn is None:
        return [seat for seat in state.standing() if not state.players[seat].ready]
    return list(state.window.waiting) if state.window else [state.turn.seat]


def choices(state: State) -> list[Offer]:
    return [
        {"type": "choose", "species": species, "theme": theme, "shuffled": shuffled, "home_made": home_made}
        for species in get_args(SpeciesId)
        for theme in get_args(Theme)
        for shuffled in (False, True)
        for home_made in ((False, True) if state.home_made_count else (False,))
    ]


def moves(state: State, seat: Seat) -> list[Offer]:
    """The actions of a seat that is to move, after the deal."""
    turn, player = state.turn, state.players[seat]
    assert turn is not None
    step = state.step
    found: list[Offer] = []
    if state.window:
        found.append({"type": "allow", "step": step})
        if state.window.until is not None and seat not in state.window.held:
            found.append({"type": "hold", "step": step})
        answers = (number for number in player.hand if not why_no_response(state, seat, state.card(number)))
        return [*found, *(CardOffer(type="respond", step=step, card=number) for number in answers)]
    if turn.search:
        found += (CardOffer(type="pick", step=step, card=number) for number in searchable(state, turn))
    elif turn.stage == "draw":
        count = cards_to_draw(state, seat)
        for gear, combat in dict.fromkeys([(1, 0), (0, 1), *((n, count - n) for n in range(count + 1))]):
            if gear <= len(player.deck("equipment")) and combat <= len(player.deck("combat")):
                found.append({"type": "draw", "step": step, "equipment": gear, "combat": combat})
    else:
        if turn.stage == "act":
            found += _card_moves(state, turn)
        found += (CardOffer(type="discard", step=step, card=number) for number in player.hand)
        found.append({"type": "pass", "step": step, "discard": []})
    if not state.opponents(seat):
        found.append({"type": "play_out", "step": step})
    return found


def _card_moves(state: State, turn: Turn) -> list[Offer]:
    player = state.players[turn.seat]
    outfit, opponents = Outfit(state, player), state.opponents(turn.seat)
    found: list[Offer] = []
    for number in (*player.hand, *state.ground) if turn.equips else ():
        found += (
            EquipOffer(
                step=state.step, type="equip", card=number, slot=fit.slot, place=fit.place, share=fit.share
            )
            for fit in outfit.fits(state.card(number))
        )
    for number in player.hand:
        card = state.card(number)
        if not card.wearable and not _why_no_play(state, turn, card):
            found += (
                AimOffer(step=state.step, type="play", card=number, target=target, piece=piece)
                for target, piece in _aims(state, turn.seat, card)
            )
    for number in outfit.weapons():
        if not _why_no_strike(state, turn, number):
            found += (
                AimOffer(step=state.step, type="strike", card=number, target=other, piece=None)
                for other in opponents
            )
    return found


def _aims(state: State, seat: Seat, card: Card) -> list[tuple[Seat | None, int | None]]:
    if card.by_agreement and not card.aimed:
        return [(None, None), *((other, None) for other in state.opponents(seat))]
    if not card.aimed:
        return [(None, None)]
    aims: list[tuple[Seat | None, int | None]] = []
    for other in state.opponents(seat):
        pieces = loose_pieces(state, state.players[other], card.grab.what) if card.grab else []
        aims += ((other, piece) for piece in pieces)
        if not pieces and card.instants != (card.grab,):
            aims.append((other, None))
    return aims


def _why_no_big_move(turn: Turn, card: Card) -> Reason | None:
    if "big" not in card.traits or turn.big_move:
        return None
    return (
        phrase("gd_stunned", "You are Stunned, so you have no Big move this turn.")
        if turn.stunned
        else phrase("gd_no_big_move", "You have no Big move left this turn.")
    )


def _why_no_play(state: State, turn: Turn, card: Card) -> Reason | None:
    if card.answers or any(step.do in COUNTERS for step in card.instants):
        return phrase("gd_keep_to_answer", "Keep this to answer someone else's card.")
    if turn.plays >= MAX_PLAYS:
        return phrase(
            "gd_too_many_plays", "Nobody can play more than {most} cards in a turn.", most=MAX_PLAYS
        )
    if not _aims(state, turn.seat, card):
        return (
            phrase("gd_no_piece", "Nobody has a piece that this could take.")
            if state.opponents(turn.seat)
            else phrase("gd_nobody_left", "Nobody is left.")
        )
    return why_wrong_species(state.players[turn.seat], card) or _why_no_big_move(turn, card)


def _why_no_strike(state: State, turn: Turn, number: int) -> Reason | None:
    if number in turn.struck:
        return phrase("gd_already_struck", "This has already struck this turn.")
    return (
        _why_no_big_move(turn, state.card(number))
        if state.opponents(turn.seat)
        else phrase("gd_nobody_left", "Nobody is left.")
    )


def why_no_response(state: State, seat: Seat, card: Card) -> Reason | None:
    if not card.response:
        return phrase("gd_responses_only", "Only a response can be played now.")
    play = state.stack[-1]
    answered = state.card(play.card)
    kinds = {"gear"} if play.how == "equip" else {answered.category}
    if play.how == "respond":
        kinds = {"response"}
    if card.answers and kinds.isdisjoint(card.answers):
        return phrase("gd_cannot_answer", "This cannot answer {card}.", card=answered.name)
    verbs = {step.do for step in card.instants}
    if "reflect" in verbs and (play.target != seat or not (answered.aimed or play.how == "strike")):
        return phrase("gd_not_aimed_at_you", "{card} is not aimed at you.", card=answered.name)
    if "soften" in verbs:
        hurts = {answered.whom(step) for step in answered.instants if step.do == "damage"} - {"self"}
        if play.how == "strike":
            hurts.add("target")
        if play.how == "equip" or not (hurts - {"target"} or (hurts and play.target == seat)):
            return phrase("gd_will_not_damage", "{card} will not damage you.", card=answered.name)
    return why_wrong_species(state.players[seat], card)


def why_not(state: State, seat: Seat, number: int, outfit: Outfit) -> Reason | None:
    """Why the seat cannot use a card in its hand, on the Ground or in its grip now; None if it can."""
    turn, card = state.turn, state.card(number)
    if turn is None or state.result or state.players[seat].out:
        return phrase("gd_not_in_play", "You are not in play.")
    if state.window:
        if seat not in state.window.waiting:
            return phrase("gd_wait_for_answers", "Wait for the others to answer.")
        return why_no_response(state, seat, card)
    if turn.seat != seat:
        return (
            phrase("gd_wait_to_answer", "Wait for a card to answer.")
            if card.response
            else phrase("gd_wait_for_turn", "Wait for your turn.")
        )
    if turn.search:
        return phrase("gd_search_first", "Finish your search first.")
    if turn.stage != "act":
        return (
            phrase("gd_draw_first", "Draw your cards first.")
            if turn.stage == "draw"
            else phrase("gd_discarding", "You have begun to discard, so pass.")
        )
    if not card.wearable:
        return _why_no_play(state, turn, card)
    if number in outfit.weapons():
        return _why_no_strike(state, turn, number)
    if not outfit.fits(card):
        return outfit.why_not(card)
    if turn.equips:
        return None
    return (
        phrase("gd_tangled", "You are Tangled, so you cannot equip this turn.")
        if turn.tangled
        else phrase("gd_no_equip", "You have no equip left this turn.")
    )
