"""Set a position up by naming holes, as the map in docs/games/marbles.md does."""

from random import Random

from masquerade_host.games.marbles.board import HOME, SPOT_AT
from masquerade_host.games.marbles.cards import rank_of
from masquerade_host.games.marbles.game import GAME
from masquerade_host.games.marbles.moves import offers_a_choice
from masquerade_host.games.protocol import Seating


def hole(short):
    """12 is a track hole, "L2" a lane hole and "*" the bull's eye."""
    if isinstance(short, int):
        return f"track-{short}"
    return {"*": "bullseye", "home": "home"}.get(short) or f"lane-{short[1]}"


def short(name):
    kind, _, number = name.partition("-")
    return int(number) if kind == "track" else {"lane": f"L{number}", "bullseye": "*", "home": "home"}[kind]


def stack(deck, ranks):
    """Put these ranks next in the deck, in order."""
    for index, rank in enumerate(ranks, deck.drawn):
        found = next(n for n in range(index, len(deck.cards)) if rank_of(deck.cards[n]) == rank)
        deck.cards[index], deck.cards[found] = deck.cards[found], deck.cards[index]


def arrange(state, cards, marbles, ready=()):
    """Seat 0 has drawn the first of `cards`. `marbles` lists each seat's holes; the rest are at home."""
    state.spots = [HOME] * len(state.spots)
    for seat, holes in enumerate(marbles):
        for number, name in enumerate(holes):
            state.spots[seat * 4 + number] = SPOT_AT[state.sides[seat]][hole(name)]
    state.ready, state.turn = list(ready), 0
    for deck in state.decks:
        deck.drawn = 0
    stack(state.decks[0], cards.split())
    state.decks[0].drawn = 1
    state.due = None if offers_a_choice(state.position(), 0, rank_of(state.card())) else 0


class Table:
    def __init__(self, cards, *marbles, ready=(), seats=4, **options):
        self.rng = Random(1)
        self.state, _ = GAME.setup(Seating("abcd"[:seats]), GAME.parse_options(options), self.rng)
        arrange(self.state, cards, marbles, ready)

    @property
    def turn(self):
        return GAME.public_view(self.state)["turn"]

    def holes(self, seat):
        marbles = GAME.public_view(self.state)["marbles"]
        return [short(m["hole"]) for m in marbles if m["seat"] == seat and m["hole"] != "home"]

    def ready(self):
        return {short(m["hole"]) for m in GAME.public_view(self.state)["marbles"] if m["ready"]}

    def _where(self, marble):
        return short(GAME.public_view(self.state)["marbles"][marble]["hole"])

    def _name(self, action):
        if action["type"] == "swap":
            return f"{self._where(action['marble'])}x{self._where(action['other'])}"
        return " ".join(f"{self._where(part['marble'])}>{short(part['to'])}" for part in action["parts"])

    def moves(self):
        """Every legal move: "3>8", a split "3>5 20>25", or a swap "3x20"."""
        chosen = GAME.actions(self.state, self.state.turn)
        forced = [{"type": "move", "parts": [route]} for route in self.turn["routes"]]
        return {self._name(action) for action in chosen or forced}

    def stuck(self):
        return {self._where(entry["marble"]): entry["reason"] for entry in self.turn["stuck"]}

    def play(self, name):
        seat = self.state.turn
        action = next(a for a in GAME.actions(self.state, seat) if self._name(a) == name)
        return GAME.apply(self.state, seat, GAME.parse_action(action), 0, self.rng)

    def wait(self):
        """Let a forced move or a dead card play itself."""
        assert not GAME.actions(self.state, self.state.turn)
        return GAME.expire(self.state, GAME.deadline(self.state), self.rng)

    def come_round(self):
        """Let the others, whose marbles must all be at home, lose a card each."""
        while self.state.turn != 0:
            deck = self.state.decks[self.state.turn]
            deck.drawn -= 1
            stack(deck, ["9"])
            deck.drawn += 1
            GAME.expire(self.state, 0, self.rng)
