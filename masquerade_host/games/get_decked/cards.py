"""A card, and the closed vocabulary of steps that its effects are written in."""

from functools import cached_property
from typing import Annotated, Literal, Self, get_args

from pydantic import ConfigDict, Field, model_validator

from masquerade_host.games.get_decked.elements import Element
from masquerade_host.games.protocol import Json, Saved
from masquerade_host.language.messages import Message, listed, msg

GearKind = Literal[
    "head", "eyes", "ears", "nose", "lips", "face", "beak", "fangs", "neck", "shoulders", "chest",
    "waist", "legs", "wrist", "hand", "finger", "feet", "ankle", "toe", "tentacle", "leg",
]  # fmt: skip
CombatKind = Literal["attack", "spell", "ability", "weapon"]
Category = Literal[GearKind, CombatKind, "utility", "chaos"]
Rarity = Literal["Common", "Uncommon", "Rare", "Epic", "Legendary"]
Trait = Literal["big", "thin", "light", "horse", "sticky"]
Answerable = Literal[CombatKind, "utility", "gear", "response"]
Who = Literal["target", "self", "opponents", "everyone", "most_life", "least_life", "best_dressed", "random"]
Per = Literal["worn", "bare", "ground"]

Harm = Literal["damage", "discard", "knock_off", "steal", "tangle", "stun"]
Help = Literal[
    "heal", "shield", "set_life", "draw", "search", "extra_equip", "recycle", "dress", "scavenge", "sweep",
    "pass_hands",
]  # fmt: skip
Counter = Literal["cancel", "soften", "reflect"]
Passive = Literal[
    "armour", "power", "regen", "thorns", "dazzle", "resist", "infuse", "hand_size", "cover", "needs"
]
Verb = Literal[Harm, Help, Counter, Passive]

GEAR: tuple[str, ...] = get_args(GearKind)
HARMS = frozenset(get_args(Harm))
COUNTERS = frozenset(get_args(Counter))
PASSIVES = frozenset(get_args(Passive))
CATEGORIES: dict[str, tuple[str, ...]] = {
    "equipment": (*GEAR, "utility"),
    "combat": get_args(CombatKind),
    "chaos": ("chaos",),
}
# What `what` may be for each step that takes it. None among them means that it can be left out.
WHATS: dict[str, tuple[str | None, ...]] = {
    "knock_off": (None, *GEAR, "weapon"),
    "steal": (None, *GEAR, "weapon"),
    "draw": ("equipment", "combat"),
    "search": ("equipment", "combat", "discard"),
    "power": ("attack", "spell", "weapon"),
    "resist": (*get_args(Element)[:-1], "magic"),
    "infuse": get_args(Element)[:-1],
    "cover": GEAR,
    "needs": GEAR,
}
NOT_TAKEN = msg("{step} takes no `{field}`")


class Step(Saved):
    model_config = ConfigDict(frozen=True)

    do: Verb
    amount: int = Field(default=1, ge=1, le=20)
    who: Who | None = None
    what: str | None = None
    element: Element | None = None
    # Damage and healing can be `amount` for every `every` of something.
    per: Per | None = None
    every: int = Field(default=1, ge=1, le=20)

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        allowed = WHATS.get(self.do, (None,))
        if self.what not in allowed:
            if choices := [what for what in allowed if what]:
                # Translators: words in `backticks` are typed in a pack, so keep them.
                choose = msg("for {step}, `what` is one of {choices}")
                raise ValueError(choose.fill(step=self.do, choices=listed(choices, "commas")))
            raise ValueError(NOT_TAKEN.fill(step=self.do, field="what"))
        if self.per and self.do not in ("damage", "heal"):
            # Translators: keep what is typed in a pack: damage, heal, per.
            raise ValueError(msg("only damage and heal take `per`"))
        if self.element and self.do != "damage":
            # Translators: keep what is typed in a pack: damage, element.
            raise ValueError(msg("only damage takes `element`"))
        if self.who and self.do in {*PASSIVES, *COUNTERS, "search", "extra_equip", "sweep", "pass_hands"}:
            raise ValueError(NOT_TAKEN.fill(step=self.do, field="who"))
        return self


class Card(Saved):
    model_config = ConfigDict(frozen=True)

    name: str = Field(min_length=1, max_length=80)
    category: Category
    rarity: Rarity = "Common"
    action_text: str = Field(default="", max_length=600)
    flavor_text: str = Field(default="", max_length=600)
    icon: str = Field(default="", max_length=12)
    damage: Annotated[int, Field(ge=0, le=99)] | None = None
    slots: tuple[GearKind, ...] = ()
    elements: tuple[Element, ...] = ()
    traits: tuple[Trait, ...] = ()
    species: tuple[Literal["human", "octopode", "spider", "centaur"], ...] = ()
    response: bool = False
    answers: tuple[Answerable, ...] = ()
    effects: tuple[Step, ...] = Field(default=(), max_length=6)

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        verbs = [step.do for step in self.effects]
        if self.category == "weapon" and self.damage is None:
            raise ValueError(msg("a weapon needs a `damage`"))
        if self.category == "ability" and "damage" in verbs:
            # Translators: keep what is typed in a pack: attack, spell.
            raise ValueError(msg("an ability deals no damage: file it under attack or spell"))
        if self.response and (self.wearable or self.category == "chaos"):
            raise ValueError(msg("gear, weapons and chaos cards cannot be responses"))
        if not self.response and (self.answers or COUNTERS.intersection(verbs)):
            # Translators: keep what is typed in a pack: cancel, soften, reflect.
            raise ValueError(msg("`answers`, cancel, soften and reflect need `response: true`"))
        if not self.wearable and (lasting := sorted(PASSIVES.intersection(verbs))):
            raise ValueError(msg("{step} only works on gear and weapons", step=lasting[0]))
        on_own_turn = not (self.response or self.wearable or self.category == "chaos")
        if verbs.count("search") > on_own_turn:
            # Translators: keep what is typed in a pack: search.
            raise ValueError(msg("search goes once on a card, and not on gear, weapons, responses or chaos"))
        if self.category == "chaos" and (
            {"steal", "extra_equip"}.intersection(verbs)
            or any(step.who in ("self", "target", "opponents") for step in self.effects)
        ):
            # Translators: keep what is typed in a pack: self, target, opponents, steal, extra_equip.
            raise ValueError(
                msg("nobody plays a chaos card: it has no self, target, opponents, steal or extra_equip")
            )
        return self

    @cached_property
    def stored(self) -> Json:
        """Cached, as a table saves all of its cards at every move."""
        return self.model_dump(mode="json", exclude_defaults=True)

    @cached_property
    def deck(self) -> str:
        return next(deck for deck, categories in CATEGORIES.items() if self.category in categories)

    @cached_property
    def wearable(self) -> bool:
        return self.category in GEAR or self.category == "weapon"

    @cached_property
    def passives(self) -> tuple[Step, ...]:
        return tuple(step for step in self.effects if step.do in PASSIVES)

    @cached_property
    def instants(self) -> tuple[Step, ...]:
        """What happens when it is played; for gear, when it is put on; for a weapon, at each strike."""
        return (*self.blow, *(step for step in self.effects if step.do not in PASSIVES))

    @cached_property
    def _hurts(self) -> list[int]:
        return [step.amount for step in self.effects if step.do == "damage" and step.who != "self"]

    @cached_property
    def blow(self) -> tuple[Step, ...]:
        """The step that a played card's `damage` stands for, unless its effects spell one out."""
        if not self.damage or self.wearable or self.category == "ability" or self._hurts:
            return ()
        # Unchecked, as the field goes higher than a step's amount.
        return (Step.model_construct(do="damage", amount=self.damage),)

    @property
    def why_damage_is_unused(self) -> Message | None:
        if not self.damage or self.blow or self.category == "weapon" or self.damage in self._hurts:
            return None
        if self._hurts:
            # Translators: keep what is typed in a pack: damage, effects.
            return msg("damage does nothing here: the damage step under effects is dealt instead.")
        # Translators: keep what is typed in a pack: damage, attack, spell, weapon.
        return msg("damage does nothing here: file the card under attack, spell or weapon.")

    @cached_property
    def aimed(self) -> bool:
        return any(self.whom(step) == "target" for step in self.instants)

    @cached_property
    def grab(self) -> Step | None:
        """The step, if any, for which whoever plays the card picks one of the target's pieces."""
        if self.wearable or self.response:
            return None
        grabs = (s for s in self.instants if s.do in ("knock_off", "steal") and s.amount == 1)
        return next((step for step in grabs if self.whom(step) == "target"), None)

    @property
    def by_agreement(self) -> bool:
        """Whether it has words that the engine cannot enforce."""
        return bool(self.action_text) and not self.effects

    @property
    def copy_limit(self) -> int:
        return 1 if self.rarity == "Legendary" else 2

    def whom(self, step: Step) -> Who:
        if self.category == "chaos":
            return step.who or "everyone"
        who = step.who or ("target" if step.do in HARMS else "self")
        # Putting on gear has no target, so its harm goes to every opponent.
        return "opponents" if who == "target" and self.category in GEAR else who
