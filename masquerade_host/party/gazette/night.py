"""All that the keepsakes may tell. A round gets here only as its public view, once the room has seen it."""

from collections.abc import Callable
from dataclasses import dataclass

from masquerade_host.games.masquerade.wire import Role, Team
from masquerade_host.games.registry import table_games
from masquerade_host.language.messages import Message
from masquerade_host.party.guests.roster import Roster
from masquerade_host.party.party import Party
from masquerade_host.party.results import Finisher, GameResult, finisher_name, load_results, scoreboard
from masquerade_host.party.rounds.wire import Ball
from masquerade_host.party.wire import Score

TEAMS: dict[Role, Team] = {
    "assassin": "black",
    "black_noble": "black",
    "magistrate": "red",
    "red_noble": "red",
}


@dataclass(frozen=True)
class PlayedGame:
    title: Message
    winners: list[Message | str]
    losers: list[Message | str]


@dataclass(frozen=True)
class Night:
    """A copy, which a thread may read. `unfinished` means that the TV has honours yet to show."""

    name: str
    when: str
    family: bool
    # The same for as long as the party lasts, so that a story reads the same each time.
    seed: str
    names: dict[str, str]
    titles: dict[str, Message | str]
    rounds: list[Ball]
    unfinished: bool
    games: list[PlayedGame]
    score: Score


def _name(player: Finisher, roster: Roster) -> Message | str:
    return player.bot.phrase if player.bot else finisher_name(player, roster)


def read_night(party: Party, pause: Callable[[], None]) -> Night:
    """`pause` is called after each round, since past ones are read from disk."""
    rounds: dict[str, Ball] = {}
    unfinished = False
    for played in party.readable_rounds():
        if played.state.has_shown("everyone"):
            rounds[played.id] = played.public()
            unfinished = not played.state.has_shown("awards")
        pause()
    settings, roster = party.settings, party.roster
    # A round's result names the winning side from the start of its unmasking.
    results = [
        result
        for result in load_results(party.rows)
        if isinstance(result, GameResult) or result.table in rounds or result.players
    ]
    titles = {game.id: game.title for game in table_games()}
    return Night(
        name=settings.name,
        when=settings.when,
        family=settings.family,
        seed=f"{party.id} {settings.started}",
        names={guest.id: guest.name for guest in roster.everyone.values()},
        titles={guest.id: guest.persona.title_message() for guest in roster if settings.personas},
        rounds=list(rounds.values()),
        unfinished=unfinished,
        games=[
            PlayedGame(
                Message(titles.get(result.game, result.game)),
                [_name(player, roster) for player in result.players if player.won],
                [_name(player, roster) for player in result.players if not player.won],
            )
            for result in results
            if isinstance(result, GameResult)
        ],
        score=scoreboard(results, roster),
    )


def stamp(party: Party) -> int:
    """Changes whenever `read_night` might, and costs far less."""
    latest = party.rounds.latest
    saved = [
        party.rows.table(int(table_id[1:]))
        for table_id in party.rounds.ids
        if not (latest and table_id == latest.id and party.rounds.under_way)
    ]
    guests = [
        (guest.name, guest.persona.model_dump_json(), guest.removed)
        for guest in party.roster.everyone.values()
    ]
    return hash((party.id, party.settings.model_dump_json(), *guests, *saved, *party.rows.results()))
