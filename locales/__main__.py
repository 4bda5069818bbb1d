"""`python run.py words` rewrites the template and the catalogues. With --check, lint only reads them."""

import sys
from pathlib import Path

from babel.messages import Catalog

from locales.check import differences, faults
from locales.sources import Sources
from locales.template import as_text, make_template, merged, read
from masquerade_host.language.tags import ENGLISH, LANGUAGES

FOLDER = Path(__file__).resolve().parent
TEMPLATE = FOLDER / "messages.pot"
CATALOGUES = {tag: FOLDER / f"{tag}.po" for tag in LANGUAGES if tag != ENGLISH}


def rewrite(template: Catalog) -> None:
    TEMPLATE.write_text(as_text(template), "utf-8", newline="\n")
    for tag, path in CATALOGUES.items():
        old = read(path) if path.exists() else Catalog(tag.replace("-", "_"))
        path.write_text(as_text(merged(template, old)), "utf-8", newline="\n")


def check(template: Catalog) -> list[str]:
    saved = read(TEMPLATE)
    problems = [f"locales/{TEMPLATE.name}: {each}" for each in differences(template, saved)]
    if not problems and as_text(template) != TEMPLATE.read_text("utf-8"):
        problems.append(f"locales/{TEMPLATE.name}: out of date. Run: python run.py words")
    for path in CATALOGUES.values():
        found = faults(template, read(path)) if path.exists() else ["there is no such file"]
        problems += [f"locales/{path.name}: {each}" for each in found]
    return problems


def main(arguments: list[str]) -> int:
    sources = Sources(FOLDER.parent)
    template, clashes = make_template(sources.messages(), sources.root)
    problems = [*sources.problems, *clashes]
    if arguments == ["--check"]:
        problems += check(template)
    else:
        rewrite(template)
    print(*problems, sep="\n", end="\n" if problems else "")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
