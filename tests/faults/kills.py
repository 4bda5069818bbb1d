"""Killing the real server at random moments while all five games are played.

Each game's players keep their own ledger of what the server acknowledged. At the end, the ledgers must
equal the journal in the save file, move for move.
"""

import json
import sqlite3
import subprocess
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random

import psutil

from masquerade_host.games.masquerade.allowed import IN_PLAY
from masquerade_host.games.registry import PACKAGES
from masquerade_host.party.storage.save_file import FILE_NAME
from tests.faults.line import Line, NoAnswer
from tests.support.server import Server, until

GUESTS = 12


class Players:
    """Whoever plays one of the games, table after table, with one request in flight at a time."""

    def __init__(self, game, guests, seed):
        self.game, self.guests, self.rng = game, guests, Random(f"{seed}/{game}")
        self.ledger = {}
        self.table = self.unanswered = self.answered = None
        self.log_seen = []
        self.counts = Counter()

    def ask(self, line, who, path, body, actor=None):
        self.counts["requests"] += 1
        self.unanswered = (who, path, body, actor, f"{self.game}-{self.counts['requests']}")
        self._send(line)

    @staticmethod
    def _post(line, request):
        who, path, body, _, request_id = request
        reply = line.post(path, who, body | {"request_id": request_id})
        # Too fast is no answer: the request has not been looked at.
        while reply.status == 429:
            time.sleep(0.05)
            reply = line.post(path, who, body | {"request_id": request_id})
        return reply

    def _send(self, line):
        _, _, body, actor, _ = request = self.unanswered
        reply = self._post(line, request)
        self.unanswered = None
        assert reply.status in (200, 201, 409), reply
        if reply.status == 409:
            return
        self.answered = (request, reply.json)
        self.counts["acknowledged"] += 1
        if reply.status == 201:
            self.table, self.log_seen = reply.json["id"], []
            self.ledger[self.table] = []
        else:
            self.ledger[self.table].append((actor, body))

    def play(self, server):
        """Until the server dies. The last acknowledged request is sent again too, and must change nothing."""
        with closing(Line(server)) as line, suppress(NoAnswer):
            if self.answered:
                request, answer = self.answered
                assert self._post(line, request).json == answer, "a repeat got another answer"
            if self.unanswered:
                self.counts["resent"] += 1
                self._send(line)
            while True:
                self.move(line)
                time.sleep(self.rng.uniform(0, 0.04))

    def look(self, line, who):
        view = line.view(self.table, who)
        log, seen = view["public"]["log"], self.log_seen
        assert not seen or (log and int(log[-1]["id"]) >= int(seen[-1]["id"])), "a move on show was lost"
        self.log_seen = log
        return view

    def act(self, line, who, actor, action):
        self.ask(line, who, f"/api/tables/{self.table}/actions", action, actor)

    def open(self, line, seats, **options):
        self.ask(line, line.host, "/api/tables", {"game": self.game, "seats": seats, "options": options})

    def move(self, line):
        guest = self.guests[list(PACKAGES).index(self.game)]
        view = self.table and self.look(line, guest)
        if not view or view["public"]["status"] in ("over", "closed"):
            self.open(line, [guest.id, {"bot": self.rng.choice(["easy", "normal"])}], pace=0)
        elif view["public"]["status"] == "waiting":
            self.act(line, guest, None, {"type": "carry_on"})
        elif view["actions"]:
            self.act(line, guest, "0", self.rng.choice(view["actions"]))
        else:
            time.sleep(0.05)


class Dancers(Players):
    def move(self, line):
        dancers = self.guests[len(PACKAGES) :]
        public = self.table and self.look(line, line.host)["public"]
        if not public or public["phase"] == "unmasked":
            self.open(line, [guest.id for guest in dancers], opening=False, grace_seconds=1)
            return
        step = {"dealt": "start", "decided": "unmask", "grace": "end_grace"}.get(public["phase"])
        if step or public["paused"]:
            self.act(line, line.host, "host", {"type": step or "resume"})
        elif self.rng.random() < 0.7:
            # Nothing but its request id keeps this one from counting twice.
            self.act(line, line.host, "host", {"type": "add_time", "seconds": self.rng.randint(1, 9)})
        else:
            seat, player = self.rng.choice(
                [
                    (seat, player)
                    for seat, player in enumerate(public["players"])
                    if player["standing"] != "out"
                ]
            )
            self.act(line, dancers[seat], str(seat), {"type": "killed", "standing": player["standing"]})


def _check_paused(server, counts):
    if table := server.party()["round"]:
        public = server.view(table)["public"]
        if public["phase"] in IN_PLAY:
            assert public["paused"] and not public["clock"]["running"], "the ball reopened running"
            counts["reopened paused"] += 1


def _kill(server):
    """Returns the processes that the server had started."""
    process = psutil.Process(server.process.pid)
    process.suspend()
    children = process.children(recursive=True)
    server.kill()
    assert "Traceback" not in server.output, server.output
    return children


def _live(server, everyone, rng, in_full_swing):
    """One life of the server. In full swing, every game must move on before the kill."""
    before = [players.counts["acknowledged"] for players in everyone]
    with ThreadPoolExecutor(len(everyone)) as pool:
        playing = [pool.submit(players.play, server) for players in everyone]

        def all_moved():
            # Three moves, since one could be a resent request, and most need the bot's reply between.
            moved = (p.counts["acknowledged"] >= was + 3 for p, was in zip(everyone, before, strict=True))
            return all(moved) or any(future.done() for future in playing)

        try:
            if in_full_swing:
                until(all_moved, 240)
            time.sleep(rng.uniform(0, 0.25))
            stopped_early = any(future.done() for future in playing)
        finally:
            children = _kill(server)
    for future in playing:
        future.result()
    assert not stopped_early, "the server stopped answering before it was killed"
    return children


def _kill_while_starting(server, seconds):
    with subprocess.Popen(server.command, cwd=server.cwd, stdout=subprocess.DEVNULL) as process:
        time.sleep(seconds)
        process.kill()


def _has_ended(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def _audit(save_file, everyone, counts):
    with closing(sqlite3.connect(save_file)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        states = {f"t{number}": state for number, state in db.execute("SELECT id, state FROM tables")}
        journal = defaultdict(list)
        for number, actor, action in db.execute("SELECT table_id, actor, action FROM journal ORDER BY rowid"):
            journal[f"t{number}"].append((actor, json.loads(action)))
    assert states.keys() == {t for players in everyone for t in players.ledger}, "a table was lost or doubled"
    for players in everyone:
        for table, ledger in players.ledger.items():
            if players.game == "masquerade":
                # The players never pause, so each pause is the server's own.
                saved = [(who, a) for who, a in journal[table] if a["type"] not in ("pause", "expire")]
                deaths = sum(action["type"] == "killed" for _, action in ledger)
                assert len(json.loads(states[table])["log"]) == deaths, "a death was lost or doubled"
            else:
                saved = [(who, action) for who, action in journal[table] if who == "0"]
                counts["bots' moves"] += sum(who == "1" for who, _ in journal[table])
            assert saved == [move for move in ledger if move[0]], f"a move was lost or doubled at {table}"
        counts[f"{players.game} tables"] = len(players.ledger)
        counts.update({key: players.counts[key] for key in ("acknowledged", "resent")})


def kill_repeatedly(folder, kills, seed, tamper=lambda save_file: None, progress=lambda done: None):
    """Returns its counts. `tamper` is given the save file after each kill, to show that this can fail."""
    rng, counts, children = Random(seed), Counter(), []
    with Server(folder) as server:
        save_file = server.folder / "data" / FILE_NAME
        guests = server.add_guests(GUESTS)
        everyone = [(Dancers if game == "masquerade" else Players)(game, guests, seed) for game in PACKAGES]
        for done in range(1, kills + 1):
            children += _live(server, everyone, rng, done in (1, kills) or rng.random() < 0.3)
            counts["kills in play"] += 1
            tamper(save_file)
            began = time.monotonic()
            server.start()
            _check_paused(server, counts)
            if done % 10 == 0:
                starting = time.monotonic() - began
                server.kill()
                # The save file is opened late in a start, after the imports.
                _kill_while_starting(server, starting * rng.uniform(0.7, 1))
                counts["kills while starting"] += 1
                server.start()
            progress(done)
        with closing(Line(server)) as line:
            for players in everyone:
                if players.unanswered:
                    players.counts["resent"] += 1
                    players._send(line)
                players.look(line, line.host)
        assert server.get("/api/me", server.host).ok()["unreadable"] == []
        children += _kill(server)
    until(lambda: all(map(_has_ended, children)), 120)
    counts["bot processes that ended"] = len(children)
    _audit(save_file, everyone, counts)
    return counts
