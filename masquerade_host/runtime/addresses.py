"""The address that goes into links and QR codes."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import ip_address

import ifaddr

from masquerade_host.games.errors import IllegalAction
from masquerade_host.party.storage.database import Database

EVERY_ADAPTER = ("0.0.0.0", "::")
VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|tun|tap|utun|wg|zt|ppp|bridge|lxc|lxd|cni|podman|ipsec|awdl|llw)"
    r"|vpn|virtual|vmware|hyper-v|wsl|tailscale|zerotier|wireguard|wintun|nordlynx|hamachi|bluetooth",
    re.IGNORECASE,
)
WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)


@dataclass(frozen=True)
class Adapter:
    address: str
    name: str

    @property
    def is_virtual(self) -> bool:
        return bool(VIRTUAL.search(self.name))

    @property
    def rank(self) -> tuple[bool, ...]:
        """Lowest first: the network that guests' phones are most likely on."""
        private = ip_address(self.address).is_private
        return (
            self.is_virtual,
            not private,
            not WIRELESS.search(self.name),
            not self.address.startswith("192.168."),
        )


def list_adapters() -> list[Adapter]:
    """Asks the system, and never connects anywhere to find out."""
    return [
        Adapter(found.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for found in adapter.ips
        if isinstance(found.ip, str)
    ]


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
        self._db, self._list = db, adapters
        self.bind, self.port, self.public_url = bind, port, public_url
        self._chosen = db.setting("address")
        self.choices: list[Adapter] = []
        self.refresh()

    @property
    def is_fixed(self) -> bool:
        return self.public_url is not None or self.bind not in EVERY_ADAPTER

    def refresh(self) -> None:
        found = [] if self.is_fixed else self._list()
        usable = [
            a for a in found if not (ip_address(a.address).is_loopback or ip_address(a.address).is_link_local)
        ]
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
            raise IllegalAction("The laptop does not have that address now.")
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
        return _url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.bind, self.bind), self.port)
