"""Outcomes by agreement. Play goes on while a proposal waits."""

from masquerade_host.games.errors import IllegalAction, Malformed
from masquerade_host.games.get_decked.actions import Propose, Vote
from masquerade_host.games.get_decked.effects import Update, change_life, draw, put_on, take_off
from masquerade_host.games.get_decked.flow import finish
from masquerade_host.games.get_decked.state import Ending, Proposal, State
from masquerade_host.games.get_decked.wardrobe import Outfit
from masquerade_host.games.protocol import Seat
from masquerade_host.language.messages import Reason, because


def propose(update: Update, by: Seat, action: Propose) -> None:
    state = update.state
    if state.turn is None or state.players[by].resigned:
        raise IllegalAction(
            because("gd_cannot_propose", "Only someone in a game under way can propose something.")
        )
    if state.proposal:
        raise IllegalAction(because("gd_proposal_waiting", "Another proposal is waiting for its answer."))
    if action.change == "life" and not action.amount:
        raise Malformed(because("gd_propose_life", "Say how much life is gained or lost."))
    if action.change == "deal" and not (action.to in ("equipment", "combat") and 1 <= action.amount <= 5):
        raise Malformed(
            because(
                "gd_propose_deal",
                "Say how many cards are drawn, from 1 to 5, and whether equipment or combat.",
            )
        )
    if action.change == "move" and (action.card is None or action.to in (None, "equipment", "combat")):
        raise Malformed(
            because("gd_propose_move", "Say which card moves, and whether to ground, discard, hand or worn.")
        )
    proposal = Proposal(
        by=by,
        change=action.change,
        seat=by if action.seat is None else action.seat,
        amount=action.amount,
        card=action.card if action.change == "move" else None,
        to=action.to,
        waiting=[seat for seat in state.standing() if seat != by],
        secret=action.change == "move" and action.card in state.players[by].hand and not action.show,
    )
    if reason := _why_impossible(state, proposal):
        raise IllegalAction(reason)
    state.proposal = proposal
    state.proposals += 1
    update.events.append({"kind": "proposed", "seat": by})


def vote(update: Update, seat: Seat, action: Vote) -> None:
    state = update.state
    proposal = state.proposal
    if proposal is None or action.proposal != state.proposals:
        raise IllegalAction(because("gd_proposal_closed", "That proposal is no longer open."))
    if state.players[seat].out and seat not in (proposal.by, *proposal.waiting):
        raise IllegalAction(
            because("gd_vote_when_out", "Only the players who are still in answer a proposal.")
        )
    if action.type == "decline":
        state.proposal = None
        update.events.append({"kind": "declined", "seat": seat})
    elif seat in proposal.waiting:
        proposal.waiting.remove(seat)
    else:
        raise IllegalAction(because("gd_already_voted", "You have already answered."))


def lapse(update: Update) -> None:
    """Drop the open proposal, if there is one: the game that it was made for has changed."""
    if proposal := update.state.proposal:
        update.state.proposal = None
        update.events.append({"kind": "lapsed", "seat": proposal.by})


def excuse_the_fallen(update: Update) -> bool:
    """Stop waiting for players who have gone out, and say whether there were any."""
    state = update.state
    proposal = state.proposal
    if proposal is None or not any(state.players[seat].out for seat in proposal.waiting):
        return False
    proposal.waiting = [seat for seat in proposal.waiting if not state.players[seat].out]
    # Or the proposer could pass anything by knocking out whoever was to answer.
    if not state.opponents(proposal.by):
        lapse(update)
    return True


def enact_if_agreed(update: Update) -> None:
    state = update.state
    proposal = state.proposal
    if proposal is None or proposal.waiting:
        return
    if _why_impossible(state, proposal):
        lapse(update)
        return
    state.proposal = state.to_carry_out = None
    update.events.append({"kind": "agreed", "seat": proposal.by})
    if proposal.change == "draw":
        finish(update, Ending(winners=[], reason="agreed"))
    elif proposal.change == "life":
        change_life(update, proposal.seat, proposal.amount, "agreement")
    elif proposal.change == "deal":
        count = draw(state.players[proposal.seat], proposal.to or "", proposal.amount)
        update.events.append({"kind": "drew", "seat": proposal.seat, "count": count})
    elif proposal.card is not None:
        _move(update, proposal, proposal.card)


def _piles(state: State, by: Seat) -> list[list[int]]:
    """The piles that the proposer can see into."""
    return [state.ground, state.players[by].hand, *(player.discard for player in state.players)]


def _why_impossible(state: State, proposal: Proposal) -> Reason | None:
    concerns_a_player = proposal.change in ("life", "deal") or proposal.to in ("hand", "worn")
    if proposal.seat not in (state.standing() if concerns_a_player else range(len(state.players))):
        return because("gd_player_not_in", "That player is not in the game.")
    if proposal.card is None:
        return None
    worn = [piece.card for player in state.players for piece in player.worn]
    if not any(proposal.card in pile for pile in (worn, *_piles(state, proposal.by))):
        return because(
            "gd_card_out_of_reach",
            "You can move only a card that is worn, discarded, on the Ground or in your own hand.",
        )
    card, player = state.card(proposal.card), state.players[proposal.seat]
    if proposal.to == "ground" and not card.wearable:
        return because("gd_not_for_the_ground", "Only gear and weapons can lie on the Ground.")
    rest = [piece for piece in player.worn if piece.card != proposal.card]
    if proposal.to == "worn" and not Outfit(state, player, rest).fits(card):
        return because("gd_player_has_no_place", "That player has nowhere to put {card}.", card=card.name)
    return None


def _move(update: Update, proposal: Proposal, number: int) -> None:
    state = update.state
    for pile in _piles(state, proposal.by):
        if number in pile:
            pile.remove(number)
    for player in state.players:
        take_off(player, number)
    if proposal.to == "worn":
        outfit = update.outfit(proposal.seat)
        fit = outfit.filling(number) or outfit.fits(state.card(number))[0]
        put_on(update, proposal.seat, number, fit, quietly=True)
        return
    if proposal.to == "discard":
        state.throw_away(number)
    else:
        (state.ground if proposal.to == "ground" else state.players[proposal.seat].hand).append(number)
    name = None if proposal.secret and proposal.to == "hand" else state.copies[number]
    update.events.append({"kind": "moved", "seat": proposal.seat, "card": name, "to": proposal.to})
