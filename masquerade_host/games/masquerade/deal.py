"""Role counts by head count, the round's options, and the shuffle."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Annotated, NamedTuple

from pydantic import Field, JsonValue

from masquerade_host.games.errors import IllegalAction, Malformed
from masquerade_host.games.masquerade.state import BOARD_ROLES, Countdown, Player, Rules, State
from masquerade_host.games.masquerade.wire import ArrestCheck, Cards, Role
from masquerade_host.games.protocol import Input
from masquerade_host.language.messages import because, label

PLAYER_COUNTS = range(5, 201)
MAX_SECONDS = 24 * 60 * 60
Seconds = Annotated[int, Field(ge=1, le=MAX_SECONDS)]
IN_MINUTES: dict[str, JsonValue] = {"unit": "minutes"}
TIME_OF_DAY = re.compile("([01][0-9]|2[0-3]):[0-5][0-9]")
# With fair turns, a player who has had n more aces and jacks than the fewest has weight 1 / (1 + LEAN n).
LEAN = 4


class Options(Input):
    assassins: int | None = Field(default=None, title=label("Assassins"))
    magistrates: int | None = Field(default=None, title=label("Magistrates"))
    game_seconds: Seconds | None = Field(
        default=None, title=label("Round length"), json_schema_extra=IN_MINUTES
    )
    opening: bool = Field(default=True, title=label("Opening rule"))
    opening_seconds: Seconds = Field(default=180, title=label("Opening"))
    window_seconds: Seconds = Field(default=20, title=label("Extra time after the opening"))
    grace_seconds: Seconds = Field(default=30, title=label("Wait for the dying"))
    arrest_check: ArrestCheck = Field(default="confirm", title=label("Arrests"))
    remember_cards: bool = Field(default=False, title=label("Keep shown cards on the TV"))
    fair_turns: bool = Field(default=False, title=label("Fair turns"))
    midnight_at: str | None = Field(default=None, title=label("Midnight is at"))
    cards: Cards = Field(default="phones", title=label("Cards"))
    players: int | None = Field(
        default=None, ge=PLAYER_COUNTS[0], le=PLAYER_COUNTS[-1], title=label("Players")
    )


class Suggestion(NamedTuple):
    assassins: int
    magistrates: int
    minutes: int


# By the most players that each row covers.
SUGGESTIONS = {
    11: Suggestion(2, 1, 10),
    17: Suggestion(3, 2, 15),
    22: Suggestion(4, 2, 20),
    25: Suggestion(5, 2, 25),
    28: Suggestion(5, 3, 25),
    34: Suggestion(6, 3, 30),
}


def suggest(players: int) -> Suggestion:
    rows = (row for most, row in SUGGESTIONS.items() if players <= most)
    return next(rows, Suggestion((players + 2) // 5, (players + 5) // 10, 30))


def check_time_of_day(text: str) -> None:
    if not TIME_OF_DAY.fullmatch(text):
        raise Malformed(
            because("round_bad_midnight", "Midnight is at: give a time from 00:00 to 23:59."),
            field="midnight_at",
        )


def head_count(seats: int, options: Options) -> int:
    if options.cards == "phones":
        if options.players is not None:
            raise Malformed(
                because(
                    "round_players_not_wanted",
                    "Players: this is only for real cards. Otherwise the seats say.",
                ),
                field="players",
            )
        return seats
    if options.players is None:
        raise Malformed(
            because("round_players_missing", "Players: say how many will play with real cards."),
            field="players",
        )
    if seats:
        raise Malformed(
            because("round_seats_not_wanted", "A round with real cards has no seats."), field="seats"
        )
    if options.fair_turns:
        raise Malformed(
            because("round_fair_turns_with_real_cards", "Fair turns: the app cannot weight a real pack."),
            field="fair_turns",
        )
    return options.players


def rules_for(players: int, options: Options) -> Rules:
    """Fill in the defaults, and refuse counts that do not make a game."""
    usual = suggest(players)
    defaults = {
        "assassins": usual.assassins,
        "magistrates": usual.magistrates,
        "game_seconds": usual.minutes * 60,
    }
    rules = Rules.model_validate(defaults | options.model_dump(exclude_none=True))
    if rules.midnight_at is not None:
        check_time_of_day(rules.midnight_at)
    if rules.magistrates < 1:
        raise Malformed(because("round_no_magistrate", "A round needs at least one magistrate."))
    if rules.assassins <= rules.magistrates:
        raise Malformed(because("round_too_few_assassins", "A round needs more assassins than magistrates."))
    if players - rules.assassins - rules.magistrates < 2:
        raise Malformed(
            because(
                "round_too_few_nobles",
                "Each side needs a noble, so {players} players can have at most {most} assassins and "
                "magistrates between them.",
                players=players,
                most=players - 2,
            )
        )
    return rules


def chances(
    players: Sequence[str], noble_only: Collection[str], turns: Mapping[str, int]
) -> dict[str, float] | None:
    """The weight of each player who may be dealt an ace or a jack. None if all are alike."""
    counts = {player: turns.get(player, 0) for player in players if player not in noble_only}
    fewest = min(counts.values(), default=0)
    weights = {player: 1 / (1 + LEAN * (count - fewest)) for player, count in counts.items()}
    return None if all(weights.get(player) == 1 for player in players) else weights


def _leaning(cards: list[Role], players: Sequence[str], weights: dict[str, float], rng: Random) -> list[Role]:
    """Hand the shuffled aces and jacks to a weighted sample of the players, and the rest to the others."""
    ranked = [card for card in cards if card in BOARD_ROLES]
    nobles = [card for card in cards if card not in BOARD_ROLES]
    if len(weights) < len(ranked):
        # The English is the same for one, as it was released. Other languages need both forms.
        raise IllegalAction(
            because(
                "round_too_many_noble_only",
                "This deal has {cards} aces and jacks, but only {count} players may hold one. "
                "Deal fewer, or mark fewer guests as noble only.",
                "This deal has {cards} aces and jacks, but only {count} players may hold one. "
                "Deal fewer, or mark fewer guests as noble only.",
                cards=len(ranked),
                count=len(weights),
            )
        )
    # The first few of a set of exponential draws are a weighted sample without replacement.
    chosen = set(sorted(weights, key=lambda player: rng.expovariate(weights[player]))[: len(ranked)])
    return [(ranked if player in chosen else nobles).pop() for player in players]


def deal(
    players: Sequence[str], options: Options, rng: Random, weights: dict[str, float] | None = None
) -> State:
    count = head_count(len(players), options)
    rules = rules_for(count, options)
    nobles = count - rules.assassins - rules.magistrates
    dealt: dict[Role, int] = {
        "assassin": rules.assassins,
        "magistrate": rules.magistrates,
        "black_noble": nobles // 2,
        "red_noble": nobles - nobles // 2,
    }
    cards = list(Counter(dealt).elements()) if players else []
    rng.shuffle(cards)
    if weights is not None:
        cards = _leaning(cards, players, weights, rng)
    seconds = rules.opening_seconds if rules.opening else rules.game_seconds
    return State(
        rules=rules,
        players=[Player(id=player, card=card) for player, card in zip(players, cards, strict=True)],
        dealt=dealt,
        countdown=Countdown(left_ms=seconds * 1000),
    )
