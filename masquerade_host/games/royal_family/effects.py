"""What a legal move does to the castles. Nothing here changes what it is given."""

from functools import lru_cache
from itertools import combinations
from typing import Literal, NamedTuple

from masquerade_host.games.protocol import Seat
from masquerade_host.games.royal_family.cards import SUIT, VALUE, Card, Cards, Suit, total, without
from masquerade_host.games.royal_family.castles import TO_ACTIVATE, TO_FALL, Castle, Castles, at, base_of, put
from masquerade_host.games.royal_family.moves import WALL_MOVES, Move
from masquerade_host.games.royal_family.wire import (
    GameEvent,
    Kidnapped,
    PlayedAtCastle,
    Raided,
    Rescue,
    Swayed,
    SwayOutcome,
)


class Effect(NamedTuple):
    castles: Castles
    event: GameEvent
    discarded: Cards = ()
    # Cards that leave the game with a fallen castle.
    removed: Cards = ()


def use(castles: Castles, seat: Seat, card: Card, move: Move) -> Effect:
    """Carry out one of `moves.uses` or `moves.sacrifices`."""
    kind = move.type
    if move.victim:
        killed: GameEvent = (
            {"kind": "sacrifice", "seat": seat, "card": card, "victim": move.victim}
            if kind == "sacrifice"
            else {"kind": "assassinate", "seat": seat, "card": card, "victim": move.victim}
        )
        return Effect(_evict(castles, move.victim), killed, (move.victim, card))
    assert move.castle
    target = at(castles, move.castle)
    played = PlayedAtCastle(seat=seat, card=card, castle=target.suit)
    if kind == "enthrone":
        return Effect(_house(castles, card), {"kind": kind, **played})
    if kind == "persuade":
        return _sway(castles, target._replace(persuasion=(*target.persuasion, card)), kind, played)
    if kind == "threaten":
        return _sway(castles, target._replace(threats=(*target.threats, card)), kind, played)
    if kind in WALL_MOVES:
        old = (target.wall, *target.siege) if target.wall else ()
        return Effect(put(castles, target._replace(wall=card, siege=())), {"kind": kind, **played}, old)
    if kind == "battle":
        return _battle(castles, target._replace(siege=(*target.siege, card)), played)
    return _raid(castles, target, played)


def add_extra(castles: Castles, seat: Seat, raided: Suit, move: Move) -> Effect:
    """Carry out one of `moves.extras`. A prisoner named as `released` is the caller's to field."""
    if move.victim is None:
        castles, rescue, discarded = _rescue(castles, at(castles, raided))
        return Effect(castles, {"kind": "rescue", "seat": seat, **rescue}, discarded)
    castles = _evict(castles, move.victim)
    if move.castle is None:
        return Effect(castles, {"kind": "kill", "seat": seat, "victim": move.victim}, (move.victim,))
    dungeon = at(castles, move.castle)
    event = Kidnapped(
        kind="kidnap",
        seat=seat,
        victim=move.victim,
        castle=dungeon.suit,
        released=dungeon.prisoner,
        pile=move.pile,
    )
    return Effect(put(castles, dungeon._replace(prisoner=move.victim)), event)


def _house(castles: Castles, royal: Card) -> Castles:
    home = at(castles, SUIT[royal])
    royals = sorted((*home.royals, royal), key=VALUE.__getitem__, reverse=True)
    return put(castles, home._replace(royals=tuple(royals)))


def _evict(castles: Castles, royal: Card) -> Castles:
    home = at(castles, SUIT[royal])
    return put(castles, home._replace(royals=without(home.royals, [royal])))


def _sway(
    castles: Castles, ally: Castle, kind: Literal["persuade", "threaten"], played: PlayedAtCastle
) -> Effect:
    outcome: SwayOutcome
    support, leaving = ally.support, ally.persuasion + ally.threats
    if ally.persuasion and support <= 0:
        ally, outcome, support = Castle(ally.suit, "undeveloped"), "wiped", 0
    elif support >= TO_ACTIVATE:
        ally, outcome = Castle(ally.suit, "active"), "joined"
    elif leaving := _square_up(ally.persuasion, ally.threats):
        ally = ally._replace(
            persuasion=without(ally.persuasion, leaving), threats=without(ally.threats, leaving)
        )
        outcome = "squared"
    else:
        outcome = "added"
    event: Swayed = {
        "kind": kind,
        **played,
        "outcome": outcome,
        "support": support,
        "discarded": list(leaving),
    }
    return Effect(put(castles, ally), event, leaving)


@lru_cache(maxsize=512)
def _square_up(persuasion: Cards, threats: Cards) -> Cards:
    """The match with the most cards, then the larger sum, then the highest cards."""
    matches = [
        plus + minus
        for minus in _groups(threats)
        for plus in _groups(persuasion)
        if total(plus) == total(minus)
    ]
    return max(matches, key=lambda cards: (len(cards), total(cards), [VALUE[c] for c in cards]), default=())


def _groups(cards: Cards) -> list[Cards]:
    ordered = sorted(cards, key=VALUE.__getitem__, reverse=True)
    return [group for size in range(len(ordered)) for group in combinations(ordered, size + 1)]


def _battle(castles: Castles, target: Castle, played: PlayedAtCastle) -> Effect:
    assert target.wall
    left = max(0, target.wall_left)
    event: GameEvent = {"kind": "battle", **played, "wall_left": left}
    if left:
        return Effect(put(castles, target), event)
    return Effect(put(castles, target._replace(wall=None, siege=())), event, (target.wall, *target.siege))


def _raid(castles: Castles, target: Castle, played: PlayedAtCastle) -> Effect:
    seat, card = played["seat"], played["card"]
    event = Raided(
        kind="raid",
        seat=seat,
        card=card,
        castle=target.suit,
        damage=0,
        total=total(target.damage),
        fell=False,
    )
    if not base_of(castles, seat, SUIT[card]).royals:
        return Effect(castles, event, (card,))
    damage = (*target.damage, card)
    event |= {"damage": VALUE[card], "total": total(damage), "fell": total(damage) >= TO_FALL}
    if not event["fell"]:
        return Effect(put(castles, target._replace(damage=damage)), event)
    castles, rescue, discarded = _rescue(castles, target)
    return Effect(
        put(castles, Castle(target.suit, "fallen")), {**event, **rescue}, discarded, target.royals + damage
    )


def _rescue(castles: Castles, jail: Castle) -> tuple[Castles, Rescue, Cards]:
    royal = jail.prisoner
    if royal is None:
        return castles, {}, ()
    castles = put(castles, jail._replace(prisoner=None))
    if at(castles, SUIT[royal]).status == "fallen":
        return castles, {"rescued": royal, "homeless": True}, (royal,)
    return _house(castles, royal), {"rescued": royal, "homeless": False}, ()
