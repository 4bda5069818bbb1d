"""The masquerade as a `Game`. A seat is a place in the round's list of players."""

from random import Random

from masquerade_host.games.errors import HOST_ONLY, IllegalAction, Malformed, NotYours
from masquerade_host.games.masquerade import actions as act
from masquerade_host.games.masquerade import card_first, clock, corrections, paper, reports, story, view
from masquerade_host.games.masquerade.allowed import open_to_players, why_not
from masquerade_host.games.masquerade.deal import PLAYER_COUNTS, Options, deal, head_count, rules_for
from masquerade_host.games.masquerade.state import ASIDES, REVEALS, Player, State
from masquerade_host.games.masquerade.wire import GameEvent, Offer, Private, Public, Result
from masquerade_host.games.protocol import Actor, Clock, Game, Seat, Seating
from masquerade_host.language.messages import because, label


def _arrest(state: State, target: Player, action: act.Arrested | act.RecordArrest, now: int) -> None:
    if action.by is None or state.rules.arrest_check == "card_first":
        card_first.arrest(state, target, action.standing, action.by, now)
        return
    reports.report_arrest(
        state,
        state.player(action.by),
        target,
        action.standing,
        action.by_standing,
        now,
        from_host=isinstance(action, act.RecordArrest),
        on_trust=isinstance(action, act.RecordArrest) and action.on_trust,
    )


def _check_arrester_given(state: State, action: act.Action) -> None:
    needs_name = isinstance(action, act.Arrested | act.RecordArrest) and action.by is None
    if needs_name and state.rules.arrest_check != "card_first":
        raise Malformed(
            because("round_arrester_missing", "Who made the arrest: this round needs a name."), field="by"
        )


def _player_acts(state: State, player: Player, action: act.Action, now: int) -> None:
    match action:
        case act.Look():
            if player.id not in state.looked:
                state.looked.append(player.id)
        case act.Killed():
            reports.kill(state, player, action.standing, now)
        case act.Arrested():
            _arrest(state, player, action, now)
        case act.NameArrester():
            card_first.name(state, action.entry, action.by, player, now)
        case act.OwnArrest(type="own_arrest"):
            card_first.own(state, action.entry, player, now)
        case act.OwnArrest():
            card_first.disown(state, action.entry, player, now)
        case act.Answer():
            reports.answer_claim(state, player, action.target, action.type == "confirm_arrest", now)
        case act.ShowCard():
            reports.choose_to_show(state, player, action.type == "show_card", now)
        case act.Guess():
            story.guess(state, player, action.assassins)
        case act.LastWords():
            story.leave_last_words(state, player, action.text)
        case act.VoteDeath():
            story.vote(state, player, action.entry)
        case act.Confess():
            story.confess(state, player, action.entries)


def _host_acts(state: State, action: act.Action, now: int, rng: Random) -> None:
    match action:
        case act.Control(type="start"):
            clock.start(state, now)
        case act.Control(type="pause" | "resume"):
            clock.set_paused(state, action.type == "pause", now)
        case act.Control(type="end_grace"):
            clock.run_out(state, now)
        case act.Control(type="abandon"):
            clock.finish(state, "abandoned", now)
        case act.AddTime():
            clock.add_time(state, action.seconds, now)
        case act.RecordKill():
            reports.kill(state, state.player(action.victim), action.standing, now)
        case act.RecordArrest():
            _arrest(state, state.player(action.target), action, now)
        case act.NameArrester():
            card_first.name(state, action.entry, action.by, None, now)
        case act.FirstKill():
            paper.first_kill(state, now)
        case act.Board():
            paper.board(state, action.card, action.how, action.out, now)
        case act.Held():
            if action.player is None:
                raise Malformed(
                    because("round_holder_missing", "Who held it: give a guest's id."), field="player"
                )
            paper.held(state, action.player, action.card)
        case act.Void():
            corrections.void(state, action.entry, action.entries, now)
            story.forget_the_undone(state)
        case act.Strike():
            story.strike(state, state.player(action.player))
        case act.Remove():
            corrections.remove(state, state.player(action.player), now)
        case act.Admit():
            corrections.admit(state, action.player, now, rng)
        case act.Unmask():
            clock.finish(state, "unmasked", now)
            # With real cards the app has none to turn.
            staged = action.staged and not state.on_paper
            state.reveal = 0 if staged else REVEALS.index("everyone")
            state.shown_to = 0 if staged else None
        case act.Reveal():
            if action.aside and REVEALS[action.step] != ASIDES[action.aside]:
                step = REVEALS.index(ASIDES[action.aside])
                raise Malformed(
                    because("round_wrong_aside", "That aside belongs to step {step}.", step=step),
                    field="aside",
                )
            state.reveal, state.aside = action.step, action.aside
            if state.shown_to is not None:
                state.shown_to = max(state.shown_to, action.step)


class Masquerade(Game[State, Options, act.Action, Offer, Public, Private, GameEvent, Result]):
    id = "masquerade"
    title = label("The masquerade")
    seat_counts = PLAYER_COUNTS
    state_type = State
    options_type = Options
    action_type = act.ACTION

    def check_setup(self, seat_count: int, options: Options) -> None:
        players = head_count(seat_count, options)
        super().check_setup(players, options)
        rules_for(players, options)

    def setup(self, seating: Seating, options: Options, rng: Random) -> tuple[State, list[GameEvent]]:
        return deal(seating.players, options, rng), []

    def actions(self, state: State, actor: Actor) -> list[Offer]:
        if isinstance(actor, int):
            return view.player_actions(state, state.players[actor], open_to_players(state))
        return view.host_actions(state) if actor == "host" else []

    def apply(self, state: State, actor: Actor, action: act.Action, now: int, rng: Random) -> list[GameEvent]:
        _check_arrester_given(state, action)
        if isinstance(action, act.HostAction) and actor != "host":
            raise NotYours(HOST_ONLY)
        if isinstance(action, act.PlayerAction) and not isinstance(actor, int):
            raise NotYours(
                because(
                    "round_players_only",
                    "That is for a player's own phone. The host can record it for them instead.",
                )
            )
        if reason := why_not(state, action.type):
            raise IllegalAction(reason)
        made = state.entries_made
        if isinstance(actor, int):
            _player_acts(state, state.players[actor], action, now)
        else:
            _host_acts(state, action, now, rng)
        if isinstance(action, act.NameArrester | act.OwnArrest):
            return [view.entry_view(card_first.find_arrest(state, action.entry), view.face_up(state))]
        return [view.entry_view(state.log[-1], view.face_up(state))] if state.entries_made > made else []

    def deadline(self, state: State) -> int | None:
        due = [end for until in state.expiries for end in until.values()]
        due += [claim.lapses_at for claim in state.claims.values()]
        ends_at = clock.runs_out_at(state)
        return min(due if ends_at is None else [*due, ends_at], default=None)

    def expire(self, state: State, now: int, rng: Random) -> list[GameEvent]:
        reports.lapse(state, now)
        ends_at = clock.runs_out_at(state)
        if ends_at is None or ends_at > now:
            return []
        clock.run_out(state, now)
        return [{"kind": "phase", "phase": state.phase}]

    def clock(self, state: State) -> Clock:
        return clock.shown_countdown(state).clock

    def public_view(self, state: State) -> Public:
        return view.public_view(state)

    def private_view(self, state: State, seat: Seat) -> Private:
        return view.private_view(state, state.players[seat])

    def result(self, state: State) -> Result | None:
        verdict = state.verdict
        return {"winner": verdict.winner, "reason": verdict.reason} if verdict else None


GAME = Masquerade()
