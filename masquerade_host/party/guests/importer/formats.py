"""Tells a workbook from text, and names the kinds of file that are neither."""

import re
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from masquerade_host.games.errors import Malformed, TooLarge
from masquerade_host.language.messages import because, msg
from masquerade_host.party.guests.importer.model import MAX_BYTES, MAX_UNPACKED_BYTES

PASTE = msg("Copy the names and paste them here instead.")
RESAVE = msg("Save or export it as .xlsx or CSV, or copy the names and paste them here.")
_TYPE = msg("Type or paste the names instead.")
DAMAGED = because(
    "list_damaged", "This spreadsheet is damaged, or has cells too far apart to read. {advice}", advice=RESAVE
)
_NUMBERS = because("list_is_numbers", "This is a Numbers or Pages document. {advice}", advice=RESAVE)

_OFFICE = b"\xd0\xcf\x11\xe0"
_PICTURE = rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0{4}|RIFF....WEBP|\0...ftyp"
_SIGNATURES = {
    rb"%PDF-": because("list_is_pdf", "This is a PDF, not text or a spreadsheet. {advice}", advice=_TYPE),
    _PICTURE: because(
        "list_is_picture", "This is a picture, not text or a spreadsheet. {advice}", advice=_TYPE
    ),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": because(
        "list_is_compressed",
        "This is a compressed archive, not text or a spreadsheet. {advice}",
        advice=_TYPE,
    ),
}
_TEXT_SIGNATURES = {
    r"\{\\rtf": because(
        "list_is_rtf",
        "This is a rich text (.rtf) document, not a plain list or a spreadsheet. {advice}",
        advice=PASTE,
    ),
    r"<(!doctype|html|table|meta|\?xml)\b": because(
        "list_is_markup",
        "This is a web page or XML, not a plain list or a spreadsheet. {advice}",
        advice=PASTE,
    ),
    r'(\[\s*)?\{\s*"|\[\s*"': because(
        "list_is_json", "This is JSON, not a plain list or a spreadsheet. {advice}", advice=PASTE
    ),
}
_PARTS = {
    "word/": because("list_is_word", "This is a Word document. {advice}", advice=PASTE),
    "Index/": _NUMBERS,
    "Index.zip": _NUMBERS,
}


def is_workbook(data: bytes) -> bool:
    """True for a spreadsheet and false for what may be text. Anything else is refused by name."""
    if len(data) > MAX_BYTES:
        raise TooLarge(
            because(
                "list_too_large",
                "That file is over the limit of {most} MB. Paste just the names instead.",
                most=MAX_BYTES >> 20,
            )
        )
    if data.startswith(b"PK\x03\x04"):
        _check_archive(data)
        return True
    if data.startswith(_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise Malformed(
                because("list_locked", "This file is locked with a password. {advice}", advice=PASTE)
            )
        if "WordDocument".encode("utf-16-le") in data:
            raise Malformed(_PARTS["word/"])
        return True
    for signature, reason in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise Malformed(reason)
    return False


def refuse_other_text(text: str) -> None:
    for signature, reason in _TEXT_SIGNATURES.items():
        if re.match(signature, text.lstrip(), re.IGNORECASE):
            raise Malformed(reason)
    controls = len(re.findall(r"[\x00-\x08\x0e-\x19\x1b]", text))
    if controls > 2 + len(text) // 50:
        raise Malformed(
            because("list_not_text", "This file is not text or a spreadsheet. {advice}", advice=PASTE)
        )


def _check_archive(data: bytes) -> None:
    try:
        with ZipFile(BytesIO(data)) as archive:
            parts = archive.infolist()
    except (BadZipFile, ValueError, NotImplementedError) as error:
        raise Malformed(DAMAGED) from error
    for prefix, reason in _PARTS.items():
        if any(part.filename.startswith(prefix) for part in parts):
            raise Malformed(reason)
    if b"opendocument.text" in data[:100]:
        raise Malformed(because("list_is_odt", "This is an OpenDocument text (.odt). {advice}", advice=PASTE))
    if not any(part.filename.startswith(("xl/", "content.xml")) for part in parts):
        raise Malformed(
            because("list_is_zip", "This is a zip archive. Unpack it, and choose the list inside.")
        )
    if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
        raise TooLarge(
            because(
                "list_unpacks_too_large",
                "This spreadsheet unpacks to over the limit of {most} MB. {advice}",
                most=MAX_UNPACKED_BYTES >> 20,
                advice=PASTE,
            )
        )
