"""The holes, and the ways between them on an empty board.

A *spot* is a place as a marble's owner counts it, so that one set of paths serves every colour:
0 is their start, 54 their turn-in and 56 to 59 their lane. A *hole* is the name that views use, and
counts the track from the start of side 0.
"""

from functools import cache

SIDES = 4
TRACK = 56
SIDE_LENGTH = TRACK // SIDES
START = 0
TURN_IN = 54
CORNERS = (5, 19, 33, 47)
OWN_CORNER = CORNERS[-1]
# A marble must leave the fast track at its own corner, so it can ride only from the others.
RIDING_CORNERS = CORNERS[:-1]
LANE = (56, 57, 58, 59)
BULLSEYE = 60
HOME = 61
SPOTS = range(HOME + 1)

# The spots that a marble visits in order, without the one it leaves.
Path = tuple[int, ...]


def is_exposed(spot: int) -> bool:
    """Whether a marble here can be killed or swapped."""
    return spot < TRACK or spot == BULLSEYE


def seen_from(spot: int, side: int, other_side: int) -> int:
    """An exposed spot of one side, as another side counts it."""
    return spot if spot == BULLSEYE else (spot + (side - other_side) * SIDE_LENGTH) % TRACK


def _hole_name(spot: int, side: int) -> str:
    if spot < TRACK:
        return f"track-{seen_from(spot, side, 0)}"
    if spot in LANE:
        return f"lane-{spot - LANE[0] + 1}"
    return "bullseye" if spot == BULLSEYE else "home"


HOLE_AT = [[_hole_name(spot, side) for spot in SPOTS] for side in range(SIDES)]
SPOT_AT = [{hole: spot for spot, hole in enumerate(holes)} for holes in HOLE_AT]


def _walk(spot: int, steps: int) -> Path | None:
    """None if the walk overshoots the lane."""
    path = []
    for _ in range(steps):
        if spot == LANE[-1]:
            return None
        spot = LANE[0] if spot == TURN_IN else spot + 1 if spot in LANE else (spot + 1) % TRACK
        path.append(spot)
    return tuple(path)


@cache
def paths(spot: int, steps: int, ready: bool) -> tuple[Path, ...]:
    """Every way to spend exactly these steps from the track or the lane. Negative steps go backward."""
    if spot in (HOME, BULLSEYE) or (steps < 0 and spot in LANE):
        return ()
    found: list[Path] = []
    if steps < 0:
        found.append(tuple((spot - step) % TRACK for step in range(1, 1 - steps)))
    else:
        ahead = CORNERS[CORNERS.index(spot) + 1 :] if ready else ()
        for hops in range(min(steps, len(ahead)) + 1):
            walk = _walk(ahead[hops - 1] if hops else spot, steps - hops)
            if walk is not None:
                found.append(ahead[:hops] + walk)
    # Whichever way the last step would have left a corner, it may go to the middle instead.
    detours = {(*path[:-1], BULLSEYE) for path in found if (spot, *path)[-2] in CORNERS}
    return (*found, *sorted(detours))
