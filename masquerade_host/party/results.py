"""Finished rounds and table games, and the night's score."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile

from pydantic import TypeAdapter

from masquerade_host.games.masquerade.wire import Role, Standing, Team
from masquerade_host.games.protocol import Saved
from masquerade_host.party.guests.roster import Roster
from masquerade_host.party.storage.party_rows import PartyRows
from masquerade_host.party.wire import GuestScore, Score, Streak

MIN_STREAK = 2


class Finisher(Saved):
    # None for a bot, or for someone on a shared device, who has only a name.
    guest: str | None = None
    name: str | None = None
    won: bool
    # Set in a round.
    card: Role | None = None
    standing: Standing | None = None


class Result(Saved):
    table: str
    game: str
    reason: str
    players: list[Finisher]


class RoundResult(Result):
    """Written only at the unmasking, as it names every card."""

    winner: Team


class GameResult(Result):
    winner: None = None


ANY_RESULT: TypeAdapter[RoundResult | GameResult] = TypeAdapter(RoundResult | GameResult)


def load_results(rows: PartyRows) -> list[RoundResult | GameResult]:
    results = []
    for text in rows.results():
        # One garbled result must not cost the night's score, or the next deal.
        with suppress(ValueError):
            results.append(ANY_RESULT.validate_json(text))
    return results


def finisher_name(player: Finisher, roster: Roster) -> str:
    return roster.name_of(player.guest) if player.guest else player.name or ""


def _round_winners(results: Sequence[Result]) -> list[Team]:
    return [result.winner for result in results if isinstance(result, RoundResult)]


def streak(results: Sequence[Result]) -> Streak | None:
    """The side that keeps winning, if one does."""
    winners = _round_winners(results)[::-1]
    rounds = len(list(takewhile(lambda winner: winner == winners[0], winners)))
    return {"side": winners[0], "rounds": rounds} if rounds >= MIN_STREAK else None


def _guest_scores(results: Sequence[Result], roster: Roster) -> list[GuestScore]:
    scores: dict[str, GuestScore] = {}
    for result in results:
        for player in result.players:
            if not player.guest:
                continue
            name = roster.name_of(player.guest)
            nothing = GuestScore(
                id=player.guest, name=name, wins=0, rounds=0, rounds_won=0, games=0, games_won=0
            )
            score = scores.setdefault(player.guest, nothing)
            score["wins"] += player.won
            if isinstance(result, RoundResult):
                score["rounds"] += 1
                score["rounds_won"] += player.won
            else:
                score["games"] += 1
                score["games_won"] += player.won
    return sorted(scores.values(), key=lambda score: (-score["wins"], score["name"].casefold()))


def scoreboard(results: Sequence[RoundResult | GameResult], roster: Roster) -> Score:
    winners = _round_winners(results)
    return {
        "sides": {"red": winners.count("red"), "black": winners.count("black")},
        "streak": streak(results),
        "guests": _guest_scores(results, roster),
        "results": [
            {
                "table": result.table,
                "game": result.game,
                "winner": result.winner,
                "reason": result.reason,
                "winners": [finisher_name(player, roster) for player in result.players if player.won],
            }
            for result in results
        ],
    }
