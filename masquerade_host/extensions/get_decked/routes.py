"""Routes for Get Decked away from its tables: card packs, the catalogue, guests' decks and printing."""

import gzip
from typing import Annotated, cast, get_args

from flask import Blueprint, Response, current_app, render_template, request
from flask.blueprints import BlueprintSetupState
from pydantic import AfterValidator, Field, StringConstraints

from masquerade_host.extensions.get_decked.listing import Listing
from masquerade_host.extensions.get_decked.pack_reader import PackReader
from masquerade_host.extensions.get_decked.printed import matchups, pages, slots_to_fill
from masquerade_host.extensions.get_decked.remarks import worded_summary
from masquerade_host.extensions.get_decked.start_up import start_up
from masquerade_host.extensions.get_decked.storage import Packs, stored_decks
from masquerade_host.extensions.get_decked.wire import (
    DeckCheck,
    DeckList,
    DeckPair,
    KeptDecks,
    PackList,
    PackPreview,
    PackSummary,
    PackText,
)
from masquerade_host.games.errors import validated
from masquerade_host.games.get_decked import vocabulary
from masquerade_host.games.get_decked.actions import CardNames
from masquerade_host.games.get_decked.cards import Card
from masquerade_host.games.get_decked.catalogue import core_set
from masquerade_host.games.get_decked.decks import (
    DEFAULT_THEME,
    MAX_NAME_LETTERS,
    deck_advice,
    deck_problems,
    ready_decks,
    refusal,
)
from masquerade_host.games.get_decked.home_made import cards_named
from masquerade_host.games.get_decked.safe_yaml import MAX_BYTES
from masquerade_host.games.get_decked.species import SpeciesId, all_species
from masquerade_host.games.get_decked.vocabulary import SPECIES, THEMES
from masquerade_host.games.get_decked.wire import Theme
from masquerade_host.games.protocol import Input
from masquerade_host.language.messages import Reason, Value, because, label, msg
from masquerade_host.language.translator import english
from masquerade_host.language.wire import coded
from masquerade_host.party.errors import NotFound
from masquerade_host.party.storage.documents import Documents
from masquerade_host.runtime.threads import in_thread, let_others_run
from masquerade_host.web.language import HtmlTranslator, sheet_language, translator
from masquerade_host.web.request import AT_THE_PARTY, body, context, flag, holder_of, raw_body, viewer
from masquerade_host.web.wire import Done

routes = Blueprint("get_decked", __name__)
routes.add_app_template_global(all_species, "get_decked_species")
routes.add_app_template_global(slots_to_fill, "get_decked_slots")
routes.add_app_template_global(matchups, "get_decked_matchups")
routes.add_app_template_global(lambda: vocabulary, "get_decked_words")

reader = PackReader()

NO_SUCH_PACK = because("pack_not_loaded", "No pack of that name is loaded.")


@routes.record_once
def _on_start(setup: BlueprintSetupState) -> None:
    party = setup.app.extensions["context"].party
    start_up(party)
    setup.app.extensions["card_listing"] = Listing(Packs(party.db).library)


def _printable(name: str) -> str:
    if any(letter < " " for letter in name):
        raise ValueError(msg("this should be one line of text"))
    return name


Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME_LETTERS),
    AfterValidator(_printable),
]


class Named(Input):
    name: Name = Field(title=label("Name"))


class Draft(Input):
    species: SpeciesId = Field(title=label("Species"))
    equipment: CardNames = Field(title=label("Equipment"))
    combat: CardNames = Field(title=label("Combat"))


class Decks(Draft, Named):
    pass


def _name() -> str:
    return validated(Named, {"name": request.args.get("name", "")}).name


def _packs() -> Packs:
    return Packs(context().party.db)


def _own_decks() -> Documents:
    return stored_decks(context().party, viewer("guest").guest or "")


@routes.get("/api/packs")
def list_packs() -> PackList:
    viewer("host")
    return {"packs": _packs().summaries(translator())}


@routes.get("/api/packs/text")
def pack_as_written() -> PackText:
    viewer("host")
    name = _name()
    if (text := _packs().texts.get(name)) is None:
        raise NotFound(NO_SUCH_PACK)
    return {"name": name, "text": text}


@routes.post("/api/packs")
def load_pack() -> tuple[PackSummary | PackPreview, int]:
    viewer("host")
    preview, word = flag("preview"), translator()
    pack = reader.read(_name(), raw_body(MAX_BYTES), preview, word)
    let_others_run()
    if preview:
        return _packs().preview(pack, word), 200
    _packs().put(pack)
    return worded_summary(pack.summary, word), 201


@routes.delete("/api/packs")
def remove_pack() -> Done:
    viewer("host")
    _packs().remove(_name())
    return {"ok": True}


@routes.get("/api/cards")
def catalogue() -> Response:
    viewer(*AT_THE_PARTY, "device")
    packed = cast(Listing, current_app.extensions["card_listing"]).gzipped()
    if request.accept_encodings["gzip"]:
        return Response(packed, mimetype="application/json", headers={"Content-Encoding": "gzip"})
    # zlib lets go of the interpreter as it works.
    return Response(in_thread(lambda: gzip.decompress(packed)), mimetype="application/json")


def _check(draft: Draft) -> tuple[list[Reason], DeckCheck]:
    library, decks = _packs().library, {"equipment": draft.equipment, "combat": draft.combat}
    cards = cards_named(library, library.editions(), draft.equipment + draft.combat)
    problems, advice = deck_problems(decks, cards), deck_advice(draft.species, decks, cards)
    return problems, {
        "problems": list(map(english, problems)),
        "problems_coded": list(map(coded, problems)),
        "advice": list(map(english, advice)),
        "advice_coded": list(map(coded, advice)),
    }


def _kept(decks: Decks, check: DeckCheck) -> KeptDecks:
    pair = DeckPair(equipment=decks.equipment, combat=decks.combat)
    return {"name": decks.name, "species": decks.species, **pair, **check}


@routes.get("/api/decks")
def list_decks() -> DeckList:
    kept = []
    for text in _own_decks().items().values():
        decks = Decks.model_validate_json(text)
        kept.append(_kept(decks, _check(decks)[1]))
        let_others_run()
    return {"decks": kept}


@routes.post("/api/decks/check")
def check_decks() -> DeckCheck:
    viewer(*AT_THE_PARTY, "device")
    return _check(body(Draft))[1]


@routes.post("/api/decks")
def keep_decks() -> tuple[KeptDecks, int]:
    kept = _own_decks()
    decks = body(Decks)
    problems, check = _check(decks)
    if problems:
        raise refusal(problems)
    with context().party.db.transaction():
        kept.put(decks.name, decks.model_dump_json())
        _packs().library.pin(decks.equipment + decks.combat)
    return _kept(decks, check), 201


@routes.delete("/api/decks")
def remove_decks() -> Done:
    _own_decks().remove(_name())
    return {"ok": True}


def _cards_asked_for() -> tuple[Value, list[Card]]:
    """A pack, one species' ready decks, or else the whole core set."""
    pack, decks = request.args.get("pack"), request.args.get("decks")
    if pack is not None:
        if (written := _packs().cards_as_written(pack)) is None:
            raise NotFound(NO_SUCH_PACK)
        let_others_run()
        return pack, written
    if decks is None:
        # Translators: the cards that come with the game.
        return msg("The core set"), list(core_set().values())
    species, _, theme = decks.partition("/")
    theme = theme or DEFAULT_THEME
    if species not in all_species() or theme not in get_args(Theme):
        raise NotFound(because("gd_no_ready_decks", "There are no ready decks of that name."))
    cards = [core_set()[name] for deck in ready_decks(species, theme).values() for name in deck]
    # Translators: a heading, such as "Spider decks (Mage)".
    title = msg("{species} decks ({theme})", species=SPECIES[species], theme=THEMES[theme])
    return title, [*all_species()[species].attacks, *cards]


@routes.get("/print/cards/<code>")
def print_and_play(code: str) -> str:
    holder_of(code, "code")
    words = translator(sheet_language())
    title, cards = _cards_asked_for()
    return render_template(
        "get_decked/cards.html", t=HtmlTranslator(words), title=words(title), pages=pages(cards, words)
    )
