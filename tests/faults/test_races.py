from random import Random

import pytest

from tests.faults.races import RACES, run_race
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("races")) as server:
        yield server


@pytest.mark.parametrize("race", RACES)
def test_when_requests_race(server, race):
    assert run_race(server, race, Random(1)).total() == 1
