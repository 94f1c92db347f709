"""Whether threats have decided a game, which closes the door on a seat swap. It wins nothing."""

from collections import Counter
from typing import Literal

from domain.boards.colours import BLACK, WHITE, Colour
from domain.boards.grids import Cell
from domain.boards.runs import Ray
from domain.boards.stones import EMPTY, HOTSPOT, holding, placed
from domain.games.lines.board import LineBoard, Stones
from domain.refusals import Refused

Threat = Literal["open-four", "double-threat", "four"]
"""What a stone leaves: two winning cells; two lesser threats at once; one winning cell."""


def is_decided(board: LineBoard[Cell], position: Stones) -> bool:
    if board.variant.code.captures or board.variant.code.stones_per_turn > 1:
        # A capture or a second stone is a defence that counting single blocks would miss.
        return any(_wins(board, position, cell) for cell in board.moves(position))
    own_wins, own = _prospects(board, position)
    if own_wins:
        return True
    their_wins, theirs = _prospects(board, board.passed(position))
    if their_wins:
        return their_wins > 1
    if own["open-four"] or (own["double-threat"] and not theirs):
        return True
    return not theirs["open-four"] and theirs["double-threat"] > 1 and not own


def _prospects(board: LineBoard[Cell], position: Stones) -> tuple[int, Counter[Threat]]:
    """How many points win for the colour to move, and the threats that its others would make."""
    cells, colour = position.cells, position.turn
    length, wins, threats = board.codes[colour].line, 0, Counter[Threat]()
    support = _support(board, cells, colour)
    for cell, by_axis in support.items():
        axes = [axis for axis, stones in by_axis.items() if stones >= length - 3]
        promising = len(axes) > 1 or max(by_axis.values()) >= length - 2
        if not promising or not _is_legal(board, position, cell):
            continue
        if _wins(board, position, cell):
            wins += 1
        elif threat := _threat(board, position, cell, axes):
            threats[threat] += 1
    return wins, threats


def _support(board: LineBoard[Cell], cells: bytes, colour: Colour) -> dict[Cell, dict[int, int]]:
    """By empty cell and axis: how many of the colour's stones could share a line with it."""
    support: dict[Cell, dict[int, int]] = {}
    reach = board.codes[colour].line - 1
    for stone in (*holding(cells, colour), *holding(cells, HOTSPOT)):
        for axis, rays in enumerate(board.spokes(cells, stone)):
            for ray in rays:
                for cell in ray[:reach]:
                    if cells[cell] == EMPTY:
                        by_axis = support.setdefault(cell, {})
                        by_axis[axis] = by_axis.get(axis, 0) + 1
                    elif cells[cell] not in (colour, HOTSPOT):
                        break
    return support


def _wins(board: LineBoard[Cell], position: Stones, cell: Cell) -> bool:
    verdict = board.play(position, cell).verdict
    return verdict is not None and verdict.winners == (position.turn,)


def _threat(board: LineBoard[Cell], position: Stones, cell: Cell, axes: list[int]) -> Threat | None:
    if not _is_near_a_stone(board, position.cells, cell) or board.play(position, cell).verdict:
        return None
    after = position._replace(cells=placed(position.cells, cell, position.turn))
    spokes, reach = board.spokes(after.cells, cell), board.codes[position.turn].line - 2
    winning = len(_winning_cells(board, after, [ray for axis in spokes for ray in axis]))
    if winning > 1:
        return "open-four"
    threes = sum(
        any(
            _opens_a_four(board, after, other, axis)
            for ray in spokes[axis]
            for other in ray[:reach]
        )
        for axis in axes
    )
    if threes + winning > 1:
        return "double-threat"
    return "four" if winning else None


def _opens_a_four(board: LineBoard[Cell], position: Stones, cell: Cell, axis: int) -> bool:
    if position.cells[cell] != EMPTY:
        return False
    after = position._replace(cells=placed(position.cells, cell, position.turn))
    rays = list(board.spokes(after.cells, cell)[axis])
    if len(_winning_cells(board, after, rays)) < 2:
        return False
    return _is_legal(board, position, cell) and not board.play(position, cell).verdict


def _winning_cells(board: LineBoard[Cell], position: Stones, rays: list[Ray]) -> set[Cell]:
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


def _is_near_a_stone(board: LineBoard[Cell], cells: bytes, cell: Cell) -> bool:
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
