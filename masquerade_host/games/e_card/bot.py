"""The one bot. Nothing can beat its strategy, so every level plays it."""

from random import Random

from masquerade_host.games.e_card.wire import BotView, Offer


def equilibrium(view: BotView, rng: Random) -> Offer | None:
    """Any card of the hand, evenly: the Emperor or Slave is then as likely on one play as on another."""
    if not view["actions"]:
        return None
    card = rng.choice(view["private"]["hand"])
    return next(action for action in view["actions"] if action["card"] == card)
