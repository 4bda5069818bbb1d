"""Bots think in a process of their own, so that a hard move never holds up a report.

It reads one JSON question a line and writes one answer a line, and ends when the server's pipe closes.
"""

import json
import os
import signal
import sys
from random import Random

from masquerade_host.games.registry import table_game_named
from masquerade_host.games.simulation import bot_at


def main() -> None:
    # Ctrl-C reaches the whole process group, and is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    rng = Random()
    for line in sys.stdin.buffer:
        game_id, level, view = json.loads(line)
        action = bot_at(table_game_named(game_id), level)(view, rng)
        try:
            os.write(sys.stdout.fileno(), json.dumps(action).encode() + b"\n")
        except OSError:
            return


if __name__ == "__main__":
    main()
