"""Finished rounds and table games, and the night's score."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Self

from pydantic import TypeAdapter, model_validator

from masquerade_host.games.masquerade.wire import Role, Standing, Team
from masquerade_host.games.protocol import Saved
from masquerade_host.language.wire import coded
from masquerade_host.party.guests.names import likeness
from masquerade_host.party.guests.roster import Roster
from masquerade_host.party.storage.party_rows import PartyRows
from masquerade_host.party.tables.bot_names import SAVED_NAMES, BotName
from masquerade_host.party.wire import GuestScore, ResultView, Score, Streak

MIN_STREAK = 2
# The `reason` of a game that was played with real pieces.
RECORDED = "recorded"


class Finisher(Saved):
    # None for a bot, or for someone who has only a name: on a shared device, or typed by the host.
    guest: str | None = None
    name: str | None = None
    # Set for a bot, whose `name` is in English.
    bot: BotName | None = None
    won: bool
    # Set in a round.
    card: Role | None = None
    standing: Standing | None = None


class Result(Saved):
    table: str
    game: str
    reason: str
    players: list[Finisher]

    @property
    def recorded(self) -> bool:
        return self.reason == RECORDED


class RoundResult(Result):
    """Written only at the unmasking, as it names every card."""

    winner: Team


class GameResult(Result):
    winner: None = None
    # Only a recorded result can be.
    undone: bool = False

    @model_validator(mode="after")
    def _know_bots_of_older_saves(self) -> Self:
        for player in self.players:
            if not self.recorded and "bot" not in player.model_fields_set:
                player.bot = SAVED_NAMES.get(player.name or "")
        return self


AnyResult = RoundResult | GameResult
ANY_RESULT: TypeAdapter[AnyResult] = TypeAdapter(AnyResult)


def saved_results(rows: PartyRows) -> list[AnyResult]:
    results = []
    for text in rows.results():
        # One garbled result must not cost the night's score, or the next deal.
        with suppress(ValueError):
            results.append(ANY_RESULT.validate_json(text))
    return results


def load_results(rows: PartyRows) -> list[AnyResult]:
    """Those that count."""
    return [each for each in saved_results(rows) if not (isinstance(each, GameResult) and each.undone)]


def finisher_name(player: Finisher, roster: Roster) -> str:
    return roster.name_of(player.guest) if player.guest else player.name or ""


def _round_winners(results: Sequence[Result]) -> list[Team]:
    return [result.winner for result in results if isinstance(result, RoundResult)]


def streak(results: Sequence[Result]) -> Streak | None:
    """The side that keeps winning, if one does."""
    winners = _round_winners(results)[::-1]
    rounds = len(list(takewhile(lambda winner: winner == winners[0], winners)))
    return {"side": winners[0], "rounds": rounds} if rounds >= MIN_STREAK else None


def ranked(scores: Iterable[GuestScore]) -> list[GuestScore]:
    return sorted(scores, key=lambda score: (-score["wins"], score["name"].casefold()))


def _with_typed_names_matched(results: Sequence[AnyResult], roster: Roster) -> list[AnyResult]:
    """A name that the host typed is the guest's who has it, since they may have joined after their game."""
    if not any(result.recorded for result in results):
        return list(results)
    listed = {likeness(guest.name): guest.id for guest in roster}

    def matched(result: AnyResult) -> AnyResult:
        playing = {player.guest for player in result.players}
        players = [
            Finisher(guest=guest, won=player.won)
            if player.name and (guest := listed.get(likeness(player.name))) and guest not in playing
            else player
            for player in result.players
        ]
        return result.model_copy(update={"players": players})

    return [matched(result) if result.recorded else result for result in results]


def _scores(results: Sequence[Result], roster: Roster) -> tuple[list[GuestScore], list[GuestScore]]:
    """The guests', and those of people off the list. A bot or a name on a shared device has none."""
    guests: dict[str, GuestScore] = {}
    others: dict[str, GuestScore] = {}
    for result in results:
        for player in result.players:
            name = finisher_name(player, roster)
            nothing = GuestScore(id="", name=name, wins=0, rounds=0, rounds_won=0, games=0, games_won=0)
            if player.guest:
                score = guests.setdefault(player.guest, {**nothing, "id": player.guest})
            elif result.recorded:
                score = others.setdefault(likeness(name), {**nothing, "id": f"o{len(others) + 1}"})
            else:
                continue
            score["wins"] += player.won
            if isinstance(result, RoundResult):
                score["rounds"] += 1
                score["rounds_won"] += player.won
            else:
                score["games"] += 1
                score["games_won"] += player.won
    return ranked(guests.values()), ranked(others.values())


def _result_view(result: AnyResult, roster: Roster) -> ResultView:
    view: ResultView = {
        "table": result.table,
        "game": result.game,
        "winner": result.winner,
        "reason": result.reason,
        "winners": [finisher_name(player, roster) for player in result.players if player.won],
    }
    bots = [player.bot for player in result.players if player.won]
    if any(bots):
        view["winners_coded"] = [coded(bot.phrase) if bot else None for bot in bots]
    if result.recorded:
        view["players"] = [
            {"guest": player.guest, "name": finisher_name(player, roster), "won": player.won}
            for player in result.players
        ]
    return view


def scoreboard(results: Sequence[AnyResult], roster: Roster) -> Score:
    results = _with_typed_names_matched(results, roster)
    winners = _round_winners(results)
    guests, others = _scores(results, roster)
    return {
        "sides": {"red": winners.count("red"), "black": winners.count("black")},
        "streak": streak(results),
        "guests": guests,
        "others": others,
        "results": [_result_view(result, roster) for result in results],
    }
