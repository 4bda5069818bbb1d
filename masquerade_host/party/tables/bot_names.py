"""What a bot in a seat of its own is called."""

from masquerade_host.games.protocol import Level, Saved
from masquerade_host.language.messages import Reason, phrase

NAMES: dict[Level, Reason] = {
    # Translators: the name of a computer player that moves at random. Keep the bots' names short.
    "random": phrase("random_bot", "Random bot"),
    "easy": phrase("easy_bot", "Easy bot"),
    "normal": phrase("normal_bot", "Normal bot"),
    "hard": phrase("hard_bot", "Hard bot"),
}
# Translators: one of several bots at a table, such as "Easy bot 2".
NUMBERED = phrase("numbered_bot", "{bot} {number}")


class BotName(Saved):
    level: Level
    # Its seat, from 1, if the table has other bots.
    number: int | None = None

    @property
    def phrase(self) -> Reason:
        name = NAMES[self.level]
        return name if self.number is None else NUMBERED.fill(bot=name, number=self.number)


# A result in an older save has only these words, which were fixed when it was written.
SAVED_NAMES = {
    f"{level.capitalize()} bot" + (f" {number}" if number else ""): BotName(level=level, number=number)
    for level in NAMES
    for number in (None, 1, 2, 3, 4)
}
