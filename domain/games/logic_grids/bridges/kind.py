"""Bridges as a kind of grid, whose places are the connections between islands."""

from typing import Literal

from domain.games.logic_grids.bridges import checking, making
from domain.games.logic_grids.bridges.checking import BUILT
from domain.grids.board import Board
from domain.grids.grid import Grid
from domain.grids.kind import Kind
from domain.grids.settings import GridSettings
from domain.rules import RulesText


class BridgesSettings(GridSettings):
    size: Literal[7, 9, 11, 13] = 7


class Bridges(Kind):
    def is_filled(self, grid: Grid, cells: str) -> bool:
        return 2 * sum(BUILT[symbol] for symbol in cells) >= self.units(grid)

    def units(self, grid: Grid) -> int:
        return sum(island["bridges"] for island in grid.clues["islands"])

    def is_wrong(self, entered: str, answer: str) -> bool:
        """One bridge where there will be two is only unfinished."""
        return BUILT[entered] > BUILT[answer]

    def hint(self, board: Board) -> int:
        """The first connection that is wrong, or else the first that is unfinished."""
        cells, answer = board.cells, board.grid.answer
        amiss = (place for place, symbol in enumerate(cells) if symbol != answer[place])
        return max(amiss, key=lambda place: self.is_wrong(cells[place], answer[place]))


BRIDGES = Bridges(
    slug="bridges",
    name="Bridges",
    family="Logic puzzles",
    settings_form=BridgesSettings,
    rungs={7: 50, 9: 85, 11: 105, 13: 125},
    example="`a1-a4=1` for a bridge and `a1-d1=2` for two",
    alphabet="12",
    generate=making.generate,
    faults=checking.faults,
    text=RulesText(
        object="Join all the islands into one group, each with as many bridges as its number.",
        board="Numbered islands in a square sea of 7, 9, 11 or 13 cells a side.",
        play=(
            "A bridge runs straight across or down from one island to the next, and crosses no "
            "other. Two islands may be joined by one bridge or by two."
        ),
        house_rules=(
            "There is exactly one answer. Easy falls to counting. Medium also needs that no group "
            "be sealed off, and hard takes a trial. A solve earns 5 points for each unit of the "
            "islands' numbers, less 50 for each check or hint."
        ),
    ),
)
