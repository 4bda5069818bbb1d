from masquerade_host.games.get_decked.game import GAME

SETUPS = [
    (2, {}),
    (3, {"pace": 0, "decks": "octopode/rogue,spider/mage,centaur/warrior"}),
    (4, {"chaos": True}),
]


def check_conserved(state):
    found = [*state.ground, *(play.card for play in state.stack if play.how != "strike")]
    for player in state.players:
        found += [*player.hand, *player.discard, *player.natural, *(piece.card for piece in player.worn)]
        found += [number for deck in player.decks.values() for number in deck]
    assert sorted(found) == list(range(len(state.copies)))


def scramble(state, viewer, rng):
    rng.shuffle(state.chaos or [])
    for seat, player in enumerate(state.players):
        piles = [*player.decks.values()] if seat == viewer else [player.hand, *player.decks.values()]
        if seat == viewer:
            for pile in piles:
                rng.shuffle(pile)
            continue
        hidden = [number for pile in piles for number in pile]
        rng.shuffle(hidden)
        for pile in piles:
            pile[:] = [hidden.pop() for _ in pile]
        if state.window and seat not in state.window.waiting and player.hand:
            state.window.offers[seat] = player.hand[0]


def choose(state, rng):
    """Any listed action, but seldom a discard: games of nothing else are long and show little."""
    if GAME.actions(state, "passer-by") and rng.random() < 0.05:
        return "passer-by", GAME.actions(state, "passer-by")[0]
    if GAME.deadline(state) is not None and rng.random() < 0.6:
        return None
    seat = rng.choice(GAME.waiting_on(state, len(state.players)))
    actions = GAME.actions(state, seat)
    weights = [0.1 if action["type"] in ("discard", "equip") else 1 for action in actions]
    return seat, rng.choices(actions, weights)[0]
