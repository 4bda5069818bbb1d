"""Sitting down, leaving, resigning and the like: what is done to a table rather than in its game."""

from masquerade_host.games.errors import IllegalAction, NotYours
from masquerade_host.games.protocol import Seat
from masquerade_host.party.tables.game_table import WHY_NO_MOVE, GameTable
from masquerade_host.party.tables.seats import Occupant, TableAction
from masquerade_host.party.tables.wire import TableOffer
from masquerade_host.party.viewers import Viewer

WANDERED_OFF_MS = 45_000
UNDER_WAY = ("playing", "waiting")


def _may_close(table: GameTable, viewer: Viewer) -> bool:
    """The host always may, and a guest if nobody else's game would be lost."""
    if viewer.role == "host":
        return True
    own = table.seats_of(viewer)
    involved = bool(own) or (viewer.role == "guest" and viewer.guest == table.details.opened_by)
    shares = any(table.details.seats[seat].shared for seat in own)
    others = [s for n, s in enumerate(table.details.seats) if n not in own and not (shares and s.shared)]
    return involved and not any(seat.is_person for seat in others)


def offered(table: GameTable, viewer: Viewer) -> list[TableOffer]:
    """The table actions that this viewer's page should show."""
    status, seats, own = table.status, table.details.seats, table.seats_of(viewer)
    manages = bool(own) or viewer.role == "host"
    actions: list[TableOffer] = []
    if status == "open":
        free = [number for number, seat in enumerate(seats) if seat.is_open]
        if viewer.role == "guest" and not own:
            actions += [{"type": "sit", "seat": number} for number in free]
        if manages:
            actions += [{"type": "seat_bot", "seat": number} for number in free]
        if own and not seats[own[0]].shared:
            actions.append({"type": "stand"})
    if status in UNDER_WAY and manages:
        for number, seat in enumerate(seats):
            if not seat.is_person or seat.resigned:
                continue
            if number in own and seat.bot:
                actions.append({"type": "take_back", "seat": number})
            elif not seat.bot and (number in own or viewer.role == "host" or number in table.waiting_on):
                actions += [{"type": "hand_to_bot", "seat": number}, {"type": "resign", "seat": number}]
        if status == "waiting":
            actions.append({"type": "carry_on"})
    if status == "over" and own:
        actions.append({"type": "rematch"})
    if status != "closed" and _may_close(table, viewer):
        actions.append({"type": "close"})
    return actions


def _open_seat(table: GameTable, wanted: Seat | None) -> Seat:
    free = [number for number, seat in enumerate(table.details.seats) if seat.is_open]
    if table.status != "open" or (wanted is not None and wanted not in free):
        raise IllegalAction("That table is closed." if table.closed else "That seat has been taken.")
    return free[0] if wanted is None else wanted


def sit(table: GameTable, viewer: Viewer, wanted: Seat | None) -> None:
    if viewer.role != "guest":
        raise NotYours("Only a guest can take a seat, from their own link.")
    if table.seats_of(viewer):
        raise IllegalAction("You already have a seat at this table.")
    table.details.seats[_open_seat(table, wanted)] = Occupant(guest=viewer.guest)


def stand(table: GameTable, seat: Seat | None) -> None:
    if table.status != "open" or seat is None or table.details.seats[seat].shared:
        raise IllegalAction("You cannot leave this seat now. You can resign, or hand it to a bot.")
    table.details.seats[seat] = Occupant()
    table.details.closed = not any(other.is_person for other in table.details.seats)


def _seat_to_give_up(table: GameTable, viewer: Viewer, seat: Seat | None) -> Seat:
    """One's own seat, or that of someone who has kept the table waiting."""
    if table.status not in UNDER_WAY:
        raise IllegalAction(WHY_NO_MOVE[table.status])
    seats = table.details.seats
    if seat is None or seat >= len(seats) or not seats[seat].is_person or seats[seat].resigned:
        raise IllegalAction("Nobody is playing in that seat.")
    if viewer.role == "host" or seat in table.seats_of(viewer):
        return seat
    if table.details.waiting:
        raise IllegalAction("This table is waiting for the ball. Carry on first, and give them time to move.")
    left = WANDERED_OFF_MS - (table.now() - table.details.moved_at)
    if seat not in table.waiting_on or seats[seat].bot:
        raise IllegalAction("The table is not waiting for that player.")
    if left > 0:
        raise IllegalAction(f"Give {table.name_at(seat)} another {left // 1000 + 1} seconds to move.")
    return seat


def carry_out(table: GameTable, viewer: Viewer, action: TableAction) -> None:
    """Any table action but a rematch, for which the lobby opens a table. Runs inside `changing`."""
    details, own = table.details, table.acting_seat(viewer, action.as_seat)
    named = own if action.seat is None else action.seat
    if action.type == "sit":
        sit(table, viewer, action.seat)
    elif action.type == "close":
        if not _may_close(table, viewer):
            raise NotYours("Other people are at this table, so only the host can close it.")
        if details.closed:
            raise IllegalAction(WHY_NO_MOVE["closed"])
        details.closed = True
    elif own is None and viewer.role != "host":
        raise NotYours("You have no seat at this table.")
    elif action.type == "stand":
        stand(table, own)
    elif action.type == "seat_bot":
        details.seats[_open_seat(table, action.seat)] = Occupant(bot=action.level)
    elif action.type == "carry_on":
        if table.status != "waiting":
            raise IllegalAction("This table is not waiting.")
        details.waiting, details.moved_at = False, table.now()
    elif action.type == "take_back":
        if (
            table.status not in UNDER_WAY
            or named not in table.seats_of(viewer)
            or not details.seats[named].bot
        ):
            raise IllegalAction("No bot is playing for you.")
        details.seats[named].bot, details.moved_at = None, table.now()
    elif action.type == "hand_to_bot":
        details.seats[_seat_to_give_up(table, viewer, named)].bot = action.level
    elif action.type == "resign":
        seat = _seat_to_give_up(table, viewer, named)
        details.seats[seat].resigned = True
        table.log_events(
            seat, {"type": "resign"}, table.game.resign(table.state, seat, table.now(), table.services.rng)
        )
