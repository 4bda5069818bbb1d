"""Turning an uploaded file's bytes into text."""

from collections.abc import Collection
from typing import NamedTuple

UNICODE = {
    "utf-8": "Unicode (UTF-8)",
    "utf-8-sig": "Unicode (UTF-8, with a byte order mark)",
    "utf-16": "Unicode (UTF-16)",
    "utf-16-le": "Unicode (UTF-16, little-endian)",
    "utf-16-be": "Unicode (UTF-16, big-endian)",
    "utf-32": "Unicode (UTF-32)",
}
CODE_PAGES = {
    "cp1252": "Western European (Windows)",
    "mac-roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "cp1250": "Central European (Windows)",
    "cp1257": "Baltic (Windows)",
    "cp1254": "Turkish (Windows)",
    "cp1251": "Cyrillic (Windows)",
    "cp1253": "Greek (Windows)",
    "cp1255": "Hebrew (Windows)",
    "cp1256": "Arabic (Windows)",
    "cp874": "Thai (Windows)",
    "gb18030": "Simplified Chinese",
    "big5hkscs": "Traditional Chinese",
    "cp932": "Japanese",
    "cp949": "Korean",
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
