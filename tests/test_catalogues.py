"""Lint notices each way in which words can go untranslated, and a translator's work is kept."""

import json
import shutil
import subprocess
from io import StringIO

import pytest
from babel.messages.pofile import read_po

from locales.check import faults
from locales.sources import Sources
from locales.template import HEADER, as_text, make_template, merged
from tests.support.server import ROOT

SOURCE = """
because("out", "{name} is <b>out</b>.", name=name)
plural("One guest", "{count} guests", count=count)
"""
GERMAN = """
msgctxt "out"
msgid "{name} is <b>out</b>."
msgstr "{name} ist <b>raus</b>."

msgid "One guest"
msgid_plural "{count} guests"
msgstr[0] "Ein Gast"
msgstr[1] "{count} Gäste"
"""


def german(entries=GERMAN):
    return read_po(
        StringIO(HEADER.format(language="de", plural_forms="nplurals=2; plural=(n != 1);") + entries)
    )


@pytest.fixture
def extract(tmp_path):
    def extract(python="", html=""):
        files = {
            "masquerade_host/a.py": python,
            "templates/a.html": html,
            "static/find-messages.js": "console.log('[]')",
        }
        # Lines are cached by their file's path.
        root = tmp_path / str(len(list(tmp_path.iterdir())))
        for name, text in files.items():
            (root / name).parent.mkdir(parents=True)
            (root / name).write_text(text, "utf-8")
        sources = Sources(root)
        template, clashes = make_template(sources.messages(), root)
        return template, sources.problems + clashes

    return extract


pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="Node finds the pages' messages")


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("", "", []),
        ("Ein Gast", "{count} Gast", []),
        ('msgid "One guest"', 'msgid "A guest"', ["missing", "stale"]),
        ('msgctxt "out"', 'msgid "Gone"\nmsgstr "Weg"\n\nmsgctxt "out"', ["stale"]),
        ("Ein Gast", "", ["not translated"]),
        ('msgctxt "out"', '#, fuzzy\nmsgctxt "out"', ["not translated"]),
        ("{name} ist", "{Name} ist", ["placeholders differ"]),
        ("{name} ist", "Jemand ist", ["placeholders differ"]),
        ("{count} Gäste", "Gäste", ["placeholders differ"]),
        ("<b>raus</b>", "<b>raus", ["tags differ"]),
    ],
)
def test_a_catalogue_must_match_the_source(extract, old, new, expected):
    template, problems = extract(SOURCE)
    assert problems == []
    assert [each.partition(":")[0] for each in faults(template, german(GERMAN.replace(old, new)))] == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ({"python": 'msg(f"Hello, {name}.")'}, "only plain strings"),
        ({"python": 'msg("{name} and {other}", name=1)'}, "no value is given for other"),
        ({"python": 'because("full", "Full."); because("full", "No room.")'}, "has two texts"),
        ({"html": "<p>Welcome, {{ name }}</p>"}, "literal text"),
        ({"html": '<img alt="A mask">'}, "literal text"),
    ],
)
def test_a_fault_in_the_source_is_named(extract, source, expected):
    [problem] = extract(**source)[1]
    assert expected in problem


def test_a_harsh_message_is_also_translated_for_a_family_party(extract):
    template, _ = extract('msg("{victim} was killed."); in_context("any party", "The battery is dead.")')
    assert {each.id for each in template if each.id} == {
        "{victim} was killed.",
        "{victim} was enchanted.",
        "The battery is dead.",
    }


def test_an_update_keeps_translations_and_their_comments_and_asks_for_the_new(extract):
    template, _ = extract(SOURCE.replace("One guest", "A guest"))
    updated = merged(template, german(GERMAN.replace("msgctxt", "# Not “aus”.\nmsgctxt")))
    assert "# Not “aus”." in as_text(updated)
    assert list(faults(template, updated)) == ["not translated: 'A guest'"]


LINT = """
import { Linter } from "eslint";
import { literalText } from "./static/literal-text.js";
const config = {
  languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
  rules: { "no-restricted-syntax": ["error", ...literalText] },
};
const refused = (code) => new Linter().verify(code, config).some(({ ruleId }) => ruleId);
console.log(JSON.stringify(JSON.parse(process.argv[1]).filter(refused)));
"""


def test_literal_text_in_a_component_is_refused():
    refused = [
        "() => <p>Welcome</p>",
        '() => <img alt="a mask" />',
        '() => <p>{out ? "out" : t("In")}</p>',
        "() => <p>{`${count} guests`}</p>",
        '() => toast("Your report was saved.")',
        'const TITLE = t("Midnight")',
    ]
    allowed = ['() => <p class="muted small">{t("Welcome")} · {name}</p>', 'const TITLE = msg("Midnight")']
    command = ["node", "--input-type=module", "--eval", LINT, json.dumps(refused + allowed)]
    assert json.loads(subprocess.check_output(command, cwd=ROOT)) == refused
