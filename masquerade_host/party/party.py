"""One party: its guests, its rounds and its lobby. This is where a round is told from a table game."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from masquerade_host.games.protocol import Json
from masquerade_host.games.registry import table_game_named
from masquerade_host.language.messages import because
from masquerade_host.party.clock import GameClock
from masquerade_host.party.errors import NotFound, NotSaved
from masquerade_host.party.guests.roster import Roster
from masquerade_host.party.rounds.round import Round, may_referee
from masquerade_host.party.rounds.rounds import Rounds
from masquerade_host.party.rounds.wire import RoundPersonal
from masquerade_host.party.settings import Settings, TvChoice
from masquerade_host.party.storage.database import Database
from masquerade_host.party.storage.party_rows import PartyRows
from masquerade_host.party.tables.game_table import GameTable
from masquerade_host.party.tables.lobby import Lobby
from masquerade_host.party.tables.seats import SeatRequest
from masquerade_host.party.tables.table import Services
from masquerade_host.party.tables.wire import TablePersonal
from masquerade_host.party.viewers import Viewer

AnyTable = Round | GameTable

log = logging.getLogger(__name__)


class Party:
    def __init__(self, db: Database, party_id: int, clock: GameClock, rng: Random) -> None:
        self.id, self.db, self.rows = party_id, db, PartyRows(db, party_id)
        self.settings = Settings.model_validate_json(self.rows.settings())
        self.roster = Roster(self.rows)
        self.services = Services(self.rows, clock, rng, self.roster, lambda: self.settings)
        self.unreadable: list[str] = []
        listed = self.rows.tables()
        rounds = [row.number for row in listed if row.game == Round.game.id]
        loaded = {
            row.number: self._load(row.number)
            for row in listed
            if not row.closed or row.number in rounds[-1:]
        }
        latest = loaded[rounds[-1]] if rounds else None
        self.rounds = Rounds(
            self.services, [f"t{n}" for n in rounds], latest if isinstance(latest, Round) else None
        )
        self.lobby = Lobby(
            self.services, [table for table in loaded.values() if isinstance(table, GameTable)]
        )

    def _load(self, number: int) -> AnyTable | None:
        """One unreadable table must not stop the party. It stays on disk as it is."""
        try:
            if (found := self.rows.table(number)) is None:
                return None
            game_id, snapshot = found
            table: AnyTable
            if game_id == Round.game.id:
                table = Round(self.services, number, snapshot)
            else:
                table = GameTable(self.services, number, table_game_named(game_id), snapshot)
            # A table that loads but cannot be shown would stop every screen's updates.
            table.public()
            table.now()
            return table
        except Exception:
            if f"t{number}" not in self.unreadable:
                self.unreadable.append(f"t{number}")
                log.warning("Table t%s could not be read. The party goes on without it.", number)
            return None

    @property
    def live_tables(self) -> list[AnyTable]:
        return [*([self.rounds.latest] if self.rounds.latest else []), *self.lobby.tables.values()]

    def table(self, table_id: str) -> AnyTable:
        """A live table, or a past one read from disk."""
        latest = self.rounds.latest
        table: AnyTable | None = (
            latest if latest and latest.id == table_id else self.lobby.tables.get(table_id)
        )
        digits = table_id[1:]
        if table is None and digits.isascii() and digits.isdigit() and len(digits) < 10:
            table = self._load(int(digits)) if table_id == f"t{int(digits)}" else None
        if table is None:
            raise NotFound(because("no_such_table", "There is no such table at this party."))
        return table

    def readable_rounds(self) -> Iterator[Round]:
        for table_id in self.rounds.ids:
            with suppress(NotFound):
                if isinstance(table := self.table(table_id), Round):
                    yield table

    def snapshot(self) -> Settings:
        return self.settings

    def restore(self, snapshot: Settings) -> None:
        self.settings = snapshot

    def update(self, **changes: Any) -> None:
        with self.db.transaction(self):
            self.settings = self.settings.model_copy(update=changes)
            self.rows.save_settings(self.settings.model_dump_json())
            if changes.keys() & {"hidden_games", "ghosts"}:
                # What a table offers depends on these.
                for table in self.live_tables:
                    table.revision += 1

    def open_table(
        self, opener: Viewer, game_id: str, seats: Sequence[SeatRequest], options: Json
    ) -> AnyTable:
        with self.db.transaction():
            table: AnyTable
            if game_id == Round.game.id:
                table = self.rounds.deal(opener, seats, options)
                self.update(tv=TvChoice(), notices=[])
            else:
                table = self.lobby.open(opener, table_game_named(game_id), seats, options)
            self._settle()
        return table

    def act(self, table: AnyTable, viewer: Viewer, body: Json) -> None:
        with self.db.transaction():
            if isinstance(table, Round):
                table.act(viewer, body)
            else:
                self.lobby.act(table, viewer, body)
            self._settle()

    def _settle(self) -> None:
        """Do what follows for the games room and the TV from a change at any table."""
        latest = self.rounds.latest
        self.lobby.follow_ball(latest.still_in if latest and self.rounds.under_way else ())
        self.lobby.close_finished()
        self.lobby.free_device_seats()
        shown = self.settings.tv.table
        if shown and shown not in self.rounds.ids and (table := self.lobby.successor(shown)) != shown:
            self.update(tv=TvChoice(scene="table", table=table) if table else TvChoice())

    def personal(self, table: AnyTable, viewer: Viewer) -> RoundPersonal | TablePersonal:
        """The viewer's own part of a table's view."""
        return table.personal(viewer) if isinstance(table, Round) else self.lobby.personal(table, viewer)

    def may_referee(self, viewer: Viewer) -> bool:
        return may_referee(self.roster, viewer)

    def entries_going_with(self, table: AnyTable, entry_id: str) -> list[str]:
        if not isinstance(table, Round):
            raise NotFound(because("table_has_no_log", "Only a masquerade has entries to undo."))
        return table.going_with(entry_id)

    def remove_guest(self, guest_id: str) -> None:
        self.rounds.check_may_remove(guest_id)
        with self.db.transaction():
            self.roster.update(guest_id, removed=True)
            self.lobby.unseat(guest_id)
            self._settle()

    def catch_up(self, table: AnyTable) -> None:
        """Do what is overdue at a table."""
        self.rounds.pause_after_sleep()
        table.catch_up()

    def _wait_for_disk(self) -> None:
        """Every clock stands still while nothing can be saved, and runs on when something can."""
        clock = self.services.clock
        clock.now()
        if self.db.trouble:
            self.db.try_disk()
        if clock.held != bool(self.db.trouble):
            clock.held = not clock.held
            log.warning("%s.", self.db.trouble or "The party is being saved again")
            for table in self.live_tables:
                table.revision += 1

    def tick(self) -> None:
        """Whatever the disk refuses here is tried again at the next tick."""
        self._wait_for_disk()
        with suppress(NotSaved):
            for table in self.live_tables:
                try:
                    self.catch_up(table)
                except NotSaved:
                    raise
                except Exception:
                    # A fault at one table must not stop the others. Its timers wait for its next move.
                    log.exception("Table %s could not move on.", table.id)
                    table.deadline = None
            if self.rounds.latest:
                self.rounds.latest.save_time()
            self._settle()
        self.lobby.review_offers()
