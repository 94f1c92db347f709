"""The piece games, in which a move lays stones of both colours, and a line wins for its own."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, islice
from operator import itemgetter
from typing import NamedTuple

from domain.boards.bitboards import Bits, Pair, bits_of, cells_in, paired
from domain.boards.colours import BLACK, WHITE, Colour, Verdict
from domain.boards.grids import Cell, Grid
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

_WEIGHTS = (120, 50, 10, 2)
_WARMTH = ((2000, 2000), (150, 300), (8, 20), (0, 3))
_HOT_CELLS, _WAYS_TO_A_CELL = 2, 2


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
    cost, width, edge = 10, 8, 300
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
        own, theirs = (
            promise(node.short[colour], _WEIGHTS) * self._fortune(node.position, colour)
            for colour in (self.me, 1 - self.me)
        )
        return own - theirs

    def _fortune(self, position: Tiling, colour: Colour) -> float:
        """Stretches need stones of one's own colour to come, and a rival with none cannot block."""
        own, theirs = position.hands[colour], position.hands[1 - colour]
        supply = "".join(own.pieces[:2]).count(LETTERS[colour])
        droughts = sum(LETTERS[1 - colour] not in piece for piece in theirs.pieces[:2])
        return (1 + supply) / 3 * (1 + droughts) * (1.3 if colour == position.turn else 1)

    def forced(self, node: Tiled) -> Sequence[Pair]:
        if win := self._win(node, node.turn):
            return [win]
        if not (threat := self._win(node, 1 - node.turn)):
            return ()
        blocks = self._likeliest(node, cells_in(threat[1 - node.turn]), _WAYS_TO_A_CELL)
        return blocks or self.options(node)[:1]

    def _win(self, node: Tiled, colour: Colour) -> Pair | None:
        """If it were this colour's turn. A piece has at most two cells of a colour to give."""
        if not (starts := node.short[colour][0] | node.short[colour][1]):
            return None
        position = node.position._replace(turn=colour)
        has_singles = position.hands[colour].singles
        while starts:
            start = starts & -starts
            starts ^= start
            needed = bits_of(self._lanes.cells(start * ((1 << self.board.line) - 1) & node.empty))
            singles = [paired(colour, needed, 0)] if has_singles and needed.bit_count() == 1 else []
            for move in chain(singles, self._covering(position, needed)):
                if move[colour] & needed == needed:
                    verdict = self.board.play(position, move).verdict
                    if verdict and verdict.winners == (colour,):
                        return move
        return None

    def _covering(self, position: Tiling, cells: Bits) -> Iterator[Pair]:
        """The ways to lay the piece in hand over one cell or two."""
        pieces, empty = position.hands[position.turn].pieces, self.board.empty(position.stones)
        first, last = cells & -cells, 1 << cells.bit_length() - 1
        for stencil, (black, white), _ in _ways(self.board.grid, pieces[0]) if pieces else ():
            if anchors := stencil.covering(first) & stencil.covering(last):
                for at in cells_in(anchors & stencil.within(empty)):
                    yield black << at, white << at

    def options(self, node: Tiled) -> Sequence[Pair]:
        moves = self._likeliest(node, None, _WAYS_TO_A_CELL)
        return moves or self.board.moves(node.position)[:1]

    def shortlist(self, moves: list[Pair]) -> list[Pair]:
        likeliest = self._likeliest(self.root, None, 6 * _WAYS_TO_A_CELL)
        return list(dict.fromkeys((*self.forced(self.root), *likeliest, *moves)))

    def _likeliest(self, node: Tiled, cells: Sequence[Cell] | None, ways: int) -> list[Pair]:
        """The best few ways to cover each of these cells, or else each colour's hottest."""
        heats: tuple[Heat, Heat] = ({}, {})
        for heat, short in zip(heats, node.short, strict=True):
            for starts, (once, twice) in zip(short, _WARMTH, strict=True):
                self._lanes.warm(heat, starts, node.empty, self.board.line, once, twice)
        grid, mover, hand = self.board.grid, node.turn, node.position.hands[node.turn]
        own, theirs, empty = heats[mover], heats[1 - mover], self.board.empty(node.position.stones)
        cells = cells or [cell for heat in heats for cell in hottest(heat)[:_HOT_CELLS]]
        hot = bits_of(cells) or empty & 1 << grid.centre
        # The mover's own colour builds or blocks. The other colour spoils or makes a gift.
        scored = [
            (own.get(cell, 0) + theirs.get(cell, 0), paired(mover, 1 << cell, 0))
            for cell in (cells if hand.singles else ())
        ]
        for stencil, (black, white), stones in _ways(grid, hand.pieces[0]) if hand.pieces else ():
            for at in cells_in(stencil.within(empty) & stencil.covering(hot)):
                score = 0.0
                for offset, colour in stones:
                    warmth = own.get(at + offset, 0) + theirs.get(at + offset, 0)
                    score += warmth if colour == mover else -warmth
                scored.append((score, (black << at, white << at)))
        scored.sort(key=itemgetter(0), reverse=True)
        wanted, moves = dict.fromkeys(cells_in(hot), ways), list[Pair]()
        for _, move in scored:
            if covered := [cell for cell in wanted if wanted[cell] and sum(move) >> cell & 1]:
                wanted[covered[0]] -= 1
                moves.append(move)
        # A piece that can only do harm near the stones goes as far from them as it can.
        if hand.pieces and scored and scored[0][0] <= 0:
            moves[:0] = islice(self._covering(node.position, empty & -empty), 1)
        return moves

    def _tiled(self, position: Tiling, stones: Sequence[Wide], empty: Wide) -> Tiled:
        short = [short_of(own, empty, self.board.line) for own in stones]
        return Tiled(position, position.turn, position.verdict, stones, empty, short)

    def _widened(self, stones: Bits) -> Wide:
        return self._lanes.widened(cells_in(stones))
