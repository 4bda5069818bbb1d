"""Choosing species and decks, and the deal."""

from masquerade_host.games.errors import IllegalAction
from masquerade_host.games.get_decked.actions import Bring, Choose
from masquerade_host.games.get_decked.catalogue import core_set
from masquerade_host.games.get_decked.decks import deck_problems, ready_decks
from masquerade_host.games.get_decked.effects import Update, draw
from masquerade_host.games.get_decked.flow import begin_turn, finish
from masquerade_host.games.get_decked.species import can_use
from masquerade_host.games.get_decked.state import Ending
from masquerade_host.games.protocol import Seat

HOME_MADE_A_DECK = 12


def sit_down(update: Update, seat: Seat, choice: Choose | Bring) -> None:
    state, rng = update.state, update.rng
    player = state.players[seat]
    if player.ready or player.out:
        raise IllegalAction("You have already chosen.")
    known = {**core_set(), **state.cards}
    if isinstance(choice, Bring):
        decks = {"equipment": list(choice.equipment), "combat": list(choice.combat)}
        if problems := deck_problems(decks, known):
            raise IllegalAction(problems[0], problems=problems)
    else:
        decks = {deck: list(names) for deck, names in ready_decks(choice.species, choice.theme).items()}
        extras = [known[name] for name in state.home_made if choice.home_made]
        for deck, names in decks.items():
            usable = [card.name for card in extras if card.deck == deck and can_use(choice.species, card)]
            names += rng.sample(usable, min(len(usable), HOME_MADE_A_DECK))
    if choice.shuffled:
        decks = {"shuffled": decks["equipment"] + decks["combat"]}
    player.ready, player.species = True, choice.species
    known |= {attack.name: attack for attack in player.kind.attacks}

    def numbered(names: list[str]) -> list[int]:
        state.cards.update({name: known[name] for name in names})
        state.copies += names
        state.owners += [seat] * len(names)
        return list(range(len(state.copies) - len(names), len(state.copies)))

    player.natural = numbered([attack.name for attack in player.kind.attacks])
    for deck, names in decks.items():
        # Shuffled twice, so that a card's number gives away neither its name nor its place.
        rng.shuffle(names)
        player.decks[deck] = numbered(names)
        rng.shuffle(player.decks[deck])
    update.events.append({"kind": "chose", "seat": seat, "species": player.species})


def deal_if_ready(update: Update) -> None:
    state = update.state
    standing = state.standing()
    if state.turn or state.result or not all(state.players[seat].ready for seat in standing):
        return
    if not standing:
        finish(update, Ending(winners=[], reason="nobody_standing"))
        return
    used = {*state.copies, *(state.chaos or ())}
    state.cards = {name: card for name, card in state.cards.items() if name in used}
    state.home_made = []
    for seat in standing:
        draw(state.players[seat], "equipment", 2)
        draw(state.players[seat], "combat", 3)
    state.first, state.round = update.rng.choice(standing), 1
    begin_turn(update, state.first)
