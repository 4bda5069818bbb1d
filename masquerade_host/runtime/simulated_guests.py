"""The simulated guests of a rehearsal. They use the HTTP interface, as phones do, and nothing else."""

import json
import time
from contextlib import closing
from http.client import HTTPConnection
from math import ceil
from random import Random
from urllib.parse import urlsplit
from uuid import uuid4

from masquerade_host.games.protocol import Json
from masquerade_host.language.messages import msg
from masquerade_host.language.translator import Translator, english
from masquerade_host.party.rounds.constants import PROLOGUE_SECONDS, ROUND_CONSTANTS
from masquerade_host.party.rounds.wire import Ball
from masquerade_host.runtime.rehearsal import DEFAULT_SPEED
from masquerade_host.runtime.simulated_story import SimulatedStory

FIRST_NAMES = (
    "Velvet Candle Opal Raven Juniper Saffron Indigo Marble Ember Thistle Clover Onyx Pearl Sable Fern"
)
LAST_NAMES = "Fox Moth Heron Hare Swan Lynx Owl Stag Wren Newt Crow Cat Bee Toad"
# How long things take at speed 1, in seconds.
ARRIVALS, LOBBY, READING, SETTLING, VERDICT, EACH_REVEAL = 40, 150, 25, 20, 120, 80
INTERVAL = 100
# A person needs this long to find their card, or to say who made an arrest, whatever the speed.
PERSON_READING, PERSON_SETTLING = 40, 20
TICK = 0.5
_STEPS = ROUND_CONSTANTS["reveal_steps"]
_ASIDES = [(_STEPS.index("everyone"), "kills"), (_STEPS.index("timeline"), "ghosts")]
# The unmasking's scenes in order, as a step and an aside.
SCENES: list[tuple[int, str | None]] = sorted(
    [*((step, None) for step in range(len(_STEPS))), *_ASIDES], key=lambda scene: scene[0]
)


class SimulatedGuests:
    def __init__(self, url: str, host_key: str, code: str, speed: float, rng: Random) -> None:
        self._where, self._host, self._code = urlsplit(url).netloc, host_key, code
        self._speed, self._rng = speed, rng
        self._tokens: dict[str, str] = {}
        self._cards: dict[str, str] = {}
        # By the target, who made each of our own arrests that is not yet settled.
        self._arresters: dict[str, str] = {}
        # By table and entry, when each unsettled arrest was first seen.
        self._unsettled_since: dict[tuple[str, str], float] = {}
        self._stories: dict[str, SimulatedStory] = {}
        # The rounds after which the finale has been shown. The TV is then the host's again.
        self._ended: set[str] = set()
        self._prologue_given = False
        self._words = english
        self._stage: object = None
        self._stage_since = self._next_report = time.monotonic()

    def _call(self, secret: str, path: str, body: Json | None = None, method: str = "POST") -> Json:
        """A refusal is an answer like any other: the host may have got there first."""
        with closing(HTTPConnection(self._where, timeout=30)) as connection:
            method, sent = ("GET", None) if body is None else (method, json.dumps(body))
            connection.request(method, f"/api/{path}", sent, {"Authorization": f"Bearer {secret}"})
            answer: Json = json.load(connection.getresponse())
        return answer

    def _act(self, secret: str, table: str, kind: str, **fields: object) -> bool:
        sent = {"request_id": uuid4().hex, "type": kind, **fields}
        return "error" not in self._call(secret, f"tables/{table}/actions", sent)

    def _waited(self, stage: object) -> float:
        if stage != self._stage:
            self._stage, self._stage_since = stage, time.monotonic()
        return time.monotonic() - self._stage_since

    def play(self, guests: int) -> None:
        """Arrive, and then play whatever is dealt until the server stops."""
        names = [f"{first} {last}" for first in FIRST_NAMES.split() for last in LAST_NAMES.split()]
        for name in self._rng.sample(names, guests):
            joined = self._call(self._code, "guests", {"name": name})
            if "link" in joined:
                self._tokens[joined["id"]] = joined["link"].rsplit("/", 1)[1]
            time.sleep(ARRIVALS / guests / self._speed)
        while "error" not in (party := self._call(self._code, "party")):
            self._words = Translator(party["language"], party["family"])
            people = [guest for guest in party["arrived"] if guest not in self._tokens]
            if party["round"]:
                self._follow(party["round"], people, party["tv"]["scene"])
            elif party["tv"]["scene"] != "lesson":
                self._begin(party["arrived"], people, party["tv"]["scene"])
            time.sleep(min(TICK, 2 * TICK / self._speed**0.5))

    def _begin(self, arrived: list[str], people: list[str], on_tv: str) -> None:
        """A wait at the door, the prologue, and the deal. The host can cut the prologue short."""
        if on_tv == "prologue":
            self._prologue_given = True
            # It is spoken, so only a rehearsal that is faster than usual hurries it.
            if self._waited(on_tv) * max(1, self._speed / DEFAULT_SPEED) > PROLOGUE_SECONDS:
                self._deal(arrived)
        elif self._waited(("lobby", len(people))) * self._speed > (READING if people else LOBBY):
            if self._prologue_given:
                self._deal(arrived)
            else:
                self._call(self._host, "tv", {"scene": "prologue"}, "PUT")

    def _deal(self, arrived: list[str]) -> None:
        defaults, seats = ROUND_CONSTANTS["defaults"], arrived[: ROUND_CONSTANTS["max_players"]]
        lengths = {
            "game_seconds": self._call(self._host, f"deal?players={len(seats)}").get("game_seconds", 600),
            "opening_seconds": defaults["opening_seconds"],
            "window_seconds": defaults["window_seconds"],
            "grace_seconds": defaults["grace_seconds"],
        }
        options: Json = {key: max(2, round(seconds / self._speed)) for key, seconds in lengths.items()}
        options["arrest_check"] = defaults["arrest_check"]
        self._call(self._host, "tables", {"game": "masquerade", "seats": seats, "options": options})

    def _follow(self, table: str, people: list[str], on_tv: str) -> None:
        view = self._call(self._host, f"tables/{table}")
        ball: Ball | None = view.get("public")
        # With real cards there is nothing for a phone to do, and the host taps the board.
        if ball is None or ball["options"]["cards"] == "paper":
            return
        unsettled = {arrest["entry"]: arrest["guards"] for arrest in view.get("unsettled", ())}
        targets = {
            e["id"]: e["target"] for e in ball["log"] if e["kind"] == "arrest" and e["id"] in unsettled
        }
        self._arresters = {target: by for target, by in self._arresters.items() if target in targets.values()}
        for entry, target in targets.items():
            self._settle(table, entry, target, unsettled[entry])
        if table not in self._stories:
            self._stories = {table: SimulatedStory(self._cards, self._rng)}
        phase = ball["phase"]
        if phase not in ("dealt", "abandoned"):
            for guest, action in self._stories[table].moves(ball, self._words):
                self._act(self._tokens[guest], table, action.pop("type"), **action)
        waited = self._waited((table, phase, ball["reveal"], ball["aside"], on_tv))
        if phase == "decided" and waited * self._speed > VERDICT:
            self._act(self._host, table, "unmask", staged=True)
        elif phase == "unmasked" and table not in self._ended:
            self._show_what_is_next(table, ball, on_tv, waited * self._speed)
        elif phase not in ("decided", "unmasked", "abandoned"):
            playing = {player["id"] for player in ball["players"]}
            for person in set(people) - playing:
                self._act(self._host, table, "admit", player=person)
            if phase == "dealt" or people or not self._cards or ball["options"]["arrest_check"] == "confirm":
                self._check_phones(table, playing)
            if phase != "dealt":
                self._mingle(table, ball)
            elif waited * self._speed > READING and (
                playing <= set(ball["looked"]) or waited > PERSON_READING
            ):
                self._act(self._host, table, "start")

    def _show_what_is_next(self, table: str, ball: Ball, on_tv: str, waited: float) -> None:
        """The rest of the unmasking, a short interval, and the finale."""
        following = SCENES[SCENES.index((ball["reveal"] or 0, ball["aside"])) + 1 :]
        if on_tv == "finale":
            self._ended.add(table)
        elif on_tv == "interval" and waited > INTERVAL:
            self._call(self._host, "tv", {"scene": "finale"}, "PUT")
        elif on_tv == "auto" and waited > EACH_REVEAL and following:
            self._act(self._host, table, "reveal", step=following[0][0], aside=following[0][1])
        elif on_tv == "auto" and waited > EACH_REVEAL:
            words = {
                "text": self._words(msg("Between rounds, your own words go here")),
                "seconds": ceil(INTERVAL / self._speed),
            }
            self._call(self._host, "tv", {"scene": "interval", **words}, "PUT")

    def _check_phones(self, table: str, playing: set[str]) -> None:
        """Each looks at their card, and agrees to whatever a person claims of them."""
        for guest in playing & self._tokens.keys():
            view = self._call(self._tokens[guest], f"tables/{table}")
            if view.get("private"):
                self._cards[guest] = view["private"]["card"]
            for action in view.get("actions", ()):
                if action["type"] in ("look", "confirm_arrest"):
                    self._act(self._tokens[guest], table, action.pop("type"), **action)

    def _settle(self, table: str, entry: str, target: str, nameable: list[str]) -> None:
        """Say who made an arrest. If a person reported it, or could own up to it, they get the first go."""
        guards, now = [guard for guard in nameable if guard in self._tokens], time.monotonic()
        among_ourselves = target in self._arresters and guards == nameable
        waited = now - self._unsettled_since.setdefault((table, entry), now)
        if waited < (SETTLING / self._speed if among_ourselves else PERSON_SETTLING):
            return
        by = self._arresters.get(target) or self._rng.choice(guards or [""])
        if by in guards and (target not in self._tokens or self._rng.random() < 0.5):
            self._act(self._tokens[by], table, "own_arrest", entry=entry)
        else:
            namer = self._tokens.get(target, self._host)
            self._act(namer, table, "name_arrester", entry=entry, by=by if by in guards else None)

    def _arrest(self, table: str, ball: Ball, by: str, target: str, standing: str) -> None:
        if ball["options"]["arrest_check"] != "card_first":
            self._act(self._tokens[target], table, "arrested", by=by, standing=standing)
        elif self._act(self._tokens[target], table, "arrested", standing=standing):
            self._arresters[target] = by

    def _mingle(self, table: str, ball: Ball) -> None:
        rng, now = self._rng, time.monotonic()
        if ball["paused"] or now < self._next_report:
            return
        first_report = self._next_report < self._stage_since and ball["phase"] == "opening"
        gap = ball["options"]["game_seconds"] / len(ball["players"])
        if ball["phase"] == "opening":
            gap = ball["options"]["opening_seconds"] / 4
        self._next_report = now + gap * rng.uniform(0.4, 1.3)
        standing = {p["id"]: p["standing"] for p in ball["players"] if p["standing"] != "out"}
        playing = [guest for guest in standing if guest in self._cards]
        assassins = [guest for guest in playing if self._cards[guest] == "assassin"]
        others = [guest for guest in playing if guest not in assassins]
        # A guard whose last arrest is not settled may be out already.
        free = [guest for guest in playing if guest not in self._arresters.values()]
        guards = [guest for guest in free if standing[guest] == "guard"]
        if first_report or not others:
            return
        if guards and rng.random() < 0.45:
            magistrates = [guest for guest in free if self._cards[guest] == "magistrate"]
            by = rng.choice(magistrates if magistrates and rng.random() < 0.2 else guards)
            suspects = assassins if assassins and rng.random() < 0.4 else playing
            if suspects := [guest for guest in suspects if guest != by]:
                target = rng.choice(suspects)
                self._arrest(table, ball, by, target, standing[target])
        elif assassins:
            victim = rng.choice(others)
            self._act(self._tokens[victim], table, "killed", standing=standing[victim])
