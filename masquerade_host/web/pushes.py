"""Keeping every connected screen current.

Each message is a whole view, so a newcomer, a reconnection and a live update take the same path, and a
client that falls behind can simply be skipped until it has caught up.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from pydantic_core import to_json

from masquerade_host.games.protocol import Json
from masquerade_host.party.game_table import GameTable
from masquerade_host.party.party import AnyTable
from masquerade_host.party.viewers import Viewer
from masquerade_host.web.site import Site
from masquerade_host.web.views import evening_view, guests_view, own_view

Stamp = tuple[int, int]


class Line(Protocol):
    """One client's connection."""

    def send(self, event: str, json: str) -> None: ...
    def is_behind(self) -> bool: ...
    def hang_up(self) -> None: ...


@dataclass
class Public:
    """A table's public view. It is replaced only when it differs, so identity says whether to push."""

    view: Json
    clock: object
    # Serialised once for everybody, and left open so that the clock can be added when it is sent.
    opening: str


@dataclass
class Sent:
    stamp: Stamp
    public: Public
    personal: Json


@dataclass
class Client:
    line: Line
    secret: str
    viewer: Viewer
    sender: str
    # Tables to follow beyond the round, one's own and the TV's. None means all.
    watching: frozenset[str] | None
    party: str | None = None
    own: Json | None = None
    tables: dict[str, Sent] = field(default_factory=dict)
    # Whether it had everything after the last flush.
    current: bool = False


def _text(value: object) -> str:
    return to_json(value).decode()


class Pusher:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.clients: dict[str, Client] = {}
        self._party = site.party
        self._party_parts: tuple[int, Json] | None = None
        self._party_json = ""
        self._publics: dict[str, tuple[Stamp, Public]] = {}

    def _refresh_party(self) -> bool:
        party = self.site.party
        if party is not self._party:
            self._party, self._party_parts, self._publics = party, None, {}
            for client in self.clients.values():
                client.tables.clear()
        parts = (party.guests.revision, evening_view(self.site))
        if parts == self._party_parts:
            return False
        self._party_parts, self._party_json = parts, _text(guests_view(self.site) | parts[1])
        return True

    def _refresh_table(self, table: AnyTable) -> bool:
        # A table's view names its players, so it follows the guest list too.
        stamp = (table.revision, self._party.guests.revision)
        before, public = self._publics.get(table.id, (None, None))
        if stamp == before:
            return False
        view, clock = table.public(), (table.clock, table.time_stands_still, table.venue.clock.held)
        if public is None or (view, clock) != (public.view, public.clock):
            public = Public(view, clock, _text({"id": table.id, "game": table.game.id, "public": view})[:-2])
        self._publics[table.id] = (stamp, public)
        return True

    def _follows(self, client: Client, table: AnyTable) -> bool:
        viewer = client.viewer
        if viewer.table is not None:
            return viewer.table == table.id
        if not isinstance(table, GameTable) or client.watching is None or table.id in client.watching:
            return True
        if viewer.role != "guest":
            return table.id == self._party.record.tv.table
        return table.id in client.tables or bool(table.seats_of(viewer))

    def _push_table(self, client: Client, table: AnyTable, shared: Callable[[AnyTable], str]) -> None:
        stamp, public = self._publics[table.id]
        sent = client.tables.get(table.id)
        if sent and sent.stamp == stamp:
            return
        personal = self._party.personal(table, client.viewer)
        if sent is None or personal != sent.personal:
            client.line.send("table", f"{shared(table)[:-1]},{_text(personal)[1:]}")
        elif public is not sent.public:
            client.line.send("table", shared(table))
        client.tables[table.id] = Sent(stamp, public, personal)

    def _push_party(self, client: Client) -> None:
        own = own_view(self.site, client.viewer)
        if own != client.own:
            client.own = own
            client.line.send("me", _text(own))
        if client.viewer.table is None and client.party != self._party_json:
            client.party = self._party_json
            client.line.send("party", self._party_json)

    def flush(self) -> bool:
        """Send what has changed, and say whether everyone has it. Nothing in here waits."""
        party_changed = self._refresh_party()
        live = self._party.live_tables
        changed = [table for table in live if self._refresh_table(table)]
        texts: dict[str, str] = {}

        def shared(table: AnyTable) -> str:
            if table.id not in texts:
                texts[table.id] = (
                    f'{self._publics[table.id][1].opening},"clock":{_text(table.clock_view())}}}}}'
                )
            return texts[table.id]

        for client in list(self.clients.values()):
            everything = party_changed or not client.current
            if everything and self.site.gate.viewer_with(client.secret) != client.viewer:
                client.line.hang_up()
                continue
            tables = [table for table in (live if everything else changed) if self._follows(client, table)]
            if not (everything or tables or client.viewer.role == "host"):
                continue
            client.current = not client.line.is_behind()
            if client.current:
                if everything or client.viewer.role == "host":
                    self._push_party(client)
                for table in tables:
                    self._push_table(client, table, shared)
        self._forget_closed()
        return all(client.current for client in self.clients.values())

    def _forget_closed(self) -> None:
        self._party.room.drop_closed()
        live = self._party.live_tables
        if len(self._publics) > len(live):
            for table_id in self._publics.keys() - {table.id for table in live}:
                del self._publics[table_id]
                for client in self.clients.values():
                    client.tables.pop(table_id, None)
