"""One phone's own connection to a real server, and many of them at once."""

from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from threading import Barrier

from tests.support.evening import Evening, Reply


class NoAnswer(Exception):
    pass


class Line(Evening):
    """`port` may be a proxy's. Use a line from one thread at a time."""

    def __init__(self, server, port=None, timeout=60):
        self.host, self.code = server.host, server.code
        self.connection = HTTPConnection("127.0.0.1", port or server.port, timeout=timeout)

    def send(self, method, path, headers, data):
        try:
            self.connection.request(method, path, data, headers)
            with self.connection.getresponse() as reply:
                # http.client takes a reply that was cut among its headers for a whole one.
                if reply.length is None and not reply.chunked:
                    raise HTTPException
                return Reply(reply.status, reply.read(), dict(reply.headers))
        except (OSError, HTTPException) as error:
            self.close()
            raise NoAnswer from error

    def close(self):
        self.connection.close()


def at_once(server, jobs):
    """Each job gets a connected line, and all are let go together. Returns what each job did."""
    barrier = Barrier(len(jobs))

    def run(job):
        line = Line(server)
        try:
            line.connection.connect()
            barrier.wait(60)
            return job(line)
        finally:
            line.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))
