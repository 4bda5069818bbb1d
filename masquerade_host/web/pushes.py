"""Keeping every connected screen current.

Each message is a whole view, so a newcomer, a reconnection and a live update take the same path, and a
client that falls behind can simply be skipped until it has caught up.
"""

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


class Feed:
    """One live table's public view, built when somebody follows it and serialised once for them all."""

    def __init__(self, table: AnyTable) -> None:
        self.table = table
        self.stamp: Stamp | None = None
        self._built: Stamp | None = None
        self._seen: tuple[Json, object] | None = None
        # Goes up only when the view differs, so it says whether to push.
        self.edition = 0
        self._message: str | None = None

    def begin_flush(self) -> bool:
        """Say whether the table may have changed. It names its players, so a rename counts too."""
        before, self.stamp = self.stamp, (self.table.revision, self.table.venue.guests.revision)
        # The clock in it has moved on.
        self._message = None
        return self.stamp != before

    def message(self) -> str:
        if self._message is None:
            table = self.table
            if self._seen is None or self._built != self.stamp:
                seen = table.public(), (table.clock, table.time_stands_still, table.venue.clock.held)
                self.edition += seen != self._seen
                self._seen, self._built = seen, self.stamp
            public = self._seen[0] | {"clock": table.clock_view()}
            self._message = _text({"id": table.id, "game": table.game.id, "public": public})
        return self._message


# What a client holds of a table: the feed's stamp and edition, and its own part.
Sent = tuple[Stamp | None, int, Json | None]
NOTHING: Sent = (None, 0, None)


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
        self._feeds: dict[str, Feed] = {}

    def _refresh_party(self) -> bool:
        party = self.site.party
        if party is not self._party:
            self._party, self._party_parts, self._feeds = party, None, {}
            for client in self.clients.values():
                client.tables.clear()
        parts = (party.guests.revision, evening_view(self.site))
        if parts == self._party_parts:
            return False
        self._party_parts, self._party_json = parts, _text(guests_view(self.site) | parts[1])
        return True

    def _refresh_feeds(self) -> None:
        before = self._feeds
        self._feeds = {table.id: before.get(table.id) or Feed(table) for table in self._party.live_tables}
        for table_id in before.keys() - self._feeds.keys():
            for client in self.clients.values():
                client.tables.pop(table_id, None)

    def _follows(self, client: Client, table: AnyTable) -> bool:
        viewer = client.viewer
        if viewer.table is not None:
            return viewer.table == table.id
        if table is self._party.ball or client.watching is None or table.id in client.watching:
            return True
        if viewer.role != "guest":
            return table.id == self._party.record.tv.table
        return table.id in client.tables or (isinstance(table, GameTable) and viewer.guest in table.guest_ids)

    def _push_table(self, client: Client, feed: Feed) -> None:
        table = feed.table
        stamp, edition, personal_before = client.tables.get(table.id, NOTHING)
        if stamp == feed.stamp:
            return
        shared, personal = feed.message(), self._party.personal(table, client.viewer)
        if personal != personal_before:
            client.line.send("table", f"{shared[:-1]},{_text(personal)[1:]}")
        elif edition != feed.edition:
            client.line.send("table", shared)
        client.tables[table.id] = (feed.stamp, feed.edition, personal)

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
        self._refresh_feeds()
        changed = [feed for feed in self._feeds.values() if feed.begin_flush()]
        for client in list(self.clients.values()):
            everything = party_changed or not client.current
            if everything and self.site.gate.viewer_with(client.secret) != client.viewer:
                client.line.hang_up()
                continue
            client.current = not client.line.is_behind()
            if not client.current:
                continue
            if everything or client.viewer.role == "host":
                self._push_party(client)
            for feed in self._feeds.values() if everything else changed:
                if self._follows(client, feed.table):
                    self._push_table(client, feed)
        self._party.room.drop_closed()
        return all(client.current for client in self.clients.values())
