"""Refusals that come from the party rather than from a game's rules."""

from masquerade_host.games.errors import Refusal


class UnknownSecret(Refusal):
    code = "unknown_secret"


class NotFound(Refusal):
    code = "not_found"


class NameTaken(Refusal):
    code = "name_taken"


class TooFast(Refusal):
    code = "too_fast"


class NotSaved(Refusal):
    """The disk would not take the change, so it did not happen."""

    code = "not_saved"


class CannotOpen(Refusal):
    """The data folder or its save file cannot be used, and was left as it was."""

    code = "cannot_open"
