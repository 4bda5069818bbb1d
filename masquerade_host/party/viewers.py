"""Who is asking, and the secrets by which they are known."""

import secrets
from dataclasses import dataclass
from typing import Literal

ViewerRole = Literal["host", "guest", "code", "desk", "device", "passer-by"]

# No vowels, so no words, and nothing that a TV's font confuses.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH = 6


@dataclass(frozen=True)
class Viewer:
    role: ViewerRole
    # Set for a guest, at their phone or at the desk.
    guest: str | None = None
    # Set for a shared device or a passer-by, whose token opens that one table.
    table: str | None = None

    @property
    def sender(self) -> str:
        """Whose request ids these are."""
        return self.guest or f"{self.role}:{self.table or ''}"


HOST = Viewer("host")


def new_token() -> str:
    """128 bits. Hex, since chat apps drop a dash or an underscore from the end of a link."""
    return secrets.token_hex(16)


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_seal() -> str:
    return f"{secrets.randbelow(10_000):04}"


def same_secret(given: str, known: str | None) -> bool:
    return known is not None and given.isascii() and secrets.compare_digest(given, known)
