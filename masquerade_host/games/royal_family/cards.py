"""The pack. A card is its rank and its suit's initial, as in "10H" and "KS", or "joker"."""

from collections.abc import Iterable
from typing import Literal

from masquerade_host.games.protocol import Seat

Card = str
Cards = tuple[Card, ...]
Suit = Literal["spades", "clubs", "hearts", "diamonds"]

BLACK, RED = 0, 1
SUITS: tuple[Suit, ...] = ("spades", "clubs", "hearts", "diamonds")
PRIMARY: tuple[Suit, Suit] = ("spades", "hearts")
ALLIANCE: tuple[Suit, Suit] = ("clubs", "diamonds")
OWNER: dict[Suit, Seat] = {"spades": BLACK, "clubs": BLACK, "hearts": RED, "diamonds": RED}

JOKER = "joker"
_RANKS = {**{str(number): number for number in range(2, 11)}, "J": 11, "Q": 12, "K": 13}
SUIT: dict[Card, Suit] = {rank + suit[0].upper(): suit for suit in SUITS for rank in _RANKS}
VALUE: dict[Card, int] = {card: _RANKS[card[:-1]] for card in SUIT}
PACK: Cards = (*SUIT, JOKER, JOKER)
ASSASSINS = frozenset(card for card in SUIT if VALUE[card] == 2)
ROYALS = frozenset(card for card in SUIT if VALUE[card] > 10)


def total(cards: Iterable[Card]) -> int:
    return sum(map(VALUE.__getitem__, cards))


def without(cards: Cards, gone: Iterable[Card]) -> Cards:
    leaving = set(gone)
    return tuple(card for card in cards if card not in leaving)
