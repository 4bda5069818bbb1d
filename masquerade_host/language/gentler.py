"""At a family party the assassins are enchanters, and send people to sleep.

Swapping words works only in English. So it is done to a message before it is looked up, and the catalogues
translate the gentle message whole. The pages' build reads the same table.
"""

import json
import re
from importlib.resources import files

# The context of a message that keeps its words, such as the one that explains the setting.
ANY_PARTY = "any party"

# A phrase comes before any word that is in it, since the first match wins.
GENTLER: dict[str, str] = json.loads(files(__package__).joinpath("gentler.json").read_bytes())
_HARSH = re.compile(rf"(?<!{{)\b({'|'.join(GENTLER)})\b", re.IGNORECASE)


def _gentler(found: re.Match[str]) -> str:
    word = GENTLER[found[0].lower()]
    return word[0].upper() + word[1:] if found[0][0].isupper() else word


def gentle(text: str, context: str | None = None) -> str:
    return text if context == ANY_PARTY else _HARSH.sub(_gentler, text)
