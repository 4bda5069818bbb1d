"""The night as a spreadsheet in plain English. Like the other exports, it is made from public views."""

from collections.abc import Iterator, Sequence

from masquerade_host.games.masquerade.wire import EntryKind, Reason, Role
from masquerade_host.games.registry import game_named
from masquerade_host.language.gentler import gentle
from masquerade_host.party.guests.roster import Roster
from masquerade_host.party.party import Party
from masquerade_host.party.results import GameResult, Result, finisher_name, load_results, ranked, scoreboard
from masquerade_host.party.rounds.export import arrester_of, standing_after, subject_of
from masquerade_host.party.rounds.wire import Ball
from masquerade_host.party.spreadsheet import csv_text
from masquerade_host.party.wire import Score

Row = Sequence[object]

CARDS: dict[Role | None, str] = {
    "assassin": "Assassin",
    "magistrate": "Magistrate",
    "black_noble": "Black noble",
    "red_noble": "Red noble",
    None: "Not shown",
}
REASONS: dict[Reason, str] = {
    "magistrates_dead": "Black won: every magistrate was dead",
    "assassins_gone": "Red won: every assassin was arrested or dead",
    "midnight": "Red won: a magistrate lasted until midnight",
    "forfeit": "Red won: the assassins made no first kill in time",
}
EVENTS: dict[EntryKind, str] = {
    "kill": "Was killed",
    "arrest": "Was arrested",
    "leave": "Left the ball",
    "admit": "Arrived late",
    "show_card": "Showed their card",
    "void": "The host undid a mistake",
    "first_kill": "The first kill",
    "board": "A card went to the board",
}


def _worded(ours: str, family: bool) -> str:
    return gentle(ours) if family else ours


def _score(score: Score) -> Iterator[Row]:
    yield "Place", "Guest", "Wins", "Rounds won", "Rounds played", "Table games won", "Table games played"
    everyone = ranked(score["guests"] + score["others"])
    wins = [guest["wins"] for guest in everyone]
    for guest in everyone:
        counts = guest["wins"], guest["rounds_won"], guest["rounds"], guest["games_won"], guest["games"]
        yield wins.index(guest["wins"]) + 1, guest["name"], *counts


def _title(ball: Ball) -> str:
    return "Abandoned round" if ball["phase"] == "abandoned" else f"Round {ball['number']}"


def _ending(ball: Ball) -> str:
    if ball["phase"] == "abandoned":
        return "Abandoned, so it does not count"
    return REASONS[ball["result"]["reason"]] if ball["result"] else "Still in play"


def _rounds(balls: dict[str, Ball], family: bool) -> Iterator[Row]:
    yield "Round", "Players", "How it ended"
    for ball in balls.values():
        yield _title(ball), ball["options"]["players"] or len(ball["players"]), _worded(_ending(ball), family)


def _players(
    balls: dict[str, Ball], results: Sequence[Result], roster: Roster, family: bool
) -> Iterator[Row]:
    yield "Round", "Guest", "Card", "Standing", "Result"
    outcomes = {
        (result.table, player.guest): "Won" if player.won else "Lost"
        for result in results
        for player in result.players
    }
    for table, ball in balls.items():
        for player in ball["players"]:
            name, outcome = roster.name_of(player["id"]), outcomes.get((table, player["id"]), "")
            standing = "" if ball["options"]["cards"] == "paper" else player["standing"].capitalize()
            yield _title(ball), name, _worded(CARDS[player["card"]], family), standing, outcome


def _events(balls: dict[str, Ball], roster: Roster, family: bool) -> Iterator[Row]:
    yield "Round", "Time from the start", "Guest", "What happened", "By", "Standing afterwards"
    for ball in balls.values():
        for entry in ball["log"]:
            subject = subject_of(entry)
            # A spreadsheet would take 1:05 for an hour and five minutes.
            when = "{} min {} s".format(*divmod(entry["at_ms"] // 1000, 60)) if "at_ms" in entry else ""
            what = EVENTS[entry["kind"]]
            if entry["kind"] == "board":
                what = f"{what}: {entry['card']}, {entry['how']}"
            who, by = (guest and roster.name_of(guest) for guest in (subject, arrester_of(entry)))
            yield (
                _title(ball),
                when,
                who,
                _worded(what, family),
                by,
                (standing_after(entry) or "").capitalize(),
            )


def _games(results: Sequence[Result], roster: Roster) -> Iterator[Row]:
    yield "Number", "Game", "Player", "Result"
    games = (result for result in results if isinstance(result, GameResult))
    for number, game in enumerate(games, 1):
        lost = "Lost" if any(player.won for player in game.players) else "No winner"
        title = game_named(game.game).title
        for player in game.players:
            yield number, title, finisher_name(player, roster), "Won" if player.won else lost


def as_csv(party: Party) -> str:
    results, roster, family = load_results(party.rows), party.roster, party.settings.family
    balls = {played.id: played.public() for played in party.readable_rounds()}
    sections = {
        "The night's score": _score(scoreboard(results, roster)),
        "Rounds": _rounds(balls, family),
        "Who was who": _players(balls, results, roster, family),
        "As it happened": _events(balls, roster, family),
        "Table games": _games(results, roster),
    }
    rows: list[Row] = [[party.settings.name]]
    for title, section in sections.items():
        rows += [[], [title], *section]
    return csv_text(rows)
