"""The way through any bag, for one who knows its solution. It is the proof in `dealing.py`."""

from collections import Counter
from itertools import groupby

from domain.games.tile_crossword.board import TRADE_GIVES, Board
from domain.games.tile_crossword.dealing import LAST_TILES
from domain.games.tile_crossword.grid import Grid, in_reading_order
from domain.games.tile_crossword.notation import written
from domain.games.tile_crossword.tiles import face_of


def next_move(board: Board) -> str:
    """It finishes a run that it has played from the start, and is legal in any other."""
    if len(board.bag) >= TRADE_GIVES:
        held = board.hand + "".join(map(face_of, board.grid.values()))
        return f"{'lift all; ' if board.grid else ''}trade {_to_trade(board, held)}"
    tiles = list(board.solution.items())
    laid = len(tiles) - len(board.bag)
    if board.bag != "".join(face_of(tile) for _, tile in tiles[laid:]):
        return "lift all"
    return "; ".join(["lift all", *placing(dict(tiles[:laid])), *["draw"] * bool(board.bag)])


def placing(grid: Grid) -> list[str]:
    """The steps that lay a grid from the hand, a stretch of a row at a time."""
    numbered = enumerate(in_reading_order(grid))
    stretches = (
        [square for _, square in stretch]
        for _, stretch in groupby(numbered, key=lambda pair: (pair[1][0] - pair[0], pair[1][1]))
    )
    return [
        f"place {''.join(grid[square] for square in squares)} {written(squares[0])}"
        for squares in stretches
    ]


def _to_trade(board: Board, held: str) -> str:
    """The last trades put back the solution's last tiles, which until then are kept in hand."""
    last = [face_of(tile) for tile in board.solution.values()][-LAST_TILES:]
    # Each trade shortens the bag by two. From an odd number, only the last trade's tile stays in.
    wanted = {3: last[1], 4: last[1], 6: last[0]}.get(len(board.bag))
    if wanted and wanted in held:
        return wanted
    return next(iter(Counter(held) - Counter(last)))
