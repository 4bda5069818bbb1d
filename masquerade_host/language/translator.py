"""Words a message for one reader."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from gettext import GNUTranslations, NullTranslations

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal

from masquerade_host.language.gentler import gentle
from masquerade_host.language.messages import PLACEHOLDER, Listed, Message, Value, in_context
from masquerade_host.language.tags import ENGLISH, PSEUDO
from masquerade_host.shipped import shipped

# Translators: two items of a list that has no "and".
COMMAS = in_context("list", "{first}, {second}")
# Translators: two whole sentences, one after the other.
SENTENCES = in_context("sentences", "{first} {second}")


@cache
def _catalogue(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    with (shipped("static") / f"dist/words/{language}.mo").open("rb") as file:
        return GNUTranslations(file)


@cache
def _locale(language: str) -> Locale:
    # Our English is British: "a, b and c", and a 24-hour clock.
    return Locale.parse("en-GB" if language in (ENGLISH, PSEUDO) else language, sep="-")


@dataclass(frozen=True)
class Translator:
    language: str = ENGLISH
    family: bool = False

    @property
    def locale(self) -> Locale:
        return _locale(self.language)

    def __call__(self, value: Value, /) -> str:
        if isinstance(value, str):
            return value
        if isinstance(value, Message):
            return self.filled(self.pattern(value), value, self)
        if isinstance(value, Listed):
            return self._listed(value)
        return format_decimal(value, locale=self.locale)

    def pattern(self, message: Message) -> str:
        """The translation, with its placeholders still in it."""
        text, many, context, catalogue = (
            message.text,
            message.many,
            message.context,
            _catalogue(self.language),
        )
        if self.family:
            text, many = gentle(text, context), many and gentle(many, context)
        if many is None:
            return catalogue.pgettext(context, text) if context else catalogue.gettext(text)
        count = message.values["count"]
        assert isinstance(count, int | float)
        # gettext counts in whole numbers, and a fraction takes the form of two.
        whole = abs(int(count)) if count == int(count) else 2
        if context:
            return catalogue.npgettext(context, text, many, whole)
        return catalogue.ngettext(text, many, whole)

    @staticmethod
    def filled(pattern: str, message: Message, word: Callable[[Value], str]) -> str:
        return PLACEHOLDER.sub(lambda found: word(message.values[found[1]]), pattern)

    def _listed(self, items: Listed) -> str:
        words = [self(item) for item in items.items]
        if items.style in ("and", "or"):
            return format_list(words, "or" if items.style == "or" else "standard", self.locale)
        return self((COMMAS if items.style == "commas" else SENTENCES).fill(first="", second="")).join(words)


english = Translator()
