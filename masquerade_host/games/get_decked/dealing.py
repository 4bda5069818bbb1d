"""Choosing species and decks, and the deal."""

from masquerade_host.games.errors import IllegalAction
from masquerade_host.games.get_decked.actions import Bring, Choose
from masquerade_host.games.get_decked.catalogue import core_set
from masquerade_host.games.get_decked.decks import deck_problems, ready_decks, refusal
from masquerade_host.games.get_decked.effects import Update, draw
from masquerade_host.games.get_decked.flow import begin_turn, finish
from masquerade_host.games.get_decked.home_made import CHAOS, FOR_A_DECK, cards_named, usable_tag
from masquerade_host.games.get_decked.species import can_use
from masquerade_host.games.get_decked.state import MAX_CHAOS_CARDS, Ending
from masquerade_host.games.protocol import Library, Seat
from masquerade_host.language.messages import because

HOME_MADE_A_DECK = 12


def lay_table(update: Update, library: Library, *, chaos: bool) -> None:
    state = update.state
    state.packs = library.editions()
    state.home_made_count = len(library.names(state.packs, FOR_A_DECK))
    if chaos:
        core = [name for name, card in core_set().items() if card.deck == "chaos"]
        deck = library.names(state.packs, CHAOS) + core
        state.chaos = update.rng.sample(deck, MAX_CHAOS_CARDS) if deck[MAX_CHAOS_CARDS:] else deck
        state.chaos_beneath = len(deck) - len(state.chaos)
        update.rng.shuffle(state.chaos)
        state.cards = cards_named(library, state.packs, state.chaos)


def _chosen_decks(update: Update, choice: Choose, library: Library) -> dict[str, list[str]]:
    state = update.state
    decks = {deck: list(names) for deck, names in ready_decks(choice.species, choice.theme).items()}
    for deck, names in decks.items() if choice.home_made else ():
        own = (state.cards[name] for name in state.home_made)
        usable = [card.name for card in own if card.deck == deck and can_use(choice.species, card)]
        usable += library.names(state.packs, usable_tag(deck, choice.species))
        names += update.rng.sample(usable, min(len(usable), HOME_MADE_A_DECK))
    return decks


def sit_down(update: Update, seat: Seat, choice: Choose | Bring, library: Library) -> None:
    state, rng = update.state, update.rng
    player = state.players[seat]
    if player.ready or player.out:
        raise IllegalAction(because("gd_already_chosen", "You have already chosen."))
    if isinstance(choice, Bring):
        decks = {"equipment": list(choice.equipment), "combat": list(choice.combat)}
    else:
        decks = _chosen_decks(update, choice, library)
    # The packs that the table opened with come first, and then any that have been loaded since.
    editions = list(dict.fromkeys(state.packs + library.editions()))
    known = cards_named(library, editions, decks["equipment"] + decks["combat"]) | state.cards
    if isinstance(choice, Bring) and (problems := deck_problems(decks, known)):
        raise refusal(problems)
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
    state.packs, state.home_made, state.home_made_count = [], [], 0
    state.drop_unused_cards()
    for seat in standing:
        draw(state.players[seat], "equipment", 2)
        draw(state.players[seat], "combat", 3)
    state.first, state.round = update.rng.choice(standing), 1
    begin_turn(update, state.first)
