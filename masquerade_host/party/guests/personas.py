"""Parts for guests to play. They are drawn without sight of the cards, and hint at no team."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from masquerade_host.games.protocol import Saved


class Persona(Saved):
    title: str
    character: str
    opener: str


RANKS = (
    "Regent", "Provost", "Heir", "Keeper", "Sovereign", "Envoy", "Chancellor", "Patron", "Steward",
    "Admiral", "Laureate", "Grandee", "Monarch", "Consul", "Eminence", "Herald", "Curator", "Commodore",
)  # fmt: skip

ESTATES = (
    "Lesser Crumpet", "the Lost Socks", "Upper Dither", "the Second Helping", "Much Dawdling",
    "the Damp Gazebo", "Nether Wobble", "the Spare Room", "Great Kerfuffle", "the Long Lunch",
    "Little Yawning", "the Bent Teaspoon", "Custard-on-Sea", "the Leaning Pantry", "Outer Marmalade",
    "the Unread Library", "West Waffling", "the Startled Geese", "Old Hiccup", "the Shallow Moat",
    "Pickle Hollow", "the Eleven Ducks", "High Dudgeon", "the Wrong Turn", "Faff-by-the-Water",
    "the Last Biscuit", "Middle Muddle", "the Polite Cough", "Turnip Heights", "the Velvet Slipper",
    "Far Flummox", "the Creaking Stair", "Soggy Meadows", "the Afternoon Nap", "Trifle Abbey",
    "the Limp Bunting", "North Nonsense", "the Modest Volcano", "Doodle Downs", "the Wandering Goat",
    "Gravy Springs", "the Fourth Cushion", "Lower Hullabaloo", "the Tepid Fountain", "Noodle Marsh",
)  # fmt: skip

CHARACTERS = (
    "You are sure that you have met everyone before, in Venice.",
    "You own a very small island and mention it constantly.",
    "You believe that this party is being held in your honour.",
    "You have come to buy the house, and are measuring it by eye.",
    "You are a famous poet who cannot finish a rhyme.",
    "You spent your fortune on peacocks and regret nothing.",
    "You review every snack as though it were an opera.",
    "You have just returned from sea, and the floor still sways.",
    "You pay lavish compliments, but only to people's shoes.",
    "You are writing your memoirs and narrate them aloud.",
    "You claim to have invented the sandwich.",
    "You read fortunes in the bottom of other people's glasses.",
    "You are ninety-third in line to a throne, and quietly hopeful.",
    "You consult your horse on all matters, and quote its views.",
    "You have never seen a kitchen and would love to hear about one.",
    "You propose a toast on the smallest excuse.",
    "You treat the weather as a scandalous piece of gossip.",
    "You are an explorer who once got as far as the garden wall.",
    "You meant to attend a different ball and are too polite to leave.",
    "You invent old proverbs and credit them to your aunt.",
    "You are seeking investors for a railway to the moon.",
    "You teach a fashionable dance that you make up as you go.",
    "You find everything marvellous, especially the furniture.",
    "You collect spoons, and any topic reminds you of one.",
    "You are homesick for a castle that is ten minutes away.",
    "You introduce people to each other with invented achievements.",
    "You are a portrait painter and keep finding your next muse.",
    "You gasp at all news, however ordinary.",
    "You are an authority on etiquette that nobody has heard of.",
    "You slept through the last century and are catching up.",
    "You are composing a symphony and hum the newest bar to anyone.",
    "You grow prize marrows and speak of them as your children.",
    "You have mislaid your carriage and describe it differently each time.",
    "You are extremely modest, and want everyone to know it.",
    "You offer everyone a grand post in your household.",
    "You are an astronomer who names a star after each new friend.",
    "You know the ghost of every great house, and find them tiresome.",
    "You arrived by balloon and worry about where you left it.",
    "You take your leave with a grand farewell, then stay.",
    "You give the price of everything in wheels of cheese.",
    "You are the ambassador of a country that you cannot quite place.",
    "You tell long stories whose ending always escapes you.",
    "You predict next season's fashions, and they are all hats.",
    "You have retired from a glittering career in croquet.",
    "You are trying to give away a spare castle. It has a slight leak.",
    "You apologise for your orchestra, which is running late.",
    "You are a philosopher, troubled by whether soup is a drink.",
    "You congratulate everyone warmly and never say what for.",
)

OPENERS = (
    "Was that your swan in the cloakroom?",
    "How many ballrooms is too many?",
    "What would you put on your coat of arms?",
    "I hear that you have views on turrets.",
    "Which vegetable is the most aristocratic?",
    "Do tell me how you made your fortune.",
    "What do you keep in your moat?",
    "Did you ever get the piano out of the lake?",
    "What is your family motto, and is it about lunch?",
    "If you ruled for a day, which holiday would you invent?",
    "Where does one spend the summer these days?",
    "I need a name for my new yacht. Quickly.",
    "What is the finest thing you ever ate standing up?",
    "Is it true that a pudding was named after you?",
    "Which animal would make the best butler?",
    "What pose have you chosen for your statue?",
    "Which song should play when you enter a room?",
    "Settle an argument: capes or cloaks?",
    "What is your most useless accomplishment?",
    "How was the journey? I heard about the sheep.",
    "What is the worst present that a king ever gave you?",
    "My hedge maze has no exit. What would you advise?",
    "Which century had the best trousers?",
    "I adored your book. Remind me what it was about?",
    "Which room of your palace do you get lost in?",
    "What would you serve to a visiting dragon?",
    "Have you forgiven me for the business with the trifle?",
    "Which smell would you bottle and sell?",
    "What does your parrot say about you?",
    "Who is the oddest ancestor on your staircase?",
    "Which word deserves to come back into fashion?",
    "Can you recommend a good harpsichord mover?",
    "What is the correct hour for cake?",
    "Would you rather inherit a lighthouse or a circus?",
    "Which small nuisance would you banish from the realm?",
    "I am founding a club. What should it be for?",
    "What is your estate famous for, apart from the fog?",
    "How does one address a goose of higher rank?",
    "What did you wear to the coronation?",
    "If this evening were an opera, what would it be called?",
    "Which chore would you hand to a footman first?",
    "Where would you fly, given a balloon and a fair wind?",
    "Is a fountain indoors vulgar, or merely damp?",
    "What is the grandest excuse you ever gave for being late?",
    "Which cheese would you trust with a kingdom?",
    "They say that you once danced for three days. Why?",
    "What should I plant in my eleventh garden?",
    "Teach me the traditional greeting of your province.",
)


def draw_persona(taken: Sequence[Persona], rng: Random) -> Persona:
    """A title that nobody has, and an estate, character and opener that the fewest guests have."""
    held = {persona.title for persona in taken}
    estate = _rarest(ESTATES, (persona.title.partition(" of ")[2] for persona in taken), rng)
    titles = [f"{rank} of {estate}" for rank in RANKS]
    return Persona(
        title=_rarest(titles, held, rng),
        character=_rarest(CHARACTERS, (persona.character for persona in taken), rng),
        opener=_rarest(OPENERS, (persona.opener for persona in taken), rng),
    )


def _rarest(choices: Sequence[str], used: Iterable[str], rng: Random) -> str:
    uses = Counter(used)
    fewest = min(uses[choice] for choice in choices)
    return rng.choice([choice for choice in choices if uses[choice] == fewest])
