"""The table games that are open: opening them, rematches, and closing finished ones."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import get_args

from masquerade_host.games.errors import IllegalAction, Malformed, NotYours, Refusal, validated
from masquerade_host.games.protocol import AnyTableGame, Json
from masquerade_host.language.messages import Message, because
from masquerade_host.party.guests.names import clean_name, likeness
from masquerade_host.party.storage.party_rows import TableSnapshot
from masquerade_host.party.tables import actions
from masquerade_host.party.tables.game_table import NO_SEAT, WHY_NO_MOVE, GameTable
from masquerade_host.party.tables.recorded import RecordedResults
from masquerade_host.party.tables.rematch import seats_at_rematch
from masquerade_host.party.tables.seats import (
    BotSeat,
    Hold,
    InvitedSeat,
    Occupant,
    SealedSeat,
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
        self.recorded = RecordedResults(services)
        # By table: what its offers last depended on, apart from its own saved state.
        self._offer_causes: dict[str, object] = {}

    def snapshot(self) -> dict[str, GameTable]:
        return self.tables

    def restore(self, snapshot: dict[str, GameTable]) -> None:
        self.tables = snapshot

    def _occupant(self, request: SeatRequest, opener: Viewer) -> Occupant:
        if isinstance(request, BotSeat):
            return Occupant(bot=request.bot)
        if isinstance(request, SharedSeat):
            return Occupant(name=clean_name(request.shared), shared=True)
        if isinstance(request, SealedSeat):
            guest = self.services.roster[request.guest].id
            return Occupant(guest=guest, shared=True, borrowed=guest != opener.guest)
        if isinstance(request, InvitedSeat):
            return Occupant(held_for=Hold(guest=self.services.roster[request.invite].id))
        if request is None:
            return Occupant()
        if opener.role != "host" and request != opener.guest:
            raise NotYours(
                because(
                    "table_seat_only_yourself",
                    "You can seat only yourself. Invite them, or leave a seat open for them to take.",
                )
            )
        return Occupant(guest=self.services.roster[request].id)

    def open(
        self, opener: Viewer, game: AnyTableGame, requests: Sequence[SeatRequest], options: Json
    ) -> GameTable:
        parsed = game.parse_options(options)
        game.check_setup(len(requests), parsed)
        seats = [self._occupant(request, opener) for request in requests]
        people = [seat.held_for or seat for seat in seats if seat.is_person or seat.held_for]
        names = [self.services.roster.name_of(each.guest) if each.guest else each.name for each in people]
        if len({likeness(name or "") for name in names}) < len(names):
            raise Malformed(
                because("table_same_name", "Two seats have the same name. Each person takes one seat.")
            )
        if any(seat.shared for seat in seats):
            for seat in seats:
                seat.shared |= seat.guest is not None and seat.guest == opener.guest
        return self._add(game, parsed.model_dump(mode="json"), seats, opener.guest)

    def _unfinished(self) -> Counter[str | None]:
        """How many unfinished tables each guest has opened. The host's are under None."""
        tables = self.tables.values()
        return Counter(table.details.opened_by for table in tables if table.status not in ("over", "closed"))

    def _check_room(self, opened_by: str | None) -> None:
        unfinished = self._unfinished()
        if unfinished.total() >= MAX_TABLES:
            raise IllegalAction(
                because(
                    "games_room_full",
                    "The games room holds {most} tables. The host can close one.",
                    most=MAX_TABLES,
                )
            )
        if opened_by and unfinished[opened_by] >= MAX_TABLES_PER_GUEST:
            raise IllegalAction(
                because(
                    "too_many_tables",
                    "You have {most} tables going. Finish or close one first.",
                    most=MAX_TABLES_PER_GUEST,
                )
            )

    def _check_not_hidden(self, game: AnyTableGame) -> None:
        if game.id in self.services.settings().hidden_games:
            raise IllegalAction(
                because(
                    "game_hidden", "The host has put {game} away for this party.", game=Message(game.title)
                )
            )

    def _add(
        self, game: AnyTableGame, options: Json, seats: list[Occupant], opened_by: str | None
    ) -> GameTable:
        self._check_not_hidden(game)
        self._check_room(opened_by)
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

    def _rematch_of(self, table: GameTable) -> GameTable | None:
        again = self.tables.get(table.details.rematch or "")
        return again if again and not again.closed else None

    def _plan_rematch(self, table: GameTable, viewer: Viewer) -> list[Occupant]:
        if not table.seats_of(viewer):
            raise NotYours(NO_SEAT)
        if table.status != "over":
            raise IllegalAction(
                WHY_NO_MOVE["closed"]
                if table.closed
                else because("table_game_not_over", "This game is not over yet.")
            )
        again = self._rematch_of(table)
        if again is None:
            self._check_not_hidden(table.game)
            self._check_room(viewer.guest or table.details.opened_by)
        return seats_at_rematch(table, again, viewer)

    def _may_rematch(self, table: GameTable, viewer: Viewer) -> bool:
        try:
            self._plan_rematch(table, viewer)
        except Refusal:
            return False
        return True

    def _rematch(self, table: GameTable, viewer: Viewer) -> None:
        """The first to ask opens the new table. The others' seats are held until they ask too."""
        seats, again = self._plan_rematch(table, viewer), self._rematch_of(table)
        if again is None:
            opened_by = viewer.guest or table.details.opened_by
            table.details.rematch = self._add(table.game, table.details.options, seats, opened_by).id
            return
        with again.changing():
            again.details.seats = seats
            if any(seat.shared for seat in seats):
                again.details.device_token = again.details.device_token or new_token()

    def act(self, table: GameTable, viewer: Viewer, body: Json) -> None:
        """A table action, or else a move in the game."""
        if body.get("type") not in TABLE_VERBS:
            table.act(viewer, body)
            return
        action = validated(TableAction, body)
        with table.changing():
            if action.type == "rematch":
                self._rematch(table, viewer)
            else:
                actions.carry_out(table, viewer, action)

    def personal(self, table: GameTable, viewer: Viewer) -> TablePersonal:
        return {
            **table.hands(viewer),
            "table_actions": actions.offered(table, viewer, self._may_rematch(table, viewer)),
            "device_token": self._device_token(table, viewer),
        }

    def _device_token(self, table: GameTable, viewer: Viewer) -> str | None:
        """For the guest who shares their device, this table's token; for the device, its rematch's."""
        if viewer.role == "device":
            again = self._rematch_of(table)
            return again.device_token if again else None
        return table.device_token if actions.with_device(table, viewer) else None

    def viewer_with(self, token: str) -> Viewer | None:
        for table in self.tables.values():
            if same_secret(token, table.details.device_token):
                return Viewer("device", table=table.id)
            if same_secret(token, table.details.passer_by_token):
                return Viewer("passer-by", table=table.id)
        return None

    def follow_ball(self, at_ball: Collection[str]) -> None:
        """Note who is at the ball. A game waits when one of its players is called there from the table."""
        for table in self.tables.values():
            changed = [
                (seat, away)
                for seat in table.details.seats
                if seat.guest and seat.at_ball != (away := seat.guest in at_ball and not seat.resigned)
            ]
            if not changed or table.closed:
                continue
            with table.changing():
                for seat, away in changed:
                    if seat.at_ball:
                        seat.back_at = table.now()
                    elif seat.at_ball is False and table.status == "playing":
                        table.details.waiting = True
                    seat.at_ball = away

    def unseat(self, guest_id: str) -> None:
        """A guest was removed from the party. A bot finishes their games, unless one would wait for ever."""
        viewer = Viewer("guest", guest_id)
        for table in self.tables.values():
            for number in actions.held_for(table.details.seats, Hold(guest=guest_id)):
                with table.changing():
                    table.details.seats[number] = Occupant()
            for number in table.seats_of(viewer):
                with table.changing():
                    if table.status == "open":
                        actions.stand(table, viewer)
                    elif table.status == "waiting" and not table.guests_playing():
                        table.close("left")
                    elif table.status in actions.UNDER_WAY:
                        table.details.seats[number].bot = "normal"

    def successor(self, table_id: str) -> str | None:
        """What a screen that showed this table should show now: it, its rematch, or nothing."""
        table = self.tables.get(table_id)
        if table is None:
            return None
        again = self._rematch_of(table)
        if again and (table.closed or again.status != "open"):
            return self.successor(again.id)
        return None if table.closed else table.id

    def close_finished(self) -> None:
        """Close tables that finished a while ago."""
        finished = [table for table in self.tables.values() if table.status == "over"]
        for table in finished:
            if table.details.finished is None:
                with table.changing():
                    table.details.finished = 1 + max(other.details.finished or 0 for other in finished)
        finished.sort(key=lambda table: table.details.finished or 0, reverse=True)
        for place, table in enumerate(finished):
            if place >= MAX_FINISHED or table.now() - table.details.moved_at > LINGER_MS:
                with table.changing():
                    table.close("finished")

    def free_device_seats(self) -> None:
        """A shared device reaches a rematch only through the table before it, so its holds go with that."""
        reachable = {table.details.rematch for table in self.tables.values() if not table.closed}
        for table in self.tables.values():
            for seat in table.details.seats:
                if seat.held_for and seat.held_for.guest is None and table.id not in reachable:
                    with table.changing():
                        seat.held_for = None

    def review_offers(self) -> None:
        """Some offers come and go with the time, or with other tables. A new revision gets them pushed."""
        unfinished = self._unfinished()
        at_limit = {guest for guest, count in unfinished.items() if count >= MAX_TABLES_PER_GUEST}
        room = (unfinished.total() >= MAX_TABLES, at_limit)
        causes: dict[str, object] = {}
        for table in self.tables.values():
            if table.status != "over":
                causes[table.id] = actions.wandered_off(table)
            else:
                again = self._rematch_of(table)
                causes[table.id] = again.summary() if again else room
            if causes[table.id] != self._offer_causes.get(table.id, []):
                table.revision += 1
        self._offer_causes = causes

    def drop_closed(self) -> None:
        """Drop closed tables from memory, once their players have been told. They stay on disk."""
        if any(table.closed for table in self.tables.values()):
            self.tables = {table.id: table for table in self.tables.values() if not table.closed}
