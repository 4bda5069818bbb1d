"""The table games that are open: opening them, rematches, and closing finished ones."""

from collections.abc import Collection, Sequence
from typing import get_args

from masquerade_host.games.errors import IllegalAction, Malformed, NotYours, validated
from masquerade_host.games.protocol import AnyTableGame, Json
from masquerade_host.party.guests.names import clean_name, likeness
from masquerade_host.party.storage.party_rows import TableSnapshot
from masquerade_host.party.tables import actions
from masquerade_host.party.tables.game_table import GameTable
from masquerade_host.party.tables.seats import (
    BotSeat,
    Occupant,
    SeatRequest,
    SharedSeat,
    TableAction,
    TableDetails,
)
from masquerade_host.party.tables.table import Services
from masquerade_host.party.tables.wire import TablePersonal, TableVerb
from masquerade_host.party.viewers import Viewer, new_token, same_secret

MAX_TABLES = 100
MAX_TABLES_PER_GUEST = 10
# A finished table stays this long for a rematch, unless newer ones take its place.
LINGER_MS = 15 * 60_000
MAX_FINISHED = 30
TABLE_VERBS = get_args(TableVerb)


class Lobby:
    def __init__(self, services: Services, tables: Sequence[GameTable]) -> None:
        self.services = services
        self.tables = {table.id: table for table in tables}

    def snapshot(self) -> dict[str, GameTable]:
        return self.tables

    def restore(self, snapshot: dict[str, GameTable]) -> None:
        self.tables = snapshot

    def _occupant(self, request: SeatRequest, opener: Viewer) -> Occupant:
        if isinstance(request, BotSeat):
            return Occupant(bot=request.bot)
        if isinstance(request, SharedSeat):
            return Occupant(name=clean_name(request.shared), shared=True)
        if request is None:
            return Occupant()
        if opener.role != "host" and request != opener.guest:
            raise NotYours("You can seat only yourself. Leave a seat open for them to take.")
        return Occupant(guest=self.services.roster[request].id)

    def open(
        self, opener: Viewer, game: AnyTableGame, requests: Sequence[SeatRequest], options: Json
    ) -> GameTable:
        parsed = game.parse_options(options)
        game.check_setup(len(requests), parsed)
        seats = [self._occupant(request, opener) for request in requests]
        people = [self.services.roster.name_of(s.guest) if s.guest else s.name for s in seats if s.is_person]
        if len({likeness(name or "") for name in people}) < len(people):
            raise Malformed("Two seats have the same name. Each person takes one seat.")
        if any(seat.shared for seat in seats):
            for seat in seats:
                seat.shared |= seat.guest is not None and seat.guest == opener.guest
        return self._add(game, parsed.model_dump(mode="json"), seats, opener.guest)

    def _add(
        self, game: AnyTableGame, options: Json, seats: list[Occupant], opened_by: str | None
    ) -> GameTable:
        unfinished = [table for table in self.tables.values() if table.status not in ("over", "closed")]
        if len(unfinished) >= MAX_TABLES:
            raise IllegalAction(f"The games room holds {MAX_TABLES} tables. The host can close one.")
        if (
            opened_by
            and sum(table.details.opened_by == opened_by for table in unfinished) >= MAX_TABLES_PER_GUEST
        ):
            raise IllegalAction(f"You have {MAX_TABLES_PER_GUEST} tables going. Finish or close one first.")
        details = TableDetails(
            options=options,
            seats=seats,
            opened_by=opened_by,
            device_token=new_token() if any(seat.shared for seat in seats) else None,
            passer_by_token=new_token() if game.welcomes_passers_by(game.parse_options(options)) else None,
        )
        snapshot = TableSnapshot(0, game.state_version, details.model_dump_json(), None)
        table = GameTable(self.services, self.services.rows.next_table_number(), game, snapshot)
        with self.services.rows.db.transaction(self), table.changing():
            self.tables = self.tables | {table.id: table}
        return table

    def _rematch(self, table: GameTable, viewer: Viewer) -> None:
        """The first to ask opens the new table. The others' seats stay open until they ask too."""
        own = table.seats_of(viewer)
        if not own:
            raise NotYours("You have no seat at this table.")
        if table.status != "over":
            raise IllegalAction("That table is closed." if table.closed else "This game is not over yet.")
        shares = table.details.seats[own[0]].shared
        again = self.tables.get(table.details.rematch or "")
        if again and not again.closed:
            with again.changing():
                if shares:
                    self._bring_device(table, again)
                elif not again.seats_of(viewer):
                    actions.sit(again, viewer, own[0] if again.details.seats[own[0]].is_open else None)
            return
        seats = [
            Occupant(guest=seat.guest, name=seat.name, shared=seat.shared)
            if number in own or (shares and seat.shared)
            else Occupant(bot=None if seat.is_person else seat.bot)
            for number, seat in enumerate(table.details.seats)
        ]
        opened_by = viewer.guest or table.details.opened_by
        table.details.rematch = self._add(table.game, table.details.options, seats, opened_by).id

    @staticmethod
    def _bring_device(table: GameTable, again: GameTable) -> None:
        if again.details.device_token:
            return
        for number, seat in enumerate(table.details.seats):
            if seat.shared:
                if not again.details.seats[number].is_open:
                    raise IllegalAction("Those seats have been taken. Open a new table.")
                again.details.seats[number] = Occupant(guest=seat.guest, name=seat.name, shared=True)
        again.details.device_token = new_token()

    def act(self, table: GameTable, viewer: Viewer, body: Json) -> None:
        """A table action, or else a move in the game."""
        if body.get("type") not in TABLE_VERBS:
            table.act(viewer, body)
            return
        action = validated(TableAction.model_validate, body)
        with table.changing():
            if action.type == "rematch":
                self._rematch(table, viewer)
            else:
                actions.carry_out(table, viewer, action)

    def personal(self, table: GameTable, viewer: Viewer) -> TablePersonal:
        return {
            **table.hands(viewer),
            "table_actions": actions.offered(table, viewer),
            "device_token": self._device_token(table, viewer),
        }

    def _device_token(self, table: GameTable, viewer: Viewer) -> str | None:
        """For the guest who shares their device, this table's token; for the device, its rematch's."""
        if viewer.role == "device":
            again = self.tables.get(table.details.rematch or "")
            return again.device_token if again else None
        shares = any(table.details.seats[seat].shared for seat in table.seats_of(viewer))
        return table.device_token if shares else None

    def viewer_with(self, token: str) -> Viewer | None:
        for table in self.tables.values():
            if same_secret(token, table.details.device_token):
                return Viewer("device", table=table.id)
            if same_secret(token, table.details.passer_by_token):
                return Viewer("passer-by", table=table.id)
        return None

    def call_back(self, guest_ids: Collection[str]) -> None:
        """A new deal: any game with one of these guests in it waits."""
        for table in self.tables.values():
            if table.status == "playing" and any(seat.guest in guest_ids for seat in table.details.seats):
                with table.changing():
                    table.details.waiting = True

    def unseat(self, guest_id: str) -> None:
        """A guest was removed from the party. A bot finishes their games."""
        for table in self.tables.values():
            for number in table.seats_of(Viewer("guest", guest_id)):
                with table.changing():
                    if table.status in actions.UNDER_WAY:
                        table.details.seats[number].bot = "normal"
                    elif table.status == "open" and not table.details.seats[number].shared:
                        actions.stand(table, number)

    def close_finished(self) -> None:
        """Close tables that finished a while ago."""
        finished = [table for table in self.tables.values() if table.status == "over"]
        for place, table in enumerate(reversed(finished)):
            if place >= MAX_FINISHED or table.now() - table.details.moved_at > LINGER_MS:
                with table.changing():
                    table.details.closed = True

    def drop_closed(self) -> None:
        """Drop closed tables from memory, once their players have been told. They stay on disk."""
        if any(table.closed for table in self.tables.values()):
            self.tables = {table.id: table for table in self.tables.values() if not table.closed}
