"""What the room, a player and the host may see and do."""

from masquerade_host.games.masquerade.allowed import HOST_PHASES, why_not
from masquerade_host.games.masquerade.awards import awards
from masquerade_host.games.masquerade.state import BOARD_CARDS, Card, Entry, Player, Round
from masquerade_host.games.protocol import Json

SUBJECT = {"kill": "victim", "arrest": "target"}


def face_up(state: Round) -> dict[str, Card]:
    """The only way that a card gets into the public view."""
    if state.ending == "unmasked":
        return {player.id: player.card for player in state.players}
    kinds = ("show_card", "arrest") if state.rules.remember_cards else ("show_card",)
    shown = {entry.changes[0].player for entry in state.log if entry.kind in kinds}.union(state.on_show)
    return {
        player.id: player.card
        for player in state.players
        if player.id in shown or (player.standing == "out" and player.card in BOARD_CARDS)
    }


def entry_view(entry: Entry, cards: dict[str, Card]) -> Json:
    view: Json = {"id": entry.id, "kind": entry.kind}
    if entry.kind == "void":
        voided = [{"id": gone.id, "kind": gone.kind, "players": gone.players} for gone in entry.voided]
        return view | {"voided": voided, "seen": list(entry.seen)}
    change = entry.changes[0]
    card = cards.get(change.player)
    view[SUBJECT.get(entry.kind, "player")] = change.player
    view["was"], view["now"] = change.was, change.now
    view["card"] = card if change.now == "out" and card in BOARD_CARDS else None
    if entry.kind == "arrest":
        by = entry.changes[1]
        view |= {"by": by.player, "by_was": entry.by_standing, "by_now": by.now, "on_trust": entry.on_trust}
    return view


def _unmasked_entry(entry: Entry, cards: dict[str, Card]) -> Json:
    view = entry_view(entry, cards) | {"at_ms": entry.at_ms}
    if entry.kind == "arrest":
        view["no_right"] = entry.on_trust and cards[entry.players[1]] != "magistrate"
    return view


def public_view(state: Round) -> Json:
    cards = face_up(state)
    unmasked = state.ending == "unmasked"
    show_entry = _unmasked_entry if unmasked else entry_view
    return {
        "phase": state.phase,
        "grace": state.grace,
        "paused": state.paused,
        "options": state.rules.model_dump(),
        "dealt": dict(state.dealt),
        "tally": {
            card: {"dealt": state.dealt[card], "out": state.dealt[card] - state.living(card)}
            for card in BOARD_CARDS
        },
        "players": [
            {"id": player.id, "standing": player.standing, "card": cards.get(player.id)}
            for player in state.players
        ],
        "looked": list(state.looked) if state.phase == "dealt" else [],
        "on_show": list(state.on_show),
        "just_out": [{"id": player, "standing": state.stood_before(player)} for player in state.just_out],
        "log": [show_entry(entry, cards) for entry in state.log],
        "reveal": state.reveal if unmasked else None,
        "awards": awards(state) if unmasked else [],
    }


def private_view(state: Round, player: Player) -> Json:
    claim = state.claims.get(player.id)
    return {
        "card": player.card,
        "claim": {"by": claim.by, "status": claim.status} if claim else None,
        "notice": "Only a guard or a magistrate may arrest, so that was taken as a no."
        if player.id in state.told_no_right
        else None,
    }


def host_claims(state: Round) -> list[Json]:
    """The host hears only of claims that the host reported."""
    return [
        {"target": target, "by": claim.by, "status": claim.status}
        for target, claim in state.claims.items()
        if claim.from_host
    ]


def player_actions(state: Round, player: Player, allowed: set[str]) -> list[Json]:
    """`allowed` is the same for every player, so a push to the whole room works it out once."""
    actions: list[Json] = []
    if player.standing != "out":
        actions.append({"type": "killed", "standing": player.standing})
        actions.append({"type": "arrested", "standing": player.standing})
    if "look" in allowed and player.id not in state.looked:
        actions.append({"type": "look"})
    for target, claim in state.claims.items():
        if claim.by == player.id and claim.status == "pending":
            actions += [{"type": kind, "target": target} for kind in ("confirm_arrest", "deny_arrest")]
    if player.id in state.may_show:
        actions += [{"type": "show_card"}, {"type": "keep_card"}]
    return [action for action in actions if action["type"] in allowed]


def host_actions(state: Round) -> list[Json]:
    return [{"type": kind} for kind in HOST_PHASES if not why_not(state, kind)]
