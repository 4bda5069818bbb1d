"""A turn: one draw, one action, and perhaps a raid's extra."""

from random import Random

from masquerade_host.games.errors import IllegalAction
from masquerade_host.games.protocol import Seat
from masquerade_host.games.royal_family import effects, moves
from masquerade_host.games.royal_family.cards import ASSASSINS, BLACK, JOKER, PACK, RED, Card
from masquerade_host.games.royal_family.castles import beaten, royals_of
from masquerade_host.games.royal_family.flop import begin_round, turn_age
from masquerade_host.games.royal_family.moves import EXTRAS, PILES, Move
from masquerade_host.games.royal_family.state import MAX_ROUNDS, Action, Held, Options, Raid, State
from masquerade_host.games.royal_family.wire import GameEvent, Phase
from masquerade_host.language.messages import Reason, because, phrase


def start(options: Options, rng: Random) -> tuple[State, list[GameEvent]]:
    state = State(options=options, deck=rng.sample(PACK, len(PACK)))
    return state, begin_round(state, rng)


def phase(state: State) -> Phase:
    if state.reason:
        return "over"
    if state.raid:
        return "raid"
    if state.held is None:
        return "draw"
    return "sacrifice" if state.held.card in ASSASSINS and state.held.pile is None else "act"


def legal(state: State, seat: Seat) -> list[Move]:
    if state.reason or seat != state.mover:
        return []
    if state.raid:
        return [*moves.extras(state.castles, seat, state.raid.card, state.raid.castle), Move("withdraw")]
    if state.held is None:
        takes = [Move("take", pile=pile) for pile in PILES if state.piles[pile]]
        return [Move("draw"), *takes] if state.deck else takes
    if phase(state) == "sacrifice":
        return moves.sacrifices(state.castles, seat)
    return moves.uses(state.castles, seat, state.held.card) + [Move("field", pile=pile) for pile in PILES]


def why_not(state: State, move: Move) -> Reason:
    """The reason for refusing the mover something that is not `legal`."""
    if state.raid:
        return moves.why_no_extra(state.castles, state.mover, state.raid.card, state.raid.castle, move)
    if state.held is None:
        if move.type == "draw":
            return phrase(
                "royal_family_deck_empty",
                "The deck is empty until the next flop. Take a card from the field.",
            )
        if move.type == "take":
            return phrase("royal_family_pile_empty", "That pile is empty.")
        return phrase("royal_family_draw_first", "Draw a card first.")
    if phase(state) == "sacrifice":
        return phrase(
            "royal_family_must_sacrifice",
            "An assassin from the deck turns on whoever drew it. Choose one of your own royals.",
        )
    if move.type in ("draw", "take"):
        return phrase(
            "royal_family_already_drawn", "You have drawn your card. Use it, or put it on the field."
        )
    if move.type in EXTRAS:
        return phrase(
            "royal_family_not_raiding", "Killing, kidnapping and rescuing come at the end of a raid."
        )
    reason = moves.objection(state.castles, state.mover, state.held.card, move)
    assert reason
    return reason


def apply(state: State, seat: Seat, action: Action, rng: Random) -> list[GameEvent]:
    if state.reason:
        raise IllegalAction(because("royal_family_over", "The game is over."))
    if action.step != state.step:
        raise IllegalAction(
            because("royal_family_moved_on", "The game has moved on. Look at the table and choose again.")
        )
    if seat != state.mover:
        raise IllegalAction(because("royal_family_not_your_turn", "It is your opponent's turn."))
    move = Move(**action.model_dump(exclude={"step"}))
    if move not in legal(state, seat):
        raise IllegalAction(why_not(state, move))
    state.step += 1
    if state.raid:
        return _finish_raid(state, state.raid, move) + _end_turn(state, rng)
    if state.held is None:
        return _draw(state, move.pile, rng)
    card, state.held = state.held.card, None
    event = _use(state, card, move)
    return [event] if state.raid else [event, *_end_turn(state, rng)]


def resign(state: State, seat: Seat) -> list[GameEvent]:
    state.winners, state.reason = [1 - seat], "resigned"
    return [{"kind": "resigned", "seat": seat}]


def _draw(state: State, pile: int | None, rng: Random) -> list[GameEvent]:
    seat = state.mover
    card = (state.deck if pile is None else state.piles[pile]).pop()
    drew: GameEvent = {"kind": "drew", "seat": seat, "card": card, "pile": pile}
    if card == JOKER:
        return [drew, turn_age(state)]
    if card in ASSASSINS and pile is None and not royals_of(state.castles, seat):
        state.discard.append(card)
        return [
            drew,
            {"kind": "sacrifice", "seat": seat, "card": card, "victim": None},
            *_end_turn(state, rng),
        ]
    state.held = Held(card=card, pile=pile)
    return [drew]


def _use(state: State, card: Card, move: Move) -> GameEvent:
    seat = state.mover
    if move.pile is not None:
        pile = state.piles[move.pile]
        covered = pile[-1] if pile else None
        pile.append(card)
        return {"kind": "field", "seat": seat, "card": card, "pile": move.pile, "covered": covered}
    event = _settle(state, effects.use(state.castles, seat, card, move))
    if event["kind"] == "raid":
        state.damage_dealt[seat] += event["damage"]
        if moves.extras(state.castles, seat, card, event["castle"]):
            state.raid = Raid(card=card, castle=event["castle"])
    return event


def _finish_raid(state: State, raid: Raid, move: Move) -> list[GameEvent]:
    state.raid = None
    if move.type == "withdraw":
        return []
    event = _settle(state, effects.add_extra(state.castles, state.mover, raid.castle, move))
    if event["kind"] == "kidnap" and event["released"] and event["pile"] is not None:
        state.piles[event["pile"]].append(event["released"])
    return [event]


def _settle(state: State, effect: effects.Effect) -> GameEvent:
    state.castles = effect.castles
    state.discard += effect.discarded
    state.removed += effect.removed
    return effect.event


def _end_turn(state: State, rng: Random) -> list[GameEvent]:
    quick, dealt = state.options.quick, state.damage_dealt
    if beaten(state.castles, 1 - state.mover, quick):
        state.winners, state.reason = [state.mover], "first_castle" if quick else "conquest"
    elif state.turn < 2:
        state.turn += 1
    elif state.round < MAX_ROUNDS:
        return begin_round(state, rng)
    else:
        state.winners = [seat for seat in (BLACK, RED) if dealt[seat] > dealt[1 - seat]]
        state.reason = "round_limit"
    return []
