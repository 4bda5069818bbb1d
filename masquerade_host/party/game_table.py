"""A table in the games room: the game in play, its views and its bots' turns."""

from dataclasses import dataclass

from masquerade_host.games.errors import IllegalAction, Malformed, NotYours
from masquerade_host.games.protocol import Actor, AnyTableGame, Event, Json, Level, Seat, Seating, View
from masquerade_host.games.simulation import seat_view
from masquerade_host.party.results import Finisher, Result
from masquerade_host.party.seats import Occupant, TableRecord
from masquerade_host.party.shelf import Shelf
from masquerade_host.party.table import Table
from masquerade_host.party.viewers import Viewer

LOG_LENGTH = 40
WHY_NO_MOVE = {
    "open": "The game starts when every seat is taken.",
    "over": "That game is over.",
    "closed": "That table is closed.",
}


@dataclass(frozen=True)
class BotTurn:
    seat: Seat
    level: Level
    due: int


class GameTable(Table[TableRecord]):
    record_type = TableRecord
    game: AnyTableGame

    def _refresh(self) -> None:
        super()._refresh()
        playing = self.status in ("playing", "waiting")
        self.waiting_on = self.game.waiting_on(self.state, len(self.record.seats)) if playing else []
        self.guest_ids = {seat.guest for seat in self.record.seats if seat.guest}
        self._summary: tuple[int, Json] | None = None

    @property
    def closed(self) -> bool:
        return self.record.closed

    @property
    def time_stands_still(self) -> bool:
        return self.state is None or self.record.waiting or self.record.closed

    @property
    def status(self) -> str:
        if self.record.closed:
            return "closed"
        if self.state is None:
            return "open"
        if self.result:
            return "over"
        return "waiting" if self.record.waiting else "playing"

    def note(self, actor: Actor | str, action: Json, events: list[Event]) -> None:
        super().note(actor, action, events)
        record = self.record
        for event in events:
            record.events_made += 1
            record.log.append(event | {"id": record.events_made})
        del record.log[:-LOG_LENGTH]
        record.moved_at = self.now()

    def _before_saving(self) -> None:
        seats = self.record.seats
        if self.status == "open" and not any(seat.is_open for seat in seats):
            packs = list(Shelf(self.venue.store).items().values())
            seating = Seating([str(seat) for seat in range(len(seats))], packs)
            options = self.game.parse_options(self.record.options)
            self.state, events = self.game.setup(seating, options, self.venue.rng)
            self.note("table", {"type": "setup"}, events)
            self._expire_overdue()
        result = self.result
        if result and self.status == "over" and any(seat.is_person for seat in seats):
            players = [
                Finisher(guest=seat.guest, name=None if seat.guest else self.name_at(number), won=won)
                for number, seat in enumerate(seats)
                # A win by the bot that took over is not the guest's.
                for won in [number in result["winners"] and not (seat.is_person and seat.bot)]
            ]
            self.save_result(
                Result(table=self.id, game=self.game.id, reason=result["reason"], players=players)
            )

    def name_at(self, number: Seat) -> str | None:
        seat = self.record.seats[number]
        if seat.guest:
            return self.venue.guests.name_of(seat.guest)
        if seat.bot and not seat.name:
            several = sum(not other.is_person and other.bot is not None for other in self.record.seats) > 1
            return f"{seat.bot.capitalize()} bot" + (f" {number + 1}" if several else "")
        return seat.name

    def seats_of(self, viewer: Viewer) -> list[Seat]:
        def holds(seat: Occupant) -> bool:
            return (
                seat.shared
                if viewer.role == "device"
                else viewer.role == "guest" and seat.guest == viewer.guest
            )

        return [number for number, seat in enumerate(self.record.seats) if holds(seat)]

    def acting_seat(self, viewer: Viewer, chosen: object) -> Seat | None:
        """The viewer's seat. A shared device names one of its own, or gets the first whose move it is."""
        seats = self.seats_of(viewer)
        if chosen is None:
            return next((seat for seat in seats if seat in self.waiting_on), seats[0] if seats else None)
        if type(chosen) is not int:
            raise Malformed("as_seat: this should be a seat's number.")
        if chosen not in seats:
            raise NotYours("That is not your seat.")
        return chosen

    def act(self, viewer: Viewer, body: Json) -> None:
        move = {key: value for key, value in body.items() if key != "as_seat"}
        seat = self.acting_seat(viewer, body.get("as_seat"))
        if seat is None and viewer.role != "passer-by":
            raise NotYours("You have no seat at this table.")
        self.game.parse_action(move)
        if self.status in WHY_NO_MOVE:
            raise IllegalAction(WHY_NO_MOVE[self.status])
        if seat is None and self.record.waiting:
            raise IllegalAction("This table is waiting for its players to come back from the ball.")
        if seat is not None and self.record.seats[seat].bot:
            raise IllegalAction("A bot is playing for you. Take your seat back first.")
        with self.changing():
            self.record.waiting = False
            self.apply("passer-by" if seat is None else seat, move)

    def bot_turns(self) -> list[BotTurn]:
        if self.record.waiting:
            return []
        pace = self.record.options["pace"]
        return [
            BotTurn(
                seat, level, self.record.moved_at + round(self.game.bot_pause_ms(self.state, seat) * pace)
            )
            for seat in self.waiting_on
            if (level := self.record.seats[seat].bot)
        ]

    def bot_view(self, seat: Seat) -> View:
        return seat_view(self.game, self.state, seat)

    def bot_moves(self, seat: Seat, action: Json) -> None:
        with self.changing():
            self.apply(seat, action)

    def summary(self) -> Json:
        """The table as the games room lists it. Every push asks, so it is kept until it may differ."""
        names = self.venue.guests.revision
        if self._summary is None or self._summary[0] != names:
            seats = [
                {"name": self.name_at(number), **seat.model_dump(exclude={"name"})}
                for number, seat in enumerate(self.record.seats)
            ]
            self._summary = names, {"status": self.status, "seats": seats, "options": self.record.options}
        return self._summary[1]

    def public(self) -> Json:
        board = {} if self.state is None else self.game.public_view(self.state)
        return board | {
            **self.summary(),
            "result": self.result,
            "waiting_on": self.waiting_on,
            "log": list(self.record.log),
            "rematch": self.record.rematch,
        }

    def _hand(self, seat: Seat, shared: bool) -> Json:
        if self.state is None:
            return {"seat": seat, "private": None, "actions": []}
        may_move = self.status not in WHY_NO_MOVE and not self.record.seats[seat].bot
        actions = self.game.actions(self.state, seat) if may_move else []
        if shared:
            actions = [action | {"as_seat": seat} for action in actions]
        return {"seat": seat, "private": self.game.private_view(self.state, seat), "actions": actions}

    def personal(self, viewer: Viewer) -> Json:
        seat = self.acting_seat(viewer, None)
        if seat is None:
            may_act = viewer.role == "passer-by" and self.status == "playing"
            actions = self.game.actions(self.state, "passer-by") if may_act else []
            return {"seat": None, "private": None, "actions": actions}
        if viewer.role != "device":
            return self._hand(seat, shared=False)
        hands = {own: self._hand(own, shared=True) for own in self.seats_of(viewer)}
        return hands[seat] | {"hands": list(hands.values()), "has_secrets": self.game.has_secrets}
