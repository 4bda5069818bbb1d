"""How good a position is, in units of about one point of damage."""

from functools import lru_cache

from masquerade_host.games.protocol import Seat
from masquerade_host.games.royal_family import effects, moves
from masquerade_host.games.royal_family.cards import VALUE, Card, Suit, total
from masquerade_host.games.royal_family.castles import Castle, Castles, beaten, house
from masquerade_host.games.royal_family.moves import Move

DEFEAT = -300.0
CASTLE = 32.0
DAMAGE = 1.0
DAMAGE_SQUARED = 0.02
# Damage counts for more on a castle whose fall ends the game.
LAST_CASTLE = 1.6
WALL = 2.0
WALL_POINT = 0.6
LED = 9.0
ROYAL = 4.0
RANK = 1.5
PRISONER = 0.5
SUPPORT = 0.9
QUICK_ALLIANCE = 0.3


@lru_cache(maxsize=512)
def _strength(castles: Castles, quick: bool) -> float:
    """Of one house."""
    if beaten(castles, 0, quick):
        return DEFEAT
    standing = [castle for castle in castles if castle.status == "active"]
    peril = LAST_CASTLE if quick or len(standing) == 1 else 1
    alliance_worth = QUICK_ALLIANCE if quick else 1
    score = alliance_worth * (CASTLE * len(standing) + SUPPORT * _support(castles[1]))
    for castle in standing:
        damage = total(castle.damage)
        score -= peril * (DAMAGE * damage + DAMAGE_SQUARED * damage**2)
        if castle.wall:
            score += (WALL + WALL_POINT * castle.wall_left) * (1 + peril * damage / 30)
        if castle.royals:
            score += LED + ROYAL * len(castle.royals) + RANK * (VALUE[castle.royals[0]] - 11)
        if castle.prisoner:
            score += PRISONER
    return score


def _support(alliance: Castle) -> float:
    """However large, threats that are waiting cost only the next persuasion card."""
    support = alliance.support
    return support if support >= 0 else max(support, -7) * 0.6


def lead(castles: Castles, seat: Seat, quick: bool) -> float:
    return _strength(house(castles, seat), quick) - _strength(house(castles, 1 - seat), quick)


def after_extra(castles: Castles, seat: Seat, raided: Suit, move: Move) -> Castles:
    return castles if move.type == "withdraw" else effects.add_extra(castles, seat, raided, move).castles


def after_use(castles: Castles, seat: Seat, card: Card, move: Move, quick: bool) -> Castles:
    """The castles after a move and, if it is a raid, its best extra."""
    castles = effects.use(castles, seat, card, move).castles
    if move.type != "raid" or move.castle is None:
        return castles
    extras = moves.extras(castles, seat, card, move.castle)
    endings = [
        castles,
        *(after_extra(castles, seat, move.castle, extra) for extra in extras if not extra.pile),
    ]
    return max(endings, key=lambda ending: lead(ending, seat, quick))


@lru_cache(maxsize=512)
def prospects(castles: Castles, seat: Seat, card: Card, quick: bool) -> list[tuple[float, Castles]]:
    """What each use of a card gains, and where it leads. The best is first."""
    before = lead(castles, seat, quick)
    endings = [after_use(castles, seat, card, move, quick) for move in moves.uses(castles, seat, card)]
    return sorted(((lead(end, seat, quick) - before, end) for end in endings), key=lambda pair: -pair[0])


def gain(castles: Castles, seat: Seat, card: Card, quick: bool) -> float:
    """What a card is worth to a seat, which can always field it instead."""
    found = prospects(castles, seat, card, quick)
    return max(0.0, found[0][0]) if found else 0.0


def assassins_toll(castles: Castles, seat: Seat, quick: bool) -> float:
    """What an assassin from the deck costs, as a gain of zero or less."""
    endings = [effects.use(castles, seat, "2S", move).castles for move in moves.sacrifices(castles, seat)]
    return max(lead(end, seat, quick) for end in endings or [castles]) - lead(castles, seat, quick)
