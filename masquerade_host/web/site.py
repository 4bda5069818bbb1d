"""Everything that one running server holds, and the links that it gives out."""

from contextlib import suppress
from dataclasses import dataclass, field

from masquerade_host.party.errors import NotSaved
from masquerade_host.party.guests import Guest
from masquerade_host.party.house import House
from masquerade_host.party.party import Party
from masquerade_host.web.addresses import Addresses
from masquerade_host.web.gate import Gate
from masquerade_host.web.rehearsal import Rehearsal


@dataclass
class Site:
    house: House
    addresses: Addresses
    is_rehearsal: bool = False
    gate: Gate = field(init=False)
    rehearsal: Rehearsal = field(default_factory=Rehearsal)
    # How many times a phone has opened the connection check.
    checks: int = 0
    # Whether the system agreed to stay awake. None until a round asks it to.
    stays_awake: bool | None = None

    def __post_init__(self) -> None:
        self.gate = Gate(self.house)

    @property
    def party(self) -> Party:
        return self.house.party

    def changed(self) -> None:
        """Have the views looked over after a change that was not written to disk."""
        self.house.store.on_change()

    def link(self, page: str, secret: str) -> str:
        return f"{self.addresses.base}/{page}/{secret}"

    def shared_links(self) -> dict[str, str]:
        return {page: self.link(page, self.party.record.code) for page in ("join", "tv", "desk", "check")}

    def hand_out(self, guest: Guest) -> str:
        """A guest's link. The first one fixes the address that guests are taken to hold."""
        if self.party.record.links_address is None:
            with suppress(NotSaved):
                self.party.update(links_address=self.addresses.base)
        return self.link("g", guest.token)

    @property
    def moved_from(self) -> str | None:
        held = self.party.record.links_address
        return None if held == self.addresses.base else held
