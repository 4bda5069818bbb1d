"""The Gazette's contents, ready for its template."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from masquerade_host.games.masquerade.wire import Reason, Role, Team
from masquerade_host.language.messages import Message, listed, msg, plural
from masquerade_host.party.gazette import phrases
from masquerade_host.party.gazette.honours import honour_words
from masquerade_host.party.gazette.night import Night, PlayedGame
from masquerade_host.party.gazette.pen import Pen, isolated
from masquerade_host.party.gazette.standings import Place, ordinal, places, totals
from masquerade_host.party.gazette.story import Story, verdict_of
from masquerade_host.party.gazette.wire import NightTotals
from masquerade_host.party.rounds.wire import Ball

CAST: dict[Role, Message] = {
    "assassin": msg("Assassins"),
    "magistrate": msg("Magistrates"),
    "black_noble": msg("Black nobles"),
    "red_noble": msg("Red nobles"),
}
MAX_IN_HEADLINE = 3
# Of each table game, the latest.
MAX_GAMES_TOLD = 20


@dataclass(frozen=True)
class Line:
    head: str
    text: str
    note: str = ""


@dataclass(frozen=True)
class Mark:
    """An event on a round's chart. `at` is from 0 to 1, and `major` means that a card went to the board."""

    at: float
    is_death: bool
    major: bool


@dataclass(frozen=True)
class Article:
    number: int
    winner: Team
    reason: Reason
    headline: str
    verdict: str
    paragraphs: list[str]
    marks: list[Mark]
    minutes: int
    cast: list[Line]
    confessions: list[Line]
    honours: list[Line]
    last_words: list[Line]
    guesses: list[Line]


@dataclass(frozen=True)
class Edition:
    night: Night
    headline: str
    standfirst: str
    totals: NightTotals
    articles: list[Article]
    tables: list[Line]
    places: list[Place]
    ordinals: dict[int, str]
    titles: dict[str, str]


def _chart(ball: Ball) -> tuple[list[Mark], int]:
    events = [entry for entry in ball["log"] if entry["kind"] in ("kill", "arrest", "first_kill", "board")]
    minutes = max((entry["at_ms"] for entry in events), default=0) // 60_000 + 1
    marks = [
        Mark(
            entry["at_ms"] / (minutes * 60_000),
            is_death=entry["kind"] != "arrest" and entry.get("how") != "arrested",
            major=bool(entry.get("card")),
        )
        for entry in events
    ]
    return marks, minutes


def _cast(ball: Ball, pen: Pen) -> list[Line]:
    lines = []
    for card, heading in CAST.items():
        held = [player["id"] for player in ball["players"] if player["card"] == card]
        held.sort(key=lambda guest: pen.night.names[guest].casefold())
        # With real cards, only those who have said which they held are known.
        unknown = ball["dealt"][card] - len(held) if ball["options"]["cards"] == "paper" else 0
        if held:
            # Translators: more guests held this card, but did not say so.
            note = plural("{count} more did not say.", "{count} more did not say.", count=unknown)
            lines.append(Line(pen.t(heading), pen.names(held, None), pen.t(note) if unknown > 0 else ""))
    return lines


def _confessions(ball: Ball, pen: Pen) -> list[Line]:
    victims: dict[str, Counter[str]] = {}
    for entry in ball["log"]:
        if entry["kind"] == "kill":
            for assassin in entry.get("by", []):
                victims.setdefault(assassin, Counter())[entry["victim"]] += 1

    def victim(guest: str, times: int) -> Message | str:
        return msg("{name} (twice)", name=pen.name(guest)) if times > 1 else pen.name(guest)

    return [
        Line(pen.name(assassin), pen.t(listed(victim(*each) for each in dead.items())))
        for assassin, dead in sorted(victims.items(), key=lambda item: -item[1].total())
    ]


def _article(ball: Ball, pen: Pen) -> Article:
    story, result = Story(ball, pen), verdict_of(ball)
    marks, minutes = _chart(ball)
    guessers = sorted(
        (ghost for ghost in ball["ghosts"] if ghost["guess"]), key=lambda ghost: -ghost["right"]
    )
    return Article(
        number=ball["number"],
        winner=result["winner"],
        reason=result["reason"],
        headline=story.headline(),
        verdict=pen.t(phrases.VERDICTS[result["reason"]]),
        paragraphs=story.paragraphs(),
        marks=marks,
        minutes=minutes,
        cast=_cast(ball, pen),
        confessions=_confessions(ball, pen),
        honours=[
            Line(title, pen.names(award["players"], None), why)
            for award in ball["awards"]
            for title, why in [honour_words(award, pen.t)]
        ],
        last_words=[
            Line(pen.name(ghost["id"]), isolated(ghost["last_words"]))
            for ghost in ball["ghosts"]
            if ghost["last_words"]
        ],
        guesses=[
            Line(
                pen.name(ghost["id"]),
                pen.names(ghost["guess"]),
                pen.t(msg("{right} of {guesses} right", right=ghost["right"], guesses=len(ghost["guess"]))),
            )
            for ghost in guessers
        ],
    )


def _game_sentence(game: PlayedGame, pen: Pen) -> Message:
    winners, losers, count = pen.joined(game.winners), pen.joined(game.losers), len(game.winners)
    if not winners:
        return msg("Nobody won between {players}.", players=losers)
    if losers:
        return plural(
            "{winners} beat {losers}.",
            "{winners} beat {losers}.",
            winners=winners,
            losers=losers,
            count=count,
        )
    return plural(
        "{winners} took the honours.", "{winners} shared the honours.", winners=winners, count=count
    )


def _games_played(count: int) -> Message:
    if count <= MAX_GAMES_TOLD:
        return plural("{count} game", "{count} games", count=count)
    return plural(
        "{count} game, of which these were the last {told}",
        "{count} games, of which these were the last {told}",
        count=count,
        told=MAX_GAMES_TOLD,
    )


def _tables(pen: Pen) -> list[Line]:
    by_title: dict[Message, list[PlayedGame]] = {}
    for game in pen.night.games:
        by_title.setdefault(game.title, []).append(game)
    return [
        Line(
            pen.t(title),
            pen.paragraph(_game_sentence(game, pen) for game in games[-MAX_GAMES_TOLD:]),
            pen.t(_games_played(len(games))),
        )
        for title, games in by_title.items()
    ]


def night_headline(night: Night, ranking: list[Place]) -> Message:
    """The champions, if they are few. After one round half the room is level, and it names the side."""
    red, black = night.score["sides"]["red"], night.score["sides"]["black"]
    champions = [person["name"] for person in ranking[0].people] if ranking and ranking[0].wins else []
    if 0 < len(champions) <= MAX_IN_HEADLINE:
        names = listed(map(isolated, champions))
        # Translators: a headline for the guests with the most wins.
        return plural("{names} takes the night", "{names} share the night", names=names, count=len(champions))
    if red != black:
        return msg("The law takes the night") if red > black else msg("The guild takes the night")
    if red:
        return msg("Guild and law finish level")
    return msg("A night at the tables") if night.games else msg("All quiet at the ball")


def _standfirst(night: Night, ranking: list[Place]) -> Iterator[Message]:
    red, black = night.score["sides"]["red"], night.score["sides"]["black"]
    if not (night.rounds or night.games):
        # Translators: recast the joke.
        yield msg(
            "No mask has yet come off, and no game has been won. Our correspondent remains by the buffet."
        )
        return
    if red and black:
        yield plural(
            "Red won {count} round, and black won {black}.",
            "Red won {count} rounds, and black won {black}.",
            count=red,
            black=black,
        )
    elif red:
        yield msg("Red won the only round.") if red == 1 else msg("Red won every round.")
    elif black:
        yield msg("Black won the only round.") if black == 1 else msg("Black won every round.")
    if not (ranking and (top := ranking[0]).wins):
        return
    if len(top.people) == 1:
        yield plural(
            "With {count} win, {name} stands alone at the top.",
            "With {count} wins, {name} stands alone at the top.",
            count=top.wins,
            name=isolated(top.people[0]["name"]),
        )
    else:
        # Translators: {level} is 2 or more.
        yield plural(
            "At the top, {level} guests are level with {count} win each.",
            "At the top, {level} guests are level with {count} wins each.",
            count=top.wins,
            level=len(top.people),
        )


def edition(night: Night, language: str) -> Edition:
    pen, ranking = Pen(night, language), places(night)
    return Edition(
        night=night,
        headline=pen.t(night_headline(night, ranking)),
        standfirst=pen.paragraph(_standfirst(night, ranking)),
        totals=totals(night),
        articles=[_article(ball, pen) for ball in night.rounds],
        tables=_tables(pen),
        places=ranking,
        ordinals={each.place: pen.t(ordinal(each.place, pen.t.locale)) for each in ranking},
        titles={guest: pen.t(title) for guest, title in night.titles.items()},
    )
