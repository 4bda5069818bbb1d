"""The data folder: the host's key, the party that is open, and the ones before it."""

import sqlite3
from contextlib import suppress
from pathlib import Path
from random import Random, SystemRandom

from filelock import FileLock, Timeout

from masquerade_host.games.protocol import Json
from masquerade_host.party.clock import GameClock
from masquerade_host.party.errors import CannotOpen, NotFound, NotSaved
from masquerade_host.party.party import Party
from masquerade_host.party.record import PartyRecord
from masquerade_host.party.save_file import FILE_NAME, damaged
from masquerade_host.party.store import Store
from masquerade_host.party.viewers import HOST, Viewer, new_token, same_secret


def _claim(folder: Path) -> FileLock:
    """The system drops this lock when the process ends, however it ends."""
    lock = FileLock(folder / "running.lock", timeout=0)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise CannotOpen(
            f"Masquerade Host is already running on the data folder {folder}. "
            "Use that one, or stop it with Ctrl-C in its window."
        ) from None
    except OSError as error:
        raise CannotOpen(
            f"The data folder {folder} cannot be used ({error.strerror}). Choose another with --data."
        ) from None
    return lock


class House:
    party: Party

    def __init__(self, folder: Path, clock: GameClock | None = None, rng: Random | None = None) -> None:
        self.folder, self.clock, self._rng = folder, clock or GameClock(), rng or SystemRandom()
        self._lock = _claim(folder)
        try:
            self.store = Store(folder)
        except CannotOpen:
            self._lock.release()
            raise
        try:
            with suppress(NotSaved):
                self._open()
        except (sqlite3.Error, ValueError) as error:
            self.close()
            raise damaged(folder / FILE_NAME, "holds a party that cannot be read") from error
        if self.store.trouble:
            self.close()
            raise CannotOpen(
                f"{self.store.trouble}, so nothing can be saved in {folder}. "
                "Put that right and start again: the party is as it was."
            )

    def _open(self) -> None:
        if self.store.setting("host_key") is None:
            with self.store.transaction():
                self.store.set_setting("host_key", new_token())
                self.store.set_setting("party", str(self._insert(PartyRecord())))
        self.host_key = self.store.setting("host_key") or ""
        self.party = Party(self.store, int(self.store.setting("party") or ""), self.clock, self._rng)
        # SQLite opens a read-only file without a word, and the host should hear of it before the guests do.
        self.store.try_disk()
        self.party.tick()

    def close(self) -> None:
        self.store.close()
        self._lock.release()

    def _insert(self, record: PartyRecord) -> int:
        self.store.write("INSERT INTO parties (record) VALUES (?)", record.model_dump_json())
        party_id: int = self.store.value("SELECT max(id) FROM parties")
        return party_id

    def _switch_to(self, party_id: int) -> None:
        with self.store.transaction():
            self.store.set_setting("party", str(party_id))
            self.store.assign(self, "party", Party(self.store, party_id, self.clock, self._rng))

    def new_party(self, name: str | None) -> None:
        """The party before it stays in the save file. The Wi-Fi is likely the same, so it carries over."""
        record = PartyRecord(wifi=self.party.record.wifi)
        record.name = name or record.name
        with self.store.transaction():
            self._switch_to(self._insert(record))

    def reopen(self, party_id: str) -> None:
        if party_id not in {party["id"] for party in self.parties()}:
            raise NotFound("There is no such party.")
        if party_id != f"p{self.party.id}":
            try:
                self._switch_to(int(party_id[1:]))
            except ValueError:
                raise CannotOpen(
                    "That party cannot be read from the save file. This one stays open."
                ) from None

    def parties(self) -> list[Json]:
        rows = self.store.rows(
            """SELECT id, json_extract(record, '$.name'), json_extract(record, '$.started'),
                (SELECT count(*) FROM guests WHERE party = parties.id
                    AND NOT json_extract(record, '$.removed')),
                (SELECT count(*) FROM tables WHERE party = parties.id AND game = 'masquerade')
            FROM parties ORDER BY id DESC"""
        )
        return [
            {"id": f"p{number}", "name": name, "started": started, "guests": guests, "rounds": rounds}
            for number, name, started, guests, rounds in rows
        ]

    def viewer_with(self, secret: str) -> Viewer | None:
        if guest := self.party.guests.with_token(secret):
            return Viewer("guest", guest.id)
        if same_secret(secret, self.host_key):
            return HOST
        if same_secret(secret.upper(), self.party.record.code):
            return Viewer("code")
        return self.party.room.viewer_with(secret)
