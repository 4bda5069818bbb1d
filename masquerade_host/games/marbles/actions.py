"""Moves as they are listed in `actions` and posted back."""

from typing import Annotated, Literal

from pydantic import Field

from masquerade_host.games.marbles.board import HOLE_AT
from masquerade_host.games.marbles.moves import Move, Part, Position, owner
from masquerade_host.games.marbles.wire import Offer, PartView
from masquerade_host.games.protocol import Input


class PostedPart(Input):
    marble: int
    steps: int
    to: str = Field(max_length=20)


class MoveAction(Input):
    type: Literal["move"]
    draw: int
    parts: list[PostedPart] = Field(min_length=1, max_length=2)


class SwapAction(Input):
    type: Literal["swap"]
    draw: int
    marble: int
    other: int


Action = Annotated[MoveAction | SwapAction, Field(discriminator="type")]


def part_view(position: Position, part: Part) -> PartView:
    holes = HOLE_AT[position.sides[owner(part.marble)]]
    return {"marble": part.marble, "steps": part.steps, "to": holes[part.path[-1]]}


def action_for(position: Position, move: Move, draw: int) -> Offer:
    if move.swap:
        return {"type": "swap", "draw": draw, "marble": move.swap[0], "other": move.swap[1]}
    return {"type": "move", "draw": draw, "parts": [part_view(position, part) for part in move.parts]}
