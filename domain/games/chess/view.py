"""What everyone sees of a game of chess, as JSON and as plain text."""

from collections.abc import Mapping
from typing import Any

import chess
from typing_extensions import TypedDict

from domain.games.chess.position import WHITE, Position


class ChessView(TypedDict):
    """A game of chess. Seat 0 is White."""

    fen: str
    """The position. It names an en passant square only if the capture is legal."""
    moves: list[str]
    """The moves so far, in SAN."""
    last_move: str | None
    """The latest move, in UCI."""
    check: bool
    """Whether the side to move is in check."""


def view_of(position: Position) -> ChessView:
    board = position.board()
    return {
        "fen": board.fen(),
        "moves": position.sans.split(),
        "last_move": position.last_move,
        "check": board.is_check(),
    }


def drawn(view: Mapping[str, Any], seat: int) -> str:
    """The board with this seat's pieces at the bottom. White's are the capitals."""
    board = chess.Board(view["fen"])
    order = range(8) if seat == WHITE else range(7, -1, -1)
    lines = []
    for rank in reversed(order):
        pieces = (board.piece_at(chess.square(file, rank)) for file in order)
        lines.append(f"{rank + 1}  {' '.join(str(piece or '.') for piece in pieces)}")
    lines.append(f"   {' '.join(chess.FILE_NAMES[file] for file in order)}")
    return "\n".join([*lines, _caption(board, view["moves"])])


def _caption(board: chess.Board, moves: list[str]) -> str:
    side = chess.COLOR_NAMES[board.turn].title()
    if board.is_checkmate():
        standing = f"{side} is checkmated."
    elif board.is_stalemate():
        standing = f"{side} is stalemated."
    else:
        standing = f"{side} to move{', in check' if board.is_check() else ''}."
    if not moves:
        return standing
    black_moved = board.turn == chess.WHITE
    number = f"{board.fullmove_number - 1}..." if black_moved else f"{board.fullmove_number}."
    return f"After {number} {moves[-1]}: {standing}"
