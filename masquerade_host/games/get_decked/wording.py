"""A card as people read it. Its rules are worded from its effects, so the two cannot disagree.

The English is worded here, and other languages in sentences.py.
"""

from functools import lru_cache

from masquerade_host.games.get_decked.cards import GEAR, Card, Step
from masquerade_host.games.get_decked.elements import combine, name_of
from masquerade_host.games.get_decked.sentences import TRAITS, sentences
from masquerade_host.games.get_decked.wire import Face, OwnWords, StepView
from masquerade_host.language.wire import Coded, coded

WHO = {
    "target": "your target",
    "self": "you",
    "opponents": "each opponent",
    "everyone": "everyone",
    "most_life": "whoever has most life",
    "least_life": "whoever has least life",
    "best_dressed": "the best dressed",
    "random": "someone at random",
}
PER = {
    "worn": "piece{s} you wear",
    "bare": "required slot{s} they have empty",
    "ground": "piece{s} on the Ground",
}
# {s} is the plural of the amount, {v} the ending of a verb whose subject is {who}.
STEPS = {
    "damage": "Deal {n} {element}damage to {who}{per}.",
    "discard": "{who} discard{v} {n} card{s} at random.",
    "knock_off": "Knock {pieces} off {who}.",
    "steal": "Take {pieces} from {who} into your hand.",
    "tangle": "{who} cannot equip next turn.",
    "stun": "{who} get{v} no Big move next turn.",
    "heal": "{who} gain{v} {n} life{per}.",
    "shield": "{who} block{v} the next {n} damage.",
    "set_life": "{who} go{es} to {n} life.",
    "draw": "{who} draw{v} {n} {what} card{s}.",
    "search": "Search your {what} {pile} for a card.",
    "extra_equip": "Equip {n} more piece{s} this turn.",
    "recycle": "{who} shuffle{v} {their} discard pile back in.",
    "dress": "{who} put{v} on {n} missing piece{s} straight from the deck.",
    "scavenge": "{who} put{v} on {n} missing piece{s} from the Ground.",
    "sweep": "Discard everything on the Ground.",
    "pass_hands": "Everyone passes their hand to the next player.",
    "cancel": "Cancel it.",
    "soften": "It deals you {n} less damage.",
    "reflect": "Turn it back on its player.",
    "armour": "Armour {n}.",
    "power": "Your {what}s deal +{n}.",
    "regen": "Gain {n} life each turn.",
    "thorns": "Whoever hits you with an attack or weapon takes {n}.",
    "dazzle": "While fully dressed, deal {n} to each opponent each turn.",
    "resist": "Resist {what}.",
    "infuse": "Add {what} to your hits.",
    "hand_size": "Hand limit +{n}.",
    "cover": "Once it is on, no more {what} gear can go on.",
    "needs": "Put on {what} gear first.",
}


def _sentence(card: Card, step: Step) -> str:
    who = card.whom(step)
    plural = "s" * (step.amount > 1)
    element = name_of(combine([*card.elements, step.element or "Null"]))
    per = ""
    if step.per:
        counted = PER[step.per].format(s="s" * (step.every > 1))
        if card.category == "chaos":
            counted = counted.replace("you wear", "they wear")
        per = f" for every {step.every} {counted}".replace(" 1 ", " ")
    noun = "weapon" if step.what == "weapon" else f"{step.what or ''} piece".strip()
    text = STEPS[step.do].format(
        n=step.amount,
        s=plural,
        v="s" * (who != "self"),
        es="es" * (who != "self"),
        their="your" if who == "self" else "their",
        who="its player" if who == "target" and card.response else WHO[who],
        what=step.what,
        pile="pile" if step.what == "discard" else "deck",
        element="" if element == "Null" else f"{element} ",
        per=per,
        pieces=f"{step.amount} {'' if step is card.grab else 'random '}{noun}{plural}",
    )
    return text[0].upper() + text[1:]


def rules_text(card: Card) -> str:
    parts = [TRAITS[trait].text for trait in card.traits]
    if card.species:
        parts.insert(0, f"{' or '.join(card.species).capitalize()} only.")
    if card.response:
        kinds = ["strike" if kind == "weapon" else kind for kind in card.answers]
        either = " or ".join(filter(None, [", ".join(kinds[:-1]), *kinds[-1:]]))
        parts.append(f"Response to any {either or 'card'}:")
    if card.damage is not None and card.category == "weapon":
        parts.append(f"Strikes for {card.damage}.")
    if card.action_text:
        parts += [*(_sentence(card, step) for step in card.blow), card.action_text]
    else:
        parts += [_sentence(card, step) for step in card.passives]
        if card.instants and card.wearable:
            parts.append("When put on:" if card.category in GEAR else "Each strike:")
        parts += [_sentence(card, step) for step in card.instants]
    if card.slots:
        parts.append(f"Also fits: {', '.join(card.slots)}.")
    return " ".join(parts)


def _coded_text(card: Card, text: str) -> list[Coded | OwnWords]:
    start = text.find(card.action_text)
    own = OwnWords(start=start, end=start + len(card.action_text))
    return [own if isinstance(each, str) else coded(each) for each in sentences(card)]


def _step_view(step: Step) -> StepView:
    view: StepView = {"do": step.do}
    if step.amount != 1:
        view["amount"] = step.amount
    if step.who:
        view["who"] = step.who
    if step.what:
        view["what"] = step.what
    if step.element:
        view["element"] = step.element
    if step.per:
        view["per"] = step.per
    if step.every != 1:
        view["every"] = step.every
    return view


@lru_cache(maxsize=4096)
def face(card: Card) -> Face:
    """The card in a view. The result is shared: copy it before adding to it."""
    return new_face(card)


def new_face(card: Card) -> Face:
    """For whole packs, which would push the cards in play out of the cache."""
    text = rules_text(card)
    return {
        "name": card.name,
        "deck": card.deck,
        "category": card.category,
        "rarity": card.rarity,
        "icon": card.icon,
        "text": text,
        "text_coded": _coded_text(card, text),
        "flavor_text": card.flavor_text,
        "element": name_of(combine(card.elements)),
        "damage": card.damage,
        "traits": list(card.traits),
        "response": card.response,
        "by_agreement": card.by_agreement,
        "effects": [_step_view(step) for step in (*card.blow, *card.effects)],
    }
