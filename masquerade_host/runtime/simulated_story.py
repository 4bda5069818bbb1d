"""What a rehearsal's guests add to a round's story: guesses, last words, votes and confessions."""

from collections.abc import Iterator, Mapping
from random import Random

from masquerade_host.games.protocol import Json
from masquerade_host.language.messages import in_context
from masquerade_host.language.translator import Translator
from masquerade_host.party.rounds.wire import Ball

LAST_WORDS = (
    # Translators: jokes of a rehearsal's guests. Recast them freely, in at most 140 characters each.
    in_context("a ghost's last words", "Tell the caterers that I regret nothing."),
    in_context("a ghost's last words", "I only came for the cheese."),
    in_context("a ghost's last words", "Somebody please feed my peacocks."),
    in_context("a ghost's last words", "I knew it was you. Or possibly you."),
    in_context("a ghost's last words", "Does this mean that I can take these shoes off?"),
    in_context("a ghost's last words", "Avenge me, but finish your drink first."),
    in_context("a ghost's last words", "I was winning, in my own way."),
    in_context("a ghost's last words", "Put it on my tab."),
)
# A guest's id, and the action that they send.
Move = tuple[str, Json]


class SimulatedStory:
    """For one round. `cards` are the simulated guests' own."""

    def __init__(self, cards: Mapping[str, str], rng: Random) -> None:
        self._cards, self._rng = cards, rng
        self._done: set[tuple[str, str]] = set()
        self._unsaid = rng.sample(LAST_WORDS, len(LAST_WORDS))
        # By the log's entry, an assassin who was at large when that death was first seen.
        self._killers: dict[str, str] = {}

    def _first_time(self, guest: str, kind: str) -> bool:
        is_first = (guest, kind) not in self._done
        self._done.add((guest, kind))
        return is_first

    def moves(self, ball: Ball, words: Translator) -> Iterator[Move]:
        """Those that are due. At most one assassin owns up in each call, so the TV draws them in turn."""
        ours = [player for player in ball["players"] if player["id"] in self._cards]
        deaths = {entry["id"]: entry["victim"] for entry in ball["log"] if entry["kind"] == "kill"}
        assassins = [player["id"] for player in ours if self._cards[player["id"]] == "assassin"]
        still_in = [player["id"] for player in ball["players"] if player["standing"] != "out"]
        at_large = [guest for guest in assassins if guest in still_in]
        for entry in (each for each in deaths if each not in self._killers):
            if able := [guest for guest in at_large or assassins if guest != deaths[entry]]:
                self._killers[entry] = self._rng.choice(able)
        if ball["phase"] == "unmasked":
            if ball["aside"] == "kills":
                yield from self._confession(assassins, deaths)
            return
        for guest in (player["id"] for player in ours):
            if guest not in still_in and self._first_time(guest, "haunt"):
                yield from self._haunting(guest, at_large, still_in, words)
            if ball["phase"] == "decided" and deaths and self._first_time(guest, "vote"):
                yield guest, {"type": "vote_death", "entry": self._rng.choice(list(deaths))}

    def _haunting(
        self, ghost: str, at_large: list[str], still_in: list[str], words: Translator
    ) -> Iterator[Move]:
        suspects = [self._rng.choice([each, self._rng.choice(still_in)]) for each in at_large[:3]]
        if suspects:
            yield ghost, {"type": "guess", "assassins": suspects}
        if self._unsaid:
            yield ghost, {"type": "last_words", "text": words(self._unsaid.pop())}

    def _confession(self, assassins: list[str], deaths: Mapping[str, str]) -> Iterator[Move]:
        for guest in assassins:
            entries = [entry for entry in deaths if self._killers.get(entry) == guest]
            if entries and self._first_time(guest, "confess"):
                yield guest, {"type": "confess", "entries": entries}
                return
