"""Guest lists that hold more than one guest a row, or could be read two ways."""

import pytest

from tests.party.test_guest_list import FULL, choices, read, taken, workbook

CARDS = """BEGIN:VCARD
VERSION:3.0
FN:Ana Lima
END:VCARD
BEGIN:VCARD
VERSION:3.0
N:Ode;Ben;;;
END:VCARD
BEGIN:VCARD
VERSION:2.1
FN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:Zo=C3=AB=20R=
oy
TEL;CELL:555 0100
PHOTO;ENCODING=BASE64;JPEG:/9j/4AAQ
 SkZJR

END:VCARD
"""


@pytest.mark.parametrize(
    "text",
    [
        "Ana Lima\nBen Ode\nZoë Roy",
        "Guest list\n\n- Ana Lima\n- Ben Ode\n- Zoë Roy",
        "Ana Lima, Ben Ode and Zoë Roy",
        "Name,Email,Table\nAna Lima,a@example.org,1\nBen Ode,b@example.org,1\nZoë Roy,,2",
        "Name,Partner\nAna Lima,Ben Ode\nZoë Roy,",
        "Name,Plus one\nAna Lima,Ben Ode\nZoë Roy,no",
        'Name,+1,Children\nAna Lima,,"Ben Ode, Zoë Roy"',
        'Who is asking,Names of all guests\nal@example.org,"Ana Lima\nBen Ode"\nz@example.org,Zoë Roy',
        'Name,Table\n"Ana\nLima",1\nBen Ode,1\nZoë Roy,2',
        "Guest 1,Guest 2\nAna Lima,Ben Ode\nZoë Roy,",
        "Name 1,Name 2\nAna Lima,Ben Ode\nZoë Roy,",
        "Surname,Forename,Spouse's surname,Spouse's forename\nLima,Ana,Ode,Ben\nRoy,Zoë,Roy,",
        "First name,Last name,Guest first name,Guest last name\nAna,Lima,Ben,Ode\nZoë,Roy,,",
        "Name,RSVP,Partner name,Partner RSVP\nAna Lima,yes,Cy Alt,no\nDi Alt,no,Ben Ode,yes\nZoë Roy,yes,,",
        'Will you come?,Name(s) of all guests\n"Yes, gladly",Ana Lima & Ben Ode\nNo,Cy Alt\nYes,Zoë Roy',
        "Full name,Given names,Last names\nAna Lima,,\n,Ben,Ode\nZoë Roy,,",
        "Name,Reply sent,Coming\nAna Lima,no,yes\nCy Alt,yes,no\nBen Ode,yes,yes\nZoë Roy,no,",
        "Name,Reply\nAna Lima,Yes!\nCy,\"Sorry, no\"\nDi,I can't make it\nBen Ode,Can't wait\nZoë Roy,✅",
        "Spring dance\n\nYes\nAna Lima\nNot coming (2)\nCy Alt\nDi Alt\n## Maybe\nBen Ode\nFriends:\nZoë Roy",
        "Declined:\n- Cy Alt\n\nAttending:\n- Ana Lima\n- Ben Ode\n- Zoë Roy\n- Di Alt ❌",
        'To: "Lima, Ana" <a@example.org>, Ben Ode <b@example.org>,\n Zoë Roy <z@example.org>',
        "To: Lima, Ana <a@example.org>; Ode, Ben <b@example.org>;\nCc: Zoë Roy <z@example.org>",
        CARDS,
        "Ana Lima - yes\n\nBen Ode 07700 900124\n\nZoë Roy <z@example.org>",
        "Ana Lima ana.2001@example.org\nBen Ode b@example.org\nZoë Roy z@example.org",
        "Name,Partner\nAna Lima,N/A\nBen Ode,None\nZoë Roy,single",
        "Name,Plus one?,Plus one name,Food\nAna Lima,Yes,Ben Ode,Fish\nZoë Roy,No,,Beef",
        "Name,RSVP by 1 May\nAna Lima,Yes\nCy,No\nBen Ode,Yes\nZoë Roy,Not yet replied",
        "Name,RSVP received\nAna Lima,Accepted\nCy,Declined\nBen Ode,Accepted\nZoë Roy,",
        "From: Di <d@example.org>\nTo: Ana Lima <a@example.org>, Ben Ode <b@example.org>, Zoë Roy\nDate: 1",
        "To: Ana Lima, Ben Ode <b@example.org>, Zoë Roy",
        "1-Ana Lima 020 7946 2018\n2-Ben Ode\n3-Zoë Roy",
        "To: Ana Lima; Ben Ode; Zoë Roy",
        "Nein\nCy Alt\n\nJa\n✅ Ana Lima\nBen Ode\n❌ Di Alt\nFamily: Zoë Roy",
        CARDS.replace("\nN:", "\n  \nN:").replace("\n", "\r\n"),
    ],
)
def test_everyone_is_taken_with_no_question(text):
    reading = read(text)
    assert (taken(reading), reading.doubts) == (FULL, [])


@pytest.mark.parametrize("text", ["Guest 1\n\nGuest 2", "Guest 1, Guest 2", "Guest 1,yes\nGuest 2,yes"])
def test_numbered_guests_are_not_headings(text):
    assert taken(read(text)) == ["Guest 1", "Guest 2"]


def settled(text, reading, way):
    """Who is taken after that way is chosen, as the console does it."""
    ticks = way.ticks or {}
    again = read(text, plan=reading.plan | (way.plan or {}))
    return [each.name for each in again.candidates if ticks.get(each.key, not each.why)]


@pytest.mark.parametrize(
    ("text", "outcomes"),
    [
        ('Name,Table\n"Ana, Ben",1\n"Cy, Di",2', ["Ben Ana|Di Cy", "Ana|Ben|Cy|Di", "Ana, Ben|Cy, Di"]),
        ("Di and Ed Roy\nCy", ["Di Roy|Ed Roy|Cy", "Di and Ed Roy|Cy"]),
        ("Ana (+ Ben)\nCy", ["Ana|Ben|Cy", "Ana (+ Ben)|Cy"]),
        ('Name,Table\n"Ana Lima\nBen Ode",1', ["Ana Lima|Ben Ode", "Ana Lima Ben Ode"]),
        ("Mr. and Mrs. Ed Roy", ["Mr. Ed Roy|Mrs. Ed Roy", "Mr. and Mrs. Ed Roy"]),
        ("Ana\nBen can't come", ["Ana|Ben can't come", "Ana"]),
        ("Ana\nTable 1\nBen", ["Ana|Table 1|Ben", "Ana|Ben"]),
        ("Ana\nNo: Cy\nBen", ["Ana", "Ana|Ben"]),
        ("Not coming:\nAna\n\nBen", ["", "Ben"]),
        ("Name,RSVP\nAna,yes\nBen,Won't be late", ["Ana", "Ana|Ben"]),
        ("Name,Attending\nAna,✓\nBen,X", ["Ana|Ben", "Ana"]),
        ("Name,Saturday\nAna,yes\nBen,busy\nCy,away\nDi,no", ["Ana|Ben|Cy|Di", "Ana"]),
        ("Name,Number attending\nAna,1\nBen,0", ["Ana|Ben", "Ana"]),
        ("Name,Guest of\nAna,Bride\nBen,Groom", ["Ana|Ben", "Ana|Bride|Ben|Groom", "Ana Bride|Ben Groom"]),
        ("Name,Date\nAna,Ben\nCy,-\nDi,-", ["Ana|Cy|Di", "Ana|Ben|Cy|Di", "Ana Ben|Cy|Di"]),
        ("A+1\nB+1\nC+1\nD+1", ["A|B|C|D", "|".join(f"{each}|Guest of {each}" for each in "ABCD")]),
        ("Name,Notes\nAna,\nBen,cancelled", ["Ana|Ben", "Ana"]),
        ("Name,Coming to brunch?\nAna,Yes\nBen,No", ["Ana", "Ana|Ben"]),
        ("Name,Children\nAna,2 kids\nBen,none", ["Ana|Ben", "Ana|2 kids|Ben"]),
        ("Ana (Ben Ode)\nCy", ["Ana (Ben Ode)|Cy", "Cy"]),
        ("Ana +1\nCy", ["Ana|Cy", "Ana|Guest of Ana|Cy"]),
        ("Name,Plus one\nAna,yes\nCy,no", ["Ana|Cy", "Ana|Guest of Ana|Cy"]),
        ("Name,RSVP\nAna,yes\nBen,Washing my hair\nCy,Washing my hair", ["Ana|Ben|Cy", "Ana"]),
        ("Name,RSVP\nAna,yes\nBen,We are away then", ["Ana", "Ana|Ben"]),
        ("Name,RSVP\nAna,yes\nBen,No kids", ["Ana|Ben", "Ana"]),
        ("Name,RSVP\nAna,yes\nBen,Yes but I can't after all", ["Ana|Ben", "Ana"]),
        ("Ana\nBen - has exams that week", ["Ana|Ben", "Ana"]),
        ("Coming:\nAna\nReserves:\nBen", ["Ana|Ben", "Ana"]),
        ("Name,Saturday\nAna,yes\nBen,no", ["Ana|Ben", "Ana"]),
        ("Name,Declined\nAna,\nBen,x", ["Ana|Ben", "Ana"]),
        ("Name,RSVP,Confirmed\nAna,yes,yes\nBen,yes,no", ["Ana|Ben", "Ana"]),
        ("Name,RSVP\nAna,yes\nAna,no", ["Ana", ""]),
        ("Name,Along with\nAna,Ben Ode\nCy,", ["Ana|Cy", "Ana|Ben Ode|Cy", "Ana Ben Ode|Cy"]),
        ("Name,Clan\nAna,Lima\nBen,Ode", ["Ana|Ben", "Ana|Lima|Ben|Ode", "Ana Lima|Ben Ode"]),
        ("Sam\nAna\nsam", ["Sam|Ana", "Sam|Ana|sam 2"]),
        ("Anna List\nBen Ode", ["Ben Ode", "Anna List|Ben Ode"]),
        ("Winter Ball\n\nAna\nBen", ["Ana|Ben", "Winter Ball|Ana|Ben"]),
        ("To: Ana <a@example.org>, ben.ode@example.org", ["Ana", "Ana|Ben Ode"]),
        ("Name,Email\nAna,a@example.org\n,b@example.org", ["Ana"]),
        (f"Ana\n{'B' * 41}", ["Ana", f"Ana|{'B' * 40}"]),
        ("Hráč,Kontakt\nAna,a@example.org\nBen,b@example.org", ["Ana|Ben"]),
    ],
)
def test_one_doubt_is_raised_and_each_way_settles_it(text, outcomes):
    reading = read(text)
    (doubt,) = reading.doubts
    assert ["|".join(settled(text, reading, way)) for way in doubt.options] == outcomes


def test_a_sheet_with_no_sign_of_names_is_asked_about_and_the_host_can_point():
    text = "Login,Colour\na@example.org,Red\nb@example.org,Blue"
    assert len(choices(text)) == 1
    reading = read(text, plan={})
    assert (taken(reading), [doubt.id for doubt in reading.doubts]) == ([], ["names"])
    pointed = read(text, plan={"people": [{"columns": [1]}, {"columns": [7, -1]}]})
    assert taken(pointed) == ["Red", "Blue"]


def test_a_column_that_a_program_names_is_read_whatever_the_headings_say():
    text = "Child's name,Parent's name\nAna Lima,Jo Lima"
    assert taken(read(text, column="Column B (“Parent's name”): “Jo Lima”")) == ["Jo Lima"]


def test_another_sheet_of_names_is_a_doubt():
    data = workbook(Adults=[["Name"], ["Ana"]], Others=[["Ben"], ["Cy"]])
    reading = read(data)
    assert [settled(data, reading, way) for way in reading.doubts[0].options] == [["Ana"], ["Ben", "Cy"]]
