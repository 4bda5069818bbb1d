"""Finished games, and the night's score."""

from collections import Counter
from contextlib import suppress
from itertools import takewhile

from masquerade_host.games.protocol import Json, Saved
from masquerade_host.party.guests import GuestBook
from masquerade_host.party.store import Store

STREAK_FOR_ADVICE = 2


class Finisher(Saved):
    # None for a bot, or for someone on a shared device, who has only a name.
    guest: str | None = None
    name: str | None = None
    won: bool
    card: str | None = None
    standing: str | None = None


class Result(Saved):
    """A masquerade's is written only at the unmasking, as it names every card."""

    table: str
    game: str
    reason: str
    winner: str | None = None
    players: list[Finisher]


def results_of(store: Store, party_id: int) -> list[Result]:
    results = []
    for (record,) in store.rows("SELECT record FROM results WHERE party = ? ORDER BY table_id", party_id):
        # One garbled result must not cost the night's score, or the next deal.
        with suppress(ValueError):
            results.append(Result.model_validate_json(record))
    return results


def finisher_name(player: Finisher, guests: GuestBook) -> str:
    return guests.name_of(player.guest) if player.guest else player.name or ""


def streak(results: list[Result]) -> Json | None:
    """The side that keeps winning, if one does."""
    winners = [result.winner for result in reversed(results) if result.winner]
    rounds = len(list(takewhile(lambda winner: winner == winners[0], winners)))
    return {"side": winners[0], "rounds": rounds} if rounds >= STREAK_FOR_ADVICE else None


def scoreboard(results: list[Result], guests: GuestBook) -> Json:
    columns = ("rounds", "rounds_won", "games", "games_won")
    counts: dict[str, Counter[str]] = {}
    for result in results:
        kind = "rounds" if result.winner else "games"
        for player in result.players:
            if player.guest:
                counts.setdefault(player.guest, Counter()).update({kind: 1, f"{kind}_won": int(player.won)})
    rows: list[Json] = [
        {"id": guest, "name": guests.name_of(guest), "wins": count["rounds_won"] + count["games_won"]}
        | {column: count[column] for column in columns}
        for guest, count in counts.items()
    ]
    return {
        "sides": {side: sum(result.winner == side for result in results) for side in ("red", "black")},
        "streak": streak(results),
        "guests": sorted(rows, key=lambda row: (-row["wins"], row["name"].casefold())),
        "results": [
            {
                "table": result.table,
                "game": result.game,
                "winner": result.winner,
                "reason": result.reason,
                "winners": [finisher_name(player, guests) for player in result.players if player.won],
            }
            for result in results
        ],
    }
