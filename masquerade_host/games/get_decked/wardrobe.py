"""What can be worn where, and what it all adds up to."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from masquerade_host.games.get_decked.cards import Card
from masquerade_host.games.get_decked.elements import Attunement, combine
from masquerade_host.games.get_decked.species import slots_for
from masquerade_host.games.get_decked.state import HAND_LIMIT, Player, State, Worn
from masquerade_host.games.get_decked.vocabulary import KINDS, by_id
from masquerade_host.language.messages import Reason, Value, listed, phrase

Totals = dict[tuple[str, str | None], int]
# Potency is counted in quarters, the smallest share there is.
WHOLE = 4

NOWHERE = by_id(
    "gd_nowhere_",
    # Translators: {kind} is a kind of card, such as "beak gear". It may go after a colon.
    phrase("gd_nowhere_human", "The Human has nowhere to put {kind}."),
    # Translators: {kind} is a kind of card, such as "beak gear". It may go after a colon.
    phrase("gd_nowhere_octopode", "The Octopode has nowhere to put {kind}."),
    # Translators: {kind} is a kind of card, such as "beak gear". It may go after a colon.
    phrase("gd_nowhere_spider", "The Spider has nowhere to put {kind}."),
    # Translators: {kind} is a kind of card, such as "beak gear". It may go after a colon.
    phrase("gd_nowhere_centaur", "The Centaur has nowhere to put {kind}."),
)
A_WEAPON = phrase("gd_a_weapon", "a weapon")
HORSE_ARMOUR = phrase("gd_horse_armour", "horse armour")
MEANT_FOR = by_id(
    "gd_meant_for_",
    # Translators: used only in gd_wrong_species, so give it the article and case that it needs there.
    phrase("gd_meant_for_human", "human"),
    # Translators: used only in gd_wrong_species, so give it the article and case that it needs there.
    phrase("gd_meant_for_octopode", "octopode"),
    # Translators: used only in gd_wrong_species, so give it the article and case that it needs there.
    phrase("gd_meant_for_spider", "spider"),
    # Translators: used only in gd_wrong_species, so give it the article and case that it needs there.
    phrase("gd_meant_for_centaur", "centaur"),
)


def why_wrong_species(player: Player, card: Card) -> Reason | None:
    if not card.species or player.species in card.species:
        return None
    names: list[Value] = [MEANT_FOR[name] for name in card.species]
    # In pairs, since the released English has an "or" between every two.
    either = reduce(lambda first, second: listed([first, second], "or"), names)
    # Translators: {species} is one or more of the gd_meant_for texts.
    return phrase("gd_wrong_species", "This is for the {species} only.", species=either)


class Fit(NamedTuple):
    """One way to put a card on: alone in its place, or sharing it."""

    slot: str
    place: int
    share: bool
    replaces: tuple[int, ...]


class Outfit:
    """A reading of what a player wears. Make a new one after any change."""

    def __init__(self, state: State, player: Player, worn: Sequence[Worn] | None = None) -> None:
        self.state, self.player, self.slots = state, player, player.kind.slots
        self.worn = player.worn if worn is None else worn
        self.places: dict[str, dict[int, list[int]]] = {}
        for piece in self.worn:
            self.places.setdefault(piece.slot, {}).setdefault(piece.place, []).append(piece.card)
        self._totals: Totals | None = None

    def barded(self, slot: str) -> bool:
        """Whether horse armour spans the slot."""
        first = self.places.get(slot, {}).get(0) if self.slots[slot].horse else None
        return first is not None and "horse" in self.state.card(first[0]).traits

    def missing(self) -> list[str]:
        """A slot's name for each required place that is empty."""
        gaps: list[str] = []
        for name, slot in self.slots.items():
            if slot.required and not (slot.horse and self.barded(name)):
                gaps += [name] * (slot.required - len(self.places.get(name, ())))
        return gaps

    def quarters(self, piece: Worn) -> int:
        if len(self.places[piece.slot][piece.place]) == 1:
            return WHOLE
        return WHOLE // (2 if self.barded(piece.slot) else self.slots[piece.slot].split)

    def totals(self) -> Totals:
        """Each lasting effect: the fractions summed, then rounded down once."""
        if self._totals is None:
            sums: Totals = {}
            for piece in self.worn:
                for step in self.state.card(piece.card).passives:
                    key = (step.do, step.what)
                    sums[key] = sums.get(key, 0) + step.amount * self.quarters(piece)
            self._totals = {key: total // WHOLE for key, total in sums.items() if total >= WHOLE}
        return self._totals

    def total(self, verb: str, what: str | None = None) -> int:
        return self.totals().get((verb, what), 0)

    def having(self, verb: str) -> list[str]:
        return [what for do, what in self.totals() if do == verb and what]

    def resists(self) -> list[str]:
        return sorted({*self.player.kind.resists, *self.having("resist")})

    def attunement(self) -> Attunement:
        gear = (self.state.card(piece.card) for piece in self.worn)
        worn = [element for card in gear if card.category != "weapon" for element in card.elements]
        return combine([self.player.kind.element, *worn])

    def hand_limit(self) -> int:
        heaped = (name for name in self.places if self.slots[name].layers == "any")
        extra = sum(len(cards) - 1 for name in heaped for cards in self.places[name].values())
        return max(2, HAND_LIMIT + self.total("hand_size") - extra)

    def weapons(self) -> list[int]:
        held = [piece.card for piece in self.worn if self.state.card(piece.card).category == "weapon"]
        return [*held, *self.player.natural]

    def shut_out(self) -> list[str]:
        """The required places that are empty, and covered by something else."""
        covered = self.having("cover")
        return [slot for slot in self.missing() if slot in covered] if covered else []

    def lacks(self, card: Card) -> str | None:
        """The slot that must be filled before this card goes on."""
        needs = (step.what for step in card.passives if step.do == "needs")
        return next((slot for slot in needs if slot in self.slots and slot not in self.places), None)

    def fits(self, card: Card) -> list[Fit]:
        slots = slots_for(self.player.species, card)
        if not slots or self.lacks(card):
            return []
        return [fit for slot in slots if not self.total("cover", slot) for fit in self._fits_in(slot, card)]

    def _fits_in(self, name: str, card: Card) -> list[Fit]:
        slot, places = self.slots[name], self.places.get(name, {})
        if slot.horse and ("horse" in card.traits or self.barded(name)):
            there = tuple(number for cards in places.values() for number in cards)
            second = "horse" in card.traits and self.barded(name) and len(there) == 1
            return [Fit(name, 0, False, there), *[Fit(name, 0, True, ())] * second]
        free = next((place for place in range(slot.count) if place not in places), None)
        if free is not None:
            return [Fit(name, free, False, ())]
        fits = []
        for place, numbers in sorted(places.items()):
            cards = [self.state.card(number) for number in numbers]
            if slot.layers == "thin":
                outer = (n for n, other in zip(numbers, cards, strict=True) if "thin" not in other.traits)
                fits.append(Fit(name, place, True, () if "thin" in card.traits else tuple(outer)))
                continue
            fits.append(Fit(name, place, False, tuple(numbers)))
            if (
                slot.layers == "any"
                or (slot.layers == "light" and all("light" in each.traits for each in (card, *cards)))
                or (len(cards) < slot.split and all(other.name != card.name for other in cards))
            ):
                fits.append(Fit(name, place, True, ()))
        return fits

    def after(self, number: int, fit: Fit) -> "Outfit":
        kept = [piece for piece in self.worn if piece.card not in fit.replaces]
        return Outfit(self.state, self.player, [*kept, Worn(card=number, slot=fit.slot, place=fit.place)])

    def gain(self, number: int, fit: Fit) -> tuple[int, int]:
        """How many required places this would fill, and how many more it would shut out."""
        card, slot = self.state.card(number), self.slots[fit.slot]
        if slot.horse or self.having("cover") or any(step.do == "cover" for step in card.passives):
            then = self.after(number, fit)
            return len(self.missing()) - len(then.missing()), len(then.shut_out()) - len(self.shut_out())
        places = self.places.get(fit.slot, {})
        return int(fit.place not in places and len(places) < slot.required), 0

    def filling(self, number: int) -> Fit | None:
        """A way for the card to fill a required place that costs nothing."""
        gains = ((fit, self.gain(number, fit)) for fit in self.fits(self.state.card(number)))
        return next((fit for fit, (fills, shuts) in gains if fills > 0 and shuts <= 0), None)

    def why_not(self, card: Card) -> Reason:
        """Why a card that has no fit has none."""
        if reason := why_wrong_species(self.player, card):
            return reason
        slots = slots_for(self.player.species, card)
        if not slots:
            what = HORSE_ARMOUR if "horse" in card.traits else KINDS[card.category]
            return NOWHERE[self.player.species].fill(kind=A_WEAPON if card.category == "weapon" else what)
        if slot := self.lacks(card):
            # Translators: {kind} is a gd_kind, such as "chest gear". It may go after a colon.
            return phrase("gd_put_on_first", "Put on some {kind} first.", kind=KINDS[slot])
        worn = (self.state.card(piece.card) for piece in self.worn)
        cover = next(c for c in worn if any(s.do == "cover" and s.what in slots for s in c.passives))
        return phrase(
            "gd_covered", "It will not go on past your {card}. Replace that first.", card=cover.name
        )
