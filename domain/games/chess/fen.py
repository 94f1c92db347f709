"""Reads a start position, and refuses one that no game could reach."""

import chess

from domain.refusals import bad_start, quoted

# A full board with every field and five-digit counters is under 100 characters.
_MAX_LENGTH = 120

_FAULTS = {
    chess.Status.MISSING_KING: "each side needs a king",
    chess.Status.TOO_MANY_KINGS: "a side has more than one king",
    chess.Status.TOO_MUCH_MATERIAL: "a side has more pieces than its pawns could have become",
    chess.Status.PAWNS_ON_BACKRANK: "a pawn stands on the first or last rank",
    chess.Status.INVALID_CASTLING_RIGHTS: "a castling right needs its king and rook at home",
    chess.Status.INVALID_EP_SQUARE: "no pawn has just passed the en passant square",
    chess.Status.OPPOSITE_CHECK: "the side that has just moved is in check",
    chess.Status.IMPOSSIBLE_CHECK: "no move could have given this check",
}


def read_fen(text: str) -> chess.Board:
    fen = " ".join(text.split())
    if len(fen) > _MAX_LENGTH:
        raise bad_start(f"A FEN has at most {_MAX_LENGTH} characters.")
    try:
        board = chess.Board(fen)
    except ValueError as error:
        # After the colon the library only repeats the text.
        fault = str(error).partition(":")[0]
        advice = f"The opening position is {chess.STARTING_FEN}."
        raise bad_start(f"{quoted(text)} is not a FEN ({fault}). {advice}") from None
    if status := board.status():
        faults = "; ".join(fault for flag, fault in _FAULTS.items() if flag in status)
        raise bad_start(f"No game could reach this position: {faults}.")
    return board
