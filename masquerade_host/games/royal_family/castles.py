"""The four castles. They are immutable, so that a bot or a hint can try a move at no risk."""

from typing import NamedTuple

from masquerade_host.games.protocol import Seat
from masquerade_host.games.royal_family.cards import ALLIANCE, PRIMARY, SUITS, VALUE, Card, Cards, Suit, total
from masquerade_host.games.royal_family.wire import CastleStatus

TO_ACTIVATE = 20
TO_FALL = 20


class Castle(NamedTuple):
    suit: Suit
    status: CastleStatus
    wall: Card | None = None
    # Enemy soldiers lying on the wall.
    siege: Cards = ()
    royals: Cards = ()
    damage: Cards = ()
    prisoner: Card | None = None
    persuasion: Cards = ()
    threats: Cards = ()

    @property
    def wall_left(self) -> int:
        return VALUE[self.wall] - total(self.siege) if self.wall else 0

    @property
    def support(self) -> int:
        """Persuasion net of threats."""
        return total(self.persuasion) - total(self.threats)

    @property
    def cards(self) -> Cards:
        singles = filter(None, (self.wall, self.prisoner))
        return (*singles, *self.siege, *self.royals, *self.damage, *self.persuasion, *self.threats)


# In the order of SUITS.
Castles = tuple[Castle, ...]
PLACE = {suit: index for index, suit in enumerate(SUITS)}
OPENING: Castles = tuple(Castle(suit, "active" if suit in PRIMARY else "undeveloped") for suit in SUITS)


def at(castles: Castles, suit: Suit) -> Castle:
    return castles[PLACE[suit]]


def put(castles: Castles, castle: Castle) -> Castles:
    index = PLACE[castle.suit]
    return (*castles[:index], castle, *castles[index + 1 :])


def house(castles: Castles, seat: Seat) -> Castles:
    """A seat's primary castle and its alliance."""
    return castles[2 * seat : 2 * seat + 2]


def active(castles: Castles, seat: Seat) -> list[Castle]:
    return [castle for castle in house(castles, seat) if castle.status == "active"]


def royals_of(castles: Castles, seat: Seat) -> Cards:
    primary, alliance = house(castles, seat)
    return primary.royals + alliance.royals


def base_of(castles: Castles, seat: Seat, suit: Suit) -> Castle:
    """The castle that a suit's soldiers serve: their own or, once it has fallen, the survivor."""
    own = at(castles, suit)
    if own.status != "fallen":
        return own
    return at(castles, ALLIANCE[seat] if suit == PRIMARY[seat] else PRIMARY[seat])


def beaten(castles: Castles, seat: Seat, quick: bool) -> bool:
    primary, alliance = house(castles, seat)
    if quick:
        return "fallen" in (primary.status, alliance.status)
    return "active" not in (primary.status, alliance.status)
