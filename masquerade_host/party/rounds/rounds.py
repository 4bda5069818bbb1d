"""A party's rounds: the latest one, and dealing the next."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from masquerade_host.games.errors import IllegalAction, Malformed, NotYours
from masquerade_host.games.masquerade.deal import (
    MAX_SECONDS,
    PLAYER_COUNTS,
    Options,
    chances,
    check_time_of_day,
    deal,
)
from masquerade_host.games.masquerade.game import GAME
from masquerade_host.games.masquerade.state import BOARD_ROLES
from masquerade_host.games.protocol import Json
from masquerade_host.language.messages import because
from masquerade_host.party.results import load_results, streak
from masquerade_host.party.rounds.advice import advice
from masquerade_host.party.rounds.round import Round, RoundDetails
from masquerade_host.party.rounds.time_of_day import next_occurrence
from masquerade_host.party.rounds.wire import Advice
from masquerade_host.party.storage.party_rows import TableSnapshot
from masquerade_host.party.tables.seats import SeatRequest
from masquerade_host.party.tables.table import Services
from masquerade_host.party.viewers import Viewer

ROUNDS_WITH_OPENING = 2


class Rounds:
    """`ids` has every round's table id. `latest` stays in memory, and on show, after it ends."""

    def __init__(self, services: Services, ids: list[str], latest: Round | None) -> None:
        self._services, self.ids, self.latest = services, ids, latest
        self._sleeps = services.clock.sleeps
        if latest:
            latest.interrupt()

    def snapshot(self) -> tuple[list[str], Round | None]:
        return self.ids, self.latest

    def restore(self, snapshot: tuple[list[str], Round | None]) -> None:
        self.ids, self.latest = snapshot

    @property
    def under_way(self) -> bool:
        """From the deal to the unmasking."""
        return self.latest is not None and not self.latest.closed

    @property
    def _next_number(self) -> int:
        if self.latest is None:
            return len(self.ids) + 1
        number = self.latest.details.number
        return number if self.latest.state.ending == "abandoned" else number + 1

    @property
    def _next_has_opening(self) -> bool:
        return self._next_number <= ROUNDS_WITH_OPENING

    def holding_card_of(self, guest_id: str) -> Round | None:
        """The round under way, if this guest's link opens a card in it."""
        return self.latest if self.latest and self.under_way and guest_id in self.latest.seats else None

    def check_may_remove(self, guest_id: str) -> None:
        playing = self.holding_card_of(guest_id)
        if playing and playing.player(guest_id).standing != "out":
            raise IllegalAction(
                because(
                    "guest_still_in_round",
                    "That guest is in the round. Record that they left it first, or wait for the unmasking.",
                )
            )

    def pause_after_sleep(self) -> None:
        clock = self._services.clock
        # Reading the clock is what notices a sleep.
        clock.now()
        if clock.sleeps != self._sleeps:
            self._sleeps = clock.sleeps
            if self.latest:
                self.latest.interrupt()

    def advice(self, players: int | None, midnight_at: str | None = None) -> Advice:
        if players is None or players not in PLAYER_COUNTS:
            raise Malformed(
                because(
                    "round_player_count",
                    "A round needs {least} to {most} players.",
                    least=PLAYER_COUNTS[0],
                    most=PLAYER_COUNTS[-1],
                )
            )
        last = self.latest.state if self.latest else None
        advised = advice(
            players,
            self._next_has_opening,
            streak(load_results(self._services.rows)),
            (last.head_count, last.rules.assassins, last.rules.magistrates) if last else None,
        )
        if midnight_at is not None:
            check_time_of_day(midnight_at)
            wall = self._services.clock.wall()
            advised["seconds_to_midnight"] = ceil(next_occurrence(midnight_at, wall) - wall)
        return advised

    def _chances(self, players: Sequence[str], options: Options) -> dict[str, float] | None:
        """Turns are counted from unmasked rounds alone, so the odds rest on nothing secret."""
        results = load_results(self._services.rows) if options.fair_turns else []
        turns = Counter(
            player.guest or ""
            for result in results
            for player in result.players
            if player.card in BOARD_ROLES
        )
        return chances(players, {guest.id for guest in self._services.roster if guest.noble_only}, turns)

    def deal(self, opener: Viewer, seats: Sequence[SeatRequest], options: Json) -> Round:
        services = self._services
        if opener.role != "host":
            raise NotYours(because("round_deal_host_only", "Only the host can deal a masquerade."))
        players = [services.roster[seat].id for seat in seats if isinstance(seat, str)]
        if len(set(players)) < len(seats):
            raise Malformed(
                because("round_bad_seats", "Every seat of a masquerade is a different guest's id.")
            )
        parsed = GAME.parse_options({"opening": self._next_has_opening} | options)
        GAME.check_setup(len(players), parsed)
        if self.under_way:
            raise IllegalAction(
                because("round_under_way", "A round is under way. Unmask it or abandon it first.")
            )
        wall = services.clock.wall()
        midnight = next_occurrence(parsed.midnight_at, wall) if parsed.midnight_at else None
        if midnight:
            parsed = parsed.model_copy(update={"game_seconds": min(ceil(midnight - wall), MAX_SECONDS)})
        details = RoundDetails(number=self._next_number, midnight=midnight).model_dump_json()
        dealt = Round(
            services, services.rows.next_table_number(), TableSnapshot(0, GAME.state_version, details, None)
        )
        with services.rows.db.transaction(self), dealt.changing():
            if self.latest:
                self.latest.show_the_rest()
            dealt.state = deal(players, parsed, services.rng, self._chances(players, parsed))
            dealt.aim_at_midnight()
            self.ids, self.latest = [*self.ids, dealt.id], dealt
            for player in players:
                services.roster.forget_old_devices(player)
        return dealt
