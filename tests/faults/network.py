"""Thirty phones play a round through a bad network, knowing only what is pushed to them."""

import logging
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random
from threading import Event, Thread

import engineio
import requests
import socketio

from tests.faults.line import Line, NoAnswer
from tests.faults.proxy import Proxy
from tests.support.server import Server, until

QUIET = logging.Logger("a phone's connection", logging.CRITICAL)


class _LikeABrowser(engineio.Client):
    failed = False

    def _trigger_event(self, event, *args, **kwargs):
        """The library hands each message to a thread of its own, so two could overtake."""
        return super()._trigger_event(event, *args, **kwargs | {"run_async": False})

    def _send_request(self, *args, **kwargs):
        """The library carries on after a failed post, and takes a reply cut among its headers as empty."""
        reply = super()._send_request(*args, **kwargs)
        if isinstance(reply, requests.Response) and reply.content:
            return reply
        self.failed = True
        return None


class Client(socketio.Client):
    def __init__(self):
        self.http = requests.Session()
        self.http.trust_env = False
        super().__init__(
            reconnection=False, handle_sigint=False, http_session=self.http, engineio_logger=QUIET
        )

    def _engineio_client_class(self):
        return _LikeABrowser

    def close(self):
        """Without a goodbye, as when a phone loses the Wi-Fi."""
        self.eio.state = "disconnected"
        if self.eio.queue:
            self.eio.queue.put(None)
        if self.eio.ws:
            with suppress(OSError, AttributeError):
                self.eio.ws.abort()
            self.eio.ws.shutdown()
        self.http.close()


class Phone:
    """Connects as our pages do: by websocket, or else by polling, and again whenever the line is lost."""

    def __init__(self, guest, port):
        self.guest, self.url = guest, f"http://127.0.0.1:{port}"
        self.party, self.tables, self.connections = None, {}, 0
        self.off = False
        self.thread = Thread(target=self._stay_connected, daemon=True)
        self.thread.start()

    def _stay_connected(self):
        while not self.off:
            for transport in ("websocket", "polling"):
                if not self.off and self._listen(transport):
                    break
            time.sleep(0.1)

    def _listen(self, transport):
        lost = Event()

        def on_table(view):
            self.tables[view["id"]] = self.tables.get(view["id"], {}) | view

        with closing(Client()) as client:
            client.on("table", on_table)
            client.on("party", lambda party: setattr(self, "party", party))
            client.on("disconnect", lambda reason: lost.set())
            auth = {"token": self.guest.token, "device": self.guest.id}
            try:
                client.connect(self.url, auth=auth, transports=[transport], wait=False)
            except Exception:
                # The library lets through whatever a cut handshake raised.
                return False
            self.connections += 1
            while not (lost.wait(0.2) or self.off or client.eio.failed) and client.eio.state == "connected":
                pass
            # A line that has been given up must not deliver anything late.
            client.handlers.clear()
        return True


def _insist(server, proxy, guest, table, body):
    """Send under one request id until an answer gets through."""
    with closing(Line(server, proxy.port, timeout=8)) as line:
        for _ in range(100):
            with suppress(NoAnswer):
                reply = line.post(f"/api/tables/{table}/actions", guest, body)
                # A body that was cut short is refused as unreadable.
                if reply.status != 400:
                    assert reply.status in (200, 409), reply
                    return reply.status == 200
    raise AssertionError("no answer ever came")


def _play(server, proxy, phones, table, rng):
    """A few reports at a time, each made from what that phone shows, which may be stale."""
    acknowledged = 0
    with ThreadPoolExecutor(6) as pool:
        for turn in range(500):
            public = server.view(table)["public"]
            if public["result"]:
                return acknowledged
            if public["phase"] == "grace":
                server.act(table, server.host, "end_grace")
            reports = []
            for phone in rng.sample(phones, 6):
                for action in phone.tables.get(table, {}).get("actions", [])[:1]:
                    if action["type"] == "killed":
                        body = action | {"request_id": f"turn {turn}"}
                        reports.append(pool.submit(_insist, server, proxy, phone.guest, table, body))
            acknowledged += sum(report.result() for report in reports)
            time.sleep(0.05)
    raise AssertionError("the round never ended")


def play_a_round(folder, seed, blocks_websockets, silence=0.3):
    """Returns its counts."""
    with Server(folder) as server, Proxy(seed, silence) as proxy:
        proxy.server_port, proxy.blocks_websockets, proxy.rough = server.port, blocks_websockets, True
        guests = server.add_guests(30)
        phones = [Phone(guest, proxy.port) for guest in guests]
        try:
            until(lambda: sum(phone.party is not None for phone in phones) > 20, 120)
            table = server.deal(guests, opening=False)
            acknowledged = _play(server, proxy, phones, table, Random(seed))
            server.act(table, server.host, "unmask").ok()
            views = [server.view(table, guest) for guest in guests]
            assert len(views[0]["public"]["log"]) == acknowledged, "a report was lost or doubled"
            # The network stays rough to the end.
            until(lambda: [phone.tables.get(table) for phone in phones] == views, 180)
            until(lambda: [phone.party for phone in phones] == [server.party()] * len(phones), 180)
            assert server.party()["notices"] == [], "a reconnection was taken for a second device"
        finally:
            proxy.rough, proxy.down = False, True
            for phone in phones:
                phone.off = True
            proxy.cut()
            for phone in phones:
                phone.thread.join(60)
        reconnections = sum(phone.connections - 1 for phone in phones)
        return Counter(reports=acknowledged, reconnections=reconnections) + proxy.counts
