"""Finding a free port, and listening on it."""

import errno
import socket as plain_socket
import sys
from time import sleep

from gevent import socket

from masquerade_host.games.errors import Refusal, for_terminal
from masquerade_host.language.messages import because

DEFAULT_PORT = 8765
PORTS_TO_TRY = 50
RETRIES, RETRY_SECONDS = 8, 0.25
# Windows reports a port that is reserved, or held exclusively, as denied.
BUSY = (errno.EADDRINUSE, errno.EACCES, 10013, 10048)
# For each address that means "everywhere", the one at which the laptop's own browser opens the console.
LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def _bound(bind: str, port: int) -> socket.socket:
    listener = socket.socket(plain_socket.AF_INET6 if ":" in bind else plain_socket.AF_INET)
    try:
        # Windows needs no option to rebind after a restart. There, SO_REUSEADDR would share a port that
        # is in use, and SO_EXCLUSIVEADDRUSE would refuse ours while old connections linger.
        if sys.platform != "win32":
            listener.setsockopt(plain_socket.SOL_SOCKET, plain_socket.SO_REUSEADDR, 1)
        listener.bind((bind, port))
    except Exception:
        listener.close()
        raise
    return listener


def _is_busy_on_loopback(bind: str, port: int) -> bool:
    """macOS and Windows let us bind beside a program there, and the console's link would then open it."""
    try:
        if bind in LOOPBACK:
            _bound(LOOPBACK[bind], port).close()
    except OSError as error:
        return error.errno in BUSY
    return False


def listen(bind: str, port: int, *, or_next: bool, patient: bool = False) -> socket.socket:
    """`patient` waits a little for `port`, which the last run may still hold, as slips may carry it."""
    others = range(port + 1, min(65536, port + PORTS_TO_TRY)) if or_next else ()
    for attempt, candidate in enumerate([port] * (1 + RETRIES * patient) + list(others)):
        if attempt and candidate == port:
            sleep(RETRY_SECONDS)
        if _is_busy_on_loopback(bind, candidate):
            continue
        listener = None
        try:
            listener = _bound(bind, candidate)
            listener.listen(1024)
        except (OSError, UnicodeError, TypeError) as error:
            if listener:
                listener.close()
            if getattr(error, "errno", None) not in BUSY:
                problem = f"This machine has no address {bind!r} to listen on."
                raise Refusal(for_terminal(f"{problem} Check --bind."), without_flags=problem) from None
        else:
            return listener
    raise Refusal(
        because(
            "port_in_use", "Port {port} is in use or not allowed. Choose another with --port.", port=str(port)
        ),
        without_flags=f"Port {port} is in use or not allowed.",
    )
