"""What a game of draughts shows beyond any board game."""

from typing import Literal

from typing_extensions import TypedDict

from domain.boards.views import BoardView


class DraughtsFields(TypedDict):
    fen: str
    """The position in PDN, as the referee's `start` reads it."""
    notation: Literal["numeric", "algebraic"]
    """How moves and the FEN name squares. Numbers count the dark squares in reading order."""
    captured: dict[str, int]
    """By colour: how many pieces it has taken."""
    quiet_plies: int
    """Turns since the last capture or move of a man."""
    repetitions: int
    """How often this position has stood on the board, counting now."""
    endgame_plies_left: int | None
    """Until the nearest endgame count draws the game, if one is running."""


class DraughtsView(BoardView, DraughtsFields):
    """A game of draughts as it stands. Its `points` list `kings` beside the colours."""
