"""Every game, by id. A game's `game.py` defines GAME, and is imported when first needed."""

from importlib import import_module

from masquerade_host.games.errors import Malformed
from masquerade_host.games.protocol import AnyGame, AnyTableGame, TableGame
from masquerade_host.language.messages import Message, because, listed

PACKAGES = {
    "masquerade": "masquerade",
    "e-card": "e_card",
    "royal-family": "royal_family",
    "marbles": "marbles",
    "get-decked": "get_decked",
}


def game_named(game_id: str) -> AnyGame:
    if game_id not in PACKAGES:
        raise Malformed(
            because(
                "no_such_game",
                "There is no such game. The games are {games}.",
                games=listed(PACKAGES, "commas"),
            )
        )
    game: AnyGame = import_module(f"masquerade_host.games.{PACKAGES[game_id]}.game").GAME
    return game


def table_game_named(game_id: str) -> AnyTableGame:
    game = game_named(game_id)
    if not isinstance(game, TableGame):
        raise Malformed(
            because(
                "not_a_table_game",
                "{game} is played in the room, not at a table with bots.",
                game=Message(game.title),
            )
        )
    return game


def table_games() -> list[AnyTableGame]:
    return [game for game in map(game_named, PACKAGES) if isinstance(game, TableGame)]
