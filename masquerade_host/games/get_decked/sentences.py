"""A card's rules as whole sentences, for every language but English, which wording.py has.

English bends each sentence to fit whom it concerns. Here only the usual case has a sentence of its own.
Anyone else is a heading before an order, as in "Each opponent: take 2 damage.", which needs no agreement.
"""

from collections.abc import Iterator

from masquerade_host.games.get_decked.cards import GEAR, HARMS, Card, Step
from masquerade_host.games.get_decked.elements import combine, name_of
from masquerade_host.games.get_decked.vocabulary import ELEMENTS, KINDS, SLOTS, SPECIES, by_id
from masquerade_host.language.messages import Reason, Value, listed, phrase

WHO = by_id(
    "gd_who_",
    # Translators: each gd_who is a heading on a card, before a colon and one of the gd_order texts.
    phrase("gd_who_target", "Your target"),
    phrase("gd_who_self", "You"),
    phrase("gd_who_opponents", "Each opponent"),
    phrase("gd_who_everyone", "Everyone"),
    phrase("gd_who_most_life", "Whoever has most life"),
    phrase("gd_who_least_life", "Whoever has least life"),
    phrase("gd_who_best_dressed", "The best dressed"),
    phrase("gd_who_random", "Someone at random"),
    # Translators: whoever played the card that this one answers.
    phrase("gd_who_answered", "Its player"),
)
# Harm to the target, and anything else for whoever plays the card.
USUAL = by_id(
    "gd_step_",
    phrase("gd_step_damage", "Deal {count} damage to your target.", "Deal {count} damage to your target."),
    phrase(
        "gd_step_damage_element",
        "Deal {count} damage ({element}) to your target.",
        "Deal {count} damage ({element}) to your target.",
    ),
    phrase(
        "gd_step_discard",
        "Your target discards {count} card at random.",
        "Your target discards {count} cards at random.",
    ),
    # Translators: a piece is gear or a weapon that someone wears.
    phrase(
        "gd_step_knock_off",
        "Knock {count} random piece off your target.",
        "Knock {count} random pieces off your target.",
    ),
    phrase("gd_step_knock_off_chosen", "Knock 1 piece of your choice off your target."),
    phrase(
        "gd_step_steal",
        "Take {count} random piece from your target into your hand.",
        "Take {count} random pieces from your target into your hand.",
    ),
    phrase("gd_step_steal_chosen", "Take 1 piece of your choice from your target into your hand."),
    phrase("gd_step_tangle", "Your target cannot equip next turn."),
    phrase("gd_step_stun", "Your target gets no Big move next turn."),
    phrase("gd_step_heal", "You gain {count} life.", "You gain {count} life."),
    phrase("gd_step_shield", "You block the next {count} damage.", "You block the next {count} damage."),
    phrase("gd_step_set_life", "You go to {count} life.", "You go to {count} life."),
    phrase("gd_step_draw_equipment", "You draw {count} equipment card.", "You draw {count} equipment cards."),
    phrase("gd_step_draw_combat", "You draw {count} combat card.", "You draw {count} combat cards."),
    phrase("gd_step_search_equipment", "Search your equipment deck for a card."),
    phrase("gd_step_search_combat", "Search your combat deck for a card."),
    phrase("gd_step_search_discard", "Search your discard pile for a card."),
    phrase(
        "gd_step_extra_equip", "Equip {count} more piece this turn.", "Equip {count} more pieces this turn."
    ),
    phrase("gd_step_recycle", "You shuffle your discard pile back in."),
    phrase(
        "gd_step_dress",
        "You put on {count} missing piece straight from the deck.",
        "You put on {count} missing pieces straight from the deck.",
    ),
    phrase(
        "gd_step_scavenge",
        "You put on {count} missing piece from the Ground.",
        "You put on {count} missing pieces from the Ground.",
    ),
    phrase("gd_step_sweep", "Discard everything on the Ground."),
    phrase("gd_step_pass_hands", "Everyone passes their hand to the next player."),
    # Translators: “it” is the card or strike that this card answers.
    phrase("gd_step_cancel", "Cancel it."),
    # Translators: “it” is the card or strike that this card answers.
    phrase("gd_step_soften", "It deals you {count} less damage.", "It deals you {count} less damage."),
    # Translators: “it” is the card or strike that this card answers.
    phrase("gd_step_reflect", "Turn it back on its player."),
    phrase("gd_step_armour", "Armour {count}."),
    phrase("gd_step_power_attack", "Your attacks deal +{count}."),
    phrase("gd_step_power_spell", "Your spells deal +{count}."),
    phrase("gd_step_power_weapon", "Your weapons deal +{count}."),
    phrase("gd_step_regen", "Gain {count} life each turn.", "Gain {count} life each turn."),
    # Translators: takes that much damage.
    phrase(
        "gd_step_thorns",
        "Whoever hits you with an attack or weapon takes {count}.",
        "Whoever hits you with an attack or weapon takes {count}.",
    ),
    # Translators: deal that much damage.
    phrase(
        "gd_step_dazzle",
        "While fully dressed, deal {count} to each opponent each turn.",
        "While fully dressed, deal {count} to each opponent each turn.",
    ),
    phrase("gd_step_resist_element", "Resist this element: {element}."),
    phrase("gd_step_resist_magic", "Resist magic."),
    phrase("gd_step_infuse_element", "Add this element to your hits: {element}."),
    phrase("gd_step_hand_size", "Hand limit +{count}."),
    phrase("gd_step_cover", "Once it is on, no more of this can go on: {kind}."),
    phrase("gd_step_needs", "Put this on first: {kind}."),
)
ORDERS = by_id(
    "gd_order_",
    # Translators: {who} is a heading such as “You” or “Each opponent”. The rest must suit any of them.
    phrase("gd_order_damage", "{who}: take {count} damage.", "{who}: take {count} damage."),
    phrase(
        "gd_order_damage_element",
        "{who}: take {count} damage ({element}).",
        "{who}: take {count} damage ({element}).",
    ),
    phrase(
        "gd_order_discard",
        "{who}: discard {count} card at random.",
        "{who}: discard {count} cards at random.",
    ),
    phrase(
        "gd_order_knock_off",
        "{who}: drop {count} random piece on the Ground.",
        "{who}: drop {count} random pieces on the Ground.",
    ),
    phrase(
        "gd_order_steal",
        "{who}: give {count} random piece to the player of this card.",
        "{who}: give {count} random pieces to the player of this card.",
    ),
    phrase("gd_order_tangle", "{who}: no equip next turn."),
    phrase("gd_order_stun", "{who}: no Big move next turn."),
    phrase("gd_order_heal", "{who}: gain {count} life.", "{who}: gain {count} life."),
    phrase(
        "gd_order_shield", "{who}: block the next {count} damage.", "{who}: block the next {count} damage."
    ),
    phrase("gd_order_set_life", "{who}: go to {count} life.", "{who}: go to {count} life."),
    phrase(
        "gd_order_draw_equipment",
        "{who}: draw {count} equipment card.",
        "{who}: draw {count} equipment cards.",
    ),
    phrase("gd_order_draw_combat", "{who}: draw {count} combat card.", "{who}: draw {count} combat cards."),
    phrase("gd_order_recycle", "{who}: shuffle the discard pile back in."),
    phrase(
        "gd_order_dress",
        "{who}: put on {count} missing piece straight from the deck.",
        "{who}: put on {count} missing pieces straight from the deck.",
    ),
    phrase(
        "gd_order_scavenge",
        "{who}: put on {count} missing piece from the Ground.",
        "{who}: put on {count} missing pieces from the Ground.",
    ),
)
PER = by_id(
    "gd_per_",
    # Translators: each gd_per follows an amount of damage or life, which it multiplies.
    phrase("gd_per_worn", "That is for every piece you wear.", "That is for every {count} pieces you wear."),
    phrase(
        "gd_per_worn_by_them",
        "That is for every piece they wear.",
        "That is for every {count} pieces they wear.",
    ),
    phrase(
        "gd_per_bare",
        "That is for every required slot they have empty.",
        "That is for every {count} required slots they have empty.",
    ),
    phrase(
        "gd_per_ground",
        "That is for every piece on the Ground.",
        "That is for every {count} pieces on the Ground.",
    ),
)
TRAITS = by_id(
    "gd_trait_",
    phrase("gd_trait_big", "Big move."),
    phrase("gd_trait_thin", "Thin layer."),
    # Translators: of gear: it weighs little.
    phrase("gd_trait_light", "Light."),
    phrase("gd_trait_horse", "Horse armour: fills both leg slots."),
    phrase("gd_trait_sticky", "Cannot be knocked off."),
)
ANSWERS = {
    **{kind: KINDS[kind] for kind in ("attack", "spell", "ability", "utility")},
    # Translators: a blow with a weapon.
    "weapon": phrase("gd_answers_strike", "strike"),
    "gear": phrase("gd_answers_gear", "gear"),
    "response": phrase("gd_answers_response", "response"),
}


def _step(card: Card, step: Step) -> Iterator[Reason]:
    element = name_of(combine([*card.elements, step.element or "Null"])) if step.do == "damage" else step.what
    values: dict[str, Value] = {"count": step.amount}
    key: str = step.do
    if element in ELEMENTS and element != "Null":
        key, values["element"] = f"{key}_element", ELEMENTS[element]
    elif step.do in ("cover", "needs"):
        values["kind"] = KINDS[step.what or ""]
    elif step is card.grab:
        key = f"{key}_chosen"
    elif step.what and step.do not in HARMS:
        key = f"{key}_{step.what}"
    who = "answered" if card.response and card.whom(step) == "target" else card.whom(step)
    if key in ORDERS and who != ("target" if step.do in HARMS else "self"):
        sentence, values["who"] = ORDERS[key], WHO[who]
    else:
        sentence = USUAL[key]
    if "{count}" not in sentence.text:
        del values["count"]
    yield sentence.fill(**values)
    if step.per:
        per = "worn_by_them" if (step.per, card.category) == ("worn", "chaos") else step.per
        yield PER[per].fill(count=step.every)
    if step.what and step.do in HARMS:
        # Translators: it follows a sentence about knocking off or taking pieces.
        yield phrase("gd_card_only_kind", "Only this kind: {kind}.", kind=KINDS[step.what])


def _steps(card: Card, steps: tuple[Step, ...]) -> Iterator[Reason]:
    return (sentence for step in steps for sentence in _step(card, step))


def sentences(card: Card) -> Iterator[Reason | str]:
    """A string is the card's own words."""
    if card.species:
        species = listed((SPECIES[name] for name in card.species), "or")
        yield phrase("gd_card_species", "Only for: {species}.", species=species)
    yield from (TRAITS[trait] for trait in card.traits)
    if card.answers:
        kinds = listed((ANSWERS[kind] for kind in card.answers), "or")
        yield phrase("gd_card_answers", "Response to: {kinds}.", kinds=kinds)
    elif card.response:
        yield phrase("gd_card_answers_any", "Response to any card:")
    if card.damage is not None and card.category == "weapon":
        # Translators: a weapon's damage.
        yield phrase("gd_card_strikes", "Strikes for {damage}.", damage=card.damage)
    if card.action_text:
        yield from _steps(card, card.blow)
        yield card.action_text
    else:
        yield from _steps(card, card.passives)
        if card.instants and card.category in GEAR:
            yield phrase("gd_card_when_put_on", "When put on:")
        elif card.instants and card.wearable:
            yield phrase("gd_card_each_strike", "Each strike:")
        yield from _steps(card, card.instants)
    if card.slots:
        slots = listed((SLOTS[slot] for slot in card.slots), "commas")
        yield phrase("gd_card_also_fits", "Also fits: {slots}.", slots=slots)
