"""Makes the Gazette and the pictures' facts once for each language and state of the night."""

import gzip
from base64 import b64encode
from dataclasses import dataclass
from pathlib import Path

from gevent.lock import Semaphore
from jinja2 import Environment

from masquerade_host.language.translator import Translator
from masquerade_host.party.gazette.edition import edition
from masquerade_host.party.gazette.night import Night, read_night, stamp
from masquerade_host.party.gazette.pictures import night_keepsake
from masquerade_host.party.gazette.wire import Keepsake
from masquerade_host.party.party import Party
from masquerade_host.runtime.threads import in_thread, let_others_run
from masquerade_host.web.language import HtmlTranslator

# A saved file has no headers, so this is in its markup too.
POLICY = (
    "default-src 'none'; script-src 'none'; style-src 'unsafe-inline'; font-src data:; base-uri 'none'; "
    "form-action 'none'"
)
FONT_FACE = (
    "@font-face { font-family: Cinzel; font-weight: 600; "
    'src: url(data:font/woff2;base64,%s) format("woff2"); }'
)


@dataclass(frozen=True)
class Printing:
    night: Night
    keepsake: Keepsake
    html: bytes
    packed: bytes


def _print(night: Night, language: str, templates: Environment, built: Path) -> Printing:
    # The display font is among the built pages. Without it, the masthead is set in the reader's serif.
    font = next((b64encode(path.read_bytes()).decode() for path in built.glob("cinzel-*.woff2")), None)
    face = FONT_FACE % font if font else ""
    page = templates.get_template("gazette/page.html")
    t = Translator(language, night.family)
    html = page.render(
        paper=edition(night, language), t=HtmlTranslator(t), font_face=face, policy=POLICY
    ).encode()
    return Printing(night, night_keepsake(night, t), html, gzip.compress(html))


class Press:
    def __init__(self, templates: Environment, built: Path) -> None:
        self._templates, self._built = templates, built
        self._turn = Semaphore()
        self._stamp: int | None = None
        self._night: Night | None = None
        self._by_language: dict[str, Printing] = {}

    def printing(self, party: Party, language: str) -> Printing:
        with self._turn:
            at = stamp(party)
            if self._night is None or self._stamp != at:
                self._night, self._stamp, self._by_language = read_night(party, let_others_run), at, {}
            night = self._night
            if language not in self._by_language:
                printing = in_thread(lambda: _print(night, language, self._templates, self._built))
                self._by_language[language] = printing
            # Or a room full of phones would be served in one go, ahead of everything else.
            let_others_run()
            return self._by_language[language]
