"""A limit on the number of connections, under which a newcomer always gets in."""

from collections.abc import Callable, Hashable


class FairPool:
    """When it is full, the address with the most members loses its oldest.

    Refusing the newcomer would let one phone lock out everyone who shares its address behind a proxy.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._addresses: dict[Hashable, str] = {}
        self._by_address: dict[str, dict[Hashable, Callable[[], object]]] = {}

    def enter(self, member: Hashable, address: str, evict: Callable[[], object]) -> None:
        """A member that enters again becomes the newest."""
        self.leave(member)
        self._addresses[member] = address
        self._by_address.setdefault(address, {})[member] = evict
        if len(self._addresses) > self._size:
            oldest, evict_oldest = next(iter(max(self._by_address.values(), key=len).items()))
            self.leave(oldest)
            evict_oldest()

    def leave(self, member: Hashable) -> None:
        address = self._addresses.pop(member, None)
        if address is not None:
            del self._by_address[address][member]
            if not self._by_address[address]:
                del self._by_address[address]
