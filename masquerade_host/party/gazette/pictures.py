"""The facts for the night's picture, and for a guest's own."""

from collections.abc import Iterator

from masquerade_host.games.masquerade.wire import Award, AwardKind
from masquerade_host.language.translator import Translator
from masquerade_host.party.gazette.edition import night_headline
from masquerade_host.party.gazette.honours import honour_words
from masquerade_host.party.gazette.night import TEAMS, Night
from masquerade_host.party.gazette.standings import places, totals
from masquerade_host.party.gazette.story import verdict_of
from masquerade_host.party.gazette.wire import Epitaph, Honour, Keepsake, OwnNight, OwnRound
from masquerade_host.party.guests.roster import Guest
from masquerade_host.party.rounds.wire import Ball

PODIUM_PLACES = 3
# After one round of thirty, this many can share first place.
MAX_NAMES = 18
# The night's picture has room for a few honours, and takes the first of these that were given.
PROUDEST: tuple[AwardKind, ...] = (
    "deadliest_blade", "best_death", "sharpest_eye", "sharpest_ghost", "never_caught", "friendly_fire",
    "plain_sight", "first_to_fall", "own_goal", "wrong_wrist", "twice_killed",
)  # fmt: skip


def _honour(night: Night, t: Translator, ball: Ball, award: Award) -> Honour:
    title, why = honour_words(award, t)
    names = [night.names[guest] for guest in award["players"]]
    return {
        "round": ball["number"],
        "title": title,
        "why": why,
        "names": names[:MAX_NAMES],
        "shared_by": len(names),
    }


def _best_honours(night: Night, t: Translator) -> Iterator[Honour]:
    """One of each kind: the highest count, and then the least shared."""
    for kind in PROUDEST:
        given = [(ball, award) for ball in night.rounds for award in ball["awards"] if award["kind"] == kind]
        if given:
            yield _honour(
                night, t, *max(given, key=lambda each: (each[1]["count"], -len(each[1]["players"])))
            )


def _epitaph(night: Night) -> Epitaph | None:
    """The last words of whoever had the most votes for their death."""
    said = [
        (
            sum(e.get("votes", 0) for e in ball["log"] if e["kind"] == "kill" and e["victim"] == ghost["id"]),
            ghost,
        )
        for ball in night.rounds
        for ghost in ball["ghosts"]
        if ghost["last_words"]
    ]
    if not said:
        return None
    _, ghost = max(said, key=lambda each: each[0])
    return {"name": night.names[ghost["id"]], "text": ghost["last_words"]}


def _own_rounds(night: Night, guest: str) -> Iterator[OwnRound]:
    for ball in night.rounds:
        player = next((each for each in ball["players"] if each["id"] == guest), None)
        if player is None or player["card"] is None:
            continue
        kills = [entry for entry in ball["log"] if entry["kind"] == "kill"]
        arrests = [entry for entry in ball["log"] if entry["kind"] == "arrest"]
        deaths = [kill for kill in kills if kill["victim"] == guest]
        killers = dict.fromkeys(by for death in deaths for by in death.get("by", []))
        winner = verdict_of(ball)["winner"]
        yield {
            "number": ball["number"],
            "card": player["card"],
            "winner": winner,
            "won": TEAMS[player["card"]] == winner,
            "standing": None if ball["options"]["cards"] == "paper" else player["standing"],
            "deaths": len(deaths),
            "killers": [night.names[by] for by in killers],
            "arrested": any(arrest["target"] == guest for arrest in arrests),
            "left": any(entry["kind"] == "leave" and entry["player"] == guest for entry in ball["log"]),
            "kills": sum(guest in kill.get("by", []) for kill in kills),
            "catches": sum(arrest["by"] == guest and arrest["card"] == "assassin" for arrest in arrests),
        }


def own_night(night: Night, guest: Guest, t: Translator) -> OwnNight:
    place, score = next(
        ((place, person) for place in places(night) for person in place.people if person["id"] == guest.id),
        (None, None),
    )
    persona = guest.persona.words(t) if guest.id in night.titles else None
    return {
        "name": guest.name,
        "title": persona["title"] if persona else None,
        "character": persona["character"] if persona else None,
        "rounds": list(_own_rounds(night, guest.id)),
        "honours": [
            _honour(night, t, ball, award)
            for ball in night.rounds
            for award in ball["awards"]
            if guest.id in award["players"]
        ],
        "last_words": [
            ghost["last_words"]
            for ball in night.rounds
            for ghost in ball["ghosts"]
            if ghost["id"] == guest.id and ghost["last_words"]
        ],
        "wins": score["wins"] if score else 0,
        "games": score["games"] if score else 0,
        "games_won": score["games_won"] if score else 0,
        "place": place.place if place and place.wins else None,
        "place_is_shared": place is not None and len(place.people) > 1,
    }


def night_keepsake(night: Night, t: Translator) -> Keepsake:
    ranking = places(night)
    return {
        "name": night.name,
        "when": night.when,
        "unfinished": night.unfinished,
        "headline": t(night_headline(night, ranking)),
        "sides": night.score["sides"],
        "totals": totals(night),
        "podium": [
            {
                "place": each.place,
                "wins": each.wins,
                "names": [person["name"] for person in each.people[:MAX_NAMES]],
                "shared_by": len(each.people),
            }
            for each in ranking
            if each.wins and each.place <= PODIUM_PLACES
        ],
        "honours": list(_best_honours(night, t)),
        "epitaph": _epitaph(night),
        "own": None,
    }
