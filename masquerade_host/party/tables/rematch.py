"""Who sits where at a rematch. Nothing is changed here, so an offer can be tried before it is made."""

from masquerade_host.games.errors import IllegalAction
from masquerade_host.language.messages import because
from masquerade_host.party.tables.actions import free_for, held_for, seats_spoken_for, with_device
from masquerade_host.party.tables.game_table import GameTable
from masquerade_host.party.tables.seats import Hold, Occupant
from masquerade_host.party.viewers import Viewer

SEAT_GONE = because(
    "table_rematch_seat_gone", "Your seat at the rematch has been given to someone else. Open a new table."
)


def _is_removed(table: GameTable, seat: Occupant) -> bool:
    return seat.guest is not None and table.services.roster.everyone[seat.guest].removed


def _held_seats(table: GameTable) -> list[Occupant]:
    """The bots stay, and each person's seat is held for them."""

    def held(seat: Occupant) -> Occupant:
        if not seat.is_person:
            return Occupant(bot=seat.bot)
        return Occupant(held_for=None if _is_removed(table, seat) else Hold(guest=seat.guest, name=seat.name))

    return [held(seat) for seat in table.details.seats]


def _with_guest(seats: list[Occupant], guest: str | None) -> list[Occupant]:
    if any(seat.guest == guest for seat in seats):
        return seats
    free = free_for(seats, Hold(guest=guest))
    if not free:
        raise IllegalAction(SEAT_GONE)
    return [Occupant(guest=guest) if number == free[0] else seat for number, seat in enumerate(seats)]


def _with_device(seats: list[Occupant], sharers: list[Occupant]) -> list[Occupant]:
    if any(seat.shared for seat in seats):
        return seats
    seats = list(seats)
    for sharer in sharers:
        person = Hold(guest=sharer.guest, name=sharer.name)
        if sharer.borrowed and not held_for(seats, person):
            # They have declined, or sat down by their own link.
            continue
        taken = [number for number, seat in enumerate(seats) if sharer.guest and seat.guest == sharer.guest]
        if taken:
            seats[taken[0]] = seats[taken[0]].model_copy(update={"shared": True})
        elif free := free_for(seats, person):
            seats[free[0]] = Occupant(
                guest=sharer.guest, name=sharer.name, shared=True, borrowed=sharer.borrowed
            )
        else:
            raise IllegalAction(SEAT_GONE)
    if not any(seat.shared for seat in seats):
        raise IllegalAction(SEAT_GONE)
    return seats


def seats_at_rematch(table: GameTable, again: GameTable | None, viewer: Viewer) -> list[Occupant]:
    """The seats of `again`, or of a new table, once the viewer has joined it."""
    seats = again.details.seats if again else _held_seats(table)
    if with_device(table, viewer):
        sharers = [table.details.seats[number] for number in seats_spoken_for(table, viewer)]
        try:
            return _with_device(seats, [seat for seat in sharers if not _is_removed(table, seat)])
        except IllegalAction:
            # The device's owner can still go alone.
            if viewer.role == "device":
                raise
    return _with_guest(seats, viewer.guest)
