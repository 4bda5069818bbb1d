"""One party: its guests, its rounds and its games room."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any, get_args

from pydantic import ValidationError

from masquerade_host.games.errors import IllegalAction, Malformed, NotYours, malformed
from masquerade_host.games.masquerade.game import GAME as MASQUERADE
from masquerade_host.games.protocol import Json, Seating
from masquerade_host.games.registry import game_named, table_game_named
from masquerade_host.party import table_actions
from masquerade_host.party.ball import Ball, BallRecord
from masquerade_host.party.clock import GameClock
from masquerade_host.party.errors import NotFound, NotSaved
from masquerade_host.party.game_table import GameTable
from masquerade_host.party.guests import GuestBook
from masquerade_host.party.record import PartyRecord, Show
from masquerade_host.party.room import Room, next_table_number
from masquerade_host.party.seats import SeatRequest, TableAction, TableVerb
from masquerade_host.party.store import Store
from masquerade_host.party.table import Snapshot, Venue
from masquerade_host.party.viewers import Viewer

ROUNDS_WITH_OPENING = 2
TABLE_VERBS = get_args(TableVerb)
AnyTable = Ball | GameTable

log = logging.getLogger(__name__)


class Party:
    def __init__(self, store: Store, party_id: int, clock: GameClock, rng: Random) -> None:
        self.id, self.store = party_id, store
        self.record = PartyRecord.model_validate_json(
            store.value("SELECT record FROM parties WHERE id = ?", party_id)
        )
        self.guests = GuestBook(store, party_id)
        self.venue = Venue(party_id, store, clock, rng, self.guests)
        self.unreadable: list[str] = []
        listed = store.rows("SELECT id, game, closed FROM tables WHERE party = ? ORDER BY id", party_id)
        self.rounds = [f"t{number}" for number, game, _ in listed if game == MASQUERADE.id]
        wanted = [n for n, _, closed in listed if not closed or [f"t{n}"] == self.rounds[-1:]]
        tables = [table for number in wanted if (table := self._load(number))]
        self.room = Room(self.venue, [table for table in tables if isinstance(table, GameTable)])
        # The latest round, which stays on show after it ends.
        self.ball = next((t for t in tables if isinstance(t, Ball) and t.id == self.rounds[-1]), None)
        self._sleeps = clock.sleeps
        if self.ball:
            self.ball.interrupt()

    def _load(self, number: int) -> AnyTable | None:
        """One unreadable table must not stop the party. It stays on disk as it is."""
        try:
            rows = self.store.rows(
                "SELECT game, time_ms, state_version, record, state FROM tables WHERE id = ? AND party = ?",
                number,
                self.id,
            )
            if not rows:
                return None
            game = game_named(rows[0][0])
            table = (Ball if game is MASQUERADE else GameTable)(
                self.venue, number, game, Snapshot(*rows[0][1:])
            )
            # A table that loads but cannot be shown would stop every screen's updates.
            table.public()
            table.clock_view()
            table.now()
            return table
        except Exception:
            if f"t{number}" not in self.unreadable:
                self.unreadable.append(f"t{number}")
                log.warning("Table t%s could not be read. The party goes on without it.", number)
            return None

    @property
    def live_tables(self) -> list[AnyTable]:
        return [*([self.ball] if self.ball else []), *self.room.tables.values()]

    @property
    def round_under_way(self) -> bool:
        """From the deal to the unmasking."""
        return self.ball is not None and not self.ball.closed

    def table(self, table_id: str) -> AnyTable:
        """A live table, or a past one read from disk."""
        table = self.ball if self.ball and self.ball.id == table_id else self.room.tables.get(table_id)
        digits = table_id[1:]
        if table is None and digits.isascii() and digits.isdigit() and len(digits) < 10:
            table = self._load(int(digits)) if table_id == f"t{int(digits)}" else None
        if table is None:
            raise NotFound("There is no such table at this party.")
        return table

    def update(self, **changes: Any) -> None:
        record = self.record.model_copy(update=changes)
        with self.store.transaction():
            self.store.write("UPDATE parties SET record = ? WHERE id = ?", record.model_dump_json(), self.id)
            self.store.assign(self, "record", record)

    def open_table(
        self, opener: Viewer, game_id: str, seats: Sequence[SeatRequest], options: Json
    ) -> AnyTable:
        if game_id != MASQUERADE.id:
            return self.room.open(opener, table_game_named(game_id), seats, options)
        if opener.role != "host":
            raise NotYours("Only the host can deal a masquerade.")
        players = [self.guests[seat].id for seat in seats if isinstance(seat, str)]
        if len(set(players)) < len(seats):
            raise Malformed("Every seat of a masquerade is a different guest's id.")
        return self._deal(players, options)

    def _deal(self, players: list[str], options: Json) -> Ball:
        parsed = MASQUERADE.parse_options({"opening": len(self.rounds) < ROUNDS_WITH_OPENING} | options)
        MASQUERADE.check_setup(len(players), parsed)
        if self.round_under_way:
            raise IllegalAction("A round is under way. Unmask it or abandon it first.")
        record = BallRecord(number=len(self.rounds) + 1).model_dump_json()
        snapshot = Snapshot(0, MASQUERADE.state_version, record, None)
        ball = Ball(self.venue, next_table_number(self.venue), MASQUERADE, snapshot)
        with ball.changing():
            ball.state, _ = MASQUERADE.setup(Seating(players), parsed, self.venue.rng)
            self.store.assign(self, "ball", ball)
            self.store.assign(self, "rounds", [*self.rounds, ball.id])
            self.update(tv=Show(), notices=[])
            self.room.call_back(players)
            for player in players:
                self.guests.forget_old_devices(player)
        return ball

    def act(self, table: AnyTable, viewer: Viewer, body: Json) -> None:
        if isinstance(table, Ball) or body.get("type") not in TABLE_VERBS:
            table.act(viewer, body)
            return
        try:
            action = TableAction.model_validate(body)
        except ValidationError as error:
            raise malformed(error) from None
        self.room.act(table, viewer, action)

    def personal(self, table: AnyTable, viewer: Viewer) -> Json:
        """The viewer's own part of a table's view."""
        personal = table.personal(viewer)
        if isinstance(table, GameTable):
            personal["table_actions"] = table_actions.offered(table, viewer)
            personal["device_token"] = self._device_token(table, viewer)
        return personal

    def _device_token(self, table: GameTable, viewer: Viewer) -> str | None:
        """For the guest who shares their device, this table's token; for the device, its rematch's."""
        if viewer.role == "device":
            again = self.room.tables.get(table.record.rematch or "")
            return again.record.device_token if again else None
        shares = any(table.record.seats[seat].shared for seat in table.seats_of(viewer))
        return table.record.device_token if shares else None

    def remove_guest(self, guest_id: str) -> None:
        if self.ball:
            self.ball.check_may_remove(guest_id)
        with self.store.transaction():
            self.guests.update(guest_id, removed=True)
            self.room.unseat(guest_id)

    def catch_up(self, table: AnyTable) -> None:
        """Do what is overdue at a table, first pausing the ball if the laptop has slept."""
        clock = self.venue.clock
        clock.now()
        if clock.sleeps != self._sleeps:
            self._sleeps = clock.sleeps
            if self.ball:
                self.ball.interrupt()
        table.catch_up()

    def _wait_for_disk(self) -> None:
        """Every clock stands still while nothing can be saved, and runs on when something can."""
        clock = self.venue.clock
        clock.now()
        if self.store.trouble:
            self.store.try_disk()
        if clock.held != bool(self.store.trouble):
            clock.held = not clock.held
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
                    # A fault in one game must not stop the ball. Its timers rest until its next move.
                    log.exception("Table %s could not move on.", table.id)
                    table.deadline = None
            if self.ball:
                self.ball.heartbeat()
            self.room.tidy()
