"""Named texts that a game keeps outside its tables, such as card packs."""

from masquerade_host.games.errors import IllegalAction
from masquerade_host.language.messages import because
from masquerade_host.party.errors import NotFound
from masquerade_host.party.storage.database import Database

MAX_DOCUMENTS = 20


class Documents:
    """One collection. Whoever puts a text here has checked it."""

    def __init__(self, db: Database, collection: str) -> None:
        self._db, self._collection = db, collection

    def names(self) -> list[str]:
        rows = self._db.rows("SELECT name FROM shelf WHERE owner = ? ORDER BY name", self._collection)
        return [name for (name,) in rows]

    def get(self, name: str) -> str | None:
        sql = "SELECT content FROM shelf WHERE owner = ? AND name = ?"
        content: str | None = self._db.value(sql, self._collection, name)
        return content

    def items(self) -> dict[str, str]:
        return dict(
            self._db.rows("SELECT name, content FROM shelf WHERE owner = ? ORDER BY name", self._collection)
        )

    def put(self, name: str, content: str) -> None:
        if len({*self.names(), name}) > MAX_DOCUMENTS:
            raise IllegalAction(
                because("documents_full", "There is room for {most}. Remove one first.", most=MAX_DOCUMENTS)
            )
        self._db.write("REPLACE INTO shelf VALUES (?, ?, ?)", self._collection, name, content)

    def remove(self, name: str) -> None:
        if name not in self.names():
            raise NotFound(because("no_such_document", "Nothing is kept under that name."))
        self._db.write("DELETE FROM shelf WHERE owner = ? AND name = ?", self._collection, name)


def texts_under(db: Database, prefix: str) -> list[str]:
    """Those of every collection whose name starts so."""
    return [text for (text,) in db.rows("SELECT content FROM shelf WHERE instr(owner, ?) = 1", prefix)]
