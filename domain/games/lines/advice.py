"""A hint and a chance of winning, from the threats and the room for lines round each point."""

from collections.abc import Collection, Iterator, Sequence
from math import exp
from statistics import fmean

from domain.boards.colours import BLACK, WHITE, Colour
from domain.boards.grids import Cell
from domain.boards.opening_play import opening_moves
from domain.boards.openings import Choose, Declare, Pick
from domain.boards.state import Play
from domain.boards.stones import OWN, SHUT, seen_by
from domain.games.lines.board import LineBoard, Stones
from domain.games.lines.reading import Reading, read
from domain.games.lines.threats import ThreatClass, is_near_a_stone

WORTH: dict[ThreatClass, int] = {
    "five": 1000,
    "open-four": 500,
    "double-threat": 260,
    "open-three": 85,
    "four": 45,
}
HAVING_THE_MOVE = 30
STEEPNESS = 0.006
EVEN_PERCENT = 50
DECIDED_PERCENT = 97
BLOCKING_PERCENT = 85
"""What spoiling the opponent's shape counts for, beside building one's own."""


def shape_score(board: LineBoard[Cell], cells: bytes, cell: Cell, colour: Colour) -> int:
    """Each line that could still be made through the cell counts 4 to the power of its stones."""
    line, seen, score = board.codes[colour].line, cells.translate(seen_by(colour)), 0
    for ahead, behind in board.spokes(cells, cell):
        lane = bytes(seen[at] for at in (*behind[: line - 1][::-1], cell, *ahead[: line - 1]))
        windows = (lane[start : start + line] for start in range(len(lane) - line + 1))
        score += sum(4 ** window.count(OWN) for window in windows if SHUT not in window)
    return score


def candidates(board: LineBoard[Cell], position: Stones, moves: Sequence[Cell]) -> list[Cell]:
    """Those of the moves that are within two steps of a stone, or else the most central."""
    if BLACK in position.cells or WHITE in position.cells:
        return [cell for cell in moves if is_near_a_stone(board, position.cells, cell)]
    return [min(moves, key=lambda cell: _from_the_centre(board, cell))]


def hint(board: LineBoard[Cell], position: Stones, moves: Sequence[Cell]) -> Cell:
    """One of these legal moves, which an opening may have narrowed."""
    cells, colour = position.cells, position.turn
    # Where a short run is a trap, the best shape is the very stone that loses.
    sound = [cell for cell in moves if not _loses_at_once(board, position, cell)] or moves
    groups = (*_urgent(read(board, position)), candidates(board, position, sound), sound)
    group = next(filter(None, ([cell for cell in group if cell in sound] for group in groups)))

    def merit(cell: Cell) -> tuple[int, int]:
        own, theirs = (shape_score(board, cells, cell, side) for side in (colour, 1 - colour))
        return 100 * own + BLOCKING_PERCENT * theirs, -_from_the_centre(board, cell)

    return max(group, key=merit)


def hint_in(play: Play) -> str:
    """One of the moves that are listed for the seat on turn, at any step of an opening too."""
    assert isinstance(play.stage.board, LineBoard)
    board: LineBoard[Cell] = play.stage.board
    position: Stones = play.position
    if play.opening is None:
        return board.write(hint(board, position, board.moves(position)))
    listed = opening_moves(play, play.opening)
    match play.opening.steps[0]:
        case Choose():
            is_better = chance_of_winning(board, position) >= EVEN_PERCENT
            return board.colours[position.turn if is_better else 1 - position.turn]
        case Declare():
            return listed[0]
        case Pick():
            # The stone is the opponent's, and whoever picks it moves next.
            after = {name: board.play(position, board.grid.points[name]) for name in listed}
            return max(listed, key=lambda name: chance_of_winning(board, after[name]))
    return board.write(hint(board, position, [board.grid.points[name] for name in listed]))


def chance_of_winning(board: LineBoard[Cell], position: Stones) -> int:
    """The mover's, in per cent. It is an estimate, from no search at all."""
    if verdict := position.verdict:
        return 100 * (position.turn in verdict.winners) if verdict.winners else EVEN_PERCENT
    reading = read(board, position)
    if reading.finding.decided:
        return DECIDED_PERCENT if reading.finding.mover == "winning" else 100 - DECIDED_PERCENT
    own = _strength(board, position, reading.own.classes.values())
    theirs = _strength(board, board.passed(position), reading.theirs.classes.values())
    percent = round(100 / (1 + exp(-STEEPNESS * (HAVING_THE_MOVE + own - theirs))))
    # The curve alone would call a plain open three surer than a decided game.
    return max(100 - DECIDED_PERCENT, min(percent, DECIDED_PERCENT))


def _urgent(reading: Reading) -> Iterator[list[Cell]]:
    own, theirs = reading.own, reading.theirs
    yield from (own.of("five"), theirs.of("five"))
    yield from (own.of("open-four"), own.of("double-threat"))
    yield from (theirs.of("open-four"), theirs.of("double-threat"))
    yield from (own.of("open-three"), theirs.of("open-three"), own.of("four"))


def _strength(board: LineBoard[Cell], position: Stones, threats: Collection[ThreatClass]) -> float:
    moves = board.moves(position)
    near = candidates(board, position, moves) if moves else []
    shapes = [shape_score(board, position.cells, cell, position.turn) for cell in near]
    return sum(WORTH[threat] for threat in threats) + fmean(shapes or [0])


def _loses_at_once(board: LineBoard[Cell], position: Stones, cell: Cell) -> bool:
    verdict = board.play(position, cell).verdict if board.variant.trap else None
    return verdict is not None and verdict.winners == (1 - position.turn,)


def _from_the_centre(board: LineBoard[Cell], cell: Cell) -> int:
    """The square of the distance."""
    (row, column), middle = board.grid.place(cell), board.grid.place(board.grid.centre)
    return (row - middle[0]) ** 2 + (column - middle[1]) ** 2
