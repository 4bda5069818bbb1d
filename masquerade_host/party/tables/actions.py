"""Sitting down, leaving, resigning and the like: what is done to a table rather than in its game."""

from collections.abc import Sequence

from masquerade_host.games.errors import IllegalAction, NotYours
from masquerade_host.games.protocol import Level, Seat
from masquerade_host.language.messages import Reason, because
from masquerade_host.party.tables.game_table import NO_SEAT, WHY_NO_MOVE, GameTable
from masquerade_host.party.tables.seats import Hold, Occupant, TableAction
from masquerade_host.party.tables.wire import TableOffer
from masquerade_host.party.viewers import Viewer

WANDERED_OFF_MS = 45_000
UNDER_WAY = ("playing", "waiting")
# The English is the same for one, as it was released. Other languages need both forms.
GIVE_TIME = because(
    "table_give_time",
    "Give {name} another {count} seconds to move.",
    "Give {name} another {count} seconds to move.",
)


def with_device(table: GameTable, viewer: Viewer) -> bool:
    """Whether this is the shared device, or the guest whose device it is."""
    return viewer.role == "device" or any(table.details.seats[n].has_device for n in table.seats_of(viewer))


def seats_spoken_for(table: GameTable, viewer: Viewer) -> list[Seat]:
    """The seats that come and go with the viewer."""
    if with_device(table, viewer):
        return [number for number, seat in enumerate(table.details.seats) if seat.shared]
    return table.seats_of(viewer)


def _may_close(table: GameTable, viewer: Viewer) -> bool:
    """The host always may, and a guest if nobody else's game would be lost."""
    if viewer.role == "host":
        return True
    own = seats_spoken_for(table, viewer)
    involved = bool(own) or (viewer.role == "guest" and viewer.guest == table.details.opened_by)
    return involved and not any(seat.is_person for n, seat in enumerate(table.details.seats) if n not in own)


def held_for(seats: Sequence[Occupant], person: Hold) -> list[Seat]:
    return [number for number, seat in enumerate(seats) if seat.held_for == person]


def free_for(seats: Sequence[Occupant], person: Hold) -> list[Seat]:
    """The seat that is held for this person, or else those that are held for nobody."""
    return held_for(seats, person) or [
        n for n, seat in enumerate(seats) if seat.is_open and not seat.held_for
    ]


def _why_not_give_up(table: GameTable, number: Seat) -> Reason | None:
    """Why the others may not resign for this player, or hand their seat to a bot."""
    seat = table.details.seats[number]
    if table.details.waiting:
        return because(
            "table_waiting_for_ball",
            "This table is waiting for the ball. Carry on first, and give them time to move.",
        )
    if number not in table.waiting_on or seat.bot or not seat.is_person:
        return because("table_not_their_move", "The table is not waiting for that player.")
    name = table.name_at(number) or ""
    if seat.at_ball:
        return because(
            "table_player_at_ball",
            "{name} is at the ball, and keeps their seat until they are back.",
            name=name,
        )
    left = WANDERED_OFF_MS - (table.now() - max(table.details.moved_at, seat.back_at))
    return GIVE_TIME.fill(name=name, count=left // 1000 + 1) if left > 0 else None


def wandered_off(table: GameTable) -> list[Seat]:
    """Those who have kept the table waiting for so long that the others may act for them."""
    return [number for number in table.waiting_on if _why_not_give_up(table, number) is None]


def offered(table: GameTable, viewer: Viewer, may_rematch: bool) -> list[TableOffer]:
    """The table actions that would be accepted from this viewer."""
    status, seats, own = table.status, table.details.seats, table.seats_of(viewer)
    manages = bool(own) or viewer.role == "host"
    actions: list[TableOffer] = []
    if status == "open":
        if viewer.role == "guest" and not own:
            guest = Hold(guest=viewer.guest)
            actions += [{"type": "sit", "seat": number} for number in free_for(seats, guest)]
            actions += [{"type": "decline_seat", "seat": number} for number in held_for(seats, guest)]
        if manages:
            actions += [{"type": "seat_bot", "seat": n} for n, seat in enumerate(seats) if seat.is_open]
        if own:
            actions.append({"type": "stand"})
    if status in UNDER_WAY and manages:
        absent = wandered_off(table)
        for number, seat in enumerate(seats):
            if not seat.is_person or seat.resigned:
                continue
            if number in own and seat.bot:
                actions.append({"type": "take_back", "seat": number})
            elif not seat.bot and (number in own or viewer.role == "host" or number in absent):
                actions += [{"type": "hand_to_bot", "seat": number}, {"type": "resign", "seat": number}]
        if status == "waiting":
            actions.append({"type": "carry_on"})
    if may_rematch:
        actions.append({"type": "rematch"})
    if status != "closed" and _may_close(table, viewer):
        actions.append({"type": "close"})
    return actions


def _pick(table: GameTable, free: Sequence[Seat], wanted: Seat | None) -> Seat:
    if table.closed:
        raise IllegalAction(WHY_NO_MOVE["closed"])
    if free and (wanted is None or wanted in free):
        return free[0] if wanted is None else wanted
    for number in range(len(table.details.seats)):
        if wanted in (None, number) and (hold := table.hold_at(number)):
            raise IllegalAction(
                because("table_seat_held", "That seat is held for {name}.", name=hold["name"])
            )
    if wanted is not None and wanted < len(table.details.seats) and table.details.seats[wanted].is_open:
        raise IllegalAction(because("table_other_seat_held", "Another seat is held for you."))
    raise IllegalAction(because("table_seat_taken", "That seat has been taken."))


def _sit(table: GameTable, viewer: Viewer, wanted: Seat | None) -> None:
    if viewer.role != "guest":
        raise NotYours(because("table_sit_guests_only", "Only a guest can take a seat, from their own link."))
    if table.seats_of(viewer):
        raise IllegalAction(because("table_already_seated", "You already have a seat at this table."))
    seats = table.details.seats
    seats[_pick(table, free_for(seats, Hold(guest=viewer.guest)), wanted)] = Occupant(guest=viewer.guest)


def _decline(table: GameTable, viewer: Viewer) -> None:
    if viewer.role != "guest":
        raise NotYours(
            because("table_decline_guests_only", "Only a guest can decline a seat, from their own link.")
        )
    held = held_for(table.details.seats, Hold(guest=viewer.guest))
    if table.closed or not held:
        raise IllegalAction(because("table_no_seat_held", "No seat is held for you at this table."))
    table.details.seats[held[0]] = Occupant()


def _seat_bot(table: GameTable, wanted: Seat | None, level: Level) -> None:
    """Those at the table may give up on someone whose seat is held, but such a seat goes last."""
    seats = table.details.seats
    free = sorted((n for n, seat in enumerate(seats) if seat.is_open), key=lambda n: bool(seats[n].held_for))
    seats[_pick(table, free, wanted)] = Occupant(bot=level)


def stand(table: GameTable, viewer: Viewer) -> None:
    """A shared device leaves with everyone on it."""
    details, leaving = table.details, seats_spoken_for(table, viewer)
    if table.status != "open" or not leaving:
        raise IllegalAction(
            because(
                "table_cannot_stand", "You cannot leave this seat now. You can resign, or hand it to a bot."
            )
        )
    for number in leaving:
        details.seats[number] = Occupant()
    if not any(seat.shared for seat in details.seats):
        details.device_token = None
    if not any(seat.is_person for seat in details.seats):
        table.close("left")


def _seat_to_give_up(table: GameTable, viewer: Viewer, seat: Seat | None) -> Seat:
    """One's own seat, or that of someone who has kept the table waiting."""
    if table.status not in UNDER_WAY:
        raise IllegalAction(WHY_NO_MOVE[table.status])
    seats = table.details.seats
    if seat is None or seat >= len(seats) or not seats[seat].is_person or seats[seat].resigned:
        raise IllegalAction(because("table_seat_empty", "Nobody is playing in that seat."))
    if (
        viewer.role != "host"
        and seat not in table.seats_of(viewer)
        and (why := _why_not_give_up(table, seat))
    ):
        raise IllegalAction(why)
    return seat


def carry_out(table: GameTable, viewer: Viewer, action: TableAction) -> None:
    """Any table action but a rematch, for which the lobby opens a table. Runs inside `changing`."""
    details, own = table.details, table.acting_seat(viewer, action.as_seat)
    named = own if action.seat is None else action.seat
    if action.type == "sit":
        _sit(table, viewer, action.seat)
    elif action.type == "decline_seat":
        _decline(table, viewer)
    elif action.type == "close":
        if not _may_close(table, viewer):
            raise NotYours(
                because(
                    "table_close_host_only", "Other people are at this table, so only the host can close it."
                )
            )
        if details.closed:
            raise IllegalAction(WHY_NO_MOVE["closed"])
        table.close("host" if viewer.role == "host" else "left")
    elif own is None and viewer.role != "host":
        raise NotYours(NO_SEAT)
    elif action.type == "stand":
        stand(table, viewer)
    elif action.type == "seat_bot":
        _seat_bot(table, action.seat, action.level)
    elif action.type == "carry_on":
        if table.status != "waiting":
            raise IllegalAction(because("table_not_waiting", "This table is not waiting."))
        details.waiting, details.moved_at = False, table.now()
    elif action.type == "take_back":
        if (
            table.status not in UNDER_WAY
            or named not in table.seats_of(viewer)
            or not details.seats[named].bot
        ):
            raise IllegalAction(because("table_no_bot_for_you", "No bot is playing for you."))
        details.seats[named].bot, details.moved_at = None, table.now()
    elif action.type == "hand_to_bot":
        details.seats[_seat_to_give_up(table, viewer, named)].bot = action.level
    elif action.type == "resign":
        seat = _seat_to_give_up(table, viewer, named)
        details.seats[seat].resigned = True
        table.log_events(
            seat, {"type": "resign"}, table.game.resign(table.state, seat, table.now(), table.services.rng)
        )
