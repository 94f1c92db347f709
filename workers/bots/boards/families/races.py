"""Halma and Chinese Checkers. Among more than two, a bot plans as if the others stood still."""

from collections.abc import Sequence
from functools import cache
from heapq import nlargest
from typing import NamedTuple

from domain.boards.colours import Colour, Verdict
from domain.boards.grids import Cell, Grid
from domain.boards.stones import EMPTY, holding, picked
from domain.games.races.board import Race, RaceBoard
from domain.games.races.moves import Move
from workers.bots.boards.tactics import BoardTactics

_STEP, _HOME = 5, 20
_LAST_HOLES, _NEAR = 3, 6
_STILL_THERE = 0.7
"""In a group, the chance that a jump planned for a turn later has not been spoilt by then."""


class Running(NamedTuple):
    position: Race
    turn: Colour
    verdict: Verdict | None
    lead: float
    trust: float = 1
    """What the next move's gain counts for."""


@cache
def _steps_from(grid: Grid, origin: Cell) -> dict[Cell, int]:
    steps, reached = {origin: 0}, [origin]
    for cell in reached:
        for near in grid.neighbours()[cell]:
            if near not in steps:
                steps[near] = steps[cell] + 1
                reached.append(near)
    return steps


class Races(BoardTactics[RaceBoard, Running, Move]):
    width, edge = 8, 120

    def prepare(self) -> None:
        colours = range(len(self.board.colours))
        self.cost = 3 + len(self.board.homes[0]) // 10
        self._alone = len(colours) > 2
        self._values = [self.values(colour) for colour in colours]
        cells = self.position.cells
        self._is_finishing = [
            colour in (inside := [cells[cell] for cell in target])
            and inside.count(EMPTY) <= _LAST_HOLES
            for colour, target in enumerate(self.board.targets)
        ]

    def values(self, colour: Colour) -> Sequence[float]:
        """By cell: what a piece of this colour is worth there."""
        target = set(self.board.targets[colour])
        to_go = enumerate(self.board.to_go[colour])
        return [_HOME * (cell in target) - _STEP * steps for cell, steps in to_go]

    def node(self, position: Race) -> Running:
        totals = [sum(picked(by_cell, position.cells, n)) for n, by_cell in enumerate(self._values)]
        rivals = (sum(totals) - totals[self.me]) / (len(totals) - 1)
        return Running(position, position.turn, position.verdict, totals[self.me] - rivals)

    def after(self, node: Running, move: Move) -> Running:
        position, values = self.board.play(node.position, move), self._values[node.turn]
        gain = values[move[1]] - values[move[0]]
        if self._alone:
            position, lead = position._replace(turn=node.turn), node.lead + gain * node.trust
            return Running(position, node.turn, position.verdict, lead, node.trust * _STILL_THERE)
        lead = node.lead + gain if node.turn == self.me else node.lead - gain
        return Running(position, position.turn, position.verdict, lead)

    def key(self, node: Running) -> tuple[bytes, Colour, float]:
        return node.position.cells, node.turn, node.lead if self._alone else 0

    def worth(self, node: Running) -> float:
        return node.lead + (self._closing_in(node) if self._is_finishing[self.me] else 0)

    def options(self, node: Running) -> Sequence[Move]:
        values, moves = self._values[node.turn], self.board.moves(node.position)
        return nlargest(self.width, moves, key=lambda move: values[move[1]] - values[move[0]])

    def shortlist(self, moves: list[Move]) -> list[Move]:
        values, to_go = self._values[self.root.turn], self.board.to_go[self.root.turn]
        # The last holes may have to be reached by going round.
        slack = 1 if self._is_finishing[self.root.turn] else 0
        onward = [move for move in moves if to_go[move[1]] <= to_go[move[0]] + slack] or moves
        return sorted(onward, key=lambda move: values[move[0]] - values[move[1]])

    def _closing_in(self, node: Running) -> float:
        """Nearness to the camp's tip no longer leads the last pieces to the last holes."""
        cells, target = node.position.cells, self.board.targets[self.me]
        outside = [cell for cell in holding(cells, self.me) if cell not in target]
        holes = (_steps_from(self.board.grid, cell) for cell in target if cells[cell] == EMPTY)
        return -_NEAR * sum(min(map(steps.__getitem__, outside), default=0) for steps in holes)


class RacesExpert(Races):
    """Brings up the rear, keeps to the middle where the jumps are, and fills from the back."""

    def values(self, colour: Colour) -> Sequence[float]:
        grid, to_go = self.board.grid, self.board.to_go[colour]
        target, home = self.board.targets[colour], self.board.homes[colour]
        tip, start = min(target, key=to_go.__getitem__), max(home, key=to_go.__getitem__)
        (row, column), (last_row, last_column) = grid.place(start), grid.place(tip)
        down, right, length = last_row - row, last_column - column, to_go[start]
        values = []
        for cell, steps in enumerate(to_go):
            r, c = grid.place(cell)
            astray = abs((r - row) * right - (c - column) * down) / max(abs(down), abs(right))
            behind = _STEP * steps * (0.6 + 0.6 * steps / length)
            values.append(6 * (cell in target) - behind - 0.4 * astray**2)
        return values
