"""The package as users get it, run from outside the checkout."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import ROOT, Server, until

TABLE_GAMES = ["e-card", "royal-family", "marbles", "get-decked"]
SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def run(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, errors="replace", **options)
    assert done.returncode == 0, done.stdout + done.stderr


def without_node(folder):
    return os.environ | {"PATH": str(folder)}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """An sdist of the checkout, and a wheel built from that sdist with no Node to be found."""
    folder = tmp_path_factory.mktemp("built")
    run(sys.executable, "-m", "build", "--no-isolation", "--sdist", "--outdir", folder, ROOT)
    (sdist,) = folder.glob("*.tar.gz")
    pip = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", "--no-index"]
    run(*pip, "--wheel-dir", folder, sdist, env=without_node(folder))
    (wheel,) = folder.glob("*.whl")
    return {"sdist": sdist, "wheel": wheel}


def hold_a_party(command, folder):
    with Server(folder, command=command, cwd=folder) as server:
        guests = server.add_guests(5)
        for page in (
            f"g/{guests[0].token}",
            f"tv/{server.code}",
            f"host/{server.host}",
            f"print/{server.host}/slips",
        ):
            files = re.findall(r'"(?:\.\./)+(static/[^"]+)"', server.get(f"/{page}", None).content.decode())
            assert files and all(server.get(f"/{file}", None).status == 200 for file in files)
        ball = server.deal(guests)
        server.act(ball, server.cards(ball, guests)["magistrate"][0], "killed", standing="masked").ok()
        server.act(ball, server.host, "unmask").ok()
        assert server.view(ball)["public"]["result"]["winner"] == "black"
        for game in TABLE_GAMES:
            assert server.get(f"/static/games/{game}.css", None).status == 200
            table = server.open_table(game, [{"bot": "normal"}] * 2, pace=0)
            until(lambda table=table: server.view(table)["public"]["result"], 120)
        assert "at random" not in server.output


def test_the_wheel_holds_all_that_a_party_needs(built, tmp_path, monkeypatch):
    target = tmp_path / "site"
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", target, built["wheel"])
    monkeypatch.setenv("PYTHONPATH", str(target))
    assert_installed = f"import masquerade_host as m; assert m.__file__.startswith({str(target)!r})"
    run(sys.executable, "-c", assert_installed, cwd=tmp_path)
    hold_a_party([sys.executable, "-m", "masquerade_host"], tmp_path)


@pytest.mark.install
@pytest.mark.timeout(900)
@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
def test_a_fresh_environment_holds_a_party(built, tmp_path, monkeypatch, source):
    scripts = Path(tmp_path, "venv", SCRIPTS)
    run(sys.executable, "-m", "venv", scripts.parent)
    if source != "git":
        monkeypatch.setenv("PATH", str(scripts))
    run(scripts / "python", "-m", "pip", "install", built.get(source, f"git+{ROOT.as_uri()}"))
    hold_a_party([str(scripts / "masquerade-host")], tmp_path)
