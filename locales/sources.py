"""Finds the messages in Python, in templates and in the pages."""

import ast
import json
import re
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

from jinja2 import Environment, nodes

from masquerade_host.language.messages import PLACEHOLDER

# The arguments of each function that marks a message. `t` is only in templates.
MARKERS = {
    "t": ("text",),
    "msg": ("text",),
    "label": ("text",),
    "plural": ("text", "many"),
    "in_context": ("context", "text", "many"),
    "because": ("context", "text", "many"),
    "phrase": ("context", "text", "many"),
}
NOTE = re.compile(r"Translators: (.*?)\s*(\*/\}?|#\})?$")
WORD = re.compile(r"[^\W\d_]{2}")
READ_ATTRIBUTES = ("alt", "title", "placeholder", "aria-label")
# Shown when the app cannot start, so it may rest on nothing that can fail.
ENGLISH_ONLY = ("app_failure.html",)


@dataclass(frozen=True)
class Found:
    path: Path
    line: int
    text: str
    many: str | None = None
    context: str | None = None
    marker: str = "t"

    @property
    def note(self) -> str | None:
        """From a comment on the line above."""
        found = NOTE.search(_lines(self.path)[self.line - 2]) if self.line > 1 else None
        return found[1] if found else None


@cache
def _lines(path: Path) -> list[str]:
    return path.read_text("utf-8").splitlines()


class _LiteralText(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.texts += [value or "" for name, value in attrs if name in READ_ATTRIBUTES]

    def handle_data(self, data: str) -> None:
        self.texts.append(data.strip())


class Sources:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.problems: list[str] = []

    def _complain(self, path: Path, line: int | None, what: str) -> None:
        self.problems.append(f"{path.relative_to(self.root).as_posix()}{f':{line}' if line else ''}: {what}")

    def _call(
        self, path: Path, line: int, marker: str, texts: Sequence[object], names: set[str | None]
    ) -> Iterator[Found]:
        strings = [text for text in texts if isinstance(text, str)]
        if len(strings) < len(texts):
            self._complain(path, line, f"{marker}() takes only plain strings")
            return
        found = Found(path, line, marker=marker, **dict(zip(MARKERS[marker], strings, strict=False)))
        wanted = {*PLACEHOLDER.findall(f"{found.text}{found.many}"), *(["count"] if found.many else [])}
        # With no values it is a constant, to be filled later. None stands for **values.
        is_filled_here = names or marker == "t"
        if is_filled_here and None not in names and (lacking := wanted - names):
            self._complain(path, line, f"no value is given for {', '.join(sorted(lacking))}")
        yield found

    def _python(self, path: Path) -> Iterator[Found]:
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name(marker), arguments, keywords) if marker in MARKERS and marker != "t":
                    texts = [each.value if isinstance(each, ast.Constant) else each for each in arguments]
                    yield from self._call(path, node.lineno, marker, texts, {each.arg for each in keywords})

    def _template(self, path: Path) -> Iterator[Found]:
        tree = Environment().parse(path.read_text("utf-8"))
        for call in tree.find_all(nodes.Call):
            if isinstance(call.node, nodes.Name) and (marker := call.node.name) in MARKERS:
                texts = [each.value if isinstance(each, nodes.Const) else each for each in call.args]
                if marker == "t" and isinstance(texts[0], nodes.CondExpr):
                    self._complain(path, call.lineno, "give each choice a t() of its own")
                elif marker != "t" or isinstance(texts[0], str):
                    yield from self._call(
                        path, call.lineno, marker, texts, {each.key for each in call.kwargs}
                    )
        reader = _LiteralText()
        reader.feed(" ".join(each.data for each in tree.find_all(nodes.TemplateData)))
        reader.close()
        for text in filter(WORD.search, reader.texts):
            self._complain(path, None, f"literal text, which needs t(): {text[:60]!r}")

    def _pages(self) -> Iterator[Found]:
        listing = subprocess.check_output(["node", "static/find-messages.js"], cwd=self.root)
        for module in json.loads(listing):
            for each in module["messages"]:
                yield Found(
                    Path(module["path"]), each["line"], each["text"], each.get("many"), each.get("context")
                )

    def messages(self) -> list[Found]:
        package, found = self.root / "masquerade_host", list(self._pages())
        for path in package.rglob("*.py"):
            found += self._python(path)
        for path in (*package.rglob("*.html"), *(self.root / "templates").rglob("*.html")):
            if path.name not in ENGLISH_ONLY:
                found += self._template(path)
        return sorted(found, key=lambda each: (each.path.as_posix(), each.line))
