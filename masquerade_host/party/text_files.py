"""Turning an uploaded file's bytes into text."""

from collections.abc import Collection
from typing import NamedTuple

from masquerade_host.language.messages import label

UNICODE = {
    "utf-8": label("Unicode (UTF-8)"),
    "utf-8-sig": label("Unicode (UTF-8, with a byte order mark)"),
    "utf-16": label("Unicode (UTF-16)"),
    "utf-16-le": label("Unicode (UTF-16, little-endian)"),
    "utf-16-be": label("Unicode (UTF-16, big-endian)"),
    "utf-32": label("Unicode (UTF-32)"),
}
CODE_PAGES = {
    "cp1252": label("Western European (Windows)"),
    "mac-roman": label("Western European (Mac)"),
    "cp850": label("Western European (DOS)"),
    "cp1250": label("Central European (Windows)"),
    "cp1257": label("Baltic (Windows)"),
    "cp1254": label("Turkish (Windows)"),
    "cp1251": label("Cyrillic (Windows)"),
    "cp1253": label("Greek (Windows)"),
    "cp1255": label("Hebrew (Windows)"),
    "cp1256": label("Arabic (Windows)"),
    "cp874": label("Thai (Windows)"),
    "gb18030": label("Simplified Chinese"),
    "big5hkscs": label("Traditional Chinese"),
    "cp932": label("Japanese"),
    "cp949": label("Korean"),
}
# By Python's name for each, what the host is shown.
ENCODINGS = UNICODE | CODE_PAGES


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes, encodings: Collection[str] = ENCODINGS) -> Decoded:
    """Read the bytes in the likeliest of these encodings. A byte that does not fit becomes U+FFFD."""
    # Imported here, as its models take about 25 MB and many parties upload no file.
    import chardet

    # Twice over, or a last "é" in a code page would be taken for the start of a UTF-8 letter.
    sample = data * 2
    found = chardet.detect(sample, max_bytes=len(sample) + 1, include_encodings=encodings, compat_names=False)
    # None means that it does not look like text, which the reader of the text goes on to explain.
    encoding = found["encoding"] or "utf-8"
    return Decoded(data.decode(encoding, "replace"), encoding)
