from tests.support.server import Server, until


def test_the_laptop_is_asked_to_stay_awake_from_the_deal_to_the_end_of_the_round(tmp_path, monkeypatch):
    # wakepy's own switch for machines that have no desktop to ask.
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "yes")
    with Server(tmp_path) as server:

        def stays_awake():
            return server.get("/api/me", server.host).json["stays_awake"]

        assert stays_awake() is None
        table = server.deal(server.add_guests(5))
        assert until(stays_awake) is True
        server.act(table, server.host, "abandon").ok()
        until(lambda: stays_awake() is None)
