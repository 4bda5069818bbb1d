"""The folders hold what they say, and a table game can be taken out whole."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from masquerade_host.games.registry import PACKAGES, table_games
from tests.support.server import ROOT, Server, until

TABLE_GAMES = [game.id for game in table_games()]
SOURCES = ["locales", "masquerade_host", "static", "templates"]


@pytest.fixture
def copy(tmp_path):
    """Python takes a package in the working folder before the installed one."""
    copy = tmp_path / "copy"
    for name in SOURCES:
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__", "dist"))
    for name in ("pyproject.toml", "package.json", "tsconfig.json"):
        shutil.copy(ROOT / name, copy)
    return copy


def test_all_sql_is_in_storage():
    statement = re.compile(r"\b(SELECT|INSERT INTO|REPLACE INTO|DELETE FROM|UPDATE|CREATE TABLE|PRAGMA) ")
    files = (ROOT / "masquerade_host").rglob("*.py")
    assert {path.parent.name for path in files if statement.search(path.read_text("utf-8"))} == {"storage"}


@pytest.mark.parametrize(
    ("importer", "imported", "contract"),
    [
        ("games/e_card/bot.py", "games.marbles.board", "No game imports another"),
        ("web/views.py", "games.masquerade.state", "Only the rounds and the extensions"),
        ("party/clock.py", "runtime.threads", "Each layer"),
    ],
)
def test_a_forbidden_import_breaks_its_contract(copy, importer, imported, contract):
    with (copy / "masquerade_host" / importer).open("a", encoding="utf-8") as source:
        source.write(f"import masquerade_host.{imported}\n")
    script = "from importlinter.cli import lint_imports_command as run; run()"
    wide = os.environ | {"COLUMNS": "200", "PYTHONUTF8": "1"}
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=copy, env=wide, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 1
    assert re.search(f"^{contract}.* BROKEN", done.stdout, re.MULTILINE), done.stdout


def take_out(copy, game):
    shutil.rmtree(copy / "masquerade_host/games" / PACKAGES[game])
    shutil.rmtree(copy / "masquerade_host/extensions" / PACKAGES[game], ignore_errors=True)
    shutil.rmtree(copy / "static/src/games" / game)
    for registry in (copy / "masquerade_host/games/registry.py", copy / "static/src/games/registry.ts"):
        lines = registry.read_text("utf-8").splitlines(keepends=True)
        kept = [line for line in lines if f'"{game}":' not in line]
        assert len(kept) == len(lines) - 1
        registry.write_text("".join(kept), "utf-8")


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("node"), reason="it builds the pages")
@pytest.mark.parametrize("game", TABLE_GAMES)
def test_with_a_games_folders_and_registry_lines_deleted_the_rest_runs(copy, tmp_path, game):
    take_out(copy, game)
    names = re.compile(rf"\b({game}|{PACKAGES[game]})\b".encode())
    # The catalogues name its files until `run.py words` is next run.
    sources = [path for name in SOURCES if name != "locales" for path in (copy / name).rglob("*.*")]
    assert [path for path in sources if names.search(path.read_bytes())] == []
    (copy / "node_modules").symlink_to(ROOT / "node_modules", target_is_directory=True)
    subprocess.run(["node", "static/build.js"], cwd=copy, check=True)

    with Server(tmp_path, cwd=copy) as server:
        assert server.post("/api/tables", server.host, {"game": game, "seats": [None] * 2}).status == 400
        assert (server.get("/api/packs", server.host).status == 404) == (game == "get-decked")
        guests = server.add_guests(5)
        assert game.encode() not in server.get(f"/g/{guests[0].token}", None).content
        ball = server.deal(guests)
        server.act(ball, server.cards(ball, guests)["magistrate"][0], "killed", standing="masked").ok()
        server.act(ball, server.host, "unmask").ok()
        assert server.get("/api/score", server.host).json["sides"] == {"red": 0, "black": 1}
        for other in (other for other in TABLE_GAMES if other != game):
            assert server.get(f"/static/games/{other}.css", None).status == 200
            table = server.open_table(other, [{"bot": "easy"}] * 2, pace=0)
            until(lambda table=table: server.view(table)["public"]["log"][3:])
