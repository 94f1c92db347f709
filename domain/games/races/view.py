"""What a race shows beyond any board game."""

from typing_extensions import TypedDict

from domain.boards.views import BoardView


class RaceFields(TypedDict):
    targets: dict[str, list[str]]
    """By colour: the points of the camp that it races to."""
    distances: dict[str, int]
    """By colour: how far its pieces are, in all, from the far tip of that camp."""


class RaceView(BoardView, RaceFields):
    """A race as it stands."""
