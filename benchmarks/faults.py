"""The fault checks at full size, against real servers on loopback. See docs/faults.md.

    python -m benchmarks.faults [kills] [disk] [sleep] [network] [races]

A check that fails stops the run with its reason.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path
from random import Random

from tests.faults import disks
from tests.faults.kills import kill_repeatedly
from tests.faults.network import play_a_round
from tests.faults.races import RACES, run_race
from tests.support.server import Server

# Longer than the server's pings take to notice a dead line.
SILENCE_SECONDS = 15


def show(title, counts):
    print(f"{title}: {', '.join(f'{count} {what}' for what, count in sorted(counts.items()))}", flush=True)


def kills(folder, options):
    def progress(done):
        print(f"kill {done} of {options.kills}", end="\r", file=sys.stderr, flush=True)

    show("Hard kills", kill_repeatedly(folder, options.kills, options.seed, progress=progress))


def disk(folder, options):
    if not disks.CAN_LIMIT_FILES:
        print("Disk: skipped, as it needs Linux")
        return
    with Server(folder / "limited") as server:
        print("File-size limit:", disks.ride_out(server, disks.files_cannot_grow))
    if os.geteuid() != 0:
        print("Small disk: skipped, as mounting one needs root")
        return
    with disks.small_disk(folder / "small" / "data"), Server(folder / "small") as server:
        print("Full disk:", disks.ride_out(server, disks.filled))
        print("Starting on a full disk:", disks.refused_start(server, disks.filled))
        print("Starting on a read-only disk:", disks.refused_start(server, disks.read_only))


def sleep(folder, options):
    print(f"Sleep: woke paused, with {disks.sleep_through_midnight(folder)} ms less on the clock")


def network(folder, options):
    for title, blocked in (("Bad network", False), ("Bad network, websockets blocked", True)):
        show(title, play_a_round(folder / str(blocked), options.seed, blocked, SILENCE_SECONDS))


def races(folder, options):
    with Server(folder) as server:
        for race in RACES:
            outcomes = run_race(server, race, Random(options.seed), options.races)
            show(race.__name__.replace("_", " ").capitalize(), outcomes)


def main():
    checks = {check.__name__: check for check in (kills, disk, sleep, network, races)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("checks", nargs="*", help="all of them, unless some are named")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--races", type=int, default=20, help="how many times each race is run")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if unknown := set(options.checks) - checks.keys():
        parser.error(f"there is no check called {min(unknown)}")
    for name in options.checks or checks:
        with tempfile.TemporaryDirectory() as folder:
            checks[name](Path(folder), options)


if __name__ == "__main__":
    main()
