"""What every registered game must do, for each of its option sets and seat counts.

A game takes part through tests/games/<package>/probe.py, which defines:

    SETUPS                         a list of (seat count, options)
    check_conserved(state)         asserts that no card or marble was made or lost
    scramble(state, viewer, rng)   rearranges in place all that the viewer (a seat, or None) cannot know
    choose(state, rng)             optional: the next (actor, action), or None to let time pass
"""

import json
from importlib import import_module
from random import Random
from typing import get_args, get_type_hints

import pytest

from masquerade_host.games.errors import IllegalAction, Malformed, NotYours
from masquerade_host.games.protocol import LEVELS, Seating, TableGame
from masquerade_host.games.registry import PACKAGES, game_named
from masquerade_host.games.simulation import bot_at, seat_view
from masquerade_host.party.rounds.wire import RoundAdditions
from masquerade_host.party.tables.wire import LoggedEvent, SharedDeviceOffer, TablePublic, TableVerb
from static.wire_schema import wire_types
from tests.support.wire import check_shape

MAX_STEPS = 30_000


def probe_of(game_id):
    return import_module(f"tests.games.{PACKAGES[game_id]}.probe")


def setups(game_ids):
    return [
        pytest.param(game_id, seats, options, id=f"{game_id}-{seats}-{options}")
        for game_id in game_ids
        for seats, options in probe_of(game_id).SETUPS
    ]


EVERY_GAME = pytest.mark.parametrize(("game_id", "seats", "options"), setups(PACKAGES))
TABLE_GAMES = pytest.mark.parametrize(
    ("game_id", "seats", "options"), setups(g for g in PACKAGES if isinstance(game_named(g), TableGame))
)


class Walk:
    """One game of random moves, a step at a time."""

    def __init__(self, game_id, seats, options, seed):
        self.game, self.probe, self.seats = game_named(game_id), probe_of(game_id), seats
        self.rng, self.now, self.events, self.moves = Random(seed), 0, [], []
        parsed = self.game.parse_options(options)
        self.game.check_setup(seats, parsed)
        self.state, self.events = self.game.setup(Seating([f"p{n}" for n in range(seats)]), parsed, self.rng)

    def choose(self):
        if hasattr(self.probe, "choose"):
            return self.probe.choose(self.state, self.rng)
        waiting = self.game.waiting_on(self.state, self.seats)
        if not waiting or (self.game.deadline(self.state) is not None and self.rng.random() < 0.3):
            return None
        seat = self.rng.choice(waiting)
        return seat, self.rng.choice(self.game.actions(self.state, seat))

    def step(self):
        deadline = self.game.deadline(self.state)
        move = None if deadline is not None and deadline <= self.now else self.choose()
        if move:
            self.events = self.apply(self.state, *move)
            self.moves.append(move)
        else:
            assert deadline is not None, "a dead end: nobody can act and nothing is due"
            self.now = max(self.now, deadline)
            self.events = self.game.expire(self.state, deadline, self.rng)

    def apply(self, state, actor, action):
        return self.game.apply(state, actor, self.game.parse_action(action), self.now, self.rng)

    def steps(self):
        for number in range(MAX_STEPS):
            yield number
            if self.game.result(self.state) is not None:
                return
            self.step()
        pytest.fail("the game did not end")

    def samples(self):
        """Every early step, then fewer and fewer, so that long games stay quick."""
        return (number for number in self.steps() if number % (1 + number // 25) == 0)

    def copy(self):
        return self.game.state_type.model_validate_json(self.state.model_dump_json())

    def seen_by(self, state, viewer):
        game = self.game
        seen = [game.public_view(state), game.result(state), game.clock(state)]
        if isinstance(game, TableGame):
            seen.append(game.waiting_on(state, self.seats))
        if viewer is None:
            return seen
        return [*seen, game.private_view(state, viewer), game.actions(state, viewer)]


@EVERY_GAME
def test_games_end_with_no_dead_end_and_nothing_made_or_lost(game_id, seats, options):
    for seed in range(2):
        walk = Walk(game_id, seats, options, seed)
        for _ in walk.steps():
            walk.probe.check_conserved(walk.state)
            assert all("kind" in event for event in walk.events)
        assert walk.game.result(walk.state)["reason"]


@EVERY_GAME
def test_saving_and_loading_change_nothing(game_id, seats, options):
    walk = Walk(game_id, seats, options, 2)
    for number in walk.samples():
        loaded = walk.copy()
        assert loaded == walk.state
        assert walk.seen_by(loaded, number % seats) == walk.seen_by(walk.state, number % seats)


@EVERY_GAME
def test_views_and_events_are_plain_json_that_later_play_does_not_alter(game_id, seats, options):
    walk = Walk(game_id, seats, options, 3)
    held, text = [], "[]"
    for number in walk.samples():
        assert held == json.loads(text)
        public, _, _, *rest = walk.seen_by(walk.state, number % seats)
        held = [public, rest, walk.events]
        text = json.dumps(held)


@EVERY_GAME
def test_views_offers_events_and_results_have_their_declared_types(game_id, seats, options):
    walk, types = Walk(game_id, seats, options, 9), wire_types(game_named(game_id))
    for number in walk.steps():
        for event in walk.events:
            check_shape(types["event"], event)
        check_shape(types["result"] | None, walk.game.result(walk.state))
        if number % (1 + number // 25) == 0:
            check_shape(types["public"], walk.game.public_view(walk.state))
            check_shape(types["private"], walk.game.private_view(walk.state, number % seats))
            for actor in (number % seats, "host", "passer-by"):
                for offer in walk.game.actions(walk.state, actor):
                    check_shape(types["offer"], offer)


def fields_of(wire_type, field=None):
    """The names of the fields of a type or a union's members, or else one field's Literal values."""
    members = get_args(wire_type.__origin__ if hasattr(wire_type, "__metadata__") else wire_type) or [
        wire_type
    ]
    hints = [get_type_hints(member) for member in members]
    return {name for hint in hints for name in (get_args(hint[field]) if field else hint)}


@pytest.mark.parametrize("game_id", PACKAGES)
def test_a_game_uses_no_name_that_its_table_adds(game_id):
    game = game_named(game_id)
    types = wire_types(game)
    is_table_game = isinstance(game, TableGame)
    assert fields_of(types["public"]) & fields_of(TablePublic if is_table_game else RoundAdditions) == set()
    if is_table_game:
        assert fields_of(types["event"]) & fields_of(LoggedEvent) == {"kind"}
        assert fields_of(types["action"]) & {*fields_of(SharedDeviceOffer), "request_id"} == {"type"}
        assert fields_of(types["action"], "type") & set(get_args(TableVerb)) == set()


@EVERY_GAME
def test_a_refused_action_changes_nothing(game_id, seats, options):
    walk, refused = Walk(game_id, seats, options, 4), 0
    for number in walk.samples():
        for _, action in walk.moves[-3:]:
            state = walk.copy()
            try:
                walk.apply(state, number % seats, action)
            except (IllegalAction, NotYours) as refusal:
                refused += 1
                assert refusal.message
                assert state == walk.state
    assert refused


@EVERY_GAME
def test_a_view_does_not_change_when_the_secrets_from_it_are_scrambled(game_id, seats, options):
    walk, scrambled = Walk(game_id, seats, options, 5), 0
    for number in walk.samples():
        for viewer in (None, number % seats):
            state = walk.copy()
            walk.probe.scramble(state, viewer, Random(number))
            scrambled += state != walk.state
            assert walk.seen_by(state, viewer) == walk.seen_by(walk.state, viewer)
    assert scrambled


@EVERY_GAME
def test_nonsense_is_malformed(game_id, seats, options):
    game = game_named(game_id)
    with pytest.raises(Malformed):
        game.parse_action({"type": "dance"})
    with pytest.raises(Malformed):
        game.parse_options({**options, "dance": True})
    with pytest.raises(Malformed):
        game.check_setup(1, game.parse_options(options))


@TABLE_GAMES
def test_an_action_sent_twice_is_stale_the_second_time(game_id, seats, options):
    walk = Walk(game_id, seats, options, 6)
    for _ in walk.samples():
        for move in walk.moves[-2:]:
            with pytest.raises(IllegalAction):
                walk.apply(walk.copy(), *move)
    assert walk.moves
    assert not any(walk.game.actions(walk.state, seat) for seat in range(seats))
    assert walk.game.deadline(walk.state) is None


@TABLE_GAMES
def test_every_bot_picks_a_listed_action_from_its_view_alone(game_id, seats, options):
    walk = Walk(game_id, seats, options, 7)
    for number in walk.samples():
        for seat in walk.game.waiting_on(walk.state, seats)[:1]:
            view = json.loads(json.dumps(seat_view(walk.game, walk.state, seat)))
            action = bot_at(walk.game, LEVELS[number % len(LEVELS)])(view, Random(number))
            assert action in view["actions"] or (
                action is None and walk.game.deadline(walk.state) is not None
            )


@TABLE_GAMES
def test_whoever_resigns_does_not_win_and_the_game_still_ends(game_id, seats, options):
    for resign_at in (0, 9):
        walk = Walk(game_id, seats, options, 8)
        for number in walk.steps():
            if number == resign_at:
                walk.game.resign(walk.state, 0, walk.now, walk.rng)
                walk.probe.check_conserved(walk.state)
        assert 0 not in walk.game.result(walk.state)["winners"]
