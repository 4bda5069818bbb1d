"""The table at which one round of the masquerade is played."""

from masquerade_host.games.errors import IllegalAction, NotYours
from masquerade_host.games.masquerade.actions import (
    Action,
    Admit,
    Confess,
    Control,
    Held,
    HostAction,
    LastWords,
    Look,
    NameArrester,
    StoryAction,
    Void,
)
from masquerade_host.games.masquerade.allowed import open_to_players, why_not
from masquerade_host.games.masquerade.clock import set_midnight
from masquerade_host.games.masquerade.corrections import going_with
from masquerade_host.games.masquerade.game import GAME, Masquerade
from masquerade_host.games.masquerade.state import TEAMS, Player, State
from masquerade_host.games.masquerade.story import open_verbs, own_story
from masquerade_host.games.masquerade.view import host_claims, player_actions, private_view, unsettled
from masquerade_host.games.masquerade.wire import Offer, Role
from masquerade_host.games.protocol import Actor, Json, Saved
from masquerade_host.language.messages import because
from masquerade_host.party.guests.names import clean_text
from masquerade_host.party.guests.roster import Roster
from masquerade_host.party.results import Finisher, RoundResult
from masquerade_host.party.rounds.wire import Ball, RoundPersonal
from masquerade_host.party.tables.table import Table
from masquerade_host.party.viewers import Viewer

# After a crash, the clock comes back within this much of where it was.
SAVE_TIME_EVERY_MS = 2000
MAX_DRIFT_MS = 500


def may_referee(roster: Roster, viewer: Viewer) -> bool:
    """The host, or a referee on their own page. A seal at the desk gives no such powers."""
    return viewer.role == "host" or (viewer.role == "guest" and roster[viewer.guest or ""].referee)


class RoundDetails(Saved):
    # The round's place in the night, from 1. The next deal takes over an abandoned round's.
    number: int
    # Paused by a restart or a sleeping laptop, not by the host.
    interrupted: bool = False
    # Midnight on the laptop's clock, in seconds since the epoch, if it is at a time of day.
    midnight: float | None = None


class Round(Table[RoundDetails]):
    game: Masquerade = GAME
    state: State
    details_type = RoundDetails
    # The round must pause, and that has not been saved yet.
    _pause_due = False
    _time_saved_at = 0

    def _refresh(self) -> None:
        super()._refresh()
        self.seats = {player.id: seat for seat, player in enumerate(self.state.players)} if self.state else {}
        self.guest_ids = self.seats.keys()
        self._allowed = open_to_players(self.state) if self.state else set()
        self._story_verbs = open_verbs(self.state) if self.state else set()

    @property
    def closed(self) -> bool:
        return self.state.ending is not None

    @property
    def time_stands_still(self) -> bool:
        return self._pause_due

    def _before_saving(self) -> None:
        state = self.state
        self.details.interrupted &= state.paused
        if state.ending == "unmasked" and state.verdict:
            winner, reason = state.verdict.winner, state.verdict.reason
            # Who won gives away every team, so the score has only the side until the TV has shown them.
            finishers = state.players if state.has_shown("everyone") else []
            players = [
                Finisher(guest=p.id, won=TEAMS[p.card] == winner, card=p.card, standing=p.standing)
                for p in finishers
            ]
            self.save_result(
                RoundResult(table=self.id, game=GAME.id, winner=winner, reason=reason, players=players)
            )

    def interrupt(self) -> None:
        """The server was not running. Time stops now, and `catch_up` saves a pause when the disk allows."""
        self._pause_due = why_not(self.state, "pause") is None
        self._refresh()

    def catch_up(self) -> None:
        if self._pause_due:
            with self.changing():
                self.details.interrupted = True
                self.apply("host", Control(type="pause"))
            self._pause_due = False
            self._refresh()
        if self._midnight_has_drifted():
            with self.changing():
                self.aim_at_midnight()
        super().catch_up()

    def _midnight_due(self, midnight: float) -> int:
        return self.now() + round((midnight - self.services.clock.wall()) * 1000)

    def _midnight_has_drifted(self) -> bool:
        """Table time stands still while the laptop sleeps or stalls, and the time of day does not."""
        midnight, due = self.details.midnight, self.state.midnight_due
        if midnight is None or due is None or self.closed:
            return False
        return abs(self._midnight_due(midnight) - due) > MAX_DRIFT_MS

    def aim_at_midnight(self) -> None:
        """Inside `changing`."""
        if self.details.midnight is not None:
            set_midnight(self.state, self._midnight_due(self.details.midnight), self.now())

    def save_time(self) -> None:
        now = self.now()
        if self.deadline is not None and now - self._time_saved_at >= SAVE_TIME_EVERY_MS:
            self._time_saved_at = now
            self.services.rows.save_table_time(self.number, now)

    @property
    def still_in(self) -> set[str]:
        return {player.id for player in self.state.players if player.standing != "out"}

    def player(self, guest_id: str) -> Player:
        return self.state.players[self.seats[guest_id]]

    def going_with(self, entry_id: str) -> list[str]:
        return [entry.id for entry in going_with(self.state, entry_id)]

    def _actor(self, viewer: Viewer, action: Action) -> Actor:
        if viewer.role == "host":
            return "host"
        if isinstance(action, HostAction | NameArrester) and may_referee(self.services.roster, viewer):
            if action.type == "abandon":
                raise NotYours(
                    because("round_abandon_host_only", "Only the host's console can abandon a round.")
                )
            return "host"
        if isinstance(action, Held) and viewer.guest and action.player == viewer.guest:
            return "host"
        if self.state.on_paper:
            raise NotYours(because("round_on_paper", "This round is played with real cards. Tell the host."))
        if viewer.guest not in self.seats:
            raise NotYours(
                because(
                    "round_not_playing",
                    "You are not in this round. The host can admit you, or deal you in next time.",
                )
            )
        return self.seats[viewer.guest]

    def act(self, viewer: Viewer, body: Json) -> None:
        action = GAME.parse_action(body)
        if isinstance(action, Held) and (holder := action.player or viewer.guest):
            known = holder if holder in self.seats else self.services.roster[holder].id
            action = action.model_copy(update={"player": known})
        actor = self._actor(viewer, action)
        if isinstance(action, LastWords):
            action = action.model_copy(update={"text": clean_text(action.text)})
        is_ghostly = isinstance(action, StoryAction) and not isinstance(action, Confess)
        if is_ghostly and not self.services.settings().ghosts:
            raise IllegalAction(because("round_ghosts_off", "The host has turned ghosts off."))
        with self.changing():
            if actor == "host" and isinstance(action, Admit):
                self.services.roster.forget_old_devices(action.player)
            self.apply(actor, action)
            if isinstance(action, Void):
                self._check_still_listed(self.state.log[-1].back)

    def _check_still_listed(self, guest_ids: list[str]) -> None:
        """A removed guest has no link, so could never report again."""
        for guest in (self.services.roster.everyone[guest_id] for guest_id in guest_ids):
            if guest.removed:
                raise IllegalAction(
                    because(
                        "round_undo_of_removed_guest",
                        "That would bring back {name}, who was removed from the guest list and has no link. "
                        "Nothing was undone.",
                        name=guest.name,
                    )
                )

    def show_the_rest(self) -> None:
        """End a staged unmasking, so that the score and the exports have the whole round."""
        if self.state.shown_to is not None:
            with self.changing():
                self.state.shown_to = None

    def yet_to_look(self, guest_id: str) -> bool:
        return {"type": "look"} in player_actions(self.state, self.player(guest_id), self._allowed)

    def look(self, guest_id: str) -> Role:
        """The guest's card. Before the start, this counts as their look at it."""
        player = self.player(guest_id)
        if self.yet_to_look(guest_id):
            with self.changing():
                self.apply(self.seats[guest_id], Look(type="look"))
        return player.card

    def public(self) -> Ball:
        shown = self.state
        if not self.services.settings().ghosts:
            shown = shown.model_copy(update={"guesses": {}, "last_words": {}, "votes": {}})
        return {
            **GAME.public_view(shown),
            "result": GAME.result(self.state),
            "number": self.details.number,
            "interrupted": self.details.interrupted,
            "clock": self.clock_view(),
        }

    def _own_part(self, viewer: Viewer) -> RoundPersonal:
        if self.state.on_paper:
            may_say = viewer.guest and not why_not(self.state, "held")
            return {"private": None, "actions": [{"type": "held"}] if may_say else []}
        if viewer.guest not in self.seats:
            return {"private": None, "actions": []}
        player = self.player(viewer.guest)
        private = private_view(self.state, player)
        if viewer.role == "desk":
            # Both tell the card. A look at the desk has a route of its own, which announces it.
            private["card"] = private["notice"] = None
            private.pop("notice_code", None)
        verbs = self._story_verbs if self.services.settings().ghosts else self._story_verbs & {"confess"}
        own: RoundPersonal = {
            "private": private,
            "story": own_story(self.state, player, verbs),
            "actions": player_actions(self.state, player, self._allowed),
        }
        if self.state.rules.arrest_check == "card_first":
            own["unsettled"] = unsettled(self.state, player)
        return own

    def personal(self, viewer: Viewer) -> RoundPersonal:
        own = self._own_part(viewer)
        if not may_referee(self.services.roster, viewer):
            return own
        withheld: list[Offer] = [*own["actions"], {"type": "abandon"}] if viewer.guest else []
        own["actions"] += [offer for offer in GAME.actions(self.state, "host") if offer not in withheld]
        own["claims"] = host_claims(self.state)
        if self.state.ending == "unmasked":
            own["last_words"] = {ghost: text for ghost, text in self.state.last_words.items() if text}
        if self.state.rules.arrest_check == "card_first":
            own["unsettled"] = unsettled(self.state)
        return own
