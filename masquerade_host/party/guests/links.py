"""A guest's link opens their card. So during a round, every other way to it is announced."""

from masquerade_host.games.protocol import Json
from masquerade_host.party.guests.roster import Guest
from masquerade_host.party.party import Party
from masquerade_host.party.rounds.round import Round
from masquerade_host.party.rounds.wire import DeskLook
from masquerade_host.party.settings import Notice
from masquerade_host.party.viewers import Viewer, new_seal, new_token
from masquerade_host.party.wire import NoticeKind

MAX_NOTICES = 50
MAX_DEVICES = 5


def announce(party: Party, kind: NoticeKind, guest_id: str) -> None:
    """Add a notice for every screen, if the guest holds a card."""
    if party.rounds.holding_card_of(guest_id):
        settings = party.settings
        notice = Notice(id=settings.notices_made + 1, kind=kind, guest=guest_id)
        # Each guest keeps one notice of a kind, so that repeats cannot fill the list.
        others = [old for old in settings.notices if (old.kind, old.guest) != (kind, guest_id)]
        party.update(notices=[*others, notice][-MAX_NOTICES:], notices_made=notice.id)


def look_at_desk(party: Party, playing: Round, guest_id: str) -> DeskLook:
    """A guest with no phone has no other way to their card, so their first look raises no alarm."""
    expected = party.roster[guest_id].no_phone and playing.yet_to_look(guest_id)
    with party.db.transaction():
        if not expected:
            announce(party, "desk_look", guest_id)
        return {"card": playing.look(guest_id)}


def announce_desk_answer(party: Party, viewer: Viewer, action: Json) -> None:
    """Whether a yes counts shows whether the seal is a magistrate's. A no is announced alike, or the notice
    would tell a yes that did not count from a no."""
    if viewer.role == "desk" and viewer.guest and action["type"] in ("confirm_arrest", "deny_arrest"):
        announce(party, "desk_answer", viewer.guest)


def show_link(party: Party, guest_id: str) -> Guest:
    guest = party.roster[guest_id]
    announce(party, "link_shown", guest_id)
    return guest


def replace_link(party: Party, guest_id: str) -> Guest:
    with party.db.transaction():
        guest = party.roster.update(guest_id, token=new_token(), seal=new_seal(), devices=[])
        announce(party, "link_replaced", guest_id)
    return guest


def arrive(party: Party, guest_id: str, device: str, language: str | None = None) -> None:
    """A guest's page has connected. Merely fetching their link, as a chat app's preview does, is not this."""
    guest = party.roster[guest_id]
    known = guest.devices
    with party.db.transaction():
        if known and device not in known:
            announce(party, "second_device", guest_id)
        devices = [*(other for other in known if other != device), device][-MAX_DEVICES:]
        party.roster.update(guest_id, arrived=True, devices=devices, language=guest.language or language)
