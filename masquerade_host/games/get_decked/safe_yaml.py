"""YAML from strangers, as a tree of text that remembers its lines, within fixed limits.

Nothing is constructed from tags, and every scalar stays text: a card may be called No, 1984 or Null.
"""

import codecs
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError
from ruamel.yaml.reader import ReaderError

from masquerade_host.games.errors import TooLarge

MAX_BYTES = 200_000
MAX_DEPTH = 16
MAX_ALIASES = 200
MAX_VALUES = 30_000
PLAIN_TAGS = {f"tag:yaml.org,2002:{tag}" for tag in ("str", "int", "float", "bool", "null", "map", "seq")}


class Unreadable(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line
        self.message = message


@dataclass
class Node:
    """Text, a list (`items`) or a mapping (`pairs`). An empty value is empty text."""

    line: int
    text: str = ""
    items: "list[Node] | None" = None
    pairs: "list[tuple[Node, Node]] | None" = None
    # Both count what aliases stand for.
    size: int = 1
    depth: int = 0

    @property
    def empty(self) -> bool:
        return not (self.items or self.pairs) and self.text in ("", "~", "null")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise TooLarge(f"A card pack can be at most {MAX_BYTES // 1000} kB. Split it into smaller packs.")


def decode(raw: bytes) -> str:
    """The text of a file as Notepad, TextEdit or anything newer saved it."""
    check_size(len(raw))
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", "replace")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252", "replace")


class _Builder:
    def __init__(self, stream: Iterator[Any]) -> None:
        self.stream = stream
        self.anchors: dict[str, Node] = {}
        self.aliases = 0
        self.line = 1

    def documents(self) -> list[Node]:
        starts = (event for event in self.stream if isinstance(event, events.DocumentStartEvent))
        return [self.node(next(self.stream), 0) for _ in starts]

    def node(self, event: Any, depth: int) -> Node:
        self.line = line = event.start_mark.line + 1
        if isinstance(event, events.AliasEvent):
            self.aliases += 1
            if self.aliases > MAX_ALIASES:
                raise Unreadable(line, f"A pack can use at most {MAX_ALIASES} aliases.")
            if event.anchor not in self.anchors:
                raise Unreadable(
                    line, "This *alias names no earlier &anchor. If it is text, put it in quotes."
                )
            return self.anchors[event.anchor]
        if event.tag and event.tag not in PLAIN_TAGS:
            raise Unreadable(line, "A pack cannot use !tags. If this is text, put it in quotes.")
        if isinstance(event, events.ScalarEvent):
            # Escapes can spell half a surrogate pair, which no file or page could hold.
            text = event.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            node = Node(line, text=text.strip())
        else:
            node = self.collection(event, line, depth)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def collection(self, event: Any, line: int, depth: int) -> Node:
        node, children = Node(line, depth=1), []
        while depth + node.depth <= MAX_DEPTH:
            following = next(self.stream)
            if isinstance(following, events.CollectionEndEvent):
                break
            children.append(child := self.node(following, depth + 1))
            node.size += child.size
            node.depth = max(node.depth, child.depth + 1)
            if node.size > MAX_VALUES:
                raise Unreadable(line, f"A pack can hold at most {MAX_VALUES:,} values, aliases included.")
        else:
            raise Unreadable(line, f"A pack can be nested at most {MAX_DEPTH} levels deep.")
        if isinstance(event, events.SequenceStartEvent):
            node.items = children
            return node
        pairs = list(zip(children[::2], children[1::2], strict=True))
        node.pairs = [pair for pair in pairs if pair[0].text != "<<"]
        own = {key.text for key, _ in node.pairs}
        for merged in (m for key, value in pairs if key.text == "<<" for m in value.items or [value]):
            node.pairs += [pair for pair in merged.pairs or () if pair[0].text not in own]
            own.update(key.text for key, _ in merged.pairs or ())
        return node


def read_yaml(text: str) -> list[Node]:
    """Each document in the text."""
    check_size(len(text))
    # Text pasted from a web page or a chat is often indented with no-break spaces.
    text = text.replace("\u00a0", " ")
    builder = _Builder(iter(YAML(typ="safe", pure=True).parse(text)))
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return builder.documents()
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise Unreadable(line, "This is not plain text. Save the pack as a UTF-8 text file.") from None
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = " ".join(str(getattr(error, "problem", None) or "it cannot be read").split())[:120]
        hint = "Indent with spaces, not tabs." if "'\\t'" in problem else (
            "Check the indentation, and put text that holds a colon in quotes."
        )  # fmt: skip
        line = mark.line + 1 if mark else builder.line
        raise Unreadable(line, f"This is not valid YAML ({problem}). {hint}") from None
    except (ValueError, OverflowError, AssertionError):
        # The scanner raises these for an escape beyond Unicode and for an unknown %YAML version.
        raise Unreadable(builder.line, "This is not valid YAML, from here or soon after.") from None
