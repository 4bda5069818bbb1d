"""Importing guests' languages, and the importer's own words in the request's language."""

LIST = b"Name,Language\nAna,Deutsch\nBen,fr\nCy,Dutch\nDi,\nEd,es"
PSEUDO = {"Accept-Language": "en-XA"}


def imported(server, data, query="", **options):
    return server.call("POST", f"/api/guests/import{query}", server.host, data, **options)


def test_an_import_sets_languages_but_keeps_one_that_a_guest_has(server):
    ana, ben, di = server.add_guests(["Ana", "Ben", "Di"])
    for guest in ben, di:
        server.call("PATCH", f"/api/guests/{guest.id}", guest.token, {"language": "it"}).ok()
    preview = imported(server, LIST, "?preview=1").ok()
    assert preview["guests"] == [{"name": "Cy", "line": 4}, {"name": "Ed", "line": 6, "language": "es"}]
    assert [(each["name"], each["current"], each["language"]) for each in preview["languages"]] == [
        ("Ana", None, "de"),
        ("Ben", "it", "fr"),
    ]
    assert server.party()["languages"] == {ben.id: "it", di.id: "it"}
    ed = imported(server, LIST).ok()["guests"][1]
    assert server.party()["languages"] == {ana.id: "de", ben.id: "it", di.id: "it", ed["id"]: "es"}


def test_settled_changes_set_languages_or_change_nothing(server):
    (ana,) = server.add_guests(["Ana"])
    good = {"add": ["Ben"], "add_languages": {"Ben": "pt-BR"}, "set_languages": {ana.id: "de"}}
    for bad, status in [
        ({"add": ["Ben", "ana"]}, 409),
        ({"add_languages": {"Cy": "de"}}, 400),
        ({"add_languages": {"Ben": "nl"}}, 400),
        ({"set_languages": {ana.id: "de", "g99": "de"}}, 404),
    ]:
        assert server.post("/api/guests/changes", server.host, good | bad).status == status
        assert server.party()["languages"] == {}
    (ben,) = server.post("/api/guests/changes", server.host, good).ok()["added"]
    assert server.party()["languages"] == {ana.id: "de", ben["id"]: "pt"}


def test_words_follow_the_request_and_ids_do_not(server):
    data, query = b"Not coming:\nAna\n\nBen\nMaybe:\nCy +1", "?preview=1&plan=%7B%7D"

    def parts(reply):
        ways = [way for doubt in reply["doubts"] for way in doubt["ways"]]
        people = reply["sheet"]["candidates"]
        ids = [each["id"] for each in reply["doubts"] + ways] + [
            (each["key"], each["reply"]) for each in people
        ]
        words = [*reply["notes"], *(each["reason"] for each in reply["skipped"]), people[-1]["name"]]
        words += [doubt["question"] for doubt in reply["doubts"]] + [way["label"] for way in ways]
        return ids, {*words, people[2]["reply_label"], *reply["sheet"]["encodings"].values()}

    ids, english = parts(imported(server, data, query).ok())
    same_ids, other = parts(imported(server, data, query, headers=PSEUDO).ok())
    assert {"Guest of Cy", "Further under “Not coming”", "Take them"} <= english
    assert (same_ids, english & other) == (ids, set())
    assert imported(server, b"%PDF-1.7", headers=PSEUDO).message != imported(server, b"%PDF-1.7").message
