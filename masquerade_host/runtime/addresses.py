"""The address that goes into links and QR codes."""

from collections.abc import Callable

from masquerade_host.games.errors import IllegalAction
from masquerade_host.language.messages import because
from masquerade_host.party.storage.database import Database
from masquerade_host.runtime.adapters import Adapter, list_adapters
from masquerade_host.runtime.ports import LOOPBACK

EVERY_ADAPTER = tuple(LOOPBACK)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class Addresses:
    def __init__(
        self,
        db: Database,
        bind: str,
        port: int,
        public_url: str | None = None,
        adapters: Callable[[], list[Adapter]] = list_adapters,
    ) -> None:
        self._db, self.list_adapters = db, adapters
        self.bind, self.port, self.public_url = bind, port, public_url
        self._chosen = db.setting("address")
        self.choices: list[Adapter] = []
        self.own: set[str] = set()
        # The usual port, if it was in use at this start.
        self.busy_port: int | None = None
        self.refresh()

    @property
    def is_fixed(self) -> bool:
        return self.public_url is not None or self.bind not in EVERY_ADAPTER

    def refresh(self) -> None:
        self.take(self.list_adapters())

    def take(self, adapters: list[Adapter]) -> None:
        self.own = {self.bind, *(adapter.address for adapter in adapters)}
        usable = [] if self.is_fixed else [adapter for adapter in adapters if adapter.is_usable]
        self.choices = sorted(usable, key=lambda adapter: adapter.rank)

    @property
    def address(self) -> str:
        if self.bind not in EVERY_ADAPTER:
            return self.bind
        addresses = [adapter.address for adapter in self.choices]
        return (
            self._chosen if self._chosen and self._chosen in addresses else next(iter(addresses), "127.0.0.1")
        )

    def choose(self, address: str) -> None:
        if address not in [adapter.address for adapter in self.choices]:
            raise IllegalAction(
                because("no_such_laptop_address", "The laptop does not have that address now.")
            )
        with self._db.transaction(self):
            self._db.set_setting("address", address)
            self._chosen = address

    def snapshot(self) -> str | None:
        return self._chosen

    def restore(self, snapshot: str | None) -> None:
        self._chosen = snapshot

    def direct(self, port: int) -> str:
        """A port of the laptop, with no proxy in front."""
        return _url(self.address, port)

    @property
    def base(self) -> str:
        return self.public_url or self.direct(self.port)

    @property
    def local_base(self) -> str:
        """For the laptop's own browser, which then carries on when the network changes."""
        return _url(LOOPBACK.get(self.bind, self.bind), self.port)
