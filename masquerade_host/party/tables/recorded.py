"""Results of table games that were played with real pieces, as the host records them."""

from collections.abc import Sequence

from pydantic import Field

from masquerade_host.games.errors import Malformed
from masquerade_host.games.protocol import AnyTableGame, Input
from masquerade_host.language.messages import Message, because, label
from masquerade_host.party.errors import NotFound
from masquerade_host.party.guests.names import clean_name, likeness
from masquerade_host.party.results import RECORDED, Finisher, GameResult, finisher_name, saved_results
from masquerade_host.party.tables.table import Services

# A result's id is this and a number from the tables' sequence, so it sorts among them and is never a table's.
PREFIX = "r"
TEAM_SIZE = 2


class UnlistedPlayer(Input):
    name: str = Field(title=label("Their name"))


def _check_outcome(game: AnyTableGame, players: int, winners: Sequence[int]) -> None:
    game.check_setup(players, game.parse_options({}))
    if len(set(winners)) < len(winners) or not set(winners) <= set(range(players)):
        raise Malformed(
            because(
                "result_bad_winners",
                "Give each winner once, by their place among the players, from 0 to {last}.",
                last=players - 1,
            )
        )
    if not winners and not game.constants.get("can_be_drawn"):
        raise Malformed(
            because(
                "result_cannot_be_drawn",
                "{game} cannot end in a draw. Say who won.",
                game=Message(game.title),
            )
        )
    if len(winners) > 1:
        if "teams" not in game.options_type.model_fields:
            raise Malformed(
                because("result_one_winner", "{game} has only one winner.", game=Message(game.title))
            )
        game.check_setup(players, game.parse_options({"teams": True}))
        if len(winners) != TEAM_SIZE:
            raise Malformed(
                because(
                    "result_wrong_team_size",
                    "{game} is won by one player, or by a team of {size}.",
                    game=Message(game.title),
                    size=TEAM_SIZE,
                )
            )


class RecordedResults:
    """An undone result keeps its row, so that its id is never given to another."""

    def __init__(self, services: Services) -> None:
        self._rows, self._roster = services.rows, services.roster
        # How often a result has been recorded or undone. Screens fetch the score again when it changes.
        self.changes = sum(1 + result.undone for result in self._saved())

    def snapshot(self) -> int:
        return self.changes

    def restore(self, snapshot: int) -> None:
        self.changes = snapshot

    def _saved(self) -> list[GameResult]:
        return [each for each in saved_results(self._rows) if isinstance(each, GameResult) and each.recorded]

    def _save(self, result: GameResult) -> None:
        with self._rows.db.transaction(self):
            self._rows.save_result(int(result.table.removeprefix(PREFIX)), result.model_dump_json())
            self.changes += 1

    def _finisher(self, player: str | UnlistedPlayer, won: bool) -> Finisher:
        if isinstance(player, str):
            return Finisher(guest=self._roster[player].id, won=won)
        return Finisher(name=clean_name(player.name), won=won)

    def add(self, game: AnyTableGame, players: Sequence[str | UnlistedPlayer], winners: Sequence[int]) -> str:
        """`winners` are places in `players`, and none is a draw. Returns the result's id."""
        _check_outcome(game, len(players), winners)
        finishers = [self._finisher(player, place in winners) for place, player in enumerate(players)]
        names = [finisher_name(finisher, self._roster) for finisher in finishers]
        for place, name in enumerate(names):
            if likeness(name) in map(likeness, names[:place]):
                raise Malformed(
                    because("result_player_twice", "“{name}” is among the players twice.", name=name)
                )
        result_id = f"{PREFIX}{self._rows.next_table_number()}"
        self._save(GameResult(table=result_id, game=game.id, reason=RECORDED, players=finishers))
        return result_id

    def undo(self, result_id: str) -> None:
        """Two consoles may undo the same one, so a second time is no error."""
        result = next((each for each in self._saved() if each.table == result_id), None)
        if result is None:
            raise NotFound(
                because(
                    "no_such_result",
                    "No result was recorded under that id. A game played in the app cannot be undone.",
                )
            )
        if not result.undone:
            self._save(result.model_copy(update={"undone": True}))
