"""What a drawn card may do, and the reason when it may not."""

from typing import Final, NamedTuple

from masquerade_host.games.protocol import Seat
from masquerade_host.games.royal_family.cards import (
    ALLIANCE,
    ASSASSINS,
    OWNER,
    PRIMARY,
    ROYALS,
    SUIT,
    VALUE,
    Card,
    Suit,
)
from masquerade_host.games.royal_family.castles import Castle, Castles, active, at, base_of, house, royals_of
from masquerade_host.games.royal_family.wire import MoveTarget, MoveType, WallMove
from masquerade_host.language.messages import Reason, phrase

PILES = (0, 1, 2)
WALL_MOVES: Final = ("fortify", "upgrade", "repair")
EXTRAS = ("kill", "kidnap", "rescue", "withdraw")
SUIT_NAMES: dict[Suit, Reason] = {
    # Translators: a suit of cards, with no article, as in "the castle of {suit}".
    "spades": phrase("royal_family_spades", "spades"),
    "clubs": phrase("royal_family_clubs", "clubs"),
    "hearts": phrase("royal_family_hearts", "hearts"),
    "diamonds": phrase("royal_family_diamonds", "diamonds"),
}
THE_WALL_MOVE: dict[WallMove, Reason] = {
    "fortify": phrase("royal_family_must_fortify", "That castle has no wall, so the move is to fortify."),
    "upgrade": phrase(
        "royal_family_must_upgrade", "That castle has an undamaged wall, so the move is to upgrade."
    ),
    "repair": phrase("royal_family_must_repair", "That castle has a damaged wall, so the move is to repair."),
}


class Move(NamedTuple):
    """An action without its `step`. In a kidnap, `castle` is the dungeon and `pile` takes its prisoner."""

    type: MoveType
    castle: Suit | None = None
    victim: Card | None = None
    pile: int | None = None

    def target(self) -> MoveTarget:
        target: MoveTarget = {}
        if self.castle:
            target["castle"] = self.castle
        if self.victim:
            target["victim"] = self.victim
        if self.pile is not None:
            target["pile"] = self.pile
        return target


def wall_move(castle: Castle) -> WallMove:
    return "repair" if castle.siege else "upgrade" if castle.wall else "fortify"


def ideas(castles: Castles, seat: Seat, card: Card) -> list[Move]:
    """What a player might think of doing with a card, legal or not. Fielding is left out."""
    if card in ASSASSINS:
        return [Move("assassinate", victim=royal) for royal in royals_of(castles, 1 - seat)]
    suit = SUIT[card]
    if OWNER[suit] != seat:
        return []
    if card in ROYALS:
        return [Move("enthrone", suit)]
    moves = [Move("persuade", suit)] if suit == ALLIANCE[seat] else [Move("threaten", ALLIANCE[1 - seat])]
    base = base_of(castles, seat, suit)
    moves.append(Move(wall_move(base), base.suit))
    return moves + [
        Move("battle" if enemy.wall else "raid", enemy.suit) for enemy in house(castles, 1 - seat)
    ]


def uses(castles: Castles, seat: Seat, card: Card) -> list[Move]:
    """Every legal move with a card, fielding apart. An assassin from the deck has `sacrifices` instead."""
    return [move for move in ideas(castles, seat, card) if not objection(castles, seat, card, move)]


def sacrifices(castles: Castles, seat: Seat) -> list[Move]:
    return [Move("sacrifice", victim=royal) for royal in royals_of(castles, seat)]


def why_useless(castles: Castles, seat: Seat, card: Card) -> Reason | None:
    """Why a card has no use that is even worth thinking of."""
    if card in ASSASSINS:
        if royals_of(castles, 1 - seat):
            return None
        return phrase("royal_family_no_enemy_royal", "No enemy royal lives in a castle to assassinate.")
    if OWNER[SUIT[card]] != seat:
        return phrase(
            "royal_family_wrong_colour",
            "That card is your opponent's colour, so you can only put it on the field.",
        )
    return None


def objection(castles: Castles, seat: Seat, card: Card, move: Move) -> Reason | None:
    """Why the seat may not use the card in this way, or None if it may."""
    if reason := why_useless(castles, seat, card):
        return reason
    if card in ASSASSINS:
        if move.type != "assassinate":
            return phrase(
                "royal_family_assassin_only",
                "A 2 from the field is an assassin. It can kill an enemy royal or go back on the field.",
            )
        if move.victim in royals_of(castles, 1 - seat):
            return None
        return phrase(
            "royal_family_victim_not_in_castle",
            "An assassin can only kill an enemy royal who lives in a castle.",
        )
    if move.castle is None:
        return phrase("royal_family_not_an_assassin", "Only a 2 is an assassin.")
    target = at(castles, move.castle)
    if card in ROYALS:
        if move.type != "enthrone" or target.suit != SUIT[card]:
            return phrase(
                "royal_family_royal_own_castle",
                "A royal can only move into the castle of its own suit, or go on the field.",
            )
        return _not_active(target)
    if move.type == "enthrone":
        return phrase("royal_family_not_a_royal", "Only a King, Queen or Jack can move into a castle.")
    if move.type in ("persuade", "threaten"):
        return _alliance_objection(seat, card, move, target)
    if at(castles, SUIT[card]).status == "undeveloped":
        if SUIT[card] == "clubs":
            return phrase(
                "royal_family_clubs_only_persuade",
                "Clubs can only persuade until their castle joins you, at 20 points.",
            )
        return phrase(
            "royal_family_diamonds_only_persuade",
            "Diamonds can only persuade until their castle joins you, at 20 points.",
        )
    if move.type in WALL_MOVES:
        return _wall_objection(base_of(castles, seat, SUIT[card]), card, move, target)
    return _attack_objection(seat, move, target)


def _not_active(castle: Castle) -> Reason | None:
    if castle.status == "active":
        return None
    suit = SUIT_NAMES[castle.suit]
    if castle.status == "fallen":
        return phrase("royal_family_fallen", "The castle of {suit} has fallen.", suit=suit)
    return phrase("royal_family_not_joined", "The castle of {suit} has not joined the war yet.", suit=suit)


def _alliance_objection(seat: Seat, card: Card, move: Move, target: Castle) -> Reason | None:
    if move.type == "persuade":
        if not SUIT[card] == target.suit == ALLIANCE[seat]:
            return phrase(
                "royal_family_persuade_with",
                "You persuade the castle of {suit}, and only with {suit}.",
                suit=SUIT_NAMES[ALLIANCE[seat]],
            )
    elif (SUIT[card], target.suit) != (PRIMARY[seat], ALLIANCE[1 - seat]):
        return phrase(
            "royal_family_threaten_with",
            "You threaten the castle of {suit}, and only with {own_suit}.",
            suit=SUIT_NAMES[ALLIANCE[1 - seat]],
            own_suit=SUIT_NAMES[PRIMARY[seat]],
        )
    if target.status == "active":
        return phrase(
            "royal_family_already_joined",
            "The castle of {suit} has already joined the war.",
            suit=SUIT_NAMES[target.suit],
        )
    return _not_active(target) if target.status == "fallen" else None


def _wall_objection(base: Castle, card: Card, move: Move, target: Castle) -> Reason | None:
    if target.suit != base.suit:
        return phrase(
            "royal_family_wall_elsewhere",
            "That soldier can only be a wall for the castle of {suit}.",
            suit=SUIT_NAMES[base.suit],
        )
    if move.type != wall_move(target):
        return THE_WALL_MOVE[wall_move(target)]
    if target.wall and not target.siege and VALUE[card] <= VALUE[target.wall]:
        return phrase(
            "royal_family_wall_too_low",
            "Your wall is undamaged, so only a card higher than {wall} can replace it.",
            wall=VALUE[target.wall],
        )
    return None


def _attack_objection(seat: Seat, move: Move, target: Castle) -> Reason | None:
    if OWNER[target.suit] == seat:
        return phrase("royal_family_own_castle", "That castle is your own.")
    if move.type == "raid" and target.wall:
        return phrase(
            "royal_family_wall_in_the_way", "That castle has a wall. Battle the wall down before you raid."
        )
    if target.status == "active" and move.type == "battle" and not target.wall:
        return phrase("royal_family_no_wall_to_battle", "That castle has no wall to battle. You can raid it.")
    return _not_active(target)


def why_spared(castles: Castles, seat: Seat, soldier: Card, victim: Card) -> Reason | None:
    """Why a raid cannot kill or kidnap this resident of the raided castle."""
    if not base_of(castles, seat, SUIT[soldier]).royals:
        return phrase("royal_family_raid_not_led", "No royal leads this raid, so it cannot kill or kidnap.")
    if VALUE[victim] > max(VALUE[royal] for royal in royals_of(castles, seat)):
        return phrase(
            "royal_family_outranked",
            "That royal outranks all of yours. You need one of equal or higher rank.",
        )
    return None


def extras(castles: Castles, seat: Seat, soldier: Card, raided: Suit) -> list[Move]:
    """What a raid may add, once its damage is done."""
    target = at(castles, raided)
    moves = [Move("rescue")] if target.prisoner else []
    for victim in target.royals:
        if not why_spared(castles, seat, soldier, victim):
            moves.append(Move("kill", victim=victim))
            for dungeon in active(castles, seat):
                piles = PILES if dungeon.prisoner else (None,)
                moves += [Move("kidnap", dungeon.suit, victim, pile) for pile in piles]
    return moves


def why_no_extra(castles: Castles, seat: Seat, soldier: Card, raided: Suit, move: Move) -> Reason:
    """The reason for refusing a move that is not among the `extras`."""
    if move.type not in EXTRAS:
        return phrase("royal_family_finish_raid", "Finish your raid first: kill, kidnap, rescue or withdraw.")
    if move.type == "rescue":
        return phrase("royal_family_dungeon_empty", "Nobody is in that castle's dungeon.")
    if move.victim is None or move.victim not in at(castles, raided).royals:
        return phrase("royal_family_victim_elsewhere", "That royal does not live in the raided castle.")
    return why_spared(castles, seat, soldier, move.victim) or phrase(
        "royal_family_choose_dungeon",
        "Choose the dungeon of an active castle of yours, and a pile only if it already holds a prisoner.",
    )
