"""A card pack's file, as the host uploads it or names it on the command line."""

from masquerade_host.games.get_decked.safe_yaml import check_size
from masquerade_host.party.text_files import decode

# What Notepad and TextEdit save.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252")


def pack_text(data: bytes) -> str:
    check_size(len(data))
    return decode(data, ENCODINGS).text
