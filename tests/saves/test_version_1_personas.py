"""Personas that were stored as English text become ids."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from masquerade_host.language.tags import PSEUDO
from masquerade_host.party.storage.save_file import FILE_NAME
from tests.support.server import Server

DRAWN = {
    "title": "Heir of the Lost Socks",
    "character": "You claim to have invented the sandwich.",
    "opener": "What do you hope has happened by midnight?",
}
UNKNOWN = {"title": "Heir of Nowhere", "character": "You hum.", "opener": "Tea?"}


def stored_guests(file):
    """Of the latest party, which is the one that opens."""
    sql = "SELECT record FROM guests WHERE party = (SELECT max(id) FROM parties) ORDER BY number"
    with closing(sqlite3.connect(file)) as db:
        return [json.loads(record) for (record,) in db.execute(sql)]


def test_version_1s_personas_are_stored_as_ids_and_read_in_the_guests_language(tmp_path):
    (tmp_path / "data").mkdir()
    file = shutil.copy(Path(__file__).parent / "v1" / FILE_NAME, tmp_path / "data")
    first = stored_guests(file)[0]
    with Server(tmp_path) as server:
        server.call("PATCH", "/api/guests/g1", first["token"], {"language": PSEUDO}).ok()
        persona = server.get("/api/me", first["token"]).ok()["persona"]
    for part, text in first["persona"].items():
        assert persona[part] == text != persona["worded"][part]
    for guest in stored_guests(file):
        assert [guest["persona"][part] for part in DRAWN] == ["", "", ""]


def test_text_that_a_guest_wrote_or_that_is_not_ours_stays_as_written(evening):
    writer, stranger = evening.add_guests(2)
    copied = DRAWN | {"title": "Regent of Old Hiccup"}
    party = evening.context.party
    for guest, old in (
        (writer, {"persona": copied, "drawn_persona": DRAWN}),
        (stranger, {"persona": UNKNOWN}),
    ):
        saved = party.roster[guest.id]
        with party.rows.db.transaction():
            party.rows.save_guest(saved.number, json.dumps(saved.model_dump() | old | {"language": PSEUDO}))
    evening.restart()

    def worded(guest):
        return evening.get("/api/me", guest).ok()["persona"]["worded"]

    assert worded(stranger) == UNKNOWN
    assert [worded(writer)[part] == text for part, text in copied.items()] == [True, True, False]
    assert evening.party()["title_ids"] == {}
    evening.call("DELETE", f"/api/guests/{writer.id}/persona", writer).ok()
    assert evening.party()["titles"][writer.id] == DRAWN["title"]
    assert evening.party()["title_ids"] == {writer.id: [3, 2]}
