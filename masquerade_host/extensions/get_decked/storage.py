"""Where packs and decks are kept. A pack is its text, and its cards in the game's library."""

import json

from masquerade_host.extensions.get_decked.naming import played_names
from masquerade_host.extensions.get_decked.pack_worker import ReadPack
from masquerade_host.extensions.get_decked.remarks import worded_summary
from masquerade_host.extensions.get_decked.wire import PackPreview, PackSummary
from masquerade_host.games.get_decked.cards import Card
from masquerade_host.games.get_decked.game import GetDecked
from masquerade_host.language.translator import Translator
from masquerade_host.party.party import Party
from masquerade_host.party.storage.database import Database
from masquerade_host.party.storage.documents import Documents
from masquerade_host.party.storage.library import Entry, StoredLibrary

DECKS = "decks/"


class Packs:
    """The host's, which outlive a party."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self.texts, self.library = Documents(db, "packs"), StoredLibrary(db, GetDecked.id)

    def summaries(self, word: Translator) -> list[PackSummary]:
        return [
            worded_summary(json.loads(edition.summary), word) for edition in self.library.loaded().values()
        ]

    def cards_as_written(self, name: str) -> list[Card] | None:
        if (edition := self.library.loaded().get(name)) is None:
            return None
        texts = self.library.texts([edition.number], self.library.names([edition.number]))
        return [Card.model_validate_json(text) for text in texts.values()]

    def preview(self, pack: ReadPack, word: Translator) -> PackPreview:
        """What `put` would do."""
        name, in_use = pack.summary["name"], self.library.names_in_use()
        names = played_names(name, [Entry(*card) for card in pack.cards], in_use)
        had = [held.name for held in in_use if held.loaded and held.document == name]
        return {
            **worded_summary(pack.summary, word),
            "faces": [{**face, "name": played} for face, played in zip(pack.faces, names, strict=True)],
            "replaces": name in self.library.loaded(),
            "lost": sorted(set(had).difference(names)),
        }

    def put(self, pack: ReadPack) -> None:
        name, entries = pack.summary["name"], [Entry(*card) for card in pack.cards]
        names = played_names(name, entries, self.library.names_in_use())
        with self._db.transaction():
            self.texts.put(name, pack.text)
            self.library.load(name, json.dumps(pack.summary), zip(names, entries, strict=True))

    def remove(self, name: str) -> None:
        with self._db.transaction():
            self.texts.remove(name)
            self.library.unload(name)


def stored_decks(party: Party, guest_id: str) -> Documents:
    return Documents(party.db, f"{DECKS}{party.id}/{guest_id}")
