"""Easy plays any usable card, Normal takes the best gain in sight, and Hard looks to the round's end."""

from random import Random

from masquerade_host.games.protocol import Skill
from masquerade_host.games.royal_family.castles import Castles, at
from masquerade_host.games.royal_family.evaluation import after_extra, after_use, gain, lead
from masquerade_host.games.royal_family.moves import Move
from masquerade_host.games.royal_family.search import Piles, Search, with_pile
from masquerade_host.games.royal_family.view import castles_in
from masquerade_host.games.royal_family.wire import BotView, Offer

# What Normal expects of the deck.
DECK_GAIN = 2.0


def choose(view: BotView, level: Skill, rng: Random) -> Offer | None:
    actions = view["actions"]
    if not actions:
        return None
    if level == "easy":
        return rng.choice(_usable(view) or actions)
    judge = Hard(view) if level == "hard" else Normal(view)
    # Shuffled, so that equal moves do not fall into a pattern.
    return max(rng.sample(actions, len(actions)), key=judge.worth)


def _usable(view: BotView) -> list[Offer]:
    actions, offers = view["actions"], view["private"]["offers"]
    if view["public"]["phase"] == "draw":
        takes = [action for action in actions if action["type"] == "take" and offers[action["pile"]]]
        return takes or [action for action in actions if action["type"] == "draw"]
    return [action for action in actions if action["type"] not in ("field", "withdraw")]


class Normal:
    def __init__(self, view: BotView) -> None:
        self.seat, self.public = view["seat"], view["public"]
        self.quick = self.public["quick"]
        self.castles = castles_in(self.public)
        self.piles: Piles = tuple(map(tuple, self.public["piles"]))

    def worth(self, action: Offer) -> float:
        move = Move(action["type"], action.get("castle"), action.get("victim"), action.get("pile"))
        if self.public["phase"] == "draw":
            return self.worth_drawing(move.pile)
        castles, piles, held = self.castles, self.piles, self.public["held"]
        card = held["card"] if held else None
        if move.pile is not None:
            fielded = at(castles, move.castle).prisoner if move.castle else card
            assert fielded
            piles = with_pile(piles, move.pile, (*piles[move.pile], fielded))
        if raid := self.public["raid"]:
            castles = after_extra(castles, self.seat, raid["castle"], move)
        elif card and move.type != "field":
            castles = after_use(castles, self.seat, card, move, self.quick)
        return self.worth_leaving(castles, piles)

    def worth_drawing(self, pile: int | None) -> float:
        return DECK_GAIN if pile is None else gain(self.castles, self.seat, self.piles[pile][-1], self.quick)

    def worth_leaving(self, castles: Castles, piles: Piles) -> float:
        return lead(castles, self.seat, self.quick)


class Hard(Normal):
    def __init__(self, view: BotView) -> None:
        super().__init__(view)
        self.search = Search(self.public, self.castles)
        self.later = self.public["order"][self.public["turn"] + 1 :]

    def worth_drawing(self, pile: int | None) -> float:
        if pile is None:
            return self.search.draw(self.seat, self.castles, self.piles, self.later)
        return self.search.take(self.seat, self.castles, self.piles, pile, self.later)

    def worth_leaving(self, castles: Castles, piles: Piles) -> float:
        return super().worth_leaving(castles, piles) + self.search.rest(self.seat, castles, piles, self.later)
