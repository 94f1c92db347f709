"""A member's way through a puzzle's fixed levels, on the wire."""

from domain.runs.levels import Third
from schemas.queries import PositionQuery, Word
from schemas.views import View


class LevelsQuery(PositionQuery):
    size: Word | None = None
    """Such as `7x7` or `7`. Left out, it is the smallest."""


class SizeProgress(View):
    size: str
    levels: int
    solved: int


class LevelSolve(View):
    match: str
    elapsed_ms: int
    assisted: str | None
    clears: bool
    """Whether it counts towards opening the next block."""


class LevelItem(View):
    number: int
    block: int
    open: bool
    variety: str
    """Names its table among the fastest."""
    twists: list[str]
    mark: int
    """Its difficulty among the levels of its size, from 1 to 5."""
    third: Third
    price: int
    """The most IP that a solve pays."""
    best: LevelSolve | None
    """Your fastest solve, and an unassisted one if you have any."""


class LevelProgress(View):
    game: str
    sizes: list[SizeProgress]
    size: str
    open_blocks: int
    items: list[LevelItem]
    """Every level of `size`."""
    next: None
