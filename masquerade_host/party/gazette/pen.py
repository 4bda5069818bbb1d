"""Fills in the Gazette's sentences, in one language and without repeating itself."""

import re
from collections.abc import Iterable, Sequence
from random import Random

from babel.units import format_unit

from masquerade_host.language.messages import Message, Value, listed, plural
from masquerade_host.language.translator import Translator
from masquerade_host.party.gazette.night import Night
from masquerade_host.party.gazette.phrases import Ways

MAX_LISTED = 6
# Translators: ends a list of names, which may stand anywhere in a sentence.
OTHERS = plural("{count} other", "{count} others")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def isolated(name: str) -> str:
    """Stops a right-to-left name from reordering the sentence around it."""
    return f"\u2068{name}\u2069" if _RIGHT_TO_LEFT.search(name) else name


class Pen:
    """Its choices never depend on the words, so every language tells the same story."""

    def __init__(self, night: Night, language: str) -> None:
        self.night, self.t = night, Translator(language, night.family)
        self._rng = Random(night.seed)
        self._unused: dict[Ways, list[Message]] = {}
        self._last: dict[Ways, Message] = {}

    def vary(self, ways: Ways, **gaps: Value) -> str:
        """Uses every way of saying it before any comes round again, and none twice running."""
        if not self._unused.get(ways):
            fresh = self._rng.sample(ways, len(ways))
            self._unused[ways] = sorted(fresh, key=lambda way: way != self._last.get(ways))
        self._last[ways] = self._unused[ways].pop()
        return self.t(self._last[ways].fill(**gaps))

    def paragraph(self, sentences: Iterable[Value]) -> str:
        return self.t(listed(sentences, "sentences"))

    def duration(self, ms: int) -> str:
        seconds = max(ms // 1000, 1)
        count, unit = (seconds, "second") if seconds < 90 else (round(seconds / 60), "minute")
        return format_unit(count, f"duration-{unit}", locale=self.t.locale)

    def joined(self, names: Iterable[Message | str], most: int | None = None) -> str:
        items: list[Value] = [isolated(self.t(name)) for name in names]
        if most and len(items) > most:
            items = [*items[: most - 1], OTHERS.fill(count=len(items) - most + 1)]
        return self.t(listed(items))

    def names(self, guest_ids: Sequence[str], most: int | None = MAX_LISTED) -> str:
        return self.joined((self.night.names[guest_id] for guest_id in guest_ids), most)

    def name(self, guest_id: str) -> str:
        return isolated(self.night.names[guest_id])
