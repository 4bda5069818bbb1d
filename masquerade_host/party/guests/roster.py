"""The guests of one party."""

from collections.abc import Iterable, Iterator
from random import SystemRandom
from typing import Any

from pydantic import Field

from masquerade_host.games.errors import IllegalAction
from masquerade_host.games.protocol import Saved
from masquerade_host.language.messages import because
from masquerade_host.party.errors import NameTaken, NotFound
from masquerade_host.party.guests.names import clean_name, likeness, suggest
from masquerade_host.party.guests.personas import Persona, draw_persona
from masquerade_host.party.guests.version_1_personas import upgrade_personas
from masquerade_host.party.storage.party_rows import PartyRows
from masquerade_host.party.viewers import new_seal, new_token

MAX_GUESTS = 300
# Removed guests are kept, since past rounds name them.
MAX_GUESTS_EVER = 1000


class Guest(Saved):
    # Also on their badge.
    number: int
    name: str
    persona: Persona
    # Kept while they play one that they wrote.
    drawn_persona: Persona | None = None
    token: str = Field(default_factory=new_token)
    seal: str = Field(default_factory=new_seal)
    arrived: bool = False
    removed: bool = False
    # Never dealt an ace or a jack. It is a hint at their card, so only the host is told.
    noble_only: bool = False
    no_phone: bool = False
    referee: bool = False
    # None until it is chosen or their phone tells us. They read the party's meanwhile.
    language: str | None = None
    # They have called the host, who has not yet come.
    calling: bool = False
    # The browsers that may open this seat unannounced, the latest last.
    devices: list[str] = Field(default_factory=list)
    # The laptop's address in the latest link that was given out for them, and on their latest slip.
    link_address: str | None = None
    slip_address: str | None = None

    @property
    def id(self) -> str:
        return f"g{self.number}"


class Roster:
    def __init__(self, rows: PartyRows) -> None:
        self._rows = rows
        upgrade_personas(rows)
        self.everyone = {guest.id: guest for guest in map(Guest.model_validate_json, rows.guests())}
        self._tokens = {guest.token: guest.id for guest in self.everyone.values()}
        self.revision = 0

    def __iter__(self) -> Iterator[Guest]:
        return (guest for guest in self.everyone.values() if not guest.removed)

    def __getitem__(self, guest_id: str) -> Guest:
        guest = self.everyone.get(guest_id)
        if guest is None or guest.removed:
            raise NotFound(because("no_such_guest", "That guest is not on the list."))
        return guest

    def with_token(self, token: str) -> Guest | None:
        guest = self.everyone.get(self._tokens.get(token, ""))
        return guest if guest and guest.token == token and not guest.removed else None

    def name_of(self, guest_id: str) -> str:
        return self.everyone[guest_id].name

    def was_removed(self, names: Iterable[str]) -> set[str]:
        """Those of the names that would be taken for a removed guest's."""
        gone = {likeness(guest.name) for guest in self.everyone.values() if guest.removed}
        return {name for name in names if likeness(name) in gone}

    def _free_name(self, raw: str, owner: Guest | None = None) -> str:
        name = clean_name(raw)
        taken = {likeness(guest.name): guest.name for guest in self if guest is not owner}
        if likeness(name) in taken:
            other = suggest(name, taken)
            raise NameTaken(
                because(
                    "name_taken",
                    "The name “{name}” is taken. Add an initial, or try “{suggestion}”.",
                    name=taken[likeness(name)],
                    suggestion=other,
                ),
                suggestion=other,
            )
        return name

    def snapshot(self) -> dict[str, Guest]:
        return self.everyone

    def restore(self, snapshot: dict[str, Guest]) -> None:
        self.everyone = snapshot

    def _save(self, guest: Guest) -> Guest:
        with self._rows.db.transaction(self):
            self._rows.save_guest(guest.number, guest.model_dump_json())
            self.everyone = self.everyone | {guest.id: guest}
            self._tokens[guest.token] = guest.id
            self.revision += 1
        return guest

    def check_room_for(self, count: int) -> None:
        if sum(1 for _ in self) + count > MAX_GUESTS:
            raise IllegalAction(
                because("party_full", "A party holds at most {most} guests.", most=MAX_GUESTS)
            )
        if len(self.everyone) + count > MAX_GUESTS_EVER:
            raise IllegalAction(
                because(
                    "party_worn_out",
                    "This party has had {most} guests come and go. Start a new party.",
                    most=str(MAX_GUESTS_EVER),
                )
            )

    def add(self, raw_name: str, arrived: bool = False, language: str | None = None) -> Guest:
        name = self._free_name(raw_name)
        self.check_room_for(1)
        persona = draw_persona([guest.persona for guest in self], SystemRandom())
        return self._save(
            Guest(
                number=len(self.everyone) + 1, name=name, persona=persona, arrived=arrived, language=language
            )
        )

    def update(self, guest_id: str, **changes: Any) -> Guest:
        guest = self[guest_id]
        changed = guest.model_copy(update=changes)
        return guest if changed == guest else self._save(changed)

    def forget_old_devices(self, guest_id: str) -> None:
        """Keep only the latest, so that any other device that opens the guest's new card is announced."""
        self.update(guest_id, devices=self[guest_id].devices[-1:])

    def rename(self, guest_id: str, raw_name: str) -> Guest:
        return self.update(guest_id, name=self._free_name(raw_name, self[guest_id]))
