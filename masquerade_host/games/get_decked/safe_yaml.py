"""Reads untrusted YAML, within fixed limits, as a tree of text with line numbers.

Nothing is constructed from tags, and every scalar stays text: a card may be called No, 1984 or Null.
"""

import re
import warnings
from dataclasses import dataclass
from typing import Any

from ruamel.yaml import YAML, nodes
from ruamel.yaml.composer import ComposerError, MaxDepthExceededError
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from masquerade_host.games.errors import TooLarge
from masquerade_host.games.get_decked.mending import Problem, Source, is_about_quotes, quoted, syntax_problem
from masquerade_host.language.messages import Value, because, msg

MAX_BYTES = 200_000
MAX_DEPTH = 16
MAX_ALIASES = 200
MAX_VALUES = 30_000
# Each one costs another reading of the text.
MAX_QUOTING_PROBLEMS = 5
# The tags that YAML gives to plain text by itself, and those of lists and mappings.
PLAIN_TAGS = {
    f"tag:yaml.org,2002:{tag}"
    for tag in ("str", "int", "float", "bool", "null", "timestamp", "merge", "value", "map", "seq")
}
# A lone "!" is a tag too, and would vanish from the text. Nodes keep no trace of it.
LONE_TAG = re.compile(r"(&\S+\s+)?!(\s|$)")
TOO_DEEP = msg("A pack can be nested at most {most} levels deep.", most=MAX_DEPTH)
# Translators: "*alias" and "&anchor" are terms of YAML. Keep their signs.
NO_ANCHOR = msg("This *alias names no earlier &anchor. If it is text, put it in quotes.")


class Unreadable(Exception):
    def __init__(self, line: int, message: Value, mended: str | None = None) -> None:
        super().__init__(message)
        self.problems = [Problem(line, None, message, mended)]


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
    column: int = 0
    anchored: bool = False

    @property
    def empty(self) -> bool:
        return not (self.items or self.pairs) and self.text in ("", "~", "null")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise TooLarge(
            because(
                "pack_too_large",
                "A card pack can be at most {most} kB. Split it into smaller packs.",
                most=MAX_BYTES // 1000,
            )
        )


class _Converter:
    """Turns ruamel's nodes into ours. An alias is a node that has been met before."""

    def __init__(self, text: str) -> None:
        self._text = text
        # By id. None until the node's children are done.
        self._met: dict[int, Node | None] = {}
        self._aliases = 0

    def convert(self, source: Any, parent_line: int = 1) -> Node:
        if id(source) in self._met:
            return self._alias(self._met[id(source)], parent_line)
        self._met[id(source)] = None
        line = source.start_mark.line + 1
        if source.tag not in PLAIN_TAGS or LONE_TAG.match(self._text, source.start_mark.index):
            mended = quoted(Source(self._text)[line])
            raise Unreadable(line, msg("A pack cannot use !tags. If this is text, put it in quotes."), mended)
        if isinstance(source, nodes.ScalarNode):
            # Escapes can spell half a surrogate pair, which no file or page could hold.
            text = source.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            node = Node(line, text=text.strip())
        else:
            node = self._collection(source, line)
        node.column, node.anchored = source.start_mark.column, source.anchor is not None
        self._met[id(source)] = node
        return node

    def _alias(self, target: Node | None, line: int) -> Node:
        self._aliases += 1
        if self._aliases > MAX_ALIASES:
            raise Unreadable(line, msg("A pack can use at most {most} aliases.", most=MAX_ALIASES))
        if target is None:
            raise Unreadable(line, NO_ANCHOR)
        return target

    def _collection(self, source: Any, line: int) -> Node:
        is_list = isinstance(source, nodes.SequenceNode)
        parts = source.value if is_list else [part for pair in source.value for part in pair]
        children = [self.convert(part, line) for part in parts]
        size = 1 + sum(child.size for child in children)
        depth = 1 + max((child.depth for child in children), default=0)
        if size > MAX_VALUES:
            raise Unreadable(
                line, msg("A pack can hold at most {most} values, aliases included.", most=MAX_VALUES)
            )
        if depth > MAX_DEPTH:
            raise Unreadable(line, TOO_DEEP)
        if is_list:
            return Node(line, items=children, size=size, depth=depth)
        pairs = list(zip(children[::2], children[1::2], strict=True))
        return Node(line, pairs=_with_merges(pairs), size=size, depth=depth)


def _with_merges(pairs: list[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
    """A "<<" key brings in the pairs of other mappings. The first to give a key wins."""
    found = [pair for pair in pairs if pair[0].text != "<<"]
    for merged in (m for key, value in pairs if key.text == "<<" for m in value.items or [value]):
        given = {key.text for key, _ in found}
        found += [pair for pair in merged.pairs or () if pair[0].text not in given]
    return found


def _compose(text: str) -> list[Any]:
    yaml = YAML(typ="safe", pure=True)
    # It counts the innermost text as a level.
    yaml.max_depth = MAX_DEPTH + 1
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return list(yaml.compose_all(text))
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise Unreadable(line, msg("This is not plain text. Save the pack as a UTF-8 text file.")) from None
    except MaxDepthExceededError as error:
        raise Unreadable(error.problem_mark.line + 1, TOO_DEEP) from None
    except ComposerError as error:
        line = error.problem_mark.line + 1
        raise Unreadable(line, NO_ANCHOR, quoted(Source(text)[line])) from None
    except (ValueError, OverflowError, AssertionError):
        # The scanner raises these for an escape beyond Unicode and for an unknown %YAML version.
        raise Unreadable(
            yaml.reader.line + 1, msg("This is not valid YAML, from here or soon after.")
        ) from None


def _refusal(text: str, error: MarkedYAMLError) -> Unreadable:
    """Whoever misquotes one text misquotes several, so reading goes on past those."""
    source = Source(text)
    found = syntax_problem(source, error)
    refusal = Unreadable(found.line, found.said, found.mended)
    while len(refusal.problems) < MAX_QUOTING_PROBLEMS and found.mended and is_about_quotes(found):
        source.lines[found.line - 1] = found.mended
        try:
            _compose("\n".join(source.lines))
        except MarkedYAMLError as later:
            found = syntax_problem(source, later)
            refusal.problems.append(found)
            continue
        except Unreadable as later:
            refusal.problems += later.problems
        break
    return refusal


def read_yaml(text: str) -> list[Node]:
    """Each document in the text."""
    check_size(len(text))
    # Text pasted from a web page or a chat is often indented with no-break spaces.
    text = text.replace("\u00a0", " ")
    try:
        documents = _compose(text)
    except MarkedYAMLError as error:
        raise _refusal(text, error) from None
    converter = _Converter(text)
    return [converter.convert(document) for document in documents]
