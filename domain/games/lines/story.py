"""What the threats say about a game so far: which were ignored, and which moves lost."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from domain.boards.colours import BLACK, WHITE, Colour
from domain.boards.events import TakenBack
from domain.boards.grids import Cell, Grid
from domain.boards.state import Play
from domain.boards.stones import EMPTY
from domain.events import Event, MovePlayed
from domain.games.lines.board import LineBoard
from domain.games.lines.reading import Reading, read


class Laid(NamedTuple):
    """A stone as it was played."""

    ply: int
    version: int
    """Of the match. It is 0 for a stone that a fork inherited."""
    seat: int
    colour: Colour
    move: str
    offset: tuple[int, int]
    """Rows and columns from the centre, which a resizing leaves as they are."""
    cleared: int
    """How many bottom rows had been cleared before it."""

    def cell_on(self, grid: Grid, fallen: int = 0) -> Cell:
        row, column = grid.place(grid.centre)
        return grid.at(row + self.offset[0] + fallen, column + self.offset[1])


@dataclass(frozen=True, slots=True, eq=False)
class Story:
    """It holds only what stands: a move that is taken back is forgotten."""

    play: Play
    stone: Laid | None = None
    """The latest."""
    before_it: "Story | None" = field(default=None, repr=False)
    ignored: tuple[int, ...] = (0, 0)
    """By seat: the moves that left a threat unanswered."""
    losing_moves: tuple[Laid, ...] = ()
    cleared: int = 0
    earlier: "Story | None" = field(default=None, repr=False)
    """The story of `play.earlier`."""

    @property
    def board(self) -> LineBoard[Cell]:
        board = self.play.stage.board
        assert isinstance(board, LineBoard)
        return board

    @property
    def reading(self) -> Reading:
        return read(self.board, self.play.position)

    def backwards(self) -> Iterator[tuple["Story", Laid]]:
        """Each stone from the latest, with how things stood before it."""
        story = self
        while story.stone and story.before_it:
            yield story.before_it, story.stone
            story = story.before_it

    def point_of(self, stone: Laid) -> str | None:
        """Where it is now; None once it has been captured or cleared away."""
        grid, cells = self.board.grid, self.play.position.cells
        cell = stone.cell_on(grid, self.cleared - stone.cleared)
        return grid.names[cell] if cell < grid.area and cells[cell] == stone.colour else None

    def after(self, event: Event, play: Play, version: int = 0) -> "Story":
        """`play` is what the rules make of the event."""
        if isinstance(event, TakenBack) and self.earlier:
            return replace(self.earlier, play=play)
        story = replace(
            self, play=play, earlier=self if play.earlier is self.play else self.earlier
        )
        if type(event) is MovePlayed:
            story = self._with_stone(story, event, version)
        if play.plies == self.play.plies:
            return story
        for colour in (BLACK, WHITE):
            if story.reading.outlook_of(colour) == "lost" != self.reading.outlook_of(colour):
                story = story._blaming(colour)
        return story

    def _with_stone(self, story: "Story", event: MovePlayed, version: int) -> "Story":
        board, position = self.board, self.play.position
        cell = board.parse(position, event.move)
        (row, column), middle = board.grid.place(cell), board.grid.place(board.grid.centre)
        offset = row - middle[0], column - middle[1]
        stone = Laid(
            story.play.plies, version, event.seat, position.turn, event.move, offset, self.cleared
        )
        chosen = not (event.forced or self.play.opening)
        ignores = chosen and self.reading.is_ignored_by(cell)
        emptier = story.play.position.cells.count(EMPTY) >= position.cells.count(EMPTY)
        return replace(
            story,
            stone=stone,
            before_it=self,
            ignored=tuple(n + (ignores and s == event.seat) for s, n in enumerate(self.ignored)),
            cleared=self.cleared + (emptier and board.variant.clears_bottom_row),
        )

    def _blaming(self, colour: Colour) -> "Story":
        latest = next((stone for _, stone in self.backwards() if stone.colour == colour), None)
        if latest is None or latest in self.losing_moves:
            return self
        return replace(self, losing_moves=(*self.losing_moves, latest))
