"""Request bodies. Those that the record keeps are the domain's own, in `domain.match.commands`."""

from typing import Annotated

from pydantic import Field, StringConstraints

from domain.commands import MAX_SEATS
from domain.forms import Form, Hex32
from scoresheet.record.canonical import Json

MAX_REFEREED_MOVES = 5000


class PositionRequest(Form):
    settings: Json = Field(default_factory=dict)
    start: Annotated[str, StringConstraints(max_length=4096)] | None = None
    """A position in the game's notation. Left out, play starts from the beginning."""
    moves: Annotated[list[str], Field(max_length=MAX_REFEREED_MOVES)] = Field(default_factory=list)
    seats: Annotated[int, Field(ge=1, le=MAX_SEATS)] | None = None
    """How many are playing, in a game that leaves a choice."""
    seed: Hex32 | None = None
    """For a game that draws lots, such as where its rocks lie. Left out, it is all zeros."""
    partial_plays: bool = False
    """Whether to spell out each way to enter a move step by step, in a game that has steps."""
