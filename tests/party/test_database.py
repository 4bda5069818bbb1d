from contextlib import closing

import gevent
import pytest

from masquerade_host.party.storage.database import Database


class Counter:
    def __init__(self):
        self.count = 0

    def snapshot(self):
        return self.count

    def restore(self, snapshot):
        self.count = snapshot


@pytest.fixture
def db(tmp_path):
    with closing(Database(tmp_path)) as db:
        yield db


def test_a_failure_restores_all_that_the_transaction_changed_and_nothing_before_it(db):
    counter = Counter()
    with db.transaction(counter):
        counter.count = 1
    with pytest.raises(KeyError), db.transaction():
        for count in (2, 3):
            with db.transaction(counter):
                counter.count = count
                db.set_setting("count", str(count))
        raise KeyError
    assert (counter.count, db.setting("count")) == (1, None)


@pytest.mark.parametrize(
    "use", [lambda db: db.set_setting("a", "b"), lambda db: db.setting("a")], ids=["write", "read"]
)
def test_another_greenlet_cannot_use_an_open_transaction(db, use):
    def intrude():
        with pytest.raises(AssertionError, match="another greenlet"):
            use(db)

    with db.transaction():
        gevent.spawn(intrude).get()
    assert db.setting("a") is None
