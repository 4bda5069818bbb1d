"""Routes for Get Decked away from its tables: card packs, the catalogue, guests' decks and printing."""

from collections.abc import Mapping
from typing import Annotated, get_args

from flask import Blueprint, render_template, request
from pydantic import AfterValidator, StringConstraints

from masquerade_host.extensions.get_decked.pack_files import pack_text
from masquerade_host.extensions.get_decked.storage import stored_decks, stored_packs
from masquerade_host.extensions.get_decked.wire import (
    Catalogue,
    DeckCheck,
    DeckList,
    DeckPair,
    KeptDecks,
    ListedCard,
    PackList,
    PackSummary,
)
from masquerade_host.games.errors import IllegalAction, validated
from masquerade_host.games.get_decked.actions import CardNames
from masquerade_host.games.get_decked.cards import Card
from masquerade_host.games.get_decked.catalogue import core_set, home_made
from masquerade_host.games.get_decked.decks import (
    DEFAULT_THEME,
    MAX_NAME_LETTERS,
    deck_advice,
    deck_problems,
    ready_decks,
)
from masquerade_host.games.get_decked.packs import read_pack
from masquerade_host.games.get_decked.safe_yaml import MAX_BYTES
from masquerade_host.games.get_decked.species import SpeciesId, all_species, can_use
from masquerade_host.games.get_decked.view import menu
from masquerade_host.games.get_decked.wire import Theme
from masquerade_host.games.get_decked.wording import face
from masquerade_host.games.protocol import Input
from masquerade_host.party.errors import NotFound
from masquerade_host.party.storage.documents import Documents
from masquerade_host.runtime.threads import in_thread
from masquerade_host.web.request import AT_THE_PARTY, body, context, holder_of, raw_body, viewer
from masquerade_host.web.wire import Done

routes = Blueprint("get_decked", __name__, template_folder="templates")

CARDS_A_PAGE = 9


def _printable(name: str) -> str:
    if any(letter < " " for letter in name):
        raise ValueError("this should be one line of text")
    return name


Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME_LETTERS),
    AfterValidator(_printable),
]


class Named(Input):
    name: Name


class Draft(Input):
    species: SpeciesId
    equipment: CardNames
    combat: CardNames


class Decks(Draft, Named):
    pass


def _name() -> str:
    return validated(Named.model_validate, {"name": request.args.get("name", "")}).name


def _packs() -> Documents:
    return stored_packs(context().party)


def _own_decks() -> Documents:
    return stored_decks(context().party, viewer("guest").guest or "")


def _catalogue() -> dict[str, Card]:
    texts = list(_packs().items().values())
    return in_thread(lambda: {**core_set(), **home_made(texts)})


def _summary(name: str, text: str) -> PackSummary:
    pack = read_pack(text)
    return {
        "name": name,
        "cards": len(pack.cards),
        "by_agreement": sum(card.by_agreement for card in pack.cards),
        "notes": [
            {"line": note.line, "card": note.card, "message": note.message} for note in pack.notes[:100]
        ],
    }


@routes.get("/api/packs")
def list_packs() -> PackList:
    viewer("host")
    packs = _packs().items()
    return {"packs": in_thread(lambda: [_summary(name, text) for name, text in packs.items()])}


@routes.post("/api/packs")
def load_pack() -> tuple[PackSummary, int]:
    viewer("host")
    name, data = _name(), raw_body(MAX_BYTES)
    text = in_thread(lambda: pack_text(data))
    summary = in_thread(lambda: _summary(name, text))
    _packs().put(name, text)
    return summary, 201


@routes.delete("/api/packs")
def remove_pack() -> Done:
    viewer("host")
    _packs().remove(_name())
    return {"ok": True}


def _ready(species: str, theme: str) -> DeckPair:
    decks = ready_decks(species, theme)
    return {"equipment": list(decks["equipment"]), "combat": list(decks["combat"])}


@routes.get("/api/cards")
def catalogue() -> Catalogue:
    viewer(*AT_THE_PARTY, "device")
    cards: list[ListedCard] = [
        {
            **face(card),
            "copy_limit": card.copy_limit,
            "home_made": name not in core_set(),
            "usable_by": [species for species in all_species() if can_use(species, card)],
        }
        for name, card in _catalogue().items()
    ]
    ready = {kind: {theme: _ready(kind, theme) for theme in get_args(Theme)} for kind in all_species()}
    return {**menu(), "cards": cards, "ready": ready}


def _check(draft: Draft, cards: Mapping[str, Card]) -> DeckCheck:
    decks = {"equipment": draft.equipment, "combat": draft.combat}
    return {"problems": deck_problems(decks, cards), "advice": deck_advice(draft.species, decks, cards)}


def _kept(decks: Decks, check: DeckCheck) -> KeptDecks:
    pair = DeckPair(equipment=decks.equipment, combat=decks.combat)
    return {"name": decks.name, "species": decks.species, **pair, **check}


@routes.get("/api/decks")
def list_decks() -> DeckList:
    kept = [Decks.model_validate_json(text) for text in _own_decks().items().values()]
    cards = _catalogue()
    return {"decks": [_kept(decks, _check(decks, cards)) for decks in kept]}


@routes.post("/api/decks/check")
def check_decks() -> DeckCheck:
    viewer(*AT_THE_PARTY, "device")
    return _check(body(Draft), _catalogue())


@routes.post("/api/decks")
def keep_decks() -> tuple[KeptDecks, int]:
    kept = _own_decks()
    decks = body(Decks)
    check = _check(decks, _catalogue())
    if check["problems"]:
        raise IllegalAction(check["problems"][0], problems=check["problems"])
    kept.put(decks.name, decks.model_dump_json())
    return _kept(decks, check), 201


@routes.delete("/api/decks")
def remove_decks() -> Done:
    _own_decks().remove(_name())
    return {"ok": True}


def _cards_asked_for() -> tuple[str, list[Card]]:
    """A pack, one species' ready decks, or else the whole core set."""
    pack, decks = request.args.get("pack"), request.args.get("decks")
    if pack is not None:
        text = _packs().items().get(pack)
        if text is None:
            raise NotFound("No pack of that name is loaded.")
        return pack, in_thread(lambda: read_pack(text).cards)
    if decks is None:
        return "The core set", list(core_set().values())
    species, _, theme = decks.partition("/")
    if species not in all_species() or (theme or DEFAULT_THEME) not in get_args(Theme):
        raise NotFound("There are no ready decks of that name.")
    kind, names = all_species()[species], ready_decks(species, theme or DEFAULT_THEME)
    cards = [core_set()[name] for deck in names.values() for name in deck]
    return f"The {kind.name}'s {theme or DEFAULT_THEME} decks", [*kind.attacks, *cards]


@routes.get("/print/cards/<code>")
def print_and_play(code: str) -> str:
    holder_of(code, "code")
    title, cards = _cards_asked_for()
    faces = [face(card) for card in cards]
    pages = [faces[start : start + CARDS_A_PAGE] for start in range(0, len(faces), CARDS_A_PAGE)]
    return render_template("get_decked/cards.html", title=title, pages=pages, species=all_species())
