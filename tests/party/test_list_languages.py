"""A guest list's column of languages, and lists that are written in each of our languages."""

import pytest

from masquerade_host.party.guests.importer.languages import language_in
from tests.party.test_guest_list import notes, read, taken


def languages(reading):
    return {each.name: each.language for each in reading.candidates if not each.why}


@pytest.mark.parametrize(
    ("tag", "cells"),
    [
        ("en", "EN|en-US|en_GB.UTF-8|en-uk|English (UK)|inglés|Anglais|英语|英文"),
        ("de", "de|de-CH|German|DEUTSCH|alemán|aleman|tedesco|Alemão|德语|German / Deutsch|German (Deutsch)"),
        ("es", "es-419|es_MX|Espanol|castellano|Spanisch|Spanish (Latin America)|Spanish."),
        ("fr", "fr-BE|francais|Französisch|Canadian French|🇫🇷 French"),
        ("it", "it|ITA|italien|意大利语"),
        ("pt", "pt-BR|pt_br|Portugues|Brazilian Portuguese|Português (Brasil)"),
        (
            "zh-Hans",
            "zh|zh_CN|zh-Hans-CN|中文|Mandarin|简体中文|中文（简体）|Chinese (Simplified)|chino|普通话",
        ),
        (None, "Dutch|nl|no|de/en|de-en|fr-nl|German or French|not German|English (a little)|🇨🇭|Di|de Vries"),
        (None, "zh-TW|zh-Hant|繁體中文|Cantonese|Chinese (Traditional)|Chinese (Cantonese)|English, Dutch"),
    ],
)
def test_a_cell_names_one_of_our_languages_or_none(tag, cells):
    assert {cell: language_in(cell) for cell in cells.split("|")} == dict.fromkeys(cells.split("|"), tag)


@pytest.mark.parametrize(
    "heading",
    ["Language", "Idioma", "SPRACHE", "Langue", "Língua", "语言", "lang", "Locale", "Your language?"],
)
@pytest.mark.parametrize("names", ["Name", "Who's who"])
def test_a_headed_column_sets_languages_and_is_never_the_names(heading, names):
    reading = read(f"{heading},{names}\nGerman,Ana Lima\n,Ben Ode\nFrench,Cy Alt")
    assert languages(reading) == {"Ana Lima": "de", "Ben Ode": None, "Cy Alt": "fr"}
    assert ({doubt.id for doubt in reading.doubts} - {"names"}, reading.notes) == (set(), [])


def test_a_language_that_cannot_be_read_is_told_and_is_not_taken_for_a_reply():
    reading = read("Name,Language\nAna,no\nBen,de/en\nCy,-\nDi,it")
    assert (languages(reading), reading.doubts) == ({"Ana": None, "Ben": None, "Cy": None, "Di": "it"}, [])
    assert "no language for “Ana”, “Ben”. It says “no”, “de/en”" in notes(reading)


@pytest.mark.parametrize(
    ("header", "outcomes"),
    [
        ("", ["de", None]),
        ("Name,Which language is best?\n", ["de", None]),
        ("Name,Nationality\n", [None, "de"]),
    ],
)
def test_languages_under_no_plain_heading_are_asked_about(header, outcomes):
    text = f"{header}Ana,German\nBen,French"
    reading = read(text)
    (doubt,) = reading.doubts
    assert [languages(read(text, plan=reading.plan | way.plan))["Ana"] for way in doubt.options] == outcomes
    assert languages(reading)["Ana"] == outcomes[0]


def test_the_host_can_drop_the_column_or_point_at_another():
    text = "Name,Language,Notes\nAna,de,Spanish"
    for column, language in (None, None), (2, "es"):
        reading = read(text, plan={"language": column})
        assert (languages(reading), reading.doubts) == ({"Ana": language}, [])


def test_companions_share_their_rows_language_unless_they_have_their_own():
    reading = read("Name,Partner,Partner language,Language\nAna,Ben,fr,de\nCy,Di,,it")
    assert (languages(reading), reading.doubts) == ({"Ana": "de", "Ben": "fr", "Cy": "it", "Di": "it"}, [])


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Eva,Lang\nBen,Ode", ["Eva Lang", "Ben Ode"]),
        ("Dawn,French\nBen,Ode", ["Dawn French", "Ben Ode"]),
    ],
)
def test_a_surname_is_not_taken_for_a_language_or_its_heading(text, names):
    reading = read(text, plan={"people": [{"columns": [0, 1]}]})
    assert languages(reading) == dict.fromkeys(names)
    assert read(text, plan={}).plan["language"] is None


@pytest.mark.parametrize(
    ("header", "yeses", "noes", "maybes"),
    [
        (
            "Nombre;Asistencia",
            "Sí|si|Asistiré|Confirmado",
            "No|No puedo ir|Lo siento, no voy",
            "Quizás|No sé",
        ),
        (
            "Name;Kommst du?",
            "Ja|Ich komme|Bin dabei",
            "Nein|Ich komme leider nicht|Nicht dabei",
            "Vielleicht",
        ),
        ("Nom;Réponse", "Oui|Je viens|Présente", "Non|Je ne viens pas|Absent", "Peut-être|Je ne sais pas"),
        ("Nome;Presenza", "Sì|Ci sarò|Confermato", "No|Non posso venire|Assente", "Forse|In attesa"),
        ("Convidado;Confirmação", "Sim|Vou|Confirmada", "Não|nao|Não vou|Ausente", "Talvez|Não confirmado"),
        ("姓名;是否参加", "是|参加|会来|好的，谢谢", "否|不参加|抱歉，来不了|无法出席", "待定|可能"),
    ],
)
def test_headings_and_replies_are_understood_in_each_language(header, yeses, noes, maybes):
    meant = {
        reply: answer
        for answer, replies in (("yes", yeses), ("no", noes), ("maybe", maybes))
        for reply in replies.split("|")
    }
    reading = read("\n".join([header, *(f"Ana {number}x;{reply}" for number, reply in enumerate(meant))]))
    assert {each.reply: each.answer for each in reading.candidates[1:]} == meant
    assert reading.doubts == []


@pytest.mark.parametrize(
    "text", ["姓,名\n王,伟\n李,娜", "名字,姓氏\n伟,王\n娜,李", "姓名,姓\n王伟,王\n李娜,李"]
)
def test_under_chinese_headings_the_surname_comes_first(text):
    assert taken(read(text)) == ["王伟", "李娜"]
