import shutil
from random import Random

import pytest

from tests.faults.races import RACES, run_race
from tests.support.in_process import InProcess
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("races")) as server:
        yield server


def outcome(evening):
    """What a race can change, less the clock, which a restart pauses."""
    party = evening.party()
    tables = [evening.view(table["id"])["public"] for table in party["tables"]]
    return party["guests"], [
        [table.get(key) for key in ("players", "seats", "log", "result")] for table in tables
    ]


@pytest.mark.parametrize("race", RACES)
def test_a_race_is_settled_by_the_rules_and_saved_as_it_was_settled(server, race, tmp_path):
    run_race(server, race, Random(1))
    settled = outcome(server)
    copy = shutil.copytree(
        server.folder / "data", tmp_path / "data", ignore=shutil.ignore_patterns("*.lock", "*-shm")
    )
    reopened = InProcess(copy)
    saved = outcome(reopened)
    reopened.stop()
    assert saved == settled
