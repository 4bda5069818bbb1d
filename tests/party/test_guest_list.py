import subprocess
import sys
from io import BytesIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
import xlwt
from hypothesis import given, settings
from hypothesis import strategies as st
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P
from openpyxl import Workbook

from masquerade_host.games.errors import Malformed, Refusal, TooLarge
from masquerade_host.language.translator import english
from masquerade_host.party.guests.importer import read_guest_list
from masquerade_host.party.guests.importer.model import MAX_BYTES, MAX_ROWS
from masquerade_host.party.guests.names import clean_name, likeness
from masquerade_host.party.text_files import ENCODINGS
from masquerade_host.runtime.workbooks import opened

FIRSTS = ["Ana", "Ben", "Zoë"]
FULL = ["Ana Lima", "Ben Ode", "Zoë Roy"]


def read(source, plan=None, column=None, encoding=None):
    return read_guest_list(
        opened(source.encode() if isinstance(source, str) else source), plan, column, encoding
    )


def names(source, **options):
    return taken(read(source, **options))


def taken(reading):
    return [each.name for each in reading.candidates if not each.why]


def notes(reading):
    return " ".join(map(english, reading.notes))


def choices(source, **options):
    with pytest.raises(Malformed) as refusal:
        read(source, **options)
    return refusal.value.details["choices"]


def workbook(hidden=(), **sheets):
    book, file = Workbook(), BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def archive(parts):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as zipped:
        for name, content in parts.items():
            zipped.writestr(name, content)
    return file.getvalue()


def edited(data, edit, part="xl/worksheets/sheet1.xml"):
    with ZipFile(BytesIO(data)) as zipped:
        parts = {name: zipped.read(name) for name in zipped.namelist()}
    return archive({**parts, part: edit(parts[part])})


@pytest.mark.parametrize(
    "text",
    [
        "Ana\nBen\nZoë",
        "\r\n  Ana \r\n\r\nBen\t\r\nZoë\r\n\x1a",
        "Ana\rBen\rZoë\r",
        "Ana, Ben, Zoë",
        "Your name please\nAna: 555 010 0100\nBen\nPlayers\nZoë",
        "Who is coming,Bringing\nAna,cake\nBen,wine\nZoë,",
        "Name,Status\nAna,No response\nBen,No problem!\nAlt, Cy,no\nDi,Regretfully declines\nZoë,-",
        "```text\nAna\nBen\nZoë\n```",
        "Ana;Ben;Zoë;",
        "Ana、Ben、Zoë",
        "Guests: Ana, Ben and Zoë.",
        "Guest list\nAna, Ben, and Zoë",
        "Ana,\nBen,\nZoë",
        "- Ana\n• Ben\n* Zoë",
        "1. Ana\n2) Ben\n(3) Zoë\n4.",
        "1.\tAna\n2.\tBen\n3.\tZoë",
        "•\tAna\n•\tBen\n•\tZoë",
        "1 Ana\n2 Ben\n3 Zoë",
        "Saturday night\n- [ ] Ana\n- [x] Ben\n- [ ] Zoë",
        "Masquerade, 31 October\n\nAna\nBen\nZoë\nTotal: 3",
        "Saturday\nName\nAna\nBen\nZoë",
        "Family:\nAna\n-----\nFriends:\nBen\nZoë",
        "Ana (yes)\nBen - maybe\nCy - no\nDi (can't come)\nEd, no\nZoë +1",
        '"Ana" <ana@example.com>, Ben <ben@example.com>, Zoë <z@example.com>',
        "Ana,yes\nBen,yes\nCy,no\nZoë,maybe",
        "Ana,a@example.com\nBen,b@example.com\nZoë,z@example.com",
        "Hráč,Kontakt\nAna,a@example.com\nBen,b@example.com\nZoë,z@example.com",
        "sep=;\nName;Notes\nAna;a, b, c\nBen;\nZoë;",
        'Our ball,,\n,,\nNo.,Guest,Notes\n1,Ana,"two\nlines"\n,,\n2,Ben,\n3,Zoë,',
        "| Name | RSVP |\n|---|---|\n| Ana | yes |\n| Ben | yes |\n| Cy | no |\n| Zoë | yes |",
        "Name   RSVP\nAna    yes\nBen    yes\nCy     no\nZoë    yes",
        "Name,Plus one name,Vegan\nAna,,no\nBen,,no\nName,Plus one name,Vegan\nZoë,,yes",
    ],
)
def test_a_list_is_read_however_it_was_typed(text):
    assert names(text) == FIRSTS


@pytest.mark.parametrize(
    "text",
    [
        "First name,Last name\nAna,Lima\nBen,Ode\nZoë,Roy",
        "LastName\tFirstName\nLima\tAna\nOde\tBen\nRoy\tZoë",
        "Name;Vorname;Zusage\nLima;Ana;ja\nOde;Ben;ja\nRoy;Zoë;vielleicht\nAlt;Cy;nein",
        "Nom;Prénom;Réponse\nLima;Ana;oui\nOde;Ben;oui\nRoy;Zoë;oui\nAlt;Cy;non",
        "Nombre;Apellidos;¿Asiste?\nAna;Lima;sí\nBen;Ode;sí\nZoë;Roy;sí\nCy;Alt;no",
        "Name,Given Name,Family Name\nAna Lima,Ana,Lima\nBen Ode,Ben,Ode\nZoë Roy,,",
        "First Name,Middle Name,Last Name,Organization Name\nAna,,Lima,Mill\nBen,,Ode,\nZoë,,Roy,",
        '"Lima, Ana"\n"Ode, Ben"\n"Roy, Zoë"',
        "Name;RSVP\nLima, Ana;yes\nOde, Ben;yes\nRoy, Zoë;yes",
        "Timestamp,What is your name?,Will you bring a partner?,Can you attend?\n"
        '1/2/2026 9:00,Ana Lima,No,"Yes, I\'ll be there"\n1/2/2026 9:01,Ben Ode,No,Not sure\n'
        "1/2/2026 9:02,Cy Alt,No,\"Sorry, can't make it\"\n1/2/2026 9:03,Zoë Roy,No,Can't wait!",
    ],
)
def test_full_names_are_put_together(text):
    assert names(text) == FULL


def test_odd_names_stay_intact():
    odd = ["Řehoř", "李雷", "O'Neil", "🎭 Zoë", "<b>Al</b>", "=1+1", '"Big" Al', "50 Pence", "Sam Reed, Jr."]
    odd += ["J. Ode", "Kim No", "Na", "Ana (work)", "🎩", '"Ben', "Cy"]
    assert names("\n".join(odd)) == odd
    assert names("Name\tRSVP\n" + "".join(f"{name}\tyes\n" for name in odd)) == odd


@pytest.mark.parametrize(
    ("text", "encodings"),
    [
        ("Zoë\n李雷\n🎭 Al", "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32"),
        ("José\nZoë\nAna", "cp1252"),
        ("Jürgen Weiß\nBjörn", "cp1252 mac_roman cp850"),
        ("Émile\nFrançois\nSøren\nIñaki\nO’Neil\nJoão", "cp1252 mac_roman"),
        ("Renée\nAna", "cp1252 mac_roman"),
        ("Řehoř\nJiří\nTomáš", "cp1250"),
        ("Łukasz\nMałgorzata\nPaweł", "cp1250"),
        ("Иван\nОльга\nДмитрий", "cp1251"),
        ("Νίκος\nΕλένη\nΓιώργος", "cp1253"),
        ("李雷\n韩梅梅\n王小明\n张伟", "gbk"),
        ("山田太郎\n佐藤さくら\n鈴木ひろし", "cp932"),
        ("김민준\n이서연\n박지훈", "cp949"),
        ("陳大文\n林志明\n黃美玲", "cp950"),
        ("דוד כהן\nשרה לוי\nמשה פרץ", "cp1255"),
        ("محمد علي\nفاطمة حسن\nأحمد سعيد", "cp1256"),
    ],
)
def test_every_usual_encoding_is_read(text, encodings):
    for encoding in encodings.split():
        assert names(text.encode(encoding)) == text.split("\n"), encoding


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("José\nZoë\nAna", "mac-roman"), ("José\nZoë\nAna", "cp850"), ("Ayşe\nÇağla\nIşıl", "cp1254")],
)
def test_a_list_too_short_to_tell_says_what_was_guessed_and_is_read_in_the_encoding_chosen(text, encoding):
    guessed = read(text.encode(encoding))
    assert f"read as {ENCODINGS[guessed.encoding]}" in notes(guessed)
    assert names(text.encode(encoding), encoding=encoding) == text.split("\n")


def test_a_sure_reading_offers_no_other_encoding_and_an_unknown_one_is_refused():
    assert [read(text).encoding for text in ("Ana", "Zoë", "BMW Bob\nZoë")] == [None] * 3
    with pytest.raises(Malformed, match="cp1252"):
        read("Ana", encoding="rot13")


def test_a_list_in_two_encodings_or_with_garbled_accents_is_repaired():
    listed = ["José García", "Ana Lima", "Ben Okafor", "Zoë Müller"]
    assert names("\n".join(listed[:3]).encode() + f"\n{listed[3]}\n".encode("cp1252")) == listed
    # Too few bytes to tell, so the guess differs between versions of chardet. It is never silent.
    assert "was read as" in notes(read("José\n".encode() + "Zoë".encode("cp1252")))
    assert names("JosÃ©\nZoÃ«") == ["José", "Zoë"]


@pytest.mark.parametrize(
    ("source", "note"),
    [
        ("Jürgen Weiß".encode("cp1252"), "Western European (Windows)"),
        ("Name,RSVP\nAna,maybe\nBen,yes", "not said yes: “Ana”."),
        ("?eho?\nCy", "lost when the file was saved"),
    ],
)
def test_an_assumption_is_told(source, note):
    assert note in notes(read(source))


def test_each_row_that_is_left_out_has_its_line_and_reason():
    text = f'Ball\nName,RSVP\nAna,"yes\nplease"\n\nBen,no\nANA,yes\n{"x" * 41},yes\n,yes\nZoë,yes'
    found = read(text).candidates
    assert [(each.name, each.line) for each in found if not each.why] == [("Ana", 3), ("Zoë", 10)]
    reasons = {1: "title", 2: "headings", 6: "not coming", 7: "line 3", 8: "40", 9: "no name"}
    assert [each.line for each in found if each.why] == list(reasons)
    assert all(reasons[each.line] in english(each.why) for each in found if each.why)


def test_two_names_a_line_with_no_header_are_asked_about():
    text = "Lima, Ana\nOde, Ben"
    assert [names(text, column=choice) for choice in choices(text)] == [
        ["Lima", "Ode"],
        ["Ana", "Ben"],
        ["Lima Ana", "Ode Ben"],
        ["Ana Lima", "Ben Ode"],
        ["Lima", "Ana", "Ode", "Ben"],
    ]


def test_two_columns_headed_as_names_are_asked_about():
    text = "Name,Guest\nAna,Cy\nBen,Di"
    assert [names(text, column=choice) for choice in choices(text)] == [["Ana", "Ben"], ["Cy", "Di"]]
    assert choices(text, column="Column Z") == choices(text)


def test_a_workbook_is_read_from_the_sheet_that_has_names():
    data = workbook(
        Budget=[["Masks", 30], ["Cake", 12]],
        Old=[["Name"], ["Di"]],
        People=[["Our ball"], [], [None, "Name", "Coming?"], [None, "Ana", True], [None, "Cy", False]],
        Empty=[],
        hidden=["Old"],
    )
    result = read(data)
    assert [(each.name, each.line) for each in result.candidates if not each.why] == [("Ana", 4)]
    assert "“Old”" in notes(result)


def test_two_sheets_of_names_are_asked_about():
    data = workbook(Friday=[["Name"], ["Ana"]], Saturday=[["Name"], ["Ben"]])
    assert [names(data, column=choice) for choice in choices(data)] == [["Ana"], ["Ben"]]


def test_old_strict_oddly_styled_and_open_document_spreadsheets_are_read():
    rows = [["Name", "Coming"], ["Ana", "yes"], ["Ben", "yes"], ["Cy", "no"], ["Zoë", "yes"]]
    old, old_file = xlwt.Workbook(), BytesIO()
    page = old.add_sheet("List")
    ods, ods_file, table = OpenDocumentSpreadsheet(), BytesIO(), Table(name="List")
    for line, row in enumerate(rows):
        table.addElement(cells := TableRow())
        for column, text in enumerate(row):
            page.write(line, column, text)
            cells.addElement(cell := TableCell(valuetype="string"))
            cell.addElement(P(text=text))
    old.save(old_file)
    ods.spreadsheet.addElement(table)
    ods.save(ods_file)

    def strict(xml):
        return xml.replace(
            b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml"
        )

    plain = workbook(List=rows)
    odd = edited(plain, lambda xml: xml.replace(b"<fill>", b'<fill odd="1">'), "xl/styles.xml")
    for data in (
        old_file.getvalue(),
        ods_file.getvalue(),
        odd,
        edited(edited(plain, strict), strict, "xl/workbook.xml"),
    ):
        assert names(data) == FIRSTS


def test_a_cell_in_the_far_corner_is_refused_and_costs_the_server_nothing():
    corner = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    with pytest.raises(Malformed, match="too far apart"):
        read(edited(workbook(List=[["Ana"]]), lambda xml: xml.replace(b"</sheetData>", corner)))


def test_a_workbook_with_a_wrong_size_and_a_formatted_last_row_is_read_whole():
    def spoil(xml):
        assert b'ref="A1:A3"' in xml
        last = b'<row r="1048576"><c r="A1048576" s="0"/></row></sheetData>'
        return xml.replace(b'ref="A1:A3"', b'ref="A1"').replace(b"</sheetData>", last)

    assert names(edited(workbook(List=[[name] for name in FIRSTS]), spoil)) == FIRSTS


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "No names"),
        (b"Name,RSVP\n", "No names"),
        (b"Attending\nyes\nno\nyes", "No names"),
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n", "picture"),
        (b"\xff\xd8\xff\xe0", "picture"),
        (b"\xd0\xcf\x11\xe0", "damaged"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
        (b"{\\rtf1 Ana}", "rtf"),
        (b"BEGIN:VCARD\nFN:Ana", "contact card that starts on line 1"),
        (b"<html><table>", "web page"),
        (archive({"word/document.xml": ""}), "Word"),
        (archive({"content.xml": ""}), "damaged"),
        (archive({"Index/Document.iwa": ""}), "Numbers"),
        (archive({"guests.csv": "Ana"}), "zip archive"),
        (archive({"xl/workbook.xml": "<"}), "damaged"),
        (b"PK\x03\x04 cut short", "damaged"),
        (Random(1).randbytes(2000), "not text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_kind_of_file_is_refused_by_name(data, cause):
    with pytest.raises(Malformed, match=cause):
        read(data)


def test_each_limit_is_stated_when_it_is_passed():
    guests = [f"Ana {number}x" for number in range(MAX_ROWS + 1)]
    assert len(names("\n".join(guests[1:]))) == MAX_ROWS
    for source, limit in [
        (b"x" * (MAX_BYTES + 1), "1 MB"),
        ("\n".join(guests), "2,000 rows"),
        (",".join(guests), "2,000 rows"),
        (workbook(List=[[guest] for guest in guests]), "2,000 rows"),
        (workbook(**{f"S{number}": [] for number in range(21)}), "20 sheets"),
        (archive({"xl/sharedStrings.xml": " " * (6 << 20)}), "5 MB"),
    ]:
        with pytest.raises(TooLarge, match=limit):
            read(source)


def test_reading_pasted_text_loads_no_heavy_library():
    script = (
        "import sys; from masquerade_host.party.guests.importer import read_guest_list;"
        "read_guest_list(b'Ana', None, None, 'utf-8');"
        "assert not {'python_calamine', 'vobject', 'chardet', 'ftfy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def check_is_read_or_refused(data, column=None):
    try:
        result = read(data, column=column)
    except Refusal as refusal:
        assert refusal.message.encode()
        assert column is None or isinstance(refusal, TooLarge)
        for choice in refusal.details.get("choices", []):
            check_is_read_or_refused(data, choice)
        return
    assert all(clean_name(name) == name for name in taken(result))
    assert len({likeness(name) for name in taken(result)}) == len(taken(result))
    for way in (way for doubt in result.doubts for way in doubt.options if way.plan is not None):
        read(data, plan=result.plan | way.plan)


PIECES = [*',,;\t\n\n\r"  |\0', "Name", "First", "Last", "RSVP", "Guests:", "no", "yes", "Ana", "Zoë", "李"]
PIECES += ["Language", "de", "French", "姓"]
PIECES += ["1.", "- ", "sep=", "Jr.", " and ", "a@example.com", "(", ")", "\u200b", "+1"]


@settings(max_examples=250)
@given(
    st.lists(st.sampled_from(PIECES), max_size=40).map("".join),
    st.sampled_from(["utf-8", "utf-16", "cp1252"]),
    st.just(b"") | st.binary(max_size=12),
)
def test_any_text_is_read_or_refused(text, encoding, noise):
    check_is_read_or_refused(text.encode(encoding, "replace") + noise)


def test_any_damaged_workbook_is_read_or_refused():
    rng = Random(1)
    data = workbook(List=[["Name", "RSVP"], ["Ana", True], ["Ben", 0]])

    def damage(content):
        at = rng.randrange(len(content))
        return content[:at] + rng.choice([b"9", b"A", b"<", b"\xff"]) + content[at + 1 :]

    for _ in range(4):
        check_is_read_or_refused(damage(data))
        check_is_read_or_refused(edited(data, damage))
