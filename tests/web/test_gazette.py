"""The Gazette, and the facts for the pictures."""

import gzip
import re
from html import unescape
from typing import get_args

from masquerade_host.games.masquerade.state import REVEALS
from masquerade_host.games.masquerade.wire import AwardKind
from masquerade_host.language.gentler import gentle
from masquerade_host.language.tags import PSEUDO
from masquerade_host.party.gazette.honours import HONOURS
from masquerade_host.web import press
from tests.support.night import LAST_WORDS, NAMES, own_up, play, whole_round
from tests.support.server import ROOT


def markup(evening):
    reply = evening.get("/api/gazette.html", evening.code)
    assert reply.status == 200
    return re.sub(r"base64,[^)]*", "", reply.content.decode())


def words(html):
    bare = re.sub(r"<[^>]*>|[\u2068\u2069]", "", re.sub(r"<style>.*</style>", "", html, flags=re.S))
    return " ".join(unescape(bare).split())


def gazette(evening):
    return words(markup(evening))


def stories(evening):
    return [words(story) for story in re.findall(r'<div class="story.*?</div>', markup(evening), re.S)]


def keepsake(evening, who):
    return evening.get("/api/keepsake", who).ok()


def record(evening, winner, loser):
    body = {"game": "marbles", "players": [winner.id, loser.id], "winners": [0]}
    return evening.post("/api/results", evening.host, body).ok()["id"]


def test_it_tells_the_round_keeps_text_as_text_and_holds_no_way_in(evening):
    guests = evening.add_guests(NAMES)
    evening.call("PATCH", "/api/party", evening.host, {"place": "14 Lantern Row", "when": "<i>Friday"}).ok()
    table, cards = whole_round(evening, guests)
    html, text, ball = markup(evening), gazette(evening), evening.view(table)["public"]
    names = {guest.id: guest.name for guest in guests}

    assert "Black wins, with every magistrate dead" in text
    (story,) = stories(evening)
    for entry in ball["log"]:
        assert names[entry.get("victim") or entry["target"]] in story
        if entry["kind"] == "kill":
            assert re.search(
                f"{re.escape(names[entry['by'][0]])} killed [^.]*{re.escape(names[entry['victim']])}", text
            )
    assassins = re.search(r"Who was who Assassins (.*?)\. ", text)[1]
    assert {guest.id for guest in guests if guest.name in assassins} == {
        each.id for each in cards["assassin"]
    }
    assert len(ball["ghosts"]) > 1
    for ghost in ball["ghosts"]:
        assert f"“{ghost['last_words']}”{names[ghost['id']]}" in text
        assert f"{names[ghost['id']]} suspected {names[ghost['guess'][0]]}" in text
    assert all(HONOURS[award["kind"]][0].text in text for award in ball["awards"])

    assert "<i>Friday" in text and LAST_WORDS[1] in text
    assert not re.search(r"<(script|a|img|link)\b|<b>Bobby|href|src=|http:|@import", html)
    secrets = [evening.host, evening.code, "192.168", "Lantern", *(guest.token for guest in guests)]
    assert not [secret for secret in secrets if secret in html]
    assert not [guest for guest in guests if guest.seal in text]
    assert f'content="{press.POLICY}"' in html
    packed = evening.call("GET", f"/gazette/{evening.code}", None, headers={"Accept-Encoding": "gzip"})
    evening.restart()
    assert gzip.decompress(packed.content) == evening.get("/api/gazette.html", guests[0]).content


def test_nothing_is_told_before_the_tv_has_shown_it(evening):
    guests = evening.add_guests(12)
    whole_round(evening, guests, winner="red")

    def all_told():
        return markup(evening), [keepsake(evening, who) for who in (evening.host, *guests[:3])]

    before = all_told()
    table, cards = play(evening, guests, seed=3)
    assert all_told() == before
    evening.act(table, evening.host, "unmask", staged=True).ok()
    for step in range(REVEALS.index("everyone")):
        evening.act(table, evening.host, "reveal", step=step).ok()
        evening.restart()
        assert all_told() == before
    own_up(evening, table, cards)

    shown = {}
    for step in ("everyone", "timeline", "awards", "nobles"):
        evening.act(table, evening.host, "reveal", step=REVEALS.index(step)).ok()
        second = gazette(evening).partition("Round 2")[2]
        shown[step] = [part in second for part in ("Who was who", "Last words", "The honours")]
        assert keepsake(evening, guests[0])["unfinished"] != shown[step][2]
    assert shown == {
        "everyone": [True, False, False],
        "timeline": [True, True, False],
        "awards": [True, True, True],
        "nobles": [True, True, True],
    }


def test_it_is_made_once_and_again_after_each_change(evening, monkeypatch):
    guests, made, edition = evening.add_guests(12), [], press.edition
    monkeypatch.setattr(press, "edition", lambda *asked: made.append(asked) or edition(*asked))
    table, _ = whole_round(evening, guests)
    ghost = evening.view(table)["public"]["ghosts"][0]
    said = f"“{ghost['last_words']}”Guest {ghost['id'][1:]}"
    assert said in gazette(evening) and keepsake(evening, guests[0]) and len(made) == 1
    evening.act(table, evening.host, "strike", player=ghost["id"]).ok()
    assert said not in gazette(evening)
    evening.mark(guests[0], name="Renamed")
    assert "Renamed" in gazette(evening)
    result = record(evening, guests[0], guests[1])
    assert "Renamed beat Guest 2." in gazette(evening)
    evening.call("DELETE", f"/api/results/{result}", evening.host).ok()
    evening.call("DELETE", f"/api/guests/{guests[0].id}", evening.host).ok()
    assert "Marbles" not in gazette(evening) and "Renamed" in gazette(evening)
    evening.post("/api/parties", evening.host).ok()
    assert "Renamed" not in gazette(evening)


def test_an_empty_night_an_abandoned_round_real_cards_and_every_ending(evening):
    host, guests = evening.host, evening.add_guests(8)
    assert "All quiet at the ball" in gazette(evening)
    evening.act(evening.deal(guests), host, "abandon").ok()
    assert "Round 1" not in gazette(evening)

    table = evening.deal([], cards="paper", players=8)
    evening.wait(70)
    evening.act(table, host, "board", card="magistrate", how="killed").ok()
    evening.act(table, host, "unmask", staged=True).ok()
    evening.act(table, guests[0], "held", card="assassin").ok()
    assert "Assassins Guest 1. 1 more did not say." in gazette(evening)
    assert keepsake(evening, guests[0])["own"]["rounds"][0]["standing"] is None

    for opening in (True, False):
        table = evening.deal(guests[:7], opening=opening, opening_seconds=10, game_seconds=30)
        if not opening:
            evening.act(table, host, "admit", player=guests[7]).ok()
            evening.act(table, host, "remove", player=evening.cards(table, guests)["assassin"][0]).ok()
        evening.wait(90)
        evening.act(table, host, "unmask").ok()
    paper, forfeit, midnight = stories(evening)
    assert "8 guests" in paper and "minute 2" in paper.lower()
    assert "without a kill" in forfeit or "by forfeit" in forfeit
    assert "7 guests" in midnight and "Guest 8" in midnight and "an assassin's card was found" in midnight
    assert re.findall(r"Round \d", gazette(evening)) == ["Round 1", "Round 2", "Round 3"]


def test_ties_share_a_place(evening):
    ana, ben, cy, dee = evening.add_guests(["Ana", "Ben", "Cy", "Dee"])
    for winner in (ana, ana, ben, ben, cy):
        record(evening, winner, dee)
    text = gazette(evening)
    assert "Ana and Ben share the night" in text
    assert re.search(r"Joint 1st Ana.*Ben.* 2 3rd Cy.* 1 Also danced Dee 0", text)
    assert [(each["place"], each["names"]) for each in keepsake(evening, evening.code)["podium"]] == [
        (1, ["Ana", "Ben"]),
        (3, ["Cy"]),
    ]
    own = [keepsake(evening, guest)["own"] for guest in (ben, cy, dee)]
    assert [(each["place"], each["place_is_shared"]) for each in own] == [
        (1, True),
        (3, False),
        (None, False),
    ]
    record(evening, ben, dee)
    assert "Ben takes the night" in gazette(evening)


def test_a_guests_own_night_is_theirs(evening):
    guests = evening.add_guests(12)
    table, cards = whole_round(evening, guests)
    jack, ace = cards["magistrate"][-1], cards["assassin"][-1]
    kills = [entry for entry in evening.view(table)["public"]["log"] if entry["kind"] == "kill"]
    (fell,), (struck,) = (keepsake(evening, guest)["own"]["rounds"] for guest in (jack, ace))
    assert (fell["card"], fell["won"], fell["standing"], fell["deaths"]) == ("magistrate", False, "out", 1)
    assert fell["killers"] == [guest.name for guest in guests if [guest.id] == kills[-1]["by"]]
    assert (struck["card"], struck["won"], struck["kills"]) == ("assassin", True, len(kills) // 2)
    assert "The Shadow" in [honour["title"] for honour in keepsake(evening, ace)["own"]["honours"]]
    assert keepsake(evening, evening.host)["own"] is None


def test_rounds_that_went_alike_are_told_differently_and_gently_for_a_family(evening):
    guests = evening.add_guests(["Victim Dead", *NAMES[:7]])
    for _ in range(3):
        whole_round(evening, guests, events=3)
    assert len({story[:15] for story in stories(evening)}) == 3
    assert len(set(re.findall(r"<h2>(.*)</h2>", markup(evening)))) == 3
    evening.call("PATCH", "/api/party", evening.host, {"family": True}).ok()
    text = gazette(evening)
    assert "Victim Dead" in text and "enchanter" in text
    ours = re.sub("|".join(map(re.escape, ["Victim Dead", *LAST_WORDS])), "", text)
    assert gentle(ours) == ours


def test_every_language_tells_the_same_story(evening):
    guests = evening.add_guests(12)
    whole_round(evening, guests)
    record(evening, guests[0], guests[1])
    html = evening.get(f"/gazette/{evening.code}?lang={PSEUDO}", None).content.decode()
    english, pseudo = gazette(evening), words(html)
    assert f'<html lang="{PSEUDO}">' in html and " the " not in re.sub("“.*?”", "", pseudo)
    # The pseudo-language changes only the vowels.
    assert re.sub("[aeiouyáéîöüý]", "", pseudo.lower()) == re.sub("[aeiouyáéîöüý]", "", english.lower())
    own = evening.get(f"/api/keepsake?lang={PSEUDO}", guests[0]).ok()
    plain = keepsake(evening, guests[0])
    assert own["headline"] != plain["headline"] and own["own"]["title"] != plain["own"]["title"]
    assert evening.get("/api/gazette.html?lang=tlh", evening.host).status == 400


def test_a_busy_round_is_told_in_brief_and_listed_in_full(evening):
    guests = evening.add_guests(40)
    whole_round(evening, guests, events=50)
    story = re.search(r'<div class="story.*?</div>', markup(evening), re.S)[0]
    assert story.count("<p>") <= 9
    cast = re.search(r"Who was who(.*)Who killed whom", gazette(evening))[1]
    assert sorted(re.findall(r"Guest \d+", cast)) == sorted(guest.name for guest in guests)


def test_the_honours_have_the_names_that_the_pages_give_them():
    source = (ROOT / "static/src/games/masquerade/words.ts").read_text(encoding="utf-8")
    for kind in get_args(AwardKind):
        title, why = HONOURS[kind]
        theirs = re.findall(r'"(.*?)"', re.search(rf"{kind}: \[(.*?)\]", source, re.S)[1])
        assert theirs == [text for text in (title.text, why.text, why.many) if text]
