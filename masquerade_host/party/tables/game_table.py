"""A table game: the game in play, its views and its bots' turns."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from masquerade_host.games.errors import IllegalAction, Malformed, NotYours
from masquerade_host.games.protocol import (
    Actor,
    AnyEvent,
    AnyOffer,
    AnySeatView,
    AnyTableGame,
    AnyTableResult,
    AnyView,
    Json,
    Level,
    Seat,
    Seating,
)
from masquerade_host.games.simulation import seat_view
from masquerade_host.language.messages import because
from masquerade_host.language.translator import english
from masquerade_host.language.wire import coded
from masquerade_host.party.results import Finisher, GameResult
from masquerade_host.party.storage.library import StoredLibrary
from masquerade_host.party.storage.party_rows import TableSnapshot
from masquerade_host.party.tables.bot_names import BotName
from masquerade_host.party.tables.seats import Occupant, TableDetails
from masquerade_host.party.tables.table import Services, Table
from masquerade_host.party.tables.wire import (
    Hand,
    Hands,
    HoldView,
    LoggedEvent,
    OccupantView,
    SharedDeviceOffer,
    TablePublic,
    TableStatus,
    TableSummary,
    WhyClosed,
)
from masquerade_host.party.viewers import Viewer

LOG_LENGTH = 40
NO_SEAT = because("table_no_seat", "You have no seat at this table.")
WHY_NO_MOVE = {
    "open": because("table_not_started", "The game starts when every seat is taken."),
    "over": because("table_game_over", "That game is over."),
    "closed": because("table_closed", "That table is closed."),
}


@dataclass(frozen=True)
class BotTurn:
    seat: Seat
    level: Level
    due: int


class GameTable(Table[TableDetails]):
    details_type = TableDetails
    game: AnyTableGame

    def __init__(self, services: Services, number: int, game: AnyTableGame, snapshot: TableSnapshot) -> None:
        self.game = game.with_library(StoredLibrary(services.rows.db, game.id))
        super().__init__(services, number, snapshot)

    def _refresh(self) -> None:
        super()._refresh()
        playing = self.status in ("playing", "waiting")
        self.waiting_on = self.game.waiting_on(self.state, len(self.details.seats)) if playing else []
        self.guest_ids = {seat.guest for seat in self.details.seats if seat.guest}
        self._summary: tuple[int, TableSummary] | None = None

    @property
    def closed(self) -> bool:
        return self.details.closed

    @property
    def time_stands_still(self) -> bool:
        return self.state is None or self.details.waiting or self.details.closed

    @property
    def device_token(self) -> str | None:
        return self.details.device_token

    @property
    def passer_by_token(self) -> str | None:
        return self.details.passer_by_token

    @property
    def result(self) -> AnyTableResult | None:
        return None if self.state is None else self.game.result(self.state)

    @property
    def status(self) -> TableStatus:
        if self.details.closed:
            return "closed"
        if self.state is None:
            return "open"
        if self.result:
            return "over"
        return "waiting" if self.details.waiting else "playing"

    def log_events(self, actor: Actor | str, action: AnyView, events: Sequence[AnyEvent]) -> None:
        super().log_events(actor, action, events)
        details = self.details
        for event in events:
            details.events_made += 1
            logged: LoggedEvent = {**event, "id": details.events_made}
            details.log.append(dict(logged))
        del details.log[:-LOG_LENGTH]
        details.moved_at = self.now()

    def _before_saving(self) -> None:
        seats = self.details.seats
        if self.status == "open" and not any(seat.is_open for seat in seats):
            seating = Seating([str(seat) for seat in range(len(seats))])
            options = self.game.parse_options(self.details.options)
            self.state, events = self.game.setup(seating, options, self.services.rng)
            self.log_events("table", {"type": "setup"}, events)
            self._expire_overdue()
        result = self.result
        if result or not self.guests_playing():
            # Nobody would come back to carry on, and its time must run for it to close.
            self.details.waiting = False
        if result and self.status == "over" and any(seat.is_person for seat in seats):
            players = [
                Finisher(
                    guest=seat.guest,
                    name=None if seat.guest else self.name_at(number),
                    bot=self._bot_name_at(number),
                    won=won,
                )
                for number, seat in enumerate(seats)
                # A seat that was handed to a bot scores no win.
                for won in [number in result["winners"] and not (seat.is_person and seat.bot)]
            ]
            self.save_result(
                GameResult(table=self.id, game=self.game.id, reason=result["reason"], players=players)
            )

    def close(self, why: WhyClosed) -> None:
        self.details.closed, self.details.why_closed = True, why

    def guests_playing(self) -> set[str]:
        """The seated guests who have neither resigned nor been removed from the party."""
        everyone = self.services.roster.everyone
        return {
            seat.guest
            for seat in self.details.seats
            if seat.guest and not seat.resigned and not everyone[seat.guest].removed
        }

    def hold_at(self, number: Seat) -> HoldView | None:
        hold = self.details.seats[number].held_for
        if hold is None:
            return None
        name = self.services.roster.name_of(hold.guest) if hold.guest else hold.name
        return {"guest": hold.guest, "name": name or ""}

    def _bot_name_at(self, number: Seat) -> BotName | None:
        seat = self.details.seats[number]
        if seat.is_person or not seat.bot:
            return None
        several = sum(not other.is_person and other.bot is not None for other in self.details.seats) > 1
        return BotName(level=seat.bot, number=number + 1 if several else None)

    def name_at(self, number: Seat) -> str | None:
        seat = self.details.seats[number]
        if seat.guest:
            return self.services.roster.name_of(seat.guest)
        bot = self._bot_name_at(number)
        return english(bot.phrase) if bot else seat.name

    def seats_of(self, viewer: Viewer) -> list[Seat]:
        def holds(seat: Occupant) -> bool:
            return (
                seat.shared
                if viewer.role == "device"
                else viewer.role == "guest" and seat.guest == viewer.guest
            )

        return [number for number, seat in enumerate(self.details.seats) if holds(seat)]

    def acting_seat(self, viewer: Viewer, chosen: object) -> Seat | None:
        """The viewer's seat. A shared device names one of its own, or gets the first whose move it is."""
        seats = self.seats_of(viewer)
        if chosen is None:
            return next((seat for seat in seats if seat in self.waiting_on), seats[0] if seats else None)
        if type(chosen) is not int:
            raise Malformed(because("table_bad_as_seat", "as_seat: this should be a seat's number."))
        if chosen not in seats:
            raise NotYours(because("table_not_your_seat", "That is not your seat."))
        return chosen

    def act(self, viewer: Viewer, body: Json) -> None:
        seat = self.acting_seat(viewer, body.get("as_seat"))
        if seat is None and viewer.role != "passer-by":
            raise NotYours(NO_SEAT)
        move = self.game.parse_action({key: value for key, value in body.items() if key != "as_seat"})
        if self.status in WHY_NO_MOVE:
            raise IllegalAction(WHY_NO_MOVE[self.status])
        if seat is None and self.details.waiting:
            raise IllegalAction(
                because(
                    "table_players_at_ball",
                    "This table is waiting for its players to come back from the ball.",
                )
            )
        if seat is not None and self.details.seats[seat].bot:
            raise IllegalAction(
                because("table_bot_has_seat", "A bot is playing for you. Take your seat back first.")
            )
        with self.changing():
            self.details.waiting = False
            self.apply("passer-by" if seat is None else seat, move)

    def bot_turns(self) -> list[BotTurn]:
        if self.details.waiting:
            return []
        pace = self.details.options["pace"]
        return [
            BotTurn(
                seat, level, self.details.moved_at + round(self.game.bot_pause_ms(self.state, seat) * pace)
            )
            for seat in self.waiting_on
            if (level := self.details.seats[seat].bot)
        ]

    def bot_view(self, seat: Seat) -> AnySeatView:
        return seat_view(self.game, self.state, seat)

    def bot_moves(self, seat: Seat, action: AnyOffer) -> None:
        with self.changing():
            self.apply(seat, self.game.parse_action(action))

    def summary(self) -> TableSummary:
        """The table as the lobby lists it. Every push needs it, so it is cached."""
        names = self.services.roster.revision
        if self._summary is None or self._summary[0] != names:
            seats = [
                OccupantView(
                    name=self.name_at(number),
                    guest=seat.guest,
                    bot=seat.bot,
                    shared=seat.shared,
                    borrowed=seat.borrowed,
                    resigned=seat.resigned,
                    at_ball=bool(seat.at_ball),
                    held_for=self.hold_at(number),
                )
                for number, seat in enumerate(self.details.seats)
            ]
            for number, view in enumerate(seats):
                if bot := self._bot_name_at(number):
                    view["name_coded"] = coded(bot.phrase)
            self._summary = names, {"status": self.status, "seats": seats, "options": self.details.options}
        return self._summary[1]

    def public(self) -> TablePublic:
        own: TablePublic = {
            **self.summary(),
            "result": self.result,
            "waiting_on": self.waiting_on,
            "log": cast(list[LoggedEvent], list(self.details.log)),
            "rematch": self.details.rematch,
            "why_closed": self.details.why_closed,
            "clock": self.clock_view(),
        }
        return own if self.state is None else cast(TablePublic, {**self.game.public_view(self.state), **own})

    def _hand(self, seat: Seat, shared: bool) -> Hand:
        if self.state is None:
            return {"seat": seat, "private": None, "actions": []}
        may_move = self.status not in WHY_NO_MOVE and not self.details.seats[seat].bot
        actions = self.game.actions(self.state, seat) if may_move else []
        if shared:
            marked: list[SharedDeviceOffer] = [{**action, "as_seat": seat} for action in actions]
            actions = [*marked]
        return {"seat": seat, "private": self.game.private_view(self.state, seat), "actions": actions}

    def hands(self, viewer: Viewer) -> Hands:
        seat = self.acting_seat(viewer, None)
        if seat is None:
            may_act = viewer.role == "passer-by" and self.status == "playing"
            actions = self.game.actions(self.state, "passer-by") if may_act else []
            return {"seat": None, "private": None, "actions": actions}
        if viewer.role != "device":
            return cast(Hands, self._hand(seat, shared=False))
        hands = {own: self._hand(own, shared=True) for own in self.seats_of(viewer)}
        return {**hands[seat], "hands": list(hands.values()), "has_secrets": self.game.has_secrets}
