"""The party as everyone sees it, and the part that is each viewer's own."""

from masquerade_host.games.protocol import Json
from masquerade_host.party.party import AnyTable
from masquerade_host.party.viewers import Viewer
from masquerade_host.web.site import Site


def guests_view(site: Site) -> Json:
    guests = site.party.guests
    return {
        "guests": [{"id": guest.id, "name": guest.name} for guest in guests],
        "removed": [
            {"id": guest.id, "name": guest.name} for guest in guests.everyone.values() if guest.removed
        ],
        "arrived": [guest.id for guest in guests if guest.arrived],
        "titles": {guest.id: guest.persona.title for guest in guests if site.party.record.personas},
    }


def evening_view(site: Site) -> Json:
    party, record = site.party, site.party.record
    room = [
        {"id": table.id, "game": table.game.id, **table.summary()}
        for table in party.room.tables.values()
        if not table.closed
    ]
    return {
        "id": f"p{party.id}",
        "name": record.name,
        "code": record.code,
        "address": site.addresses.base,
        "address_changed": site.moved_from is not None,
        "door_open": record.door_open,
        "personas": record.personas,
        "rehearsal": site.is_rehearsal,
        "wifi": record.wifi and record.wifi.model_dump(),
        "tv": record.tv.model_dump(),
        "notices": [notice.model_dump() for notice in record.notices],
        "round": party.ball and party.ball.id,
        "room": room,
        "tables": [{"id": table_id, "game": "masquerade"} for table_id in party.rounds]
        + [{"id": table["id"], "game": table["game"]} for table in room],
    }


def party_view(site: Site) -> Json:
    return guests_view(site) | evening_view(site)


def own_view(site: Site, viewer: Viewer) -> Json:
    view: Json = {"role": viewer.role, "table": viewer.table}
    if viewer.guest:
        guest = site.party.guests[viewer.guest]
        persona = guest.persona.model_dump() if site.party.record.personas else None
        view |= {"id": guest.id, "name": guest.name, "seal": guest.seal, "persona": persona}
    if viewer.role == "host":
        addresses = site.addresses
        view |= {
            "links": site.shared_links(),
            "address": None if addresses.is_fixed else addresses.address,
            "addresses": [
                {"address": a.address, "name": a.name, "virtual": a.is_virtual} for a in addresses.choices
            ],
            "moved_from": site.moved_from,
            "checks": site.checks,
            "rehearsal": site.rehearsal.links,
            "stays_awake": site.stays_awake,
            "disk_trouble": site.house.store.trouble,
            "unreadable": list(site.party.unreadable),
        }
    return view


def table_view(site: Site, table: AnyTable, viewer: Viewer) -> Json:
    public = table.public() | {"clock": table.clock_view()}
    return {"id": table.id, "game": table.game.id, "public": public, **site.party.personal(table, viewer)}
