import re

from tests.support.server import ROOT

DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_docs_list_every_route_and_no_other(evening):
    served = {
        f"{method} {re.sub(r'<[^<>]*:', '<', rule.rule)}"
        for rule in evening.app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    page = "".join(
        (ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("interface.md", "card-packs.md")
    )
    assert set(re.findall(r"^\| `([A-Z]+ /[^`?]*)", page, re.MULTILINE)) == served


def anchors(path):
    headings = re.findall(r"^#+ (.+)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_in_the_docs_leads_somewhere():
    links = [
        (doc, doc.parent / target if target else doc, anchor)
        for doc in DOCS
        for target, anchor in re.findall(
            r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", doc.read_text(encoding="utf-8")
        )
    ]
    assert links
    assert [
        link for link in links if not link[1].exists() or (link[2] and link[2] not in anchors(link[1]))
    ] == []
