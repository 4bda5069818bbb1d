import pytest

from tests.faults.network import play_a_round


# The client library's own threads trip over cut lines, and leave their sockets to the collector.
@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning", "ignore::ResourceWarning")
@pytest.mark.parametrize("blocks_websockets", [False, True])
def test_thirty_phones_on_a_bad_network_all_end_on_the_servers_view(tmp_path, blocks_websockets):
    counts = play_a_round(tmp_path, 1, blocks_websockets)
    assert all(counts[kind] for kind in ("reports", "reconnections", "delayed", "dropped", "cut")), counts
    assert bool(counts["websockets blocked"]) == blocks_websockets
