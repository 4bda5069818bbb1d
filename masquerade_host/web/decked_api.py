"""Routes for Get Decked away from its tables: card packs, the catalogue, guests' decks and printing."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Annotated, get_args

from flask import Blueprint, render_template, request
from pydantic import AfterValidator, StringConstraints

from masquerade_host.games.errors import IllegalAction
from masquerade_host.games.get_decked.actions import CardNames
from masquerade_host.games.get_decked.cards import Card
from masquerade_host.games.get_decked.catalogue import core_set, home_made
from masquerade_host.games.get_decked.decks import Theme, deck_advice, deck_problems, ready_decks
from masquerade_host.games.get_decked.packs import read_pack
from masquerade_host.games.get_decked.safe_yaml import MAX_BYTES, decode
from masquerade_host.games.get_decked.species import SpeciesId, all_species, can_use
from masquerade_host.games.get_decked.views import menu
from masquerade_host.games.get_decked.wording import face
from masquerade_host.games.protocol import Input, Json
from masquerade_host.party.errors import NotFound
from masquerade_host.party.shelf import Shelf
from masquerade_host.web.asking import AT_THE_PARTY, body, parsed, raw_body, site, viewer
from masquerade_host.web.background import in_thread
from masquerade_host.web.pages import holder_of

routes = Blueprint("decked", __name__)

CARDS_A_PAGE = 9


def _printable(name: str) -> str:
    if any(letter < " " for letter in name):
        raise ValueError("this should be one line of text")
    return name


Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60), AfterValidator(_printable)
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
    return parsed(Named, {"name": request.args.get("name", "")}).name


def _packs() -> Shelf:
    return Shelf(site().party.store)


def _decks_of(guest: str | None) -> Shelf:
    assert guest is not None
    return Shelf.of_decks(site().party.store, site().party.id, guest)


def _catalogue() -> dict[str, Card]:
    texts = list(_packs().items().values())
    return in_thread(lambda: {**core_set(), **home_made(texts)})


def _summary(name: str, text: str) -> Json:
    pack = read_pack(text)
    return {
        "name": name,
        "cards": len(pack.cards),
        "by_agreement": sum(card.by_agreement for card in pack.cards),
        "notes": [asdict(note) for note in pack.notes[:100]],
    }


@routes.get("/api/packs")
def list_packs() -> Json:
    viewer("host")
    packs = _packs().items()
    return {"packs": in_thread(lambda: [_summary(name, text) for name, text in packs.items()])}


@routes.post("/api/packs")
def load_pack() -> tuple[Json, int]:
    viewer("host")
    name, text = _name(), decode(raw_body(MAX_BYTES))
    summary = in_thread(lambda: _summary(name, text))
    _packs().put(name, text)
    return summary, 201


@routes.delete("/api/packs")
def remove_pack() -> Json:
    viewer("host")
    _packs().remove(_name())
    return {"ok": True}


@routes.get("/api/cards")
def catalogue() -> Json:
    viewer(*AT_THE_PARTY, "device")
    cards = [
        {
            **face(card),
            "copy_limit": card.copy_limit,
            "home_made": name not in core_set(),
            "usable_by": [species for species in all_species() if can_use(species, card)],
        }
        for name, card in _catalogue().items()
    ]
    ready = {kind: {theme: ready_decks(kind, theme) for theme in get_args(Theme)} for kind in all_species()}
    return {**menu(), "cards": cards, "ready": ready}


def _verdict(draft: Draft, cards: Mapping[str, Card]) -> Json:
    decks = {"equipment": draft.equipment, "combat": draft.combat}
    return {"problems": deck_problems(decks, cards), "advice": deck_advice(draft.species, decks, cards)}


@routes.get("/api/decks")
def list_decks() -> Json:
    kept = [Decks.model_validate_json(text) for text in _decks_of(viewer("guest").guest).items().values()]
    cards = _catalogue()
    return {"decks": [decks.model_dump() | _verdict(decks, cards) for decks in kept]}


@routes.post("/api/decks/check")
def check_decks() -> Json:
    viewer(*AT_THE_PARTY, "device")
    return _verdict(body(Draft), _catalogue())


@routes.post("/api/decks")
def keep_decks() -> tuple[Json, int]:
    shelf = _decks_of(viewer("guest").guest)
    decks = body(Decks)
    verdict = _verdict(decks, _catalogue())
    if verdict["problems"]:
        raise IllegalAction(verdict["problems"][0], problems=verdict["problems"])
    shelf.put(decks.name, decks.model_dump_json())
    return decks.model_dump() | verdict, 201


@routes.delete("/api/decks")
def remove_decks() -> Json:
    _decks_of(viewer("guest").guest).remove(_name())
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
    if species not in all_species() or (theme or "classic") not in get_args(Theme):
        raise NotFound("There are no ready decks of that name.")
    kind, names = all_species()[species], ready_decks(species, theme or "classic")
    cards = [core_set()[name] for deck in names.values() for name in deck]
    return f"The {kind.name}'s {theme or 'classic'} decks", [*kind.attacks, *cards]


@routes.get("/print/cards/<code>")
def print_and_play(code: str) -> str:
    holder_of(code, "code")
    title, cards = _cards_asked_for()
    faces = [face(card) for card in cards]
    pages = [faces[start : start + CARDS_A_PAGE] for start in range(0, len(faces), CARDS_A_PAGE)]
    return render_template("print/cards.html", title=title, pages=pages, species=all_species())
