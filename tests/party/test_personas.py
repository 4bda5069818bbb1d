import re
from random import Random

from masquerade_host.language.translator import english
from masquerade_host.party.guests.persona_parts import CHARACTERS, ESTATES, EVERY_OPENER, RANKS
from masquerade_host.party.guests.personas import draw_persona
from masquerade_host.party.guests.version_1_personas import ids_by_text


def party_of(size, seed=1):
    rng, personas = Random(seed), []
    for _ in range(size):
        personas.append(draw_persona(personas, rng))
    return personas


def test_the_first_45_guests_share_no_estate_or_character_and_the_first_30_no_opener():
    personas = party_of(45)
    assert len({persona.estate_id for persona in personas}) == 45
    assert len({persona.character_id for persona in personas}) == 45
    assert len({persona.opener_id for persona in personas[:30]}) == 30


def test_300_guests_have_300_titles():
    assert len({english(persona.title_message()) for persona in party_of(300)}) == 300


def test_the_longest_title_fits_on_a_slip():
    assert (
        max(len(f"{rank.text} {estate.text}") for rank in RANKS.values() for estate in ESTATES.values()) <= 32
    )


def test_the_draw_follows_the_random_source():
    assert party_of(5, seed=1) == party_of(5, seed=1) != party_of(5, seed=2)


def test_no_title_or_character_hints_at_a_card_or_a_team():
    hint = re.compile(r"\b(red|black|spade|heart|ace|jack|assassin|magistrate|guard|feather|kill|arrest)s?\b")
    parts = [*RANKS.values(), *ESTATES.values(), *CHARACTERS.values()]
    assert [part for part in parts if hint.search(part.text.lower())] == []


def test_every_id_that_a_save_may_hold_still_has_its_part():
    parts = {"ranks": RANKS, "estates": ESTATES, "characters": CHARACTERS, "openers": EVERY_OPENER}
    for kind, ids in ids_by_text().items():
        assert set(ids.values()) <= set(parts[kind]), kind
