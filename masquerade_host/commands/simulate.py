"""`masquerade-host simulate`: win rates, game lengths and thinking times of bots."""

import json
import sys
import time
from math import ceil
from random import Random
from statistics import median_low
from typing import TypeVar

import click

from masquerade_host.games.errors import Malformed, for_terminal
from masquerade_host.games.protocol import LEVELS, AnyOffer, AnySeatView, Level
from masquerade_host.games.registry import table_game_named
from masquerade_host.games.simulation import Chooser, bot_at, simulate

N = TypeVar("N", int, float)


def parse_levels(text: str) -> list[Level]:
    known: dict[str, Level] = {level: level for level in LEVELS}
    try:
        return [known[name.strip().lower()] for name in text.split(",")]
    except KeyError as error:
        raise Malformed(
            for_terminal(f"There is no bot level {error}. The levels are {', '.join(LEVELS)}.")
        ) from None


def parse_option(text: str) -> tuple[str, object]:
    key, equals, value = text.partition("=")
    if not equals:
        raise Malformed(for_terminal(f"An option is written KEY=VALUE, as in quick=true, not {text!r}."))
    try:
        return key, json.loads(value.lower() if value.lower() in ("true", "false") else value)
    except ValueError:
        return key, value


def timed(bot: Chooser, times: list[float]) -> Chooser:
    def choose(view: AnySeatView, rng: Random) -> AnyOffer | None:
        started = time.process_time()
        action = bot(view, rng)
        times.append((time.process_time() - started) * 1000)
        return action

    return choose


def percentile(values: list[N], share: float) -> N:
    return sorted(values)[ceil(len(values) * share) - 1]


@click.command("simulate")
@click.argument("game_id", metavar="GAME")
@click.option("--games", type=click.IntRange(min=1), required=True, help="How many games to play.")
@click.option("--bots", required=True, metavar="LEVEL,LEVEL", help="One level a seat: " + ", ".join(LEVELS))
@click.option("--option", "options", multiple=True, metavar="KEY=VALUE", help="A game option; repeatable.")
@click.option("--seed", type=int, help="The same seed plays the same games.")
@click.option("--json", "as_json", is_flag=True, help="End with one line of JSON.")
def command(
    game_id: str, games: int, bots: str, options: tuple[str, ...], seed: int | None, as_json: bool
) -> None:
    """Let bots play a table game against each other, with the seats rotated."""
    game = table_game_named(game_id)
    levels = parse_levels(bots)
    parsed = game.parse_options({"pace": 0, **dict(map(parse_option, options))})
    game.check_setup(len(levels), parsed)
    thinking: list[list[float]] = [[] for _ in levels]
    players = [timed(bot_at(game, level), times) for level, times in zip(levels, thinking, strict=True)]
    played = simulate(game, players, parsed, games, Random().getrandbits(32) if seed is None else seed)
    with click.progressbar(played, length=games, label=game.title, file=sys.stderr) as bar:
        outcomes = list(bar)

    wins = [sum(entry in outcome.winners for outcome in outcomes) for entry in range(len(levels))]
    draws = sum(not outcome.winners for outcome in outcomes)
    lengths = [outcome.turns for outcome in outcomes]
    turns = {"median": median_low(lengths), "p95": percentile(lengths, 0.95)}
    if as_json:
        click.echo(json.dumps({"games": games, "wins": wins, "draws": draws, "turns": turns}))
        return
    for level, won, times in zip(levels, wins, thinking, strict=True):
        thought = (
            f"; CPU a move: p99 {percentile(times, 0.99):.1f} ms, most {max(times):.1f}" if times else ""
        )
        click.echo(f"{level:<7}won {won} of {games} ({won / games:.1%}){thought}")
    click.echo(f"Draws: {draws}. Turns: median {turns['median']}, p95 {turns['p95']}.")
