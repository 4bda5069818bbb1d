"""The table at which one round of the masquerade is played."""

from masquerade_host.games.errors import IllegalAction, NotYours
from masquerade_host.games.masquerade.actions import Admit
from masquerade_host.games.masquerade.allowed import open_to_players, why_not
from masquerade_host.games.masquerade.corrections import going_with
from masquerade_host.games.masquerade.state import TEAMS, Round
from masquerade_host.games.masquerade.view import host_claims, player_actions, private_view
from masquerade_host.games.protocol import Actor, Json, Saved
from masquerade_host.party.results import Finisher, Result
from masquerade_host.party.table import Table
from masquerade_host.party.viewers import Viewer

# After a crash, the clock comes back within this much of where it was.
HEARTBEAT_MS = 2000


class BallRecord(Saved):
    # The round's place in the night, from 1.
    number: int
    # Paused by a restart or a sleeping laptop, not by the host.
    interrupted: bool = False


class Ball(Table[BallRecord]):
    record_type = BallRecord
    state: Round
    _pause_owed = False
    _last_beat = 0

    def _refresh(self) -> None:
        super()._refresh()
        self.seats = {player.id: seat for seat, player in enumerate(self.state.players)} if self.state else {}
        self._allowed = open_to_players(self.state) if self.state else set()

    @property
    def closed(self) -> bool:
        return self.state.ending is not None

    @property
    def time_stands_still(self) -> bool:
        return self._pause_owed

    def _before_saving(self) -> None:
        state = self.state
        self.record.interrupted &= state.paused
        if state.ending == "unmasked" and state.verdict:
            winner = state.verdict.winner
            players = [
                Finisher(guest=p.id, won=TEAMS[p.card] == winner, card=p.card, standing=p.standing)
                for p in state.players
            ]
            self.save_result(
                Result(
                    table=self.id,
                    game=self.game.id,
                    winner=winner,
                    reason=state.verdict.reason,
                    players=players,
                )
            )

    def interrupt(self) -> None:
        """The server was away. The ball pauses, and stands still until the disk takes that pause."""
        self._pause_owed = why_not(self.state, "pause") is None
        self._refresh()

    def catch_up(self) -> None:
        if self._pause_owed:
            with self.changing():
                self.venue.store.assign(self, "_pause_owed", False)
                self.record.interrupted = True
                self.apply("host", {"type": "pause"})
        super().catch_up()

    def heartbeat(self) -> None:
        now = self.now()
        if self.deadline is not None and now - self._last_beat >= HEARTBEAT_MS:
            self._last_beat = now
            self.venue.store.write("UPDATE tables SET time_ms = ? WHERE id = ?", now, self.number)

    def holds_card_of(self, guest_id: str) -> bool:
        """Whether this guest's link opens a secret."""
        return not self.closed and guest_id in self.seats

    def going_with(self, entry_id: str) -> list[str]:
        return [entry.id for entry in going_with(self.state, entry_id)]

    def _actor(self, viewer: Viewer) -> Actor:
        if viewer.role == "host":
            return "host"
        if viewer.guest not in self.seats:
            raise NotYours("You are not in this round. The host can admit you, or deal you in next time.")
        return self.seats[viewer.guest]

    def act(self, viewer: Viewer, body: Json) -> None:
        actor, action = self._actor(viewer), self.game.parse_action(body)
        with self.changing():
            if actor == "host" and isinstance(action, Admit):
                self.venue.guests.forget_old_devices(action.player)
            self.apply(actor, body)

    def check_may_remove(self, guest_id: str) -> None:
        if self.holds_card_of(guest_id) and self.state.player(guest_id).standing != "out":
            raise IllegalAction(
                "That guest is in the round. Record that they left it first, or wait for the unmasking."
            )

    def public(self) -> Json:
        extra = {"result": self.result, "number": self.record.number, "interrupted": self.record.interrupted}
        return self.game.public_view(self.state) | extra

    def personal(self, viewer: Viewer) -> Json:
        if viewer.role == "host":
            actions = self.game.actions(self.state, "host")
            return {"private": None, "actions": actions, "claims": host_claims(self.state)}
        if viewer.guest not in self.seats:
            return {"private": None, "actions": []}
        player = self.state.players[self.seats[viewer.guest]]
        private = private_view(self.state, player)
        if viewer.role == "desk":
            # A look at the desk has a route of its own, which announces it.
            private["card"] = None
        return {"private": private, "actions": player_actions(self.state, player, self._allowed)}
