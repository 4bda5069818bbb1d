"""Where packs and decks are kept."""

from masquerade_host.games.get_decked.game import GetDecked
from masquerade_host.party.party import Party
from masquerade_host.party.storage.documents import Documents


def stored_packs(party: Party) -> Documents:
    """The host's, which outlive a party."""
    return Documents(party.db, GetDecked.host_documents)


def stored_decks(party: Party, guest_id: str) -> Documents:
    return Documents(party.db, f"decks/{party.id}/{guest_id}")
