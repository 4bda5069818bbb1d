"""The language of a request, and the translator that templates call as `t`."""

import re
from html import escape as escape_text
from typing import Annotated

from flask import Flask, request
from markupsafe import Markup, escape
from pydantic import AfterValidator, Field

from masquerade_host.games.errors import validated
from masquerade_host.games.field_errors import excerpt
from masquerade_host.games.protocol import Input
from masquerade_host.language.messages import Message, Value, because, in_context, label, listed, plural
from masquerade_host.language.tags import ENGLISH, LANGUAGES, first_known, nearest
from masquerade_host.language.translator import Translator
from masquerade_host.web.request import context

ESCAPED_TAG = re.compile(r"&lt;(/?[a-z]+)&gt;")


def _offered(tag: str) -> str:
    if language := nearest(tag):
        return language
    raise ValueError(
        because(
            "unknown_language",
            "“{tag}” is not one of our languages. Choose {tags}",
            tag=excerpt(tag),
            tags=listed(LANGUAGES, "or"),
        )
    )


Language = Annotated[str, AfterValidator(_offered)]


class SheetQuery(Input):
    lang: Language = Field(title=label("Language"))


def asked_language() -> str | None:
    return nearest(request.args.get("lang", ""))


def browser_language() -> str | None:
    return first_known(tag for tag, quality in request.accept_languages if quality)


def request_language() -> str:
    """For a refusal, which has to be worded even if `lang` is what was wrong."""
    return asked_language() or browser_language() or ENGLISH


def sheet_language() -> str:
    """For a print sheet or the Gazette, where a `lang` that we lack is refused."""
    tag = request.args.get("lang")
    return validated(SheetQuery, {"lang": tag}).lang if tag else request_language()


def translator(language: str | None = None) -> Translator:
    return Translator(language or request_language(), context().party.settings.family)


class HtmlTranslator:
    """A message's own tags, such as <strong>, stay markup. Its values are escaped, unless they are markup."""

    def __init__(self, plain: Translator) -> None:
        self.plain, self.language = plain, plain.language

    def __call__(self, message: str | Message, /, **values: Value) -> Markup:
        message = (Message(message) if isinstance(message, str) else message).fill(**values)
        pattern = escape_text(self.plain.pattern(message), quote=False).replace('"', "&#34;")
        return Markup(self.plain.filled(ESCAPED_TAG.sub(r"<\1>", pattern), message, self._value))

    def _value(self, value: Value) -> str:
        return self(value) if isinstance(value, Message) else escape(self.plain(value))


def add_to_templates(app: Flask) -> None:
    """A route passes its own `t` for any other language than the request's."""
    app.jinja_env.globals.update(plural=plural, in_context=in_context, listed=listed)
    app.context_processor(lambda: {"t": HtmlTranslator(translator())})
