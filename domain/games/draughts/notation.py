"""Moves in Portable Draughts Notation: `32-28`, `28x19x10`, `c3-d4`."""

import re
from typing import NamedTuple

from domain.games.draughts.position import Move
from domain.games.draughts.squares import Square, Squares
from domain.refusals import illegal_move, unreadable_move

_NAME = r"(?:[a-w]?[0-9]{1,2})"
_CAPTURE_SIGNS = "x:×"
_SIGN = re.compile(rf"[{_CAPTURE_SIGNS}\-–—]")
_NAMES = re.compile(_NAME)
_ROUTE = re.compile(rf"{_NAME}(?:(?:{_SIGN.pattern}| |(?=[a-w])){_NAME})+")


class Said(NamedTuple):
    squares: tuple[Square, ...]
    """Two or more."""
    captures: bool


def write_move(squares: Squares, move: Move) -> str:
    return ("x" if move.victims else "-").join([squares.names[square] for square in move.route])


def read_move(squares: Squares, text: str) -> Said:
    words = text.lower().rstrip("!?*+ \t\r\n").split()
    # Spaces part the squares only where nothing else does.
    spelling = ("" if _SIGN.search(text.lower()) else " ").join(words)
    if not _ROUTE.fullmatch(spelling):
        raise unreadable_move(text, f"Name the squares in order, as in {_examples(squares)}.")
    route = []
    for name in _NAMES.findall(spelling):
        square = squares.find(name)
        if square is None:
            if name in squares.grid.points:
                raise illegal_move("light_square", f"{name} is light, and play is on dark squares.")
            raise unreadable_move(text, f"The squares are {squares.span()}.")
        route.append(square)
    return Said(tuple(route), any(sign in spelling for sign in _CAPTURE_SIGNS))


def _examples(squares: Squares) -> str:
    diagonal = max(squares.rays[max(squares.rays)], key=len)[1:6]
    step, capture = Move(diagonal[:2]), Move(diagonal[::2], victims=1)
    return f"{write_move(squares, step)} or {write_move(squares, capture)}"
