"""Reads uploaded packs in a process of its own, as a full one takes about a second."""

from base64 import b64decode
from typing import NamedTuple

from masquerade_host.extensions.get_decked.pack_files import pack_text
from masquerade_host.extensions.get_decked.remarks import MAX_REMARKS, KeptSummary, kept_problem, kept_remark
from masquerade_host.games.get_decked.card_reader import Pack
from masquerade_host.games.get_decked.home_made import stored_text, tags_of
from masquerade_host.games.get_decked.packs import FaultyPack, read_pack
from masquerade_host.games.get_decked.wire import Face
from masquerade_host.games.get_decked.wording import new_face
from masquerade_host.games.protocol import Json
from masquerade_host.language.messages import dump
from masquerade_host.runtime.answering import answer_questions


class ReadPack(NamedTuple):
    """Each card is its name, its tags and its stored text. Only a preview has `faces`."""

    text: str
    summary: KeptSummary
    cards: list[tuple[str, list[str], str]]
    faces: list[Face]


def prepared(name: str, text: str, pack: Pack, preview: bool = False) -> ReadPack:
    summary: KeptSummary = {
        "name": name,
        "cards": len(pack.cards),
        "by_agreement": sum(card.by_agreement for card in pack.cards),
        "notes": list(map(kept_remark, pack.notes[:MAX_REMARKS])),
    }
    cards = [(card.name, tags_of(card), stored_text(card)) for card in pack.cards]
    return ReadPack(text, summary, cards, [new_face(card) for card in pack.cards] if preview else [])


def read(name: str, base64: str, preview: bool) -> Json:
    text = pack_text(b64decode(base64))
    try:
        return {"pack": prepared(name, text, read_pack(text), preview)}
    except FaultyPack as refusal:
        return {
            "refused": dump(refusal.reason),
            "problems": list(map(kept_problem, refusal.problems[:MAX_REMARKS])),
        }


if __name__ == "__main__":
    answer_questions(read)
