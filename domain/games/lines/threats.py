"""Whether threats have decided a game, which closes the door on a seat swap. It wins nothing."""

from collections import Counter
from typing import Literal

from domain.boards.colours import BLACK, WHITE, Colour
from domain.boards.grids import Cell
from domain.boards.runs import Ray
from domain.boards.stones import EMPTY, HOTSPOT, placed
from domain.games.lines.board import LineBoard, Stones
from domain.refusals import Refused

Threat = Literal["open-four", "double-threat", "four"]
"""What a stone leaves: two winning cells; two lesser threats at once; one winning cell."""


def is_decided(board: LineBoard[Cell], position: Stones) -> bool:
    own_view, their_view = position, board.passed(position)
    if _wins(board, own_view):
        return True
    if board.variant.code.captures or board.variant.code.stones_per_turn > 1:
        # A capture or a second stone is a defence that counting single blocks would miss.
        return False
    if their_wins := _wins(board, their_view):
        return their_wins > 1
    own, theirs = _threats(board, own_view), _threats(board, their_view)
    if own["open-four"] or (own["double-threat"] and not theirs):
        return True
    return not theirs["open-four"] and theirs["double-threat"] > 1 and not own


def _wins(board: LineBoard[Cell], position: Stones) -> int:
    verdicts = (board.play(position, cell).verdict for cell in board.moves(position))
    return sum(
        verdict.winners == (position.turn,) and verdict.reason != "full"
        for verdict in filter(None, verdicts)
    )


def _threats(board: LineBoard[Cell], position: Stones) -> Counter[Threat]:
    threats = (_threat(board, position, cell) for cell in board.moves(position))
    return Counter(filter(None, threats))


def _threat(board: LineBoard[Cell], position: Stones, cell: Cell) -> Threat | None:
    colour, length = position.turn, board.codes[position.turn].line
    if not _is_near_a_stone(board, position.cells, cell) or board.play(position, cell).verdict:
        return None
    after = position._replace(cells=placed(position.cells, cell, colour), last=None)
    spokes = board.spokes(after.cells, cell)
    winning = len(_winning_cells(board, after, [ray for axis in spokes for ray in axis]))
    if winning > 1:
        return "open-four"
    reaches = ([*ahead[: length - 1], *behind[: length - 1]] for ahead, behind in spokes)
    threes = sum(
        any(_opens_a_four(board, after, other, axis) for other in reach)
        for axis, reach in enumerate(reaches)
        if sum(after.cells[other] in (colour, HOTSPOT) for other in reach) >= length - 3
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
