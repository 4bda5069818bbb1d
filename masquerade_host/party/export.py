"""The night as JSON and CSV. Both are made from public views, so a round in play gives nothing away."""

from collections.abc import Iterator
from contextlib import suppress

from masquerade_host.games.protocol import Json
from masquerade_host.party.errors import NotFound
from masquerade_host.party.party import Party
from masquerade_host.party.results import finisher_name, results_of, scoreboard
from masquerade_host.party.spreadsheet import csv_text

COLUMNS = ("table", "game", "round", "row", "seconds", "guest", "by", "card", "standing", "outcome")
ROUND_FIELDS = ("number", "phase", "options", "tally", "players", "log", "result", "awards")


def _rounds(party: Party) -> Iterator[Json]:
    for table_id in party.rounds:
        with suppress(NotFound):
            public = party.table(table_id).public()
            yield {"id": table_id} | {field: public[field] for field in ROUND_FIELDS}


def as_json(party: Party) -> Json:
    return {
        "party": {"name": party.record.name, "started": party.record.started},
        "guests": [{"id": guest.id, "name": guest.name} for guest in party.guests.everyone.values()],
        "rounds": list(_rounds(party)),
        "score": scoreboard(results_of(party.store, party.id), party.guests),
    }


def _rows(party: Party) -> Iterator[Json]:
    name_of = party.guests.name_of
    results = results_of(party.store, party.id)
    won = {(result.table, player.guest): player.won for result in results for player in result.players}
    for played in _rounds(party):
        where = {"table": played["id"], "game": "masquerade", "round": played["number"]}
        for player in played["players"]:
            outcome = {True: "won", False: "lost", None: ""}[won.get((played["id"], player["id"]))]
            yield where | player | {"row": "player", "guest": name_of(player["id"]), "outcome": outcome}
        for entry in played["log"]:
            subject = entry.get("victim") or entry.get("target") or entry.get("player")
            yield where | {
                "row": entry["kind"],
                "seconds": entry["at_ms"] // 1000 if "at_ms" in entry else "",
                "guest": subject and name_of(subject),
                "by": entry.get("by") and name_of(entry["by"]),
                "standing": entry.get("now"),
            }
        if result := played["result"]:
            yield where | {"row": "result", "outcome": f"{result['winner']}: {result['reason']}"}
    for game in (result for result in results if not result.winner):
        lost = "lost" if any(player.won for player in game.players) else "no winner"
        for finisher in game.players:
            name, outcome = finisher_name(finisher, party.guests), "won" if finisher.won else lost
            yield {"table": game.table, "game": game.game, "row": "player", "guest": name, "outcome": outcome}


def as_csv(party: Party) -> str:
    cells = ([row.get(column, "") for column in COLUMNS] for row in _rows(party))
    return csv_text([COLUMNS, *cells])
