"""A deck, and what each rank can do. A card is its rank and its suit's letter, as in "10H"."""

from masquerade_host.games.marbles.wire import CardView, Suit

JOKER = "joker"
# Lowest first, as they stand in the cut.
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", JOKER)
SUITS: dict[str, Suit] = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
DECK = (*(rank + suit for rank in RANKS[:-1] for suit in SUITS), JOKER, JOKER)

STEPS = {rank: int(rank) if rank.isdigit() else 1 for rank in RANKS} | {"4": -4}
STARTS = frozenset({"A", "6", JOKER})
FACES = frozenset({"J", "Q", "K"})
PLAYS_AGAIN = STARTS | FACES
SPLITS = "7"
SWAPS = "J"


def rank_of(card: str) -> str:
    return card if card == JOKER else card[:-1]


def card_view(card: str) -> CardView:
    return {"rank": rank_of(card), "suit": None if card == JOKER else SUITS[card[-1]]}
