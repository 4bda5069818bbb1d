from collections import Counter

from masquerade_host.games.masquerade.game import GAME
from masquerade_host.games.masquerade.state import BOARD_ROLES
from masquerade_host.games.masquerade.view import face_up

SETUPS = [
    (5, {}),
    (12, {"opening": False, "arrest_check": "trust"}),
    (26, {"remember_cards": True}),
    (200, {"game_seconds": 45}),
]


def check_conserved(state):
    late = {entry.players[0] for entry in state.log if entry.kind == "admit"}
    assert Counter(player.card for player in state.players if player.id not in late) == state.dealt


def scramble(state, viewer, rng):
    """Shuffle the face-down cards, as far as the standings allow: only a noble is a guard or out unseen."""
    shown = face_up(state)
    hidden = [
        player for seat, player in enumerate(state.players) if seat != viewer and player.id not in shown
    ]
    masked = [player for player in hidden if player.standing == "masked"]
    cards = [player.card for player in masked]
    rng.shuffle(cards)
    for player, card in zip(masked, cards, strict=True):
        player.card = card
    for player in hidden:
        if player.card not in BOARD_ROLES:
            player.card = rng.choice(["red_noble", "black_noble"])


def choose(state, rng):
    if state.phase == "dealt":
        return "host", {"type": "start"}
    if state.paused:
        return "host", {"type": "resume"}
    entries = [entry.id for entry in state.log if entry.kind != "void"]
    luck = rng.random()
    if luck < 0.05 and entries:
        return "host", {"type": "void", "entry": rng.choice(entries)}
    if luck < 0.08 and len(state.players) < 200:
        return "host", {"type": "admit", "player": f"late{state.entries_made}"}
    seat = rng.randrange(len(state.players))
    actions = GAME.actions(state, seat)
    if luck > 0.85 or not actions:
        return None
    action = rng.choice(actions)
    if action["type"] == "arrested":
        still_in = [p.id for p in state.players if p.standing != "out" and p is not state.players[seat]]
        action = {**action, "by": rng.choice(still_in)}
    return seat, action
