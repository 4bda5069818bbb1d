import pytest
from hypothesis import given
from hypothesis import strategies as st

from masquerade_host.games.errors import Malformed
from masquerade_host.party.guests.names import MAX_LETTERS, clean_name, likeness, suggest

FAMILY = "👩\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        *("Řehoř", "李雷", "O'Neil", "🎭 Zoë", "<b>Al</b>", "=1+1", "Nguyễn", "שָׂרָה", "ကျော်", "น้ำผึ้ง"),
        *("علی\u200cرضا", "ශ්\u200dරී", FAMILY, SCOTLAND, "❤\ufe0f", "x" * MAX_LETTERS, FAMILY * MAX_LETTERS),
    ],
)
def test_a_name_in_any_script_stays_intact(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("raw", "name"),
    [
        ("  Ana \t\n Lima\u00a0", "Ana Lima"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eSam\u2066\x00\x1b", "Sam"),
        ("Sa\ud83dm\ufeff", "Sam"),
        ("Sam \u200d", "Sam"),
        ("x" + "\u0301" * 50, "x" + "\u0301" * 3),
        ("ก" + "\u0e49" * 50, "ก" + "\u0e49" * 6),
    ],
    ids=ascii,
)
def test_a_name_is_tidied(raw, name):
    assert clean_name(raw) == name


@pytest.mark.parametrize(
    "raw", ["", "  ", "\u200b\u200d", "\u3164", "\u2800", "\u0301", "x" * 41, "x" * 200, "👩\u200d" * 500]
)
def test_an_empty_or_long_name_is_refused_with_the_limit(raw):
    with pytest.raises(Malformed, match="40 letters"):
        clean_name(raw)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        *[("Sam", twin) for twin in ("sam", "Sam ", "S am", "Ｓａｍ", "Sa\u200dm", "Ѕаm", "SΑΜ", "𝐒𝐚𝐦")],
        ("O'Neil", "O’Neil"),
        ("O'Neil", "O´Neil"),
        ("Zoë", "Zoё"),
        ("Иван", "ИВАН"),
        ("Νίκος", "ΝΊΚΟΣ"),
        ("İpek", "ipek"),
    ],
)
def test_look_alikes_share_a_likeness(one, other):
    assert likeness(one) == likeness(other)


@pytest.mark.parametrize(
    ("one", "other"), [("José", "Jose"), ("Ian", "Lan"), ("李雷", "李蕾"), ("Sam", "Sam 2"), ("🎭", "🎩")]
)
def test_different_names_do_not(one, other):
    assert likeness(one) != likeness(other)


def test_a_suggestion_takes_the_first_free_number():
    assert suggest("Sam", {likeness("Sam")}) == "Sam 2"
    assert suggest("Sam 2", {likeness("Sam"), likeness("sam 2")}) == "Sam 3"


def test_a_suggestion_for_the_longest_name_still_fits():
    assert suggest("x" * MAX_LETTERS, set()) == "x" * 38 + " 2"


@given(st.text(st.characters(), max_size=45))
def test_a_clean_name_stays_clean_and_has_a_free_variation(raw):
    try:
        name = clean_name(raw)
    except Malformed:
        return
    assert clean_name(name) == name
    other = suggest(name, {likeness(name)})
    assert clean_name(other) == other
    assert likeness(other) != likeness(name)
