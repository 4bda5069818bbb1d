"""What the room, a player and the host may see and do."""

from collections import Counter

from masquerade_host.games.masquerade import story
from masquerade_host.games.masquerade.allowed import HOST_PHASES, why_not
from masquerade_host.games.masquerade.awards import awards
from masquerade_host.games.masquerade.state import BOARD_ROLES, Entry, Player, Rules, State
from masquerade_host.games.masquerade.wire import (
    EntryView,
    HostClaim,
    Offer,
    Private,
    Public,
    RevealStep,
    Role,
    RoleTally,
    RoundOptions,
    Unsettled,
    VoidedEntry,
)

TURNED_AT: dict[Role, RevealStep] = {
    "black_noble": "nobles",
    "red_noble": "nobles",
    "magistrate": "magistrates",
    "assassin": "assassins",
}


def face_up(state: State) -> dict[str, Role]:
    """The only way that a card gets into the public view."""
    turned = [card for card, step in TURNED_AT.items() if state.has_shown(step)]
    kinds = ("show_card", "arrest") if state.rules.remember_cards else ("show_card",)
    shown = {entry.changes[0].player for entry in state.log if entry.kind in kinds}.union(state.on_show)
    return {
        player.id: player.card
        for player in state.players
        if player.card in turned
        or player.id in shown
        or (player.standing == "out" and player.card in BOARD_ROLES)
    }


def entry_view(entry: Entry, cards: dict[str, Role]) -> EntryView:
    if entry.kind == "void":
        voided = [VoidedEntry(id=gone.id, kind=gone.kind, players=gone.players) for gone in entry.voided]
        return {
            "id": entry.id,
            "kind": entry.kind,
            "voided": voided,
            "seen": list(entry.seen),
            "back": list(entry.back),
        }
    if entry.kind == "first_kill":
        return {"id": entry.id, "kind": entry.kind}
    if entry.kind == "board":
        assert entry.boarded
        return {"id": entry.id, "kind": entry.kind, "card": entry.boarded.card, "how": entry.boarded.how}
    change = entry.changes[0]
    card = cards.get(change.player) if change.now == "out" else None
    was, now, card = change.was, change.now, card if card in BOARD_ROLES else None
    if entry.kind == "kill":
        return {
            "id": entry.id,
            "kind": entry.kind,
            "victim": change.player,
            "was": was,
            "now": now,
            "card": card,
        }
    if entry.kind == "arrest":
        by = entry.arrester
        return {
            "id": entry.id,
            "kind": entry.kind,
            "target": change.player,
            "was": was,
            "now": now,
            "card": card,
            "by": by.player if by else None,
            "by_was": entry.by_standing,
            "by_now": by.now if by else None,
            "settled": entry.settled,
            "on_trust": entry.on_trust,
        }
    return {"id": entry.id, "kind": entry.kind, "player": change.player, "was": was, "now": now, "card": card}


def _unmasked_entry(state: State, entry: Entry, cards: dict[str, Role], votes: Counter[str]) -> EntryView:
    view = entry_view(entry, cards)
    view["at_ms"] = entry.at_ms
    if view["kind"] == "kill" and entry.confessed:
        view["by"] = list(entry.confessed)
    if view["kind"] == "kill" and votes[entry.id]:
        view["votes"] = votes[entry.id]
    if view["kind"] == "arrest" and state.has_shown("timeline"):
        view["no_right"] = entry.on_trust and cards[entry.players[1]] != "magistrate"
    return view


def options_view(rules: Rules) -> RoundOptions:
    return {
        "assassins": rules.assassins,
        "magistrates": rules.magistrates,
        "game_seconds": rules.game_seconds,
        "opening": rules.opening,
        "opening_seconds": rules.opening_seconds,
        "window_seconds": rules.window_seconds,
        "grace_seconds": rules.grace_seconds,
        "arrest_check": rules.arrest_check,
        "remember_cards": rules.remember_cards,
        "fair_turns": rules.fair_turns,
        "midnight_at": rules.midnight_at,
        "cards": rules.cards,
        "players": rules.players,
    }


def _tally(state: State, role: Role) -> RoleTally:
    return {"dealt": state.dealt[role], "out": state.dealt[role] - state.living(role)}


def public_view(state: State) -> Public:
    cards = face_up(state)
    unmasked = state.ending == "unmasked"
    votes = story.votes(state) if state.has_shown("awards") else Counter()
    return {
        "phase": state.phase,
        "grace": state.grace,
        "paused": state.paused,
        "options": options_view(state.rules),
        "dealt": {
            "assassin": state.dealt["assassin"],
            "magistrate": state.dealt["magistrate"],
            "black_noble": state.dealt["black_noble"],
            "red_noble": state.dealt["red_noble"],
        },
        "tally": {"assassin": _tally(state, "assassin"), "magistrate": _tally(state, "magistrate")},
        "players": [
            {"id": player.id, "standing": player.standing, "card": cards.get(player.id)}
            for player in state.players
        ],
        "looked": list(state.looked) if state.phase == "dealt" else [],
        "on_show": list(state.on_show),
        "just_out": [{"id": player, "standing": state.stood_before(player)} for player in state.just_out],
        "log": [
            _unmasked_entry(state, entry, cards, votes) if unmasked else entry_view(entry, cards)
            for entry in state.log
        ],
        "reveal": state.reveal if unmasked else None,
        "aside": state.aside,
        "awards": awards(state) if state.has_shown("awards") else [],
        "ghosts": story.ghosts(state) if state.has_shown("timeline") else [],
    }


def private_view(state: State, player: Player) -> Private:
    claim = state.claims.get(player.id)
    private: Private = {
        "card": player.card,
        "claim": {"by": claim.by, "status": claim.status} if claim else None,
        "notice": None,
    }
    if player.id in state.told_no_right:
        private["notice"] = "Only a guard or a magistrate may arrest, so that was taken as a no."
        private["notice_code"] = "no_right_to_arrest"
    return private


def host_claims(state: State) -> list[HostClaim]:
    """The host hears only of claims that the host reported."""
    return [
        {"target": target, "by": claim.by, "status": claim.status}
        for target, claim in state.claims.items()
        if claim.from_host
    ]


def unsettled(state: State, target: Player | None = None) -> list[Unsettled]:
    """One player's arrests that have yet to be settled, or everyone's."""
    return [
        {"entry": entry.id, "guards": list(entry.guards)}
        for entry in state.log
        if not entry.settled and not state.ending and (target is None or entry.players[0] == target.id)
    ]


def _arrester_actions(state: State, player: Player) -> list[Offer]:
    actions: list[Offer] = []
    for entry in state.log:
        if entry.settled:
            if entry.id in state.may_disown and entry.changes[1].player == player.id:
                actions.append({"type": "disown_arrest", "entry": entry.id})
        elif entry.changes[0].player == player.id:
            actions.append({"type": "name_arrester", "entry": entry.id})
        elif player.id in entry.guards:
            actions.append({"type": "own_arrest", "entry": entry.id})
    return actions


def player_actions(state: State, player: Player, allowed: set[str]) -> list[Offer]:
    """`allowed` is the same for every player, so a push to the whole room works it out once."""
    actions: list[Offer] = []
    card_first = state.rules.arrest_check == "card_first"
    if player.standing != "out":
        actions.append({"type": "killed", "standing": player.standing})
        if not (card_first and player.id in state.on_show):
            actions.append({"type": "arrested", "standing": player.standing})
    if card_first:
        actions += _arrester_actions(state, player)
    if "look" in allowed and player.id not in state.looked:
        actions.append({"type": "look"})
    for target, claim in state.claims.items():
        if claim.by == player.id and claim.status == "pending":
            actions += [
                {"type": "confirm_arrest", "target": target},
                {"type": "deny_arrest", "target": target},
            ]
    if player.id in state.may_show:
        actions += [{"type": "show_card"}, {"type": "keep_card"}]
    return [action for action in actions if action["type"] in allowed]


def host_actions(state: State) -> list[Offer]:
    actions: list[Offer] = [{"type": kind} for kind in HOST_PHASES if not why_not(state, kind)]
    if not why_not(state, "name_arrester"):
        actions += [{"type": "name_arrester", "entry": entry.id} for entry in state.log if not entry.settled]
    if not why_not(state, "held"):
        actions.append({"type": "held"})
    return actions
