"""The course of a game: the cut, drawing, playing a card, passing the turn and winning."""

from random import Random

from masquerade_host.games.marbles.board import HOLE_AT, HOME, SIDES, START
from masquerade_host.games.marbles.cards import DECK, PLAYS_AGAIN, RANKS, card_view, rank_of
from masquerade_host.games.marbles.moves import (
    MARBLES_EACH,
    Marble,
    Move,
    Position,
    after,
    after_part,
    marbles_of,
    offers_a_choice,
    owner,
)
from masquerade_host.games.marbles.state import Deck, Options, State
from masquerade_host.games.marbles.wire import GameEvent, Hole, Moved, SeatCard
from masquerade_host.games.protocol import Seat

# At pace 1. A card waits for the screens to show the move before it, and then to be read.
CUT_MS = 3000
STEP_MS = 150
KILL_MS = 700
SWAP_MS = 700
READ_MS = 1300


def begin(seat_count: int, options: Options, rng: Random) -> tuple[State, list[GameEvent]]:
    # With three, the empty side favours one neighbour, so chance decides who sits there.
    sides = {2: [0, 2], 4: [0, 1, 2, 3]}.get(seat_count) or rng.sample(range(SIDES), seat_count)
    decks = [Deck(cards=rng.sample(DECK, len(DECK))) for _ in sides]
    spots = [START if options.quick else HOME, HOME, HOME, HOME] * seat_count
    first, events = _cut(seat_count, rng)
    state = State(options=options, sides=sides, decks=decks, spots=spots, turn=first, showing_ms=CUT_MS)
    return state, events + _draw(state, 0, rng)


def _cut(seat_count: int, rng: Random) -> tuple[Seat, list[GameEvent]]:
    cutting = list(range(seat_count))
    events: list[GameEvent] = []
    while len(cutting) > 1:
        cards = {seat: rng.choice(DECK) for seat in cutting}
        best = max((rank_of(card) for card in cards.values()), key=RANKS.index)
        cutting = [seat for seat, card in cards.items() if rank_of(card) == best]
        shown = [SeatCard(seat=seat, card=card_view(card)) for seat, card in cards.items()]
        events.append({"kind": "cut", "cards": shown, "highest": cutting})
    return cutting[0], events


def _draw(state: State, now: int, rng: Random) -> list[GameEvent]:
    deck = state.decks[state.turn]
    events: list[GameEvent] = []
    if deck.drawn == len(deck.cards):
        rng.shuffle(deck.cards)
        deck.drawn = 0
        events.append({"kind": "shuffle", "seat": state.turn})
    deck.drawn += 1
    state.draw += 1
    _set_due(state, now)
    return events


def _set_due(state: State, now: int) -> None:
    chooses = offers_a_choice(state.position(), state.turn, rank_of(state.card()))
    state.due = None if chooses else now + round((state.showing_ms + READ_MS) * state.options.pace)


def _pass_turn(state: State) -> None:
    playing = [seat for seat in range(len(state.sides)) if seat not in state.resigned]
    here = state.sides[state.turn]
    state.turn = min(playing, key=lambda seat: (state.sides[seat] - here - 1) % SIDES)
    state.turns += 1


def hole_of(position: Position, marble: Marble) -> Hole:
    return HOLE_AT[position.sides[owner(marble)]][position.spots[marble]]


def _describe(state: State, position: Position, move: Move) -> tuple[list[GameEvent], int]:
    """The move's events, and how long they take to show."""
    played = SeatCard(seat=state.turn, card=card_view(state.card()))
    if move.swap:
        holes = [hole_of(position, marble) for marble in move.swap]
        return [{"kind": "swap", **played, "marbles": list(move.swap), "from": holes}], SWAP_MS
    if not move.parts:
        return [{"kind": "no_move", **played}], 0
    events: list[GameEvent] = []
    showing_ms = 0
    for part in move.parts:
        path = [HOLE_AT[position.sides[owner(part.marble)]][spot] for spot in part.path]
        moved: Moved = {
            "kind": "move",
            **played,
            "marble": part.marble,
            "steps": part.steps,
            "from": hole_of(position, part.marble),
            "path": path,
            "split": len(move.parts) > 1,
        }
        events.append(moved)
        showing_ms += STEP_MS * len(path)
        victim = position.stranger_on(part.path[-1], owner(part.marble))
        if victim is not None:
            events.append({"kind": "kill", "seat": state.turn, "marble": victim, "from": path[-1]})
            showing_ms += KILL_MS
        position = after_part(position, part)
    return events, showing_ms


def play(state: State, move: Move, now: int, rng: Random) -> list[GameEvent]:
    """Spend the face-up card on a legal move, and draw the next."""
    before, seat = state.position(), state.turn
    events, state.showing_ms = _describe(state, before, move)
    position = after(before, seat, move)
    state.take(position)
    team = position.team(seat)
    if sum(position.in_lane(member) for member in team) >= state.goal():
        state.winners, state.due = team, None
        return events
    for member in team:
        if position.in_lane(member) == MARBLES_EACH > before.in_lane(member):
            events.append({"kind": "finished", "seat": member})
    if rank_of(state.card()) not in PLAYS_AGAIN:
        _pass_turn(state)
    return events + _draw(state, now, rng)


def withdraw(state: State, seat: Seat, now: int, rng: Random) -> list[GameEvent]:
    """The seat's marbles go home and the rest play on. A team cannot win without them, so it loses."""
    position = state.position()
    state.take(position.placed(dict.fromkeys(marbles_of(seat), HOME)))
    state.resigned.append(seat)
    events: list[GameEvent] = [{"kind": "withdrawn", "seat": seat}]
    beaten = {member for gone in state.resigned for member in position.team(gone)}
    left = [other for other in range(len(state.sides)) if other not in beaten]
    if left == position.team(left[0]):
        state.winners, state.due = left, None
    elif seat == state.turn:
        _pass_turn(state)
        events += _draw(state, now, rng)
    else:
        # The card in hand may have gained or lost a choice.
        _set_due(state, now)
    return events
