"""The real command with seeded shuffles and personas, so that a browser test meets the same deal each run."""

from functools import partial
from random import Random

from masquerade_host.cli import main
from masquerade_host.party import parties
from masquerade_host.party.guests import roster

if __name__ == "__main__":
    personas = Random(1)
    parties.SystemRandom, roster.SystemRandom = partial(Random, 1), lambda: personas
    main()
