"""The `state` that every board game shows."""

from typing import Literal

from typing_extensions import TypedDict

from domain.boards.grids import Shape

PassReason = Literal["no-move", "free-turn", "forfeit"]
Asked = Literal["stone", "colour", "declaration", "candidate", "pick"]


class GridView(TypedDict):
    """How to draw the board and name its points."""

    shape: Shape
    columns: int
    rows: int
    letters: str
    """The columns' names, from the left."""
    rows_from_top: bool
    crossings: bool
    """Pieces stand on the crossings of lines, and not in cells."""
    wraps_columns: bool
    """A line that leaves by one side comes back by the other."""
    wraps_rows: bool


class PassView(TypedDict):
    seat: int
    reason: PassReason


class OpeningView(TypedDict):
    name: str
    asks: Asked
    """What the seat on turn owes."""
    declared: int | None
    """How many candidates for the fifth stone are to be named, once that is known."""
    candidates: list[str]


class ResizeOfferView(TypedDict):
    seat: int
    size: int


class BoardView(TypedDict):
    """A board game as it stands. Nothing in it is secret."""

    diagram: str
    """The position, as the referee's `start` reads it."""
    grid: GridView
    points: dict[str, list[str]]
    """The diagram's lists: the points of each colour, and of features such as `rocks`."""
    colours: list[str]
    """By seat: the colour that it holds now."""
    to_move: str
    """The colour. In an opening, the seat on turn may hold the other one."""
    retired: list[str]
    """The colours of a group that have resigned or forfeited, while the others play on."""
    plies: int
    last_move: str | None
    passes: list[PassView]
    """The latest turns to have gone by since that move."""
    decisive: list[str]
    """The points that decided the game, such as the winning line."""
    opening: OpeningView | None
    """Null once play is free."""
    free_turns: int
    """How many of a head start's are left."""
    resize_offer: ResizeOfferView | None
