"""Things kept for the card games: the host's packs, which outlive a party, and each guest's decks."""

from masquerade_host.games.errors import IllegalAction
from masquerade_host.party.errors import NotFound
from masquerade_host.party.store import Store

PACKS = "packs"
MAX_ITEMS = 20


class Shelf:
    """One owner's named texts. Whoever puts something here has checked it."""

    def __init__(self, store: Store, owner: str = PACKS) -> None:
        self._store, self._owner = store, owner

    @classmethod
    def of_decks(cls, store: Store, party_id: int, guest_id: str) -> "Shelf":
        return cls(store, f"decks/{party_id}/{guest_id}")

    def items(self) -> dict[str, str]:
        return dict(
            self._store.rows("SELECT name, content FROM shelf WHERE owner = ? ORDER BY name", self._owner)
        )

    def put(self, name: str, content: str) -> None:
        if len(self.items().keys() | {name}) > MAX_ITEMS:
            raise IllegalAction(f"There is room for {MAX_ITEMS}. Remove one first.")
        self._store.write("REPLACE INTO shelf VALUES (?, ?, ?)", self._owner, name, content)

    def remove(self, name: str) -> None:
        if name not in self.items():
            raise NotFound("Nothing is kept under that name.")
        self._store.write("DELETE FROM shelf WHERE owner = ? AND name = ?", self._owner, name)
