"""A round's headline and its story."""

from collections.abc import Iterator
from itertools import cycle, groupby
from math import ceil
from typing import get_args

from masquerade_host.games.masquerade.wire import ArrestEntry, KillEntry, PlayerEntry, Result, Role
from masquerade_host.party.gazette import phrases
from masquerade_host.party.gazette.night import TEAMS
from masquerade_host.party.gazette.pen import Pen
from masquerade_host.party.gazette.phrases import Happening
from masquerade_host.party.rounds.export import subject_of
from masquerade_host.party.rounds.wire import Ball

Event = KillEntry | ArrestEntry | PlayerEntry
MAX_PARAGRAPHS = 7
# A paragraph with more events than this tells those of a kind together.
EVENTS_A_PARAGRAPH = 4
MAX_BOARD_TOLD = 10
ORDER: tuple[Happening, ...] = get_args(Happening)


def verdict_of(ball: Ball) -> Result:
    assert ball["result"], "an unmasked round has a result"
    return ball["result"]


def _who(event: Event) -> str:
    return subject_of(event) or ""


class Story:
    def __init__(self, ball: Ball, pen: Pen) -> None:
        self._ball, self._pen = ball, pen
        self._reason = verdict_of(ball)["reason"]
        self._on_paper = ball["options"]["cards"] == "paper"
        self._cards = {player["id"]: player["card"] for player in ball["players"]}
        self._events: list[Event] = [
            entry
            for entry in ball["log"]
            if entry["kind"] != "void"
            and entry["kind"] != "first_kill"
            and entry["kind"] != "board"
            and entry["kind"] != "show_card"
        ]
        # A confession after every death would be a drone, so every other one goes into the same sentence.
        self._confession_apart = cycle((True, False))
        self._first_kill = next((event for event in self._events if event["kind"] == "kill"), None)

    def _still_in(self, card: Role) -> list[str]:
        """With real cards, nobody's standing is known."""
        players = [] if self._on_paper else self._ball["players"]
        return [each["id"] for each in players if each["card"] == card and each["standing"] != "out"]

    def _last_out(self, card: Role) -> Event | None:
        return next((event for event in reversed(self._events) if event["card"] == card), None)

    def headline(self) -> str:
        pen, reason = self._pen, self._reason
        jack, ace = self._last_out("magistrate"), self._last_out("assassin")
        if reason == "magistrates_dead" and jack and jack["kind"] == "kill":
            if len(jack.get("by", [])) == 1:
                return pen.vary(phrases.LAST_BLOW, by=pen.names(jack["by"]))
            return pen.vary(phrases.LAST_MAGISTRATE, who=pen.name(jack["victim"]))
        if reason == "assassins_gone" and ace and ace["kind"] == "arrest":
            if ace["by"]:
                return pen.vary(phrases.LAST_CATCH, by=pen.name(ace["by"]))
            return pen.vary(phrases.LAST_ASSASSIN, who=pen.name(ace["target"]))
        if reason == "midnight" and len(living := self._still_in("magistrate")) == 1:
            return pen.vary(phrases.SURVIVOR, who=pen.names(living))
        return pen.vary(phrases.HEADLINES[reason])

    def _happening(self, event: Event) -> Happening:
        card = self._cards[_who(event)]
        if event["kind"] == "admit":
            return "admit"
        ways: tuple[Happening, Happening, Happening, Happening]
        if event["kind"] == "kill":
            ways = ("kill_assassin", "kill_magistrate", "kill_guard", "kill_noble")
        elif event["kind"] == "arrest":
            ways = ("catch", "arrest_magistrate", "arrest_guard", "arrest_noble")
        else:
            ways = ("leave_assassin", "leave_magistrate", "leave", "leave")
        return ways[[card == "assassin", card == "magistrate", event["was"] == "guard", True].index(True)]

    def _confession(self, kill: KillEntry) -> Iterator[str]:
        if by := kill.get("by"):
            card = self._cards[kill["victim"]]
            ways = phrases.OWN_SIDE if card and TEAMS[card] == "black" else phrases.OWNED
            yield self._pen.vary(phrases.DISPUTED if len(by) > 1 else ways, by=self._pen.names(by))

    def _one(self, event: Event) -> Iterator[str]:
        pen, happening, who = self._pen, self._happening(event), self._pen.name(_who(event))
        if event is self._first_kill:
            yield pen.vary(phrases.FIRST_KILL, time=pen.duration(event["at_ms"]))
        if event["kind"] == "arrest" and event["by"]:
            by = pen.name(event["by"])
            yield pen.vary(phrases.ONE_BY[happening], who=who, by=by)
            if event["by_was"] == "guard" and event["by_now"] == "out" and happening != "catch":
                yield pen.vary(phrases.GUARD_OUT, by=by)
            if event.get("no_right"):
                yield pen.vary(phrases.NO_RIGHT, by=by)
            return
        if event["kind"] == "kill" and len(event.get("by", [])) == 1 and not next(self._confession_apart):
            yield pen.vary(phrases.ONE_BY[happening], who=who, by=pen.names(event["by"]))
            return
        yield pen.vary(phrases.ONE[happening], who=who)
        if event["kind"] == "kill":
            yield from self._confession(event)

    def _paragraph(self, events: list[Event]) -> Iterator[str]:
        if len(events) <= EVENTS_A_PARAGRAPH:
            for event in events:
                yield from self._one(event)
            return
        by_kind = sorted(events, key=lambda event: ORDER.index(self._happening(event)))
        for happening, run in groupby(by_kind, self._happening):
            alike = list(run)
            who = list(dict.fromkeys(map(_who, alike)))
            if len(who) == 1:
                yield from self._one(alike[0])
            else:
                yield self._pen.vary(phrases.MANY[happening], who=self._pen.names(who))

    def _from_the_board(self) -> Iterator[str]:
        pen, log, tally = self._pen, self._ball["log"], self._ball["tally"]
        yield pen.vary(phrases.REAL_CARDS)
        for entry in log:
            if entry["kind"] == "first_kill":
                yield pen.vary(phrases.FIRST_KILL, time=pen.duration(entry["at_ms"]))
        boarded = [entry for entry in log if entry["kind"] == "board"]
        for entry in boarded[:MAX_BOARD_TOLD]:
            yield pen.vary(phrases.BOARD[entry["card"], entry["how"]], minute=entry["at_ms"] // 60_000 + 1)
        if len(boarded) > MAX_BOARD_TOLD:
            yield pen.t(phrases.ACES_IN_BULK.fill(count=tally["assassin"]["out"]))
            yield pen.t(phrases.JACKS_IN_BULK.fill(count=tally["magistrate"]["out"]))

    def paragraphs(self) -> list[str]:
        """The first event and the last are always told in full."""
        pen, dealt, events = self._pen, self._ball["dealt"], self._events
        late = sum(event["kind"] == "admit" for event in events)
        heads = self._ball["options"]["players"] if self._on_paper else len(self._cards) - late
        opening = [
            pen.vary(phrases.OPENINGS, count=heads or 0),
            pen.vary(phrases.ASSASSINS_DEALT, count=dealt["assassin"]),
            pen.vary(phrases.MAGISTRATES_DEALT, count=dealt["magistrate"]),
        ]
        told = [[*opening, *self._paragraph(events[:1])]]
        if self._on_paper:
            told.append(list(self._from_the_board()))
        middle = events[1:-1]
        size = max(EVENTS_A_PARAGRAPH - 1, ceil(len(middle) / MAX_PARAGRAPHS))
        for number, start in enumerate(range(0, len(middle), size)):
            link = [pen.vary(phrases.LATER)] if number % 2 else []
            told.append([*link, *self._paragraph(middle[start : start + size])])
        told.append([*self._paragraph(events[1:][-1:]), pen.vary(phrases.ENDINGS[self._reason])])
        if at_large := self._still_in("assassin"):
            told[-1].append(pen.vary(phrases.AT_LARGE, who=pen.names(at_large), count=len(at_large)))
        return [pen.paragraph(sentences) for sentences in told]
