"""How much one sender or connection may ask. Each limit is well above what a party brings."""

MAX_BODY_BYTES = 64 * 1024
MAX_NESTING = 10
MAX_CONNECTIONS = 1000
SILENT_SECONDS = 60
MAX_HEADER_BYTES = 32 * 1024

MAX_SOCKETS = 1000
MAX_SOCKETS_PER_SENDER = 20
# The party code is shared, so many screens behind one proxy count as one sender.
MAX_SOCKETS_PER_CODE = 300
# Sockets that have yet to show a secret, and how long each has to do so.
MAX_STRANGERS, STRANGER_SECONDS = 500, 15
# New sockets from one address: at once, and then each second.
HANDSHAKES = (1000, 200)
MAX_MESSAGE_BYTES = 16 * 1024
# Reads from one websocket: at once, and then each second. A page sends only its secret, and then pongs.
SOCKET_READS, SOCKET_READ_BYTES = (100, 5), 1024
# Between two fetches by a polling client: the pushes kept for it, and the packets that it may post.
MAX_UNFETCHED, MAX_POSTED = 16, 50
