"""Importing a guest list on the console: pointing at columns, settling doubts, and updating."""

from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, SMALL_PHONE, button, check_screen
from tests.browser.test_console import dialog, finish, go, panel
from tests.party.test_guest_list import workbook


def previewed(screens, data, size=SMALL_PHONE):
    console = screens.console(size)
    go(console, "Guests")
    button(console, "Import a list").click()
    if isinstance(data, str):
        console.get_by_label("Paste names").fill(data)
        button(console, "Preview").click()
    else:
        file = {"name": "list", "mimeType": "application/octet-stream", "buffer": data}
        console.get_by_label("Or choose a file").set_input_files(file)
    expect(panel(console, "Your list")).to_be_visible()
    return console


def listed(server):
    return [guest["name"] for guest in server.party()["guests"]]


def test_the_host_points_at_the_columns_of_a_sheet_that_cannot_be_guessed(server, screens):
    rows = [
        ["Seat", "Clan", "Called", "Along", "Word"],
        [1, "Lima", "Ana", "Ben Ode, <b>Cy</b>", "aye"],
        [2, "Roy", "Zoë", None, "nay"],
        [3, "Alt", "Di", None, "aye"],
    ]
    console = previewed(screens, workbook(Costs=[["Cake", 12], ["Masks", 30]], People=rows), LAPTOP)
    button(console, "People").click()
    expect(console.get_by_label("Column E holds")).to_be_visible()
    expect(console.locator("mark")).to_have_count(0)
    check_screen(console, "import-unguessed")
    for column, use in [("C", "Name"), ("B", "Part of name C"), ("D", "Further guests"), ("E", "Reply")]:
        choice = console.get_by_label(f"Column {column} holds")
        choice.select_option(label=use)
        expect(choice).to_have_class("in-use")
    expect(button(console, "Answer 2 questions")).to_be_visible()
    check_screen(console, "import-pointed")
    button(console.get_by_role("region", name="“aye”"), "Take them").click()
    button(console.get_by_role("region", name="“nay”"), "Leave them out").click()
    # An answer outlives a change to the names.
    for use, marks in (("Not used", 3), ("Part of name C", 5)):
        console.get_by_label("Column B holds").select_option(label=use)
        expect(console.locator("mark")).to_have_count(marks)
    expect(console.locator("mark")).to_have_text(["Lima", "Ana", "Ben Ode, <b>Cy</b>", "Alt", "Di"])
    assert listed(server) == []
    finish(console, "Add 4 guests")
    assert listed(server) == ["Ana Lima", "Ben Ode", "<b>Cy</b>", "Di Alt"]


def test_on_a_phone_by_keyboard_a_doubt_is_settled_and_guests_are_ticked_edited_and_split(server, screens):
    screens.expected_errors.append("409")
    console = previewed(screens, 'Name,RSVP\n"Ana, Ben",yes\nThe Novaks,yes\nCy,maybe\nDi,no\nEd,yes')
    check_screen(console, "import-doubt")
    button(console, "Answer 1 question").press("Enter")
    expect(button(console, "One guest, as it is")).to_be_focused()
    button(console, "Separate guests").press("Enter")
    expect(button(console, "Add 5 guests")).to_be_enabled()
    panel(console, "Replies").get_by_label("maybe").press("Space")
    panel(console, "Left out").get_by_role("checkbox", name="Di Line 5").press("Space")
    button(console, "Edit: The Novaks").press("Enter")
    console.get_by_label("One name a line").fill("Flo Novak\nEd")
    check_screen(console, "import-edit")
    button(console, "Done: The Novaks").press("Enter")
    button(console, "Add 6 guests").press("Enter")
    expect(dialog(console).get_by_role("alert")).to_contain_text("“Ed”")
    assert listed(server) == []
    panel(console, "New").get_by_role("checkbox", name="Ed", exact=True).press("Space")
    finish(console, "Add 5 guests")
    assert listed(server) == ["Ana", "Ben", "Flo Novak", "Ed", "Di"]


def test_an_updated_list_shows_who_is_new_and_who_has_dropped_out(server, screens):
    *_, gone = server.add_guests(["Ana", "Ben", "Cy", "Gone"])
    server.call("DELETE", f"/api/guests/{gone.id}", server.host).ok()
    console = previewed(screens, "Name\tComing\nAna\tyes\nBen\tno\nDi\tyes\nGone\tyes")
    expect(panel(console, "New").locator("bdi")).to_have_text(["Di"])
    expect(panel(console, "Left out")).to_contain_text("You removed a guest of this name")
    expect(panel(console, "Dropped out").locator("bdi")).to_have_text(["Ben", "Cy"])
    console.get_by_label("Remove Ben").check()
    check_screen(console, "import-updated")
    finish(console, "Add 1, remove 1")
    assert listed(server) == ["Ana", "Cy", "Di"]


def test_the_host_picks_another_alphabet_for_a_list_that_was_misread(server, screens):
    console = previewed(screens, "Ayşe\nÇağla\nIşıl".encode("cp1254"))
    expect(dialog(console)).to_contain_text("does not say which alphabet")
    console.get_by_role("combobox", name="Alphabet").select_option(label="Turkish (Windows)")
    finish(console, "Add 3 guests")
    assert listed(server) == ["Ayşe", "Çağla", "Işıl"]


def test_a_column_of_languages_is_shown_and_can_be_dropped_and_a_guests_own_choice_is_kept(server, screens):
    ana, ben, cy = server.add_guests(["Ana", "Ben", "Cy"])
    for guest in ben, cy:
        server.call("PATCH", f"/api/guests/{guest.id}", guest.token, {"language": "it"}).ok()
    console = previewed(screens, "Name,Sprache\nAna,Deutsch\nBen,fr\nCy,es\nDi,中文\nEd,Dutch")
    expect(panel(console, "New")).to_contain_text("简体中文")
    expect(panel(console, "New")).to_contain_text("No language: the list says “Dutch”")
    console.get_by_label("Column B holds").select_option(label="Not used")
    expect(panel(console, "Changes of language")).to_be_hidden()
    console.get_by_label("Column B holds").select_option(label="Language")
    console.get_by_label("Cy: Español").check()
    check_screen(console, "import-languages")
    finish(console, "Add 2 guests")
    assert server.party()["languages"] == {ana.id: "de", ben.id: "it", cy.id: "es", "g4": "zh-Hans"}
