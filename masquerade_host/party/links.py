"""A guest's link opens their card. So during a round, every other way to it is announced."""

from masquerade_host.party.guests import Guest
from masquerade_host.party.party import Party
from masquerade_host.party.record import Notice, NoticeKind
from masquerade_host.party.viewers import new_seal, new_token

MAX_NOTICES = 50
MAX_DEVICES = 5


def announce(party: Party, kind: NoticeKind, guest_id: str) -> None:
    """Tell the owner and the room, if there is a card to be seen."""
    if party.ball and party.ball.holds_card_of(guest_id):
        record = party.record
        notice = Notice(id=record.notices_made + 1, kind=kind, guest=guest_id)
        # A repeat replaces its like, so that repeats cannot push another guest's notice out.
        others = [old for old in record.notices if (old.kind, old.guest) != (kind, guest_id)]
        party.update(notices=[*others, notice][-MAX_NOTICES:], notices_made=notice.id)


def show_link(party: Party, guest_id: str) -> Guest:
    guest = party.guests[guest_id]
    announce(party, "link_shown", guest_id)
    return guest


def replace_link(party: Party, guest_id: str) -> Guest:
    with party.store.transaction():
        guest = party.guests.update(guest_id, token=new_token(), seal=new_seal(), devices=[])
        announce(party, "link_replaced", guest_id)
    return guest


def arrive(party: Party, guest_id: str, device: str) -> None:
    """A guest's page has connected. Merely fetching their link, as a chat app's preview does, is not this."""
    known = party.guests[guest_id].devices
    with party.store.transaction():
        if known and device not in known:
            announce(party, "second_device", guest_id)
        devices = [*(other for other in known if other != device), device][-MAX_DEVICES:]
        party.guests.update(guest_id, arrived=True, devices=devices)
