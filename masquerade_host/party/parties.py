"""Every party in a data folder: the one that is open, the ones before it, and the host's key to all."""

import sqlite3
from contextlib import suppress
from pathlib import Path
from random import Random, SystemRandom

from masquerade_host.games.errors import for_terminal
from masquerade_host.language.messages import because
from masquerade_host.party.clock import GameClock
from masquerade_host.party.errors import CannotOpen, NotFound, NotSaved
from masquerade_host.party.guests.given_links import spread_shared_address
from masquerade_host.party.party import Party
from masquerade_host.party.rounds.round import Round
from masquerade_host.party.settings import Settings, default_name
from masquerade_host.party.storage.data_folder import lock_folder
from masquerade_host.party.storage.database import Database
from masquerade_host.party.storage.party_rows import add_party, list_parties
from masquerade_host.party.storage.save_file import FILE_NAME, damaged
from masquerade_host.party.viewers import HOST, Viewer, new_token, same_secret
from masquerade_host.party.wire import PartySummary


class Parties:
    current: Party

    def __init__(self, folder: Path, clock: GameClock | None = None, rng: Random | None = None) -> None:
        self.clock, self._rng = clock or GameClock(), rng or SystemRandom()
        self.folder = folder
        self._lock = lock_folder(folder)
        try:
            self.db = Database(folder)
        except CannotOpen:
            self._lock.release()
            raise
        try:
            with suppress(NotSaved):
                self._open()
        except (sqlite3.Error, ValueError) as error:
            self.close()
            raise damaged(folder / FILE_NAME, "holds a party that cannot be read") from error
        if self.db.trouble:
            self.close()
            raise CannotOpen(
                for_terminal(
                    f"{self.db.trouble}, so nothing can be saved in {folder}. "
                    "Put that right and start again: the party is as it was."
                )
            )

    def _open(self) -> None:
        if self.db.setting("host_key") is None:
            with self.db.transaction():
                self.db.set_setting("host_key", new_token())
                self.db.set_setting("party", str(add_party(self.db, Settings().model_dump_json())))
        self.host_key = self.db.setting("host_key") or ""
        self._load(int(self.db.setting("party") or ""))
        # SQLite can open a file that takes no writes, so one is tried before any guest arrives.
        self.db.try_disk()
        if not self.db.trouble:
            self.current.tick()

    def _load(self, party_id: int) -> None:
        self.current = Party(self.db, party_id, self.clock, self._rng)
        spread_shared_address(self.current)

    def close(self) -> None:
        self.db.close()
        self._lock.release()

    def snapshot(self) -> Party:
        return self.current

    def restore(self, snapshot: Party) -> None:
        self.current = snapshot

    def _switch_to(self, party_id: int) -> None:
        with self.db.transaction(self):
            self.db.set_setting("party", str(party_id))
            self._load(party_id)

    def start_new(self, name: str | None) -> None:
        """The party before it stays in the save file. The Wi-Fi and the languages carry over."""
        old = self.current.settings
        settings = Settings(
            name=name or default_name(old.language),
            wifi=old.wifi,
            language=old.language,
            second_language=old.second_language,
        )
        with self.db.transaction():
            self._switch_to(add_party(self.db, settings.model_dump_json()))

    def reopen(self, party_id: str) -> None:
        if party_id not in {party["id"] for party in self.summaries()}:
            raise NotFound(because("no_such_party", "There is no such party."))
        if party_id != f"p{self.current.id}":
            try:
                self._switch_to(int(party_id[1:]))
            except ValueError:
                raise CannotOpen(
                    because(
                        "party_unreadable",
                        "That party cannot be read from the save file. This one stays open.",
                    )
                ) from None

    def summaries(self) -> list[PartySummary]:
        return [
            {"id": f"p{number}", "name": name, "started": started, "guests": guests, "rounds": rounds}
            for number, name, started, guests, rounds in list_parties(self.db, Round.game.id)
        ]

    def viewer_with(self, secret: str) -> Viewer | None:
        if guest := self.current.roster.with_token(secret):
            return Viewer("guest", guest.id)
        if same_secret(secret, self.host_key):
            return HOST
        if same_secret(secret.upper(), self.current.settings.code):
            return Viewer("code")
        return self.current.lobby.viewer_with(secret)
