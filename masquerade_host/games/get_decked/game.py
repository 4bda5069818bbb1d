"""Get Decked as a `TableGame`."""

from random import Random
from typing import Self, get_args

from pydantic import TypeAdapter

from masquerade_host.games.errors import IllegalAction, Malformed, NotYours
from masquerade_host.games.get_decked import agreement, view
from masquerade_host.games.get_decked.actions import (
    MAX_LIFE_CHANGE,
    Action,
    Bring,
    Chaos,
    Choose,
    Move,
    Options,
    Propose,
    Vote,
)
from masquerade_host.games.get_decked.bot import Bot
from masquerade_host.games.get_decked.dealing import deal_if_ready, lay_table, sit_down
from masquerade_host.games.get_decked.decks import DEFAULT_THEME, MAX_NAME_LETTERS
from masquerade_host.games.get_decked.effects import Update
from masquerade_host.games.get_decked.flow import chaos_left, go_out, settle, turn_up_chaos
from masquerade_host.games.get_decked.home_made import NoPacks
from masquerade_host.games.get_decked.legal import choices, moves, to_move
from masquerade_host.games.get_decked.migration import from_version_1
from masquerade_host.games.get_decked.safe_yaml import MAX_BYTES
from masquerade_host.games.get_decked.species import SpeciesId
from masquerade_host.games.get_decked.state import Player, State
from masquerade_host.games.get_decked.turns import check_move, make_move
from masquerade_host.games.get_decked.wire import (
    BotView,
    Constants,
    GameEvent,
    Offer,
    Private,
    Public,
    Result,
)
from masquerade_host.games.protocol import Actor, Clock, Json, Library, Seat, Seating, Skill, TableGame
from masquerade_host.language.messages import because, label, phrase
from masquerade_host.language.translator import english
from masquerade_host.language.wire import coded

# The events that are worth a line of the log when many turns pass at once.
HIGHLIGHTS = ("worn", "over")
# Bounds the time that one action can take. Pressing the button again carries on.
MAX_MOVES_PLAYED_OUT = 600
UNLEASH = phrase("gd_unleash_chaos", "Unleash chaos")


class GetDecked(TableGame[State, Options, Action, Offer, Public, Private, GameEvent, Result]):
    id = "get-decked"
    # Translators: the name of a card game, a pun on getting dressed up and getting knocked down.
    title = label("Get Decked")
    seat_counts = range(2, 5)
    state_type = State
    options_type = Options
    action_type: TypeAdapter[Action] = TypeAdapter(Action)
    has_secrets = True
    state_version = 2
    constants = Constants(
        species=list(get_args(SpeciesId)),
        default_theme=DEFAULT_THEME,
        max_pack_bytes=MAX_BYTES,
        max_name_letters=MAX_NAME_LETTERS,
        max_life_change=MAX_LIFE_CHANGE,
        can_be_drawn=True,
    )

    def __init__(self, library: Library) -> None:
        self._library = library

    def with_library(self, library: Library) -> Self:
        return type(self)(library)

    def migrate(self, saved: Json, version: int) -> Json:
        return from_version_1(saved) if version == 1 else super().migrate(saved, version)

    def check_setup(self, seat_count: int, options: Options) -> None:
        super().check_setup(seat_count, options)
        if options.decks and len(options.decks) != seat_count:
            raise Malformed(
                because(
                    "gd_decks_a_seat",
                    "Decks: give one for each of the {seats} seats, not {given}.",
                    seats=seat_count,
                    given=len(options.decks),
                )
            )

    def setup(self, seating: Seating, options: Options, rng: Random) -> tuple[State, list[GameEvent]]:
        state = State(pace=options.pace, players=[Player() for _ in seating.players])
        update = Update(state, 0, rng, [])
        lay_table(update, self._library, chaos=options.chaos)
        for seat, (species, _, theme) in enumerate(entry.partition("/") for entry in options.decks):
            choice = {"type": "choose", "species": species, "theme": theme or DEFAULT_THEME}
            sit_down(update, seat, Choose.model_validate(choice), self._library)
        return state, self._carry_on(update)

    def actions(self, state: State, actor: Actor) -> list[Offer]:
        if not isinstance(actor, int):
            if actor == "passer-by" and chaos_left(state) and state.scanned_round < state.round:
                return [
                    {
                        "type": "chaos",
                        "round": state.round,
                        "label": english(UNLEASH),
                        "label_coded": coded(UNLEASH),
                    }
                ]
            return []
        found: list[Offer] = []
        if state.proposal and actor in state.proposal.waiting:
            found.append({"type": "accept", "proposal": state.proposals})
        if actor in to_move(state):
            found += moves(state, actor) if state.turn else choices(state)
        return found

    def apply(self, state: State, actor: Actor, action: Action, now: int, rng: Random) -> list[GameEvent]:
        update = Update(state, now, rng, [])
        if state.result:
            raise IllegalAction(because("gd_over", "The game is over."))
        if isinstance(action, Chaos):
            self._scan(update, actor, action)
        elif not isinstance(actor, int):
            raise NotYours(because("gd_players_only", "Only a player can do that."))
        elif isinstance(action, Choose | Bring):
            sit_down(update, actor, action, self._library)
        elif isinstance(action, Propose):
            agreement.propose(update, actor, action)
        elif isinstance(action, Vote):
            agreement.vote(update, actor, action)
        else:
            check_move(state, actor, action)
            if action.type == "play_out":
                self._play_out(update, actor)
            else:
                make_move(update, actor, action)
        return self._carry_on(update)

    def _carry_on(self, update: Update) -> list[GameEvent]:
        deal_if_ready(update)
        agreement.enact_if_agreed(update)
        settle(update)
        if agreement.excuse_the_fallen(update):
            return self._carry_on(update)
        return update.events

    def _scan(self, update: Update, actor: Actor, action: Chaos) -> None:
        state = update.state
        if actor != "passer-by":
            raise NotYours(because("gd_scan_the_code", "Scan the table's chaos code to do that."))
        if not chaos_left(state):
            raise IllegalAction(because("gd_no_chaos", "There is no chaos to be had at this table now."))
        if action.round != state.round or state.scanned_round == state.round:
            raise IllegalAction(because("gd_chaos_used", "That round has had its chaos. Try the next one."))
        state.scanned_round = state.round
        turn_up_chaos(update, scanned=True)

    def _play_out(self, update: Update, seat: Seat) -> None:
        state = update.state
        for _ in range(MAX_MOVES_PLAYED_OUT):
            if state.result:
                break
            offered = [move for move in moves(state, seat) if move["type"] != "play_out"]
            public, private = self.public_view(state), self.private_view(state, seat)
            chosen = Bot(BotView(seat=seat, public=public, private=private, actions=offered)).choose(
                update.rng
            )
            move = self.action_type.validate_python(chosen)
            assert isinstance(move, Move)
            make_move(update, seat, move)
            settle(update)
        update.events[:] = [event for event in update.events if event["kind"] in HIGHLIGHTS]

    def resign(self, state: State, seat: Seat, now: int, rng: Random) -> list[GameEvent]:
        update, player = Update(state, now, rng, []), state.players[seat]
        player.resigned = True
        if not player.out or (state.proposal and state.proposal.by == seat):
            agreement.lapse(update)
        if not player.out:
            go_out(update, seat)
        return self._carry_on(update)

    def deadline(self, state: State) -> int | None:
        return state.window.until if state.window else None

    def expire(self, state: State, now: int, rng: Random) -> list[GameEvent]:
        if state.window:
            state.window.waiting = []
        return self._carry_on(Update(state, now, rng, []))

    def clock(self, state: State) -> Clock | None:
        window = state.window
        if window is None or window.until is None:
            return None
        return Clock(left_ms=window.until - window.opened, since=window.opened)

    def public_view(self, state: State) -> Public:
        return view.public_view(state)

    def private_view(self, state: State, seat: Seat) -> Private:
        return view.private_view(state, seat)

    def result(self, state: State) -> Result | None:
        ending = state.result
        return {"winners": list(ending.winners), "reason": ending.reason} if ending else None

    def waiting_on(self, state: State, seat_count: int) -> list[Seat]:
        return list(dict.fromkeys([*(state.proposal.waiting if state.proposal else ()), *to_move(state)]))

    def bot(self, view: BotView, level: Skill, rng: Random) -> Offer | None:
        actions = view["actions"]
        if level == "easy" and view["public"]["phase"] == "playing":
            # It overlooks about half of its cards.
            seen = [
                a for a in actions if a["type"] not in ("play", "strike", "respond") or rng.random() < 0.5
            ]
            view = {**view, "actions": seen}
        return Bot(view).choose(rng)

    def bot_pause_ms(self, state: State, seat: Seat) -> int:
        # Three bots must all be able to answer within one pause, whatever they hold.
        return 600 if state.window or state.turn is None or state.turn.stage != "act" else 1100

    def turns(self, state: State) -> int:
        return state.turns

    def welcomes_passers_by(self, options: Options) -> bool:
        return options.chaos


GAME = GetDecked(NoPacks())
