"""A broadcaster in this process, whose clients are lists."""

from masquerade_host.web.realtime.broadcaster import Broadcaster, Client


class Pushes:
    def __init__(self, context):
        self._context, self._broadcaster, self._heard = context, Broadcaster(context, self), {}
        self.flush = self._broadcaster.flush

    def connect(self, secret, heard, watch=None):
        """Each push to this client is added to `heard`, as its event and its JSON."""
        sid = str(len(self._heard))
        self._heard[sid] = heard
        self._broadcaster.clients[sid] = Client(secret, self._context.auth.viewer_with(secret), sid, watch)

    def emit(self, event, json, sids):
        for sid in sids:
            self._heard[sid].append((event, json))

    def is_behind(self, sid):
        return False
