"""The Gazette's sentences. A harsh word must be one that language/gentler.json has."""

from typing import Literal

from masquerade_host.games.masquerade.wire import Reason
from masquerade_host.language.messages import Message, msg, plural

Ways = tuple[Message, ...]
# In the order that a busy paragraph tells them, in which nobody goes out before they become a guard.
Happening = Literal[
    "admit", "kill_noble", "arrest_noble", "arrest_magistrate", "kill_guard", "arrest_guard", "leave",
    "leave_assassin", "leave_magistrate", "kill_assassin", "catch", "kill_magistrate",
]  # fmt: skip

HEADLINES: dict[Reason, Ways] = {
    "magistrates_dead": (
        # Translators: this file is a comic society newspaper. Recast each joke in your own idiom.
        msg("The bench is empty"),
        # Translators: a headline. “The guild” is the assassins, and “the bench” the magistrates.
        msg("The guild takes the ball"),
        msg("No magistrate left standing"),
        msg("Law and order lose their footing"),
    ),
    "assassins_gone": (
        msg("The guild is broken"),
        msg("Not one assassin left"),
        msg("Order restored to the ballroom"),
        msg("A clean sweep for the law"),
    ),
    "midnight": (
        msg("Saved by the bell"),
        msg("Midnight foils the guild"),
        msg("The clock sides with the law"),
        msg("The assassins run out of night"),
    ),
    "forfeit": (
        msg("Assassins get cold feet"),
        msg("Nothing happens at ball"),
        msg("The guild forgets to strike"),
    ),
}
LAST_MAGISTRATE: Ways = (
    # Translators: {who} and {by} are guests, of any gender. Recast a sentence that would show it.
    msg("{who} falls, and the law falls too"),
    msg("Last magistrate {who} found dead"),
    msg("The guild gets to {who}"),
)
LAST_BLOW: Ways = (
    msg("{by} fells the last magistrate"),
    msg("It was {by} all along"),
    msg("{by} finishes the job"),
)
LAST_ASSASSIN: Ways = (
    msg("Last assassin {who} seized"),
    msg("The game is up for {who}"),
    msg("{who} caught, guild in ruins"),
)
LAST_CATCH: Ways = (
    msg("{by} seizes the last assassin"),
    msg("{by} breaks the guild"),
    msg("{by} saves the ball"),
)
SURVIVOR: Ways = (
    msg("{who} lives to hear midnight"),
    msg("{who} outlasts the guild"),
    msg("Midnight comes, and {who} still stands"),
)

VERDICTS: dict[Reason, Message] = {
    "magistrates_dead": msg("Black wins, with every magistrate dead"),
    "assassins_gone": msg("Red wins, with no assassin left"),
    "midnight": msg("Red wins at midnight"),
    "forfeit": msg("Red wins by forfeit"),
}
# A story opens with one of each of the next three.
OPENINGS: Ways = (
    plural("The doors closed on {count} guest.", "The doors closed on {count} guests."),
    plural(
        "It looked a respectable gathering of {count} guest.",
        "It looked a respectable gathering of {count} guests.",
    ),
    plural("The band struck up for {count} guest.", "The band struck up for {count} guests."),
    plural(
        "Our correspondent counted {count} guest on the floor.",
        "Our correspondent counted {count} guests on the floor.",
    ),
    plural(
        "Masks went on, and the lying began among {count} guest.",
        "Masks went on, and the lying began among {count} guests.",
    ),
)
ASSASSINS_DEALT: Ways = (
    plural("Behind one mask was an assassin.", "Behind the masks were {count} assassins."),
    plural("The deal had hidden {count} assassin.", "The deal had hidden {count} assassins."),
    plural("Nobody noticed {count} assassin slip in.", "Nobody noticed {count} assassins slip in."),
)
MAGISTRATES_DEALT: Ways = (
    plural("The law had only {count} magistrate.", "The law had only {count} magistrates."),
    plural(
        "The guild had come in search of {count} magistrate.",
        "The guild had come in search of {count} magistrates.",
    ),
    plural(
        "Somewhere, {count} magistrate tried to look ordinary.",
        "Somewhere, {count} magistrates tried to look ordinary.",
    ),
)
REAL_CARDS: Ways = (
    msg("The cards were real ones, so only the board can bear witness."),
    msg("A real pack was dealt, and the board kept no names."),
)
FIRST_KILL: Ways = (
    # Translators: {time} is such as “40 seconds” or “3 minutes”, here and in the next three.
    msg("The peace lasted {time}."),
    msg("It took the guild {time} to begin."),
    msg("For {time}, nobody died."),
    msg("The small talk held for {time}."),
)
LATER: Ways = (
    # Translators: this and the next seven start a paragraph. Recast the jokes.
    msg("The band played on."),
    msg("By now, nobody cared to stand with their back to the room."),
    msg("Conversation grew strained."),
    msg("Old friends began to keep their distance."),
    msg("The walls had become very popular."),
    msg("Everyone had a theory, and shared it."),
    msg("Smiles were wearing thin."),
    msg("There was more to come."),
)

ONE: dict[Happening, Ways] = {
    "kill_noble": (
        # Translators: {who} is one guest, of any gender. Recast the jokes, but keep the facts.
        msg("{who} was killed in mid-conversation, and rose again as a guard."),
        msg("{who} died with some ceremony, then took a feather and a grudge."),
        msg("The guild struck {who}, who proved to be only a noble."),
        msg("{who} sank to the floor, and got up a guard."),
        msg("An unseen hand found {who}, and the guards gained a recruit."),
        msg("{who} was killed, and returned in a feather to ask questions."),
        msg("Down went {who}, a noble, and up went another feather."),
        msg("{who} was found dead, but was soon well enough to join the guards."),
    ),
    "kill_guard": (
        msg("A feather was no protection for {who}, who was killed on duty."),
        msg("{who}, of the guard, died and this time stayed down."),
        msg("The guild came for {who}, and there was one guard fewer."),
        msg("{who} was killed while keeping watch in the wrong direction."),
        msg("The watch ended for {who}, who joined the ghosts."),
    ),
    "kill_magistrate": (
        msg("{who} fell, and the card that turned up was a magistrate's."),
        msg("The guild found its mark in {who}, a magistrate."),
        msg("There were gasps as {who} died and was revealed as a magistrate."),
        msg("The bench lost {who}, killed in full view of a room that saw nothing."),
    ),
    "kill_assassin": (
        msg("{who} was killed and turned out to be an assassin, to the guild's embarrassment."),
        msg("In a lapse of professional courtesy, the assassin {who} was killed by a colleague."),
        msg("The guild struck down {who}, and learnt too late that it was one of its own assassins."),
    ),
    "catch": (
        msg("A cry went up, and {who} was shown to be an assassin."),
        msg("{who} was arrested, and the card held aloft was an ace."),
        msg("The law caught up with {who}, an assassin."),
        msg("{who} protested innocence right up to the showing of the ace."),
    ),
    "arrest_noble": (
        msg("{who} was arrested, proved a mere noble, and was given a feather by way of apology."),
        msg("Suspicion fell on {who}, wrongly, and made a guard of them."),
        msg("{who} was seized for looking guilty, which is not an offence."),
    ),
    "arrest_guard": (
        msg("{who}, a guard, was arrested and put out, though no assassin."),
        msg("Even a feather did not save {who} from a wrongful arrest."),
    ),
    "arrest_magistrate": (
        msg("{who} was arrested and had to show a magistrate's card, which the guild noted with thanks."),
        msg("An arrest exposed {who} as a magistrate, who danced on somewhat nervously."),
    ),
    "leave": (msg("{who} called for a carriage and left."), msg("{who} slipped away early.")),
    "leave_assassin": (msg("{who} left early, and an assassin's card was found on the chair."),),
    "leave_magistrate": (msg("{who} left early, and the bench was a magistrate short."),),
    "admit": (msg("{who} arrived fashionably late."), msg("The doors opened again for {who}.")),
}
# For an arrest whose arrester is known, and a kill that one assassin has owned up to.
ONE_BY: dict[Happening, Ways] = {
    "kill_noble": (
        # Translators: {by} and {who} are one guest each, of any gender. Recast the jokes.
        msg("{by} drifted past {who}, who died and rose as a guard."),
        msg("{who} trusted {by}, and has a feather to show for it."),
        msg("A word about the weather with {by} was the death of {who}, who joined the guards."),
        msg("{by} hoped for a magistrate in {who}, and got a new guard instead."),
        msg("{who} never saw {by} coming, and took up a feather in some indignation."),
        msg("{by} killed {who}, a noble, and was among the first to look shocked."),
    ),
    "kill_guard": (
        msg("{by} slipped behind {who}, and the guard was one short."),
        msg("{who} was guarding against everyone except {by}."),
        msg("{by} killed {who}, feather and all."),
        msg("The guard {who} went to join the ghosts, with the compliments of {by}."),
    ),
    "kill_magistrate": (
        msg("{by} guessed right about {who}, and a magistrate fell."),
        msg("It was {by} who found the magistrate {who}, and wasted no time."),
        msg("The magistrate {who} let {by} come one step too close."),
    ),
    "kill_assassin": (
        msg("{by} killed {who}, a fellow assassin, and would rather not discuss it."),
        msg("The assassin {who} was killed by a colleague, {by}, who has apologised."),
    ),
    "catch": (
        msg("{by} seized {who}, and up came an assassin's ace."),
        msg("{by} had been watching {who}, and was right: an assassin."),
        msg("“Assassin!” cried {by}, and {who} could not deny it."),
        msg("The career of the assassin {who} was ended by {by}."),
        msg("{by} took a chance on {who}, and caught an assassin."),
    ),
    "arrest_noble": (
        msg("{by} arrested {who}, who was only a noble."),
        msg("{by} was quite certain about {who}, and quite wrong."),
        msg("{by} denounced {who}, a blameless noble, who took a feather."),
        msg("With great confidence and no evidence, {by} seized the noble {who}."),
    ),
    "arrest_guard": (
        msg("{by} arrested {who}, a guard, who was out for no good reason."),
        msg("{by} turned on the guard {who}, who was no assassin but went out all the same."),
    ),
    "arrest_magistrate": (
        msg("{by} arrested {who}, and so showed the whole room a magistrate."),
        msg("{by} went looking for an assassin and exposed {who}, a magistrate."),
    ),
}
MANY: dict[Happening, Ways] = {
    "kill_noble": (
        # Translators: from here to “{who} arrived late.”, {who} is two or more names.
        msg("{who} were killed one after another, and rose as guards."),
        msg("Feathers went to {who}, all lately dead."),
        msg("The guild worked its way through {who}, and found only nobles."),
        msg("{who} died in turn, and the guard grew."),
    ),
    "kill_guard": (
        msg("The guard lost {who}."),
        msg("{who} were killed in their feathers."),
        msg("The ghosts welcomed {who}, late of the guard."),
    ),
    "kill_magistrate": (
        msg("The magistrates {who} were killed."),
        msg("The bench lost {who}."),
        msg("{who} fell, and each held a magistrate's card."),
    ),
    "kill_assassin": (
        msg("The guild killed its own {who}."),
        msg("The assassins {who} died at colleagues' hands."),
    ),
    "catch": (
        msg("The assassins {who} were arrested."),
        msg("{who} were seized, and each held an ace."),
        msg("The law caught up with {who}."),
    ),
    "arrest_noble": (
        msg("The nobles {who} were wrongly arrested."),
        msg("Suspicion fell on {who}, all in error."),
    ),
    "arrest_guard": (msg("Wrongful arrests put out the guards {who}."),),
    "arrest_magistrate": (msg("Arrests exposed {who} as magistrates."),),
    "leave": (msg("{who} left early."),),
    "leave_assassin": (msg("The assassins {who} left early."),),
    "leave_magistrate": (msg("The magistrates {who} left early."),),
    "admit": (msg("{who} arrived late."),),
}
OWNED: Ways = (
    # Translators: this and those after it follow a death. {by} is the killer. Recast the jokes.
    msg("{by} has since owned up."),
    msg("This paper can reveal that it was {by}."),
    msg("It was the work of {by}."),
    msg("{by} admits it, and does not seem sorry."),
    msg("The hand belonged to {by}."),
    msg("{by} takes the credit."),
    msg("{by} was nearby, and now says why."),
    msg("Flowers have been sent by {by}, who did it."),
)
OWN_SIDE: Ways = (
    msg("It was {by}, who was on the same side."),
    msg("{by} has owned up, and must explain it to their own side."),
    msg("{by} did it, not knowing that they were allies."),
    msg("{by} confesses, and has only now learnt whose side they were on."),
)
DISPUTED: Ways = (
    # Translators: {by} is two or more names, here and in the next.
    msg("{by} each claim the deed."),
    msg("The credit is disputed between {by}."),
)
GUARD_OUT: Ways = (
    msg("The mistake put {by} out."),
    msg("It cost {by} a feather and a place at the ball."),
    msg("{by} was shown the door."),
)
NO_RIGHT: Ways = (msg("It now emerges that {by} had no right to arrest anyone."),)

# With real cards, by the card and how it came to the board.
BOARD: dict[tuple[str, str], Ways] = {
    ("assassin", "arrested"): (
        # Translators: “the board” is where the host pins the cards of those who are out.
        msg("An assassin was arrested in minute {minute}."),
        msg("In minute {minute} a cry went up, and an ace went to the board."),
        msg("Minute {minute} saw an assassin led away."),
    ),
    ("assassin", "killed"): (
        msg("In minute {minute} the guild killed one of its own."),
        msg("An assassin died at a colleague's hand in minute {minute}."),
    ),
    ("magistrate", "killed"): (
        msg("A magistrate was killed in minute {minute}."),
        msg("In minute {minute} the guild found its mark, and a jack went to the board."),
        msg("Minute {minute} cost the bench a magistrate."),
    ),
}
ACES_IN_BULK = plural("In all, the board took {count} assassin.", "In all, the board took {count} assassins.")
JACKS_IN_BULK = plural("The bench lost {count} magistrate.", "The bench lost {count} magistrates.")

ENDINGS: dict[Reason, Ways] = {
    "magistrates_dead": (
        msg("With that the bench was empty, and the ball belonged to the guild."),
        msg("No magistrate remained. The guild had won, and was insufferable about it."),
        msg("There was nobody left to uphold the law, and black took the round."),
    ),
    "assassins_gone": (
        msg("That was the last of the guild, and red could breathe again."),
        msg("No assassin remained, and red took the round."),
        msg("The guild was finished. Red had won, and claimed never to have doubted it."),
    ),
    "midnight": (
        msg("Then the clock struck twelve with the law still standing, and red had won."),
        msg("Midnight came too soon for the guild, and the round went to red."),
        msg("The chimes put an end to it. The bench had held, and so red won."),
    ),
    "forfeit": (
        msg("The opening ran out without a kill, and red won by standing about."),
        msg("The assassins waited for the perfect moment, and it did not come. Red won by forfeit."),
    ),
}
# These count the names.
AT_LARGE: Ways = (
    plural(
        "The masks came off to show {who} still at large.", "The masks came off to show {who} still at large."
    ),
    plural(
        "Nobody ever laid a hand on {who}, of the guild.", "Nobody ever laid a hand on {who}, of the guild."
    ),
    plural(
        "Readers are advised to keep an eye on {who}, never caught.",
        "Readers are advised to keep an eye on {who}, never caught.",
    ),
)
