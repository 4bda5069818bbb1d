"""A table game's refusals at a family party."""

import pytest

from masquerade_host.games.errors import IllegalAction
from masquerade_host.language.messages import because


@pytest.mark.parametrize(("family", "card"), [(False, "Slave"), (True, "Jester")])
def test_a_refusal_names_the_card_as_the_party_does(evening, family, card):
    evening.call("PATCH", "/api/party", evening.host, {"family": family}).ok()
    guests = evening.add_guests(2)
    table = evening.open_table("e-card", guests)
    emperor = guests[evening.view(table)["public"]["emperor"]]
    reply = evening.act(table, emperor, "place", card="slave", round=1, play=1)
    assert (reply.status, reply.message) == (
        409,
        f"You are on the Emperor side, so you do not hold the {card}.",
    )


def test_a_refusal_that_may_name_a_home_made_card_stays_as_typed(evening, monkeypatch):
    evening.call("PATCH", "/api/party", evening.host, {"family": True}).ok()
    guests = evening.add_guests(2)
    table = evening.open_table("get-decked", guests)

    def refuse(*_):
        raise IllegalAction(because("no_target", "{card} needs a target.", card="Death Ray"))

    monkeypatch.setattr(evening.parties.current.table(table).game, "apply", refuse)
    assert evening.act(table, guests[0], "choose", species="human").message == "Death Ray needs a target."
