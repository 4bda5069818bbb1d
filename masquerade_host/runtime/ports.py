"""Finding a free port, and listening on it."""

import errno
import socket as plain_socket

from gevent import socket

from masquerade_host.games.errors import Refusal

DEFAULT_PORT = 8765
PORTS_TO_TRY = 50
# Windows reports a port that is reserved, or held exclusively, as denied.
BUSY = (errno.EADDRINUSE, errno.EACCES, 10013, 10048)


def listen(bind: str, port: int, *, or_next: bool) -> socket.socket:
    for candidate in range(port, min(65536, port + (PORTS_TO_TRY if or_next else 1))):
        listener = socket.socket(plain_socket.AF_INET6 if ":" in bind else plain_socket.AF_INET)
        # On Windows SO_REUSEADDR would share a port that another program is using.
        reuse = getattr(plain_socket, "SO_EXCLUSIVEADDRUSE", plain_socket.SO_REUSEADDR)
        try:
            listener.setsockopt(plain_socket.SOL_SOCKET, reuse, 1)
            listener.bind((bind, candidate))
            listener.listen(1024)
        except (OSError, UnicodeError, TypeError) as error:
            listener.close()
            if getattr(error, "errno", None) not in BUSY:
                raise Refusal(f"This machine has no address {bind!r} to listen on. Check --bind.") from None
        else:
            return listener
    raise Refusal(f"Port {port} is in use or not allowed. Choose another with --port.")
