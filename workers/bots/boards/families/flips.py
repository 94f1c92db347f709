"""The flipping games, on a board of any shape, and whether more discs win or fewer."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from domain.boards.bitboards import Adjacency, Bits, bits_of, cells_in
from domain.boards.grids import Cell, Grid
from domain.games.flips.board import Discs, FlipBoard
from domain.games.flips.starts import rocks_on
from workers.bots.boards.tactics import BoardTactics

_SOLVED_FROM = 12


class _Plan(NamedTuple):
    touching: Adjacency
    cells: Bits
    corners: Bits
    rim: Bits


@cache
def _plan(grid: Grid) -> _Plan:
    counts = {cell: len(grid.neighbours()[cell]) for cell in grid.cells}
    fewest, most = min(counts.values()), max(counts.values())
    return _Plan(
        Adjacency(grid, grid.axes),
        bits_of(grid.cells) ^ rocks_on(grid),
        bits_of(cell for cell in counts if counts[cell] == fewest),
        bits_of(cell for cell in counts if counts[cell] < most),
    )


class Flips(BoardTactics[FlipBoard, Discs, Cell]):
    cost, edge = 2, 200

    def prepare(self) -> None:
        self.plan = _plan(self.board.grid)
        self.greed = -1 if self.board.fewest_wins else 1
        corners, beside = self.plan.corners, self.plan.touching.around(self.plan.corners)
        self._by_promise = (corners, ~(corners | beside), beside)[:: self.greed]

    def options(self, node: Discs) -> Sequence[Cell]:
        return [cell for kind in self._by_promise for cell in cells_in(node.playable & kind)]

    def worth(self, node: Discs) -> float:
        held = 240 * self.lead(node, self.plan.corners) + 3 * self.lead(node, self.plan.cells)
        return self.greed * held + 10 * self.mobility(node)

    def lead(self, node: Discs, among: Bits) -> int:
        own, theirs = node.discs[self.me], node.discs[1 - self.me]
        return (own & among).bit_count() - (theirs & among).bit_count()

    def mobility(self, node: Discs) -> int:
        lead = node.playable.bit_count() - self.board.passed(node).playable.bit_count()
        return lead if node.turn == self.me else -lead


class FlipsExpert(Flips):
    """Keeps away from empty cells and open corners, and builds edges that cannot be turned."""

    def worth(self, node: Discs) -> float:
        touching, cells, corners, rim = self.plan
        empty = cells ^ node.discs[0] ^ node.discs[1]
        exposed, safe = touching.around(corners & empty), 0
        for discs in node.discs if corners & ~empty else ():
            safe |= touching.joined(discs & corners, discs & rim)
        held = (
            200 * self.lead(node, corners)
            + 30 * self.lead(node, safe)
            - 90 * self.lead(node, exposed & ~rim)
            - 25 * self.lead(node, exposed & rim)
        )
        frontier = self.lead(node, touching.around(empty))
        return self.greed * held + 14 * self.mobility(node) - 9 * frontier

    def options(self, node: Discs) -> Sequence[Cell]:
        moves = super().options(node)
        if self._empty_cells(node) in range(6, _SOLVED_FROM + 1):
            # Leaving the opponent few replies is the quickest way to a proof.
            return sorted(moves, key=lambda move: self.board.play(node, move).playable.bit_count())
        return moves

    def plies_to_solve(self) -> int | None:
        empty = self._empty_cells(self.root)
        # Each move may follow a skipped turn.
        return 2 * empty if empty <= _SOLVED_FROM else None

    def _empty_cells(self, node: Discs) -> int:
        return (self.plan.cells ^ node.discs[0] ^ node.discs[1]).bit_count()
