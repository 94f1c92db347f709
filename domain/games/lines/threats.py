"""What a stone on each point would threaten, and whether threats have decided a game.

None of it wins anything. But `is_decided` closes the door on a seat swap, so records rest on it.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Literal, NamedTuple

from domain.boards.colours import BLACK, WHITE, Colour
from domain.boards.grids import Cell
from domain.boards.runs import Ray
from domain.boards.stones import EMPTY, HOTSPOT, placed
from domain.games.lines.board import LineBoard, Stones
from domain.games.lines.prospects import prospects
from domain.refusals import Refused

Threat = Literal["open-four", "double-threat", "four"]
"""What a stone leaves: two winning cells; two lesser threats at once; one winning cell."""

ThreatClass = Literal["five", Threat, "open-three"]
"""The same, between a stone that wins and one that is a stone short of an open four."""


class Threats(NamedTuple):
    """All that one colour could make with its next stone."""

    classes: Mapping[Cell, ThreatClass]
    fours: frozenset[Cell]
    """The cells that win or leave a winning cell. A double threat may or may not be one."""

    def of(self, threat: ThreatClass) -> list[Cell]:
        """In reading order."""
        return sorted(cell for cell, made in self.classes.items() if made == threat)

    @property
    def can_force(self) -> bool:
        return any(made != "open-three" for made in self.classes.values())


def threats_of(board: LineBoard[Cell], position: Stones) -> Threats:
    """For the colour to move. `board.passed` gives the position for the other."""
    return _Side(board, position).everything()


def has_other_defences(board: LineBoard[Cell]) -> bool:
    """A capture or a second stone is a defence that counting single blocks would miss."""
    return bool(board.variant.code.captures) or board.variant.code.stones_per_turn > 1


def is_decided(board: LineBoard[Cell], position: Stones) -> bool:
    own = _Side(board, position)
    if own.wins():
        return True
    if has_other_defences(board):
        return False
    theirs = _Side(board, board.passed(position))
    if wins := theirs.wins():
        return wins > 1
    if own.has_open_four():
        return True
    if own.can_force():
        return not theirs.can_force() and own.double_threats() > 0
    return not theirs.has_open_four() and theirs.double_threats() > 1


class _Side:
    """What the colour to move can do. Only its prospects are tried, and only until it is known."""

    def __init__(self, board: LineBoard[Cell], position: Stones) -> None:
        self._board, self._position = board, position
        self._prospects = prospects(board, position.cells, position.turn)
        self._fours: dict[Cell, int] = {}
        self._forks: list[Cell] = []
        self._winning: list[Cell] = []
        for cell, found in self._prospects.items():
            for prospect in found:
                if prospect.wins:
                    self._winning.append(cell)
                if prospect.fours:
                    self._fours[cell] = self._fours.get(cell, 0) + prospect.fours
            if len(found) > 1:
                self._forks.append(cell)

    def wins(self) -> int:
        """How many cells win, counting no further than two."""
        return _up_to_two(filter(self._wins, set(self._winning)))

    def has_open_four(self) -> bool:
        cells = (cell for cell, fours in self._fours.items() if fours > 1)
        return "open-four" in map(self._threat, cells)

    def double_threats(self) -> int:
        return _up_to_two(cell for cell in self._forks if self._threat(cell) == "double-threat")

    def can_force(self) -> bool:
        return any(map(self._threat, (*self._fours, *self._forks)))

    def everything(self) -> Threats:
        classes: dict[Cell, ThreatClass] = dict.fromkeys(filter(self._wins, self._winning), "five")
        fours = set(classes)
        for cell in self._prospects.keys() - fours:
            winning, threes = self._left_by(cell)
            if winning or threes:
                classes[cell] = _forcing(winning, threes) or "open-three"
            if winning:
                fours.add(cell)
        return Threats(classes, frozenset(fours))

    def _wins(self, cell: Cell) -> bool:
        if not _is_legal(self._board, self._position, cell):
            return False
        verdict = self._board.play(self._position, cell).verdict
        return verdict is not None and verdict.winners == (self._position.turn,)

    def _threat(self, cell: Cell) -> Threat | None:
        return _forcing(*self._left_by(cell))

    def _left_by(self, cell: Cell) -> tuple[int, int]:
        """How many winning cells a stone here would leave, and how many open threes."""
        board, position = self._board, self._position
        if not _is_legal(board, position, cell) or board.play(position, cell).verdict:
            return 0, 0
        if not is_near_a_stone(board, position.cells, cell):
            return 0, 0
        after = position._replace(cells=placed(position.cells, cell, position.turn))
        spokes, winning, threes = board.spokes(after.cells, cell), set[Cell](), 0
        for axis, _, _, three in self._prospects[cell]:
            if gaps := _winning_cells(board, after, spokes[axis]):
                winning |= gaps
            elif three:
                others = _within_reach(board, after, spokes[axis])
                threes += any(_opens_a_four(board, after, other, axis) for other in others)
        return len(winning), threes


def _forcing(winning: int, threes: int) -> Threat | None:
    if winning > 1:
        return "open-four"
    if threes + winning > 1:
        return "double-threat"
    return "four" if winning else None


def _up_to_two(cells: Iterable[Cell]) -> int:
    return len(list(islice(cells, 2)))


def _within_reach(board: LineBoard[Cell], position: Stones, rays: Iterable[Ray]) -> Iterator[Cell]:
    """The empty cells that could stand in a four with the stone that these rays leave."""
    for ray in rays:
        for cell in ray[: board.codes[position.turn].line - 2]:
            if position.cells[cell] == EMPTY:
                yield cell
            elif position.cells[cell] not in (position.turn, HOTSPOT):
                break


def _opens_a_four(board: LineBoard[Cell], position: Stones, cell: Cell, axis: int) -> bool:
    after = position._replace(cells=placed(position.cells, cell, position.turn))
    if len(_winning_cells(board, after, board.spokes(after.cells, cell)[axis])) < 2:
        return False
    return _is_legal(board, position, cell) and not board.play(position, cell).verdict


def _winning_cells(board: LineBoard[Cell], position: Stones, rays: Iterable[Ray]) -> set[Cell]:
    """Only the first gap along a ray can complete the line of the stone that the ray leaves."""
    cells, colour = position.cells, position.turn
    gaps = {_first_gap(cells, ray, colour) for ray in rays}
    return {
        gap
        for gap in gaps
        if gap is not None
        and board.line_through(cells, gap, colour)
        and _is_legal(board, position, gap)
    }


def _first_gap(cells: bytes, ray: Ray, colour: Colour) -> Cell | None:
    for cell in ray:
        if cells[cell] not in (colour, HOTSPOT):
            return cell if cells[cell] == EMPTY else None
    return None


def is_near_a_stone(board: LineBoard[Cell], cells: bytes, cell: Cell) -> bool:
    around = board.grid.neighbours()
    return any(
        cells[far] in (BLACK, WHITE) for near in around[cell] for far in (near, *around[near])
    )


def _is_legal(board: LineBoard[Cell], position: Stones, cell: Cell) -> bool:
    try:
        board.check(position, cell)
    except Refused:
        return False
    return True
