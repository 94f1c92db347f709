"""The piece games, in which a move lays stones of both colours, and a line wins for its own."""

from collections.abc import Iterator, Sequence
from functools import cache
from heapq import nlargest
from operator import itemgetter
from typing import NamedTuple

from domain.boards.bitboards import Bits, Pair, bits_of, cells_in, paired
from domain.boards.colours import BLACK, WHITE, Colour, Verdict
from domain.boards.grids import Grid
from domain.boards.polyominoes import Picture, Stencil, stencils
from domain.games.pieces.board import PieceBoard
from domain.games.pieces.laying import LETTERS
from domain.games.pieces.position import Tiling
from domain.games.pieces.queue import IN_SIGHT
from workers.bots.boards.lanes import (
    Heat,
    Lanes,
    Short,
    Wide,
    hottest,
    promise,
    short_of,
    straight_lanes,
)
from workers.bots.boards.tactics import BoardTactics

_MOVER, _WAITER = (120, 50, 10, 2), (120, 50, 8, 2)
_WARMTH = ((2000, 2000), (150, 300), (8, 20), (0, 3))
_HOT_CELLS = 4


class Tiled(NamedTuple):
    position: Tiling
    turn: Colour
    verdict: Verdict | None
    stones: Sequence[Wide]
    empty: Wide
    short: Sequence[Short]


@cache
def _lanes(grid: Grid, line: int) -> Lanes:
    return Lanes(straight_lanes(grid, line), grid.area)


@cache
def _ways(grid: Grid, piece: Picture) -> list[tuple[Stencil, Pair, list[tuple[int, Colour]]]]:
    """Each orientation with its stones at anchor 0, as sets and one by one."""
    ways = []
    for stencil in stencils(grid, piece):
        black, white = pair = stencil.cells(LETTERS[BLACK]), stencil.cells(LETTERS[WHITE])
        ways.append(
            (stencil, pair, [(cell, white >> cell & 1) for cell in cells_in(black | white)])
        )
    return ways


class Pieces(BoardTactics[PieceBoard, Tiled, Pair]):
    cost, width, edge = 8, 8, 300
    deepest = 2 * IN_SIGHT - 2

    def prepare(self) -> None:
        self._lanes = _lanes(self.board.grid, self.board.line)

    def node(self, position: Tiling) -> Tiled:
        stones = [self._widened(side) for side in position.stones]
        return self._tiled(position, stones, self._widened(self.board.empty(position.stones)))

    def after(self, node: Tiled, move: Pair) -> Tiled:
        black, white = map(self._widened, move)
        stones = node.stones[BLACK] | black, node.stones[WHITE] | white
        return self._tiled(self.board.play(node.position, move), stones, node.empty ^ black ^ white)

    def key(self, node: Tiled) -> Tiling:
        return node.position

    def worth(self, node: Tiled) -> float:
        mover, waiter = node.short[node.turn], node.short[1 - node.turn]
        lead = promise(mover, _MOVER) - promise(waiter, _WAITER)
        return lead if node.turn == self.me else -lead

    def forced(self, node: Tiled) -> Sequence[Pair]:
        """A move that wins. A piece has at most two cells of the mover's colour to give."""
        mover, hand = node.turn, node.position.hands[node.turn]
        starts = node.short[mover][0] | node.short[mover][1]
        while starts:
            start = starts & -starts
            starts ^= start
            needed = bits_of(self._lanes.cells(start * ((1 << self.board.line) - 1) & node.empty))
            singles = [paired(mover, needed, 0)] if hand.singles and needed.bit_count() == 1 else []
            for move in (*singles, *self._covering(node, needed)):
                if move[mover] & needed == needed:
                    verdict = self.board.play(node.position, move).verdict
                    if verdict and verdict.winners == (mover,):
                        return [move]
        return ()

    def _covering(self, node: Tiled, cells: Bits) -> Iterator[Pair]:
        """The ways to lay the piece in hand over all of these cells."""
        pieces, empty = (
            node.position.hands[node.turn].pieces,
            self.board.empty(node.position.stones),
        )
        first, last = cells & -cells, 1 << cells.bit_length() - 1
        for stencil, (black, white), _ in _ways(self.board.grid, pieces[0]) if pieces else ():
            if anchors := stencil.covering(first) & stencil.covering(last):
                for at in cells_in(anchors & stencil.within(empty)):
                    yield black << at, white << at

    def options(self, node: Tiled) -> Sequence[Pair]:
        return self._likeliest(node, _HOT_CELLS, self.width) or self.board.moves(node.position)[:1]

    def shortlist(self, moves: list[Pair]) -> list[Pair]:
        likeliest = self._likeliest(self.root, 3 * _HOT_CELLS, 60)
        return list(dict.fromkeys((*self.forced(self.root), *likeliest, *moves)))

    def _likeliest(self, node: Tiled, hot_cells: int, most: int) -> list[Pair]:
        """Of the moves that cover a hot cell. There one's own colour helps, and the other harms."""
        heat: Heat = {}
        for short in node.short:
            for starts, (once, twice) in zip(short, _WARMTH, strict=True):
                self._lanes.warm(heat, starts, node.empty, self.board.line, once, twice)
        grid, mover, hand = self.board.grid, node.turn, node.position.hands[node.turn]
        empty = self.board.empty(node.position.stones)
        hot = hottest(heat)[:hot_cells] or cells_in(empty & 1 << grid.centre)
        scored = [(heat.get(cell, 0), paired(mover, 1 << cell, 0)) for cell in hot if hand.singles]
        for stencil, (black, white), stones in _ways(grid, hand.pieces[0]) if hand.pieces else ():
            for at in cells_in(stencil.within(empty) & stencil.covering(bits_of(hot))):
                score = 0.0
                for offset, colour in stones:
                    score += heat.get(at + offset, 0) * (1 if colour == mover else -0.5)
                scored.append((score, (black << at, white << at)))
        return [move for _, move in nlargest(most, scored, key=itemgetter(0))]

    def _tiled(self, position: Tiling, stones: Sequence[Wide], empty: Wide) -> Tiled:
        short = [short_of(own, empty, self.board.line) for own in stones]
        return Tiled(position, position.turn, position.verdict, stones, empty, short)

    def _widened(self, stones: Bits) -> Wide:
        return self._lanes.widened(cells_in(stones))
