import pytest
from hypothesis import HealthCheck, settings

from tests.support.in_process import InProcess
from tests.support.server import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=HealthCheck,
)
settings.load_profile("seeded")


@pytest.fixture
def evening(tmp_path):
    evening = InProcess(tmp_path / "data")
    yield evening
    evening.stop()


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as server:
        yield server
