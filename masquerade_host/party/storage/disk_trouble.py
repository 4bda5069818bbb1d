"""Why a write to the save file failed."""

import sqlite3
from dataclasses import dataclass

from masquerade_host.language.messages import Reason, because, phrase
from masquerade_host.language.translator import english


@dataclass(frozen=True)
class DiskTrouble:
    # For the console, with no full stop.
    cause: Reason
    # For whoever asked for the change.
    refusal: Reason

    def __str__(self) -> str:
        return english(self.cause)


READ_ONLY = DiskTrouble(
    phrase("disk_read_only", "The laptop's disk is read-only"),
    because(
        "not_saved_disk_read_only",
        "The laptop's disk is read-only, so that was not recorded. Tell the host, then try again.",
    ),
)
HELD = DiskTrouble(
    phrase("disk_held", "Another program on the laptop is holding the save file"),
    because(
        "not_saved_disk_held",
        "Another program on the laptop is holding the save file, "
        "so that was not recorded. Tell the host, then try again.",
    ),
)
FULL = DiskTrouble(
    phrase("disk_full", "The laptop's disk is full"),
    because(
        "not_saved_disk_full",
        "The laptop's disk is full, so that was not recorded. Tell the host, then try again.",
    ),
)
FAILING = DiskTrouble(
    phrase("disk_failing", "The laptop's disk is full or failing"),
    because(
        "not_saved_disk_failing",
        "The laptop's disk is full or failing, so that was not recorded. Tell the host, then try again.",
    ),
)


def trouble_behind(error: sqlite3.Error) -> DiskTrouble:
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith("SQLITE_READONLY"):
        return READ_ONLY
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return HELD
    return FULL if name == "SQLITE_FULL" else FAILING
