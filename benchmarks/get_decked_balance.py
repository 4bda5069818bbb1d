"""Get Decked's balance figures, from bots playing the ready decks. Exits with 1 if a target is missed.

Run from the project's root: python -m benchmarks.get_decked_balance
"""

import sys
from collections import Counter
from itertools import combinations, product
from random import Random
from statistics import median

import click

from masquerade_host.games.get_decked.actions import Options
from masquerade_host.games.get_decked.bot import Bot
from masquerade_host.games.get_decked.decks import recipes
from masquerade_host.games.get_decked.game import GAME
from masquerade_host.games.get_decked.species import all_species
from masquerade_host.games.get_decked.state import State
from masquerade_host.games.simulation import Chooser, bot_at, play_out

SPECIES = list(all_species())
NORMAL = bot_at(GAME, "normal")
RIVALS: dict[str, Chooser] = {
    "only fights": lambda view, rng: Bot(view, dresses=False).choose(rng),
    "only dresses": lambda view, rng: Bot(view, fights=False).choose(rng),
    "easy": bot_at(GAME, "easy"),
}


def play(decks: list[str], bots: list[Chooser], seed: str, chaos: bool = False) -> State:
    state: State = play_out(GAME, bots, Options(pace=0, decks=decks, chaos=chaos), Random(f"{seed}/{decks}"))
    return state


def winner(state: State) -> int | None:
    return state.result.winners[0] if state.result and state.result.winners else None


def lengths(label: str, states: list[State]) -> bool:
    draws = sum(winner(state) is None for state in states) / len(states)
    rounds = median(state.round for state in states)
    print(f"{label}: {len(states)} games, {draws:.1%} draws, median {rounds:g} turns a player")
    return draws < 0.05 and rounds <= 15


def species(games: int, seed: int) -> bool:
    wins: Counter[tuple[str, str]] = Counter()
    states = []
    for pair, number in product(combinations(SPECIES, 2), range(games)):
        states.append(state := play(list(pair), [NORMAL] * 2, f"{seed}/{number}"))
        if (seat := winner(state)) is not None:
            wins[pair[seat], pair[1 - seat]] += 1
    held = lengths("Duels", states)
    for one in SPECIES:
        others = [other for other in SPECIES if other != one]
        share = sum(wins[one, o] for o in others) / sum(wins[one, o] + wins[o, one] for o in others)
        each = ", ".join(f"{o} {wins[one, o] / max(1, wins[one, o] + wins[o, one]):.0%}" for o in others)
        print(f"  {one} wins {share:.1%} of decided games ({each})")
        held &= 0.42 <= share <= 0.58
    return held


def styles(games: int, seed: int) -> bool:
    held, pairs = True, list(product(SPECIES, repeat=2))
    for name, rival in RIVALS.items():
        states = [play(list(pairs[n % len(pairs)]), [NORMAL, rival], f"{seed}/{n}") for n in range(games)]
        share = sum(winner(state) == 0 for state in states) / games
        print(f"Normal against {name}: wins {share:.1%} of {games} games")
        held &= share >= 0.6
    return held


def themes(games: int, seed: int) -> bool:
    held, pairs = True, list(product(SPECIES, repeat=2))
    for theme in list(recipes()["themes"])[1:]:
        decks = [[f"{one}/{theme}", other] for one, other in pairs]
        states = [play(decks[n % len(decks)], [NORMAL] * 2, f"{seed}/{n}") for n in range(games)]
        won = Counter(map(winner, states))
        held &= lengths(f"{theme} wins {won[0] / (won[0] + won[1]):.1%} against classic", states)
    return held


def chaos(games: int, seed: int) -> bool:
    lengths(
        "Four players with chaos", [play(SPECIES, [NORMAL] * 4, f"{seed}/{n}", True) for n in range(games)]
    )
    return True


PARTS = {part.__name__: part for part in (species, styles, themes, chaos)}


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(min=16), default=200, help="Games for each pairing.")
@click.option("--seed", default=1)
@click.option("--only", type=click.Choice(list(PARTS)), multiple=True)
def main(games: int, seed: int, only: tuple[str, ...]) -> None:
    held = [PARTS[name](games, seed) for name in only or PARTS]
    sys.exit(0 if all(held) else 1)


if __name__ == "__main__":
    main()
