"""The server's side of `pack_worker.py`."""

import atexit
from base64 import b64encode

import gevent
from gevent.lock import Semaphore

from masquerade_host.extensions.get_decked import pack_worker
from masquerade_host.extensions.get_decked.pack_worker import ReadPack
from masquerade_host.extensions.get_decked.remarks import worded_problem
from masquerade_host.games.errors import Malformed
from masquerade_host.games.get_decked.safe_yaml import check_size
from masquerade_host.language.messages import load
from masquerade_host.language.translator import Translator
from masquerade_host.runtime.worker import Worker

# The process is kept this long for the host's next pack, and then gives its memory back.
IDLE_SECONDS = 60


class PackReader:
    def __init__(self) -> None:
        self._worker, self._in_use = Worker(pack_worker.__name__), Semaphore()
        self._closing: gevent.Greenlet[..., None] | None = None
        atexit.register(self._worker.close)

    def read(self, name: str, data: bytes, preview: bool, word: Translator) -> ReadPack:
        """A pack with no problems, or a refusal that lists them. Other requests are served meanwhile."""
        check_size(len(data))
        with self._in_use:
            if self._closing is not None:
                self._closing.kill()
            answer = self._worker.ask(name, b64encode(data).decode(), preview)
            self._closing = gevent.spawn_later(IDLE_SECONDS, self._worker.close)
        if "refused" in answer:
            problems = [worded_problem(problem, word) for problem in answer["problems"]]
            raise Malformed(load(answer["refused"]), problems=problems)
        return ReadPack(*answer["pack"])
