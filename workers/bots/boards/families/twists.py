"""The twist games. A stretch counts if it is straight now, or would be after one twist."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from domain.boards.bitboards import Bits, bits_of, cells_in
from domain.boards.colours import Colour, Verdict
from domain.boards.grids import Grid
from domain.boards.windows import windows
from domain.games.twists.board import Stones, TwistBoard
from domain.games.twists.notation import Turn
from domain.games.twists.quadrants import TWISTS, turntables
from workers.bots.boards.lanes import Heat, Lanes, Short, Wide, gaps, hottest, promise, short_of
from workers.bots.boards.tactics import BoardTactics

_MOVER, _WAITER = (400, 14, 3, 1), (40, 10, 3, 1)
_CELLS_TRIED = 3


class Twisted(NamedTuple):
    position: Stones
    turn: Colour
    verdict: Verdict | None
    empty: Wide
    short: Sequence[Short]


@cache
def _lanes(grid: Grid, line: int) -> Lanes:
    straight = windows(grid, line)
    bent = (table.turned(window) for table in turntables(grid).values() for window in straight)
    return Lanes(map(cells_in, dict.fromkeys((*straight, *bent))), grid.area)


class Twists(BoardTactics[TwistBoard, Twisted, Turn]):
    cost, width, edge = 4, 16, 150

    def prepare(self) -> None:
        grid = self.board.grid
        self._lanes, self._all = _lanes(grid, self.board.line), bits_of(grid.cells)
        self._everywhere = self._widened(self._all)

    def node(self, position: Stones) -> Twisted:
        black, white = map(self._widened, position.stones)
        empty, line = self._everywhere ^ black ^ white, self.board.line
        short = short_of(black, empty, line), short_of(white, empty, line)
        return Twisted(position, position.turn, position.verdict, empty, short)

    def key(self, node: Twisted) -> Stones:
        return node.position

    def worth(self, node: Twisted) -> float:
        mover, waiter = node.short[node.turn], node.short[1 - node.turn]
        lead = promise(mover, _MOVER) - promise(waiter, _WAITER)
        return lead if node.turn == self.me else -lead

    def forced(self, node: Twisted) -> Sequence[Turn]:
        places = gaps(node.short[node.turn][0], node.empty, self.board.line)[0]
        for move in self._turns(node, set(self._lanes.cells(places))) if places else ():
            verdict = self.board.play(node.position, move).verdict
            if verdict and verdict.winners == (node.turn,):
                return [move]
        return ()

    def options(self, node: Twisted) -> Sequence[Turn]:
        heat: Heat = {}
        for short in node.short:
            for starts, warmth in zip(short, (60, 10, 2), strict=False):
                self._lanes.warm(heat, starts, node.empty, self.board.line, warmth, warmth)
        cells = hottest(heat) or cells_in(self._all ^ sum(node.position.stones))
        return self._turns(node, cells[:_CELLS_TRIED])

    def shortlist(self, moves: list[Turn]) -> list[Turn]:
        """Twists of an empty or even quadrant come to the same thing, and one of them will do."""
        distinct = {self.board.play(self.position, move): move for move in moves}
        likely = {*self.forced(self.root), *self.options(self.root)}
        cells = {cell for cell, _ in likely}
        return sorted(distinct.values(), key=lambda move: move[0] not in cells)

    def _turns(self, node: Twisted, cells: Sequence[int] | set[int]) -> list[Turn]:
        return [
            (cell, twist)
            for cell in cells
            for twist in ((None,) if self.board.wins_at_once(node.position, cell) else TWISTS)
        ]

    def _widened(self, stones: Bits) -> Wide:
        return self._lanes.widened(cells_in(stones))
