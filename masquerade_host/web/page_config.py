"""The titles, defaults and limits that each page's shell carries, so that the pages keep no copies."""

from masquerade_host.games.protocol import TableOptions
from masquerade_host.games.registry import table_games
from masquerade_host.language.tags import LANGUAGES
from masquerade_host.party.guests.importer.model import MAX_BYTES, MAX_ROWS
from masquerade_host.party.guests.roster import MAX_GUESTS
from masquerade_host.party.rounds.constants import ROUND_CONSTANTS
from masquerade_host.party.tables.seats import DEFAULT_LEVEL
from masquerade_host.runtime.rehearsal import DEFAULT_GUESTS, DEFAULT_SPEED
from masquerade_host.web.routes.personas import MAX_CHARACTER, MAX_TITLE
from masquerade_host.web.routes.tv import MAX_INTERVAL_TEXT
from masquerade_host.web.wire import PageConfig


def page_config() -> PageConfig:
    return {
        "games": [
            {"id": game.id, "title": game.title, "seats": list(game.seat_counts), "constants": game.constants}
            for game in table_games()
        ],
        "default_pace": TableOptions().pace,
        "default_level": DEFAULT_LEVEL,
        "round": ROUND_CONSTANTS,
        "guest_list": {
            "max_bytes": MAX_BYTES,
            "max_rows": MAX_ROWS,
            "max_guests": MAX_GUESTS,
        },
        "rehearsal": {"guests": DEFAULT_GUESTS, "speed": DEFAULT_SPEED},
        "persona": {"title": MAX_TITLE, "character": MAX_CHARACTER},
        "max_interval_text": MAX_INTERVAL_TEXT,
        "languages": LANGUAGES,
    }
