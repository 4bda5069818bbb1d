"""The night's score as places, and its totals."""

from dataclasses import dataclass
from itertools import groupby

from babel import Locale

from masquerade_host.language.messages import Message, in_context
from masquerade_host.party.gazette.night import Night
from masquerade_host.party.gazette.wire import NightTotals
from masquerade_host.party.results import ranked
from masquerade_host.party.wire import GuestScore

# By CLDR's ordinal category. The pages have the same, in keepsakes/captions.ts.
ORDINALS = {
    # Translators: a place in the score. Of these four, most languages use only "other".
    "one": in_context("ordinal: one", "{place}st"),
    "two": in_context("ordinal: two", "{place}nd"),
    "few": in_context("ordinal: few", "{place}rd"),
    "other": in_context("ordinal: other", "{place}th"),
}


@dataclass(frozen=True)
class Place:
    """Those with as many wins share a place, and the next place skips as many as shared it."""

    place: int
    wins: int
    people: list[GuestScore]


def places(night: Night) -> list[Place]:
    found, ahead = [], 0
    everyone = ranked([*night.score["guests"], *night.score["others"]])
    for wins, level in groupby(everyone, lambda person: person["wins"]):
        found.append(Place(ahead + 1, wins, list(level)))
        ahead += len(found[-1].people)
    return found


def ordinal(place: int, locale: Locale) -> Message:
    return ORDINALS.get(locale.ordinal_form(place), ORDINALS["other"]).fill(place=place)


def totals(night: Night) -> NightTotals:
    """Of a round with real cards, only the deaths and arrests that reached the board are known."""
    log = [entry for ball in night.rounds for entry in ball["log"]]
    kinds = [entry["how"] if entry["kind"] == "board" else entry["kind"] for entry in log]
    return {
        "rounds": len(night.rounds),
        "deaths": sum(kind in ("kill", "first_kill", "killed") for kind in kinds),
        "arrests": sum(kind in ("arrest", "arrested") for kind in kinds),
        "games": len(night.games),
    }
