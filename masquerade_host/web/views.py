"""The party as everyone sees it, and the part that is each viewer's own."""

import time

from masquerade_host.games.protocol import AnyView
from masquerade_host.language.translator import Translator, english
from masquerade_host.language.wire import coded
from masquerade_host.party.guests.given_links import has_old_poster, with_old_slips
from masquerade_host.party.guests.roster import Guest
from masquerade_host.party.party import AnyTable
from masquerade_host.party.rounds.round import Round
from masquerade_host.party.settings import TvChoice
from masquerade_host.party.tables.wire import LobbyTable, TableListing
from masquerade_host.party.viewers import Viewer
from masquerade_host.party.wire import Named
from masquerade_host.runtime.app_log import app_log
from masquerade_host.runtime.laptop import program, system
from masquerade_host.web.context import Context
from masquerade_host.web.wire import (
    GuestWithLink,
    HostMe,
    LaptopView,
    Me,
    PartyStatus,
    PartyView,
    PersonaView,
    RosterView,
    SoundView,
    TokenMe,
    TvView,
)


def named(guest: Guest) -> Named:
    return {"id": guest.id, "name": guest.name}


def with_link(context: Context, guest: Guest) -> GuestWithLink:
    return {**named(guest), "link": context.guest_link(guest), "seal": guest.seal}


def roster_view(context: Context) -> RosterView:
    roster = context.party.roster
    personas = {guest.id: guest.persona for guest in roster if context.party.settings.personas}
    return {
        "guests": [named(guest) for guest in roster],
        "removed": [named(guest) for guest in roster.everyone.values() if guest.removed],
        "arrived": [guest.id for guest in roster if guest.arrived],
        "titles": {guest: english(persona.title_message()) for guest, persona in personas.items()},
        "title_ids": {
            guest: [persona.rank_id, persona.estate_id]
            for guest, persona in personas.items()
            if persona.rank_id and persona.estate_id
        },
        "badges": {guest.id: guest.number for guest in roster.everyone.values()},
        "languages": {guest.id: guest.language for guest in roster if guest.language},
        "calls": sum(guest.calling for guest in roster),
    }


def tv_view(tv: TvChoice) -> TvView:
    view: TvView = {"scene": tv.scene, "step": tv.step, "table": tv.table}
    if tv.real_cards:
        view["real_cards"] = True
    if tv.scene == "interval":
        view["text"] = tv.text
        view["until"] = None if tv.ends is None else time.strftime("%H:%M", time.localtime(tv.ends))
    return view


def sound_view(context: Context) -> SoundView:
    sound = context.party.settings.sound
    return {
        "music": sound.music,
        "herald": sound.herald,
        "screen": sound.screen,
        "playing": context.screens.playing(sound.screen),
        "music_level": sound.music_level,
        "herald_level": sound.herald_level,
        "bells_level": sound.bells_level,
        "playlist": context.playlist.edition,
        "checks": context.screens.checks,
    }


def party_status(context: Context) -> PartyStatus:
    party = context.party
    settings, wifi, latest = party.settings, party.settings.wifi, party.rounds.latest
    lobby: list[LobbyTable] = [
        {"id": table.id, "game": table.game.id, **table.summary()}
        for table in party.lobby.tables.values()
        if not table.closed
    ]
    return {
        "id": f"p{party.id}",
        "name": settings.name,
        "code": settings.code,
        "address": context.addresses.base,
        "address_changed": context.moved_from is not None,
        "door_open": settings.door_open,
        "personas": settings.personas,
        "touch": settings.touch,
        "family": settings.family,
        "language": settings.language,
        "second_language": settings.second_language,
        "ghosts": settings.ghosts,
        "host_title": settings.host_title,
        "when": settings.when,
        "place": settings.place,
        "dress": settings.dress,
        "hidden_games": list(settings.hidden_games),
        "rehearsal": context.is_rehearsal,
        "wifi": {"network": wifi.network, "password": wifi.password, "hidden": wifi.hidden} if wifi else None,
        "tv": tv_view(settings.tv),
        "sound": sound_view(context),
        "notices": [{"id": each.id, "kind": each.kind, "guest": each.guest} for each in settings.notices],
        "round": latest.id if latest else None,
        "room": lobby,
        "result_changes": party.lobby.recorded.changes,
        "tables": [TableListing(id=table_id, game=Round.game.id) for table_id in party.rounds.ids]
        + [TableListing(id=table["id"], game=table["game"]) for table in lobby],
    }


def party_view(context: Context) -> PartyView:
    return {**roster_view(context), **party_status(context)}


def _laptop_view(context: Context) -> LaptopView:
    addresses, laptop = context.addresses, context.laptop
    return {
        "system": system(),
        "program": program(),
        "port": addresses.port,
        "busy_port": addresses.busy_port,
        "public_url": addresses.public_url is not None,
        "reached_by": context.reach.best,
        "plugged_in": laptop.plugged_in,
        "battery_percent": laptop.battery_percent,
        "free_megabytes": laptop.free_megabytes,
        "disk_low": laptop.disk_is_low,
    }


def _host_view(context: Context) -> HostMe:
    addresses, roster, trouble = context.addresses, context.party.roster, context.parties.db.trouble
    return {
        "role": "host",
        "quitting": context.quitting.is_set(),
        "log_file": str(log) if (log := app_log()) else None,
        "table": None,
        "links": context.shared_links(),
        "address": None if addresses.is_fixed else addresses.address,
        "addresses": [
            {"address": a.address, "name": a.name, "virtual": a.is_virtual, "kind": a.kind}
            for a in addresses.choices
        ],
        "moved_from": context.moved_from,
        "old_slips": [guest.id for guest in with_old_slips(context.party, addresses.base)],
        "old_poster": has_old_poster(context.party, addresses.base),
        "checks": context.checks,
        "screens": context.screens.present(),
        "rehearsal": context.rehearsal.links,
        "laptop": _laptop_view(context),
        "stays_awake": context.keep_awake.granted,
        "disk_trouble": str(trouble) if trouble else None,
        "disk_trouble_coded": coded(trouble.cause) if trouble else None,
        "unreadable": list(context.party.unreadable),
        "noble_only": [guest.id for guest in roster if guest.noble_only],
        "no_phone": [guest.id for guest in roster if guest.no_phone],
        "own_personas": [guest.id for guest in roster if guest.drawn_persona],
        "referees": [guest.id for guest in roster if guest.referee],
        "calling": [guest.id for guest in roster if guest.calling],
    }


def _sharers_languages(context: Context, device: Viewer) -> dict[str, str]:
    table = context.party.lobby.tables.get(device.table or "")
    sharers = {seat.guest for seat in table.details.seats if seat.shared} if table else set()
    return {
        guest.id: guest.language for guest in context.party.roster if guest.language and guest.id in sharers
    }


def me_view(context: Context, viewer: Viewer) -> Me:
    if viewer.role == "host":
        return _host_view(context)
    if viewer.role == "code":
        return {"role": viewer.role, "table": None}
    if viewer.role not in ("guest", "desk"):
        me: TokenMe = {"role": viewer.role, "table": viewer.table, "family": context.party.settings.family}
        if viewer.role == "device":
            me["languages"] = _sharers_languages(context, viewer)
        return me
    guest = context.party.roster[viewer.guest or ""]
    referee = context.party.may_referee(viewer)
    persona: PersonaView = {
        **guest.persona.words(english),
        "own": guest.drawn_persona is not None,
        # Worded here, as a phone's first load has no room for every character and opener.
        "worded": guest.persona.words(Translator(guest.language or context.party.settings.language)),
    }
    return {
        "role": viewer.role,
        "table": None,
        **named(guest),
        "seal": guest.seal,
        "language": guest.language,
        "persona": persona if context.party.settings.personas else None,
        "referee": referee,
        "calling": [each.id for each in (context.party.roster if referee else [guest]) if each.calling],
    }


def table_view(context: Context, table: AnyTable, viewer: Viewer) -> AnyView:
    return {**table.shared_view(), **context.party.personal(table, viewer)}
