"""Hex, judged by filling the rest of the board at random and seeing who has joined their sides.

Each cell is a long number with a bit for each such filling, so one pass over the board floods
thousands of them. The cells that the winner tends to hold are the ones worth playing.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from domain.boards.bitboards import Pair, cells_in
from domain.boards.colours import BLACK, WHITE
from domain.boards.grids import HEX_DIRECTIONS, Cell, Grid
from domain.games.hex.board import Chains, HexBoard
from workers.bots.boards.tactics import BoardTactics

_FILLINGS = 2048
_ALL = (1 << _FILLINGS) - 1
_LOPSIDED = 0.95
_SCALE = 1000

_NOWHERE, _TOP = -1, -2


class _Plan(NamedTuple):
    sweeps: Sequence[Sequence[tuple[int, ...]]]
    """Orders in which to flood the board. Each entry is a cell and its six neighbours."""
    bridges: Sequence[Sequence[Sequence[tuple[int, Cell, Cell]]]]
    """By colour and cell: a far stone as a set (empty for a side), and the two cells between."""


class _Survey(NamedTuple):
    share: float
    """Of the fillings that black wins."""
    swings: dict[Cell, float]
    """What holding each empty cell adds to a colour's share."""


@cache
def _plan(grid: Grid) -> _Plan:
    size = grid.columns
    around = [[grid.step(cell, way) for way in HEX_DIRECTIONS] for cell in grid.cells]
    entries = [
        (cell, *((_TOP if cell < size else _NOWHERE) if near is None else near for near in ring))
        for cell, ring in enumerate(around)
    ]
    leftwards = sorted(entries, key=lambda entry: (entry[0] // size, -entry[0]))
    bridges: list[list[list[tuple[int, Cell, Cell]]]] = [[[] for _ in around] for _ in range(2)]
    for cell, ring in enumerate(around):
        for turn, one in enumerate(ring):
            if one is None or (other := ring[turn - 1]) is None:
                continue
            far = around[one][turn - 1]
            for colour in (BLACK, WHITE):
                on_its_side = {grid.place(near)[colour] for near in (one, other)} in (
                    {0},
                    {size - 1},
                )
                if on_its_side if far is None else far > cell:
                    bridges[colour][cell].append((0 if far is None else 1 << far, one, other))
    return _Plan((entries, leftwards[::-1], leftwards, entries[::-1]), bridges)


class Hex(BoardTactics[HexBoard, Chains, Cell]):
    width, edge = 4, 300

    def prepare(self) -> None:
        grid = self.board.grid
        self._plan, self.cost = _plan(grid), grid.area * grid.columns // 20
        self._surveys: dict[Pair, _Survey] = {}
        self._luck, self._is_fair, self._odds = self._drawn(), True, 0.0
        # Where one side wins nearly every filling all moves look alike, so the other is favoured.
        for _ in range(3):
            share = self._survey(self.position.stones).share
            if 1 - _LOPSIDED < share < _LOPSIDED:
                break
            both = zip(self._luck, self._drawn(), strict=True)
            self._luck = [old & new if share > 0.5 else old | new for old, new in both]
            self._is_fair, self._odds = False, self._odds + (1 if share > 0.5 else -1)
            self._surveys.clear()

    def worth(self, node: Chains) -> float:
        share, swings = self._survey(node.stones)
        tempo = max(swings.values()) / 2
        return self._mine(share + tempo if node.turn == BLACK else share - tempo)

    def options(self, node: Chains) -> Sequence[Cell]:
        swings = self._survey(node.stones).swings
        return sorted(swings, key=swings.__getitem__, reverse=True)[: self.width]

    def shortlist(self, moves: list[Cell]) -> list[Cell]:
        swings = self._survey(self.root.stones).swings
        return sorted(
            moves, key=lambda cell: (not self.after(self.root, cell).verdict, -swings[cell])
        )

    def glance(self, moves: Sequence[Cell]) -> list[float]:
        share, swings = self._survey(self.root.stones)
        sign = 1 if self.root.turn == BLACK else -1
        verdicts = (self.after(self.root, move).verdict for move in moves)
        return [
            self.result(verdict) if verdict else self._mine(share + sign * swings[move])
            for move, verdict in zip(moves, verdicts, strict=True)
        ]

    def _mine(self, share: float) -> float:
        lead = _SCALE * (share - 0.5 + self._odds)
        return lead if self.me == BLACK else -lead

    def _drawn(self) -> list[int]:
        return [self.stance.chance.getrandbits(_FILLINGS) for _ in self.board.grid.cells]

    def _survey(self, stones: Pair) -> _Survey:
        if stones not in self._surveys:
            black = self._filled(stones)
            wins = self._black_wins(black)
            share, swings = wins.bit_count() / _FILLINGS, {}
            for cell in cells_in((1 << len(black)) - 1 ^ sum(stones)):
                held = black[cell].bit_count() / _FILLINGS
                together = (black[cell] & wins).bit_count() / _FILLINGS - held * share
                swings[cell] = together / (2 * held * (1 - held))
            self._surveys[stones] = _Survey(share, swings)
        return self._surveys[stones]

    def _filled(self, stones: Pair) -> list[int]:
        """By cell: the fillings in which it is black. A bridge's owner gets one of its cells."""
        black, taken = list(self._luck), sum(stones)
        for colour, own in enumerate(stones):
            for cell in cells_in(own):
                black[cell] = _ALL if colour == BLACK else 0
                for far, one, other in self._plan.bridges[colour][cell] if self._is_fair else ():
                    if own & far == far and not taken & (between := 1 << one | 1 << other):
                        black[other], taken = _ALL ^ black[one], taken | between
        return black

    def _black_wins(self, black: Sequence[int]) -> int:
        reached, size = [0] * len(black) + [_ALL, 0], self.board.grid.columns
        wins, sweeps = 0, self._plan.sweeps
        for turn in range(4 * size):
            for cell, a, b, c, d, e, f in sweeps[turn % len(sweeps)]:
                if own := black[cell]:
                    reached[cell] = own & (
                        reached[a] | reached[b] | reached[c] | reached[d] | reached[e] | reached[f]
                    )
            if turn % 2 == 0:
                before, wins = wins, 0
                for arrived in reached[-2 - size : -2]:
                    wins |= arrived
                # The last few winding paths are not worth the sweeps that they would take.
                if turn and (wins ^ before).bit_count() <= _FILLINGS // 100:
                    break
        return wins
