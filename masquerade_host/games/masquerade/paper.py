"""A round with real cards, in which the app knows the board but not who holds what."""

from masquerade_host.games.errors import IllegalAction
from masquerade_host.games.masquerade import clock
from masquerade_host.games.masquerade.allowed import ONLY_A_DEATH, WHY_NOT_NOW
from masquerade_host.games.masquerade.reports import add_entry
from masquerade_host.games.masquerade.state import Boarded, Player, State
from masquerade_host.games.masquerade.wire import BoardRole, How, Role
from masquerade_host.language.messages import because

ALL_ON_BOARD = {
    "assassin": because("round_all_assassins_on_board", "Every assassin is on the board already."),
    "magistrate": because("round_all_magistrates_on_board", "Every magistrate is on the board already."),
}


def first_kill(state: State, now: int) -> None:
    add_entry(state, now, [], kind="first_kill")
    clock.note_kill(state, now)
    clock.settle(state, now)


def board(state: State, card: BoardRole, how: How, seen_out: int | None, now: int) -> None:
    if how == "arrested":
        if card == "magistrate":
            raise IllegalAction(
                because(
                    "round_magistrate_stays_in",
                    "An arrested magistrate stays in, so their card does not go to the board.",
                )
            )
        if state.verdict or state.last_breath:
            raise IllegalAction(WHY_NOT_NOW["decided"] if state.verdict else ONLY_A_DEATH)
    if not state.living(card):
        raise IllegalAction(ALL_ON_BOARD[card])
    if seen_out not in (None, state.dealt[card] - state.living(card)):
        raise IllegalAction(
            because(
                "round_board_changed",
                "The board has just changed, so this may already be recorded. Nothing more was.",
            )
        )
    add_entry(state, now, [], kind="board", boarded=Boarded(card=card, how=how))
    if how == "killed":
        clock.note_kill(state, now)
    clock.settle(state, now)


def held(state: State, player_id: str, card: Role | None) -> None:
    """A guest's word for which card they had. It replaces an earlier one, and None withdraws it."""
    others = [player for player in state.players if player.id != player_id]
    if card and sum(player.card == card for player in others) >= state.dealt[card]:
        raise IllegalAction(
            because(
                "round_cards_all_claimed",
                "Every such card has been spoken for. If one is wrong, the host can take it back.",
            )
        )
    state.players = [*others, Player(id=player_id, card=card)] if card else others
