"""Reads a move in any common spelling, and says what is wrong with one that cannot be played."""

import re
from dataclasses import dataclass

import chess

from domain.refusals import Refused, ambiguous_move, illegal_move, quoted, unreadable_move

_ADVICE = "Write it in UCI, like e2e4 or e7e8q, or in SAN, like Nf3 or O-O."
_LONGEST = 20
_SIGNS = str.maketrans("♔♕♖♗♘♙♚♛♜♝♞♟–—×:", "KQRBNPKQRBNP--xx")
_REMARKS = r"(?:e\.?p\.?)?[+#!?]*"
_CASTLING = re.compile(rf"[o0]-?[o0](?P<long>-?[o0])?{_REMARKS}")
_STEP = (
    r"(?P<file>[a-h])?(?P<rank>[1-8])?(?P<sign>[-x])?(?P<to>[a-h][1-8])"
    rf"(?:[=/(]?(?P<promotion>[kqrbnp])\)?)?{_REMARKS}"
)
_UNLETTERED = re.compile(_STEP)
_LETTERED = re.compile(rf"(?P<piece>[kqrbnp]){_STEP}")
# The king's two steps, or the king onto its own rook: whether each is the long castling.
_CASTLING_FILES = {chess.FILE_G: False, chess.FILE_H: False, chess.FILE_C: True, chess.FILE_A: True}


@dataclass(frozen=True, slots=True)
class _Reading:
    """What a text says about a move, before the board is consulted."""

    piece: chess.PieceType | None
    """None for plain coordinates, which move whatever stands on the square."""
    origins: chess.Bitboard
    target: chess.Square
    captures: bool
    promotion: chess.PieceType | None


def read_move(board: chess.Board, text: str) -> chess.Move:
    spelling = "".join(text.split()).translate(_SIGNS)
    if len(spelling) > _LONGEST:
        raise unreadable_move(text, _ADVICE)
    if castling := _CASTLING.fullmatch(spelling.lower()):
        return _castle(board, long=bool(castling["long"]))
    readings = _readings(spelling)
    if not readings:
        raise unreadable_move(text, _ADVICE)
    fits = [moves for reading in readings if (moves := _moves(board, reading))]
    if not fits:
        raise _why_not(board, readings[0])
    moves = fits[0] if _case_decides(spelling) else [move for fit in fits for move in fit]
    if len(moves) > 1:
        choices = " or ".join(sorted(map(board.san, moves)))
        detail = f"{quoted(text)} could be {choices}. Say which."
        raise ambiguous_move(detail, sorted(move.uci() for move in moves))
    return moves[0]


def _readings(spelling: str) -> list[_Reading]:
    """The likelier first. There are two only where a `b` could be the bishop or the file."""
    lettered, unlettered = (form.fullmatch(spelling.lower()) for form in (_LETTERED, _UNLETTERED))
    says_bishop = spelling.startswith("B") and not spelling.isupper()
    if unlettered and unlettered["file"] and unlettered["rank"] and not says_bishop:
        lettered = None  # A mistaken b1d3 must not move the bishop from f1.
    elif unlettered and not unlettered["rank"] and unlettered["file"] == unlettered["to"][0]:
        unlettered = None if lettered else unlettered  # Nobody writes the pawn's b5 as bb5.
    found = (lettered, unlettered) if says_bishop else (unlettered, lettered)
    return [_reading(parts.groupdict()) for parts in found if parts]


def _case_decides(spelling: str) -> bool:
    """Whether it begins as SAN would: `Bxc3` is then the bishop's, and `bxc3` the pawn's."""
    return spelling.startswith("bx") or (spelling.startswith("B") and not spelling.isupper())


def _reading(parts: dict[str, str]) -> _Reading:
    file, rank = parts["file"], parts["rank"]
    letter = parts.get("piece") or (None if file and rank else "p")
    if letter == "p":
        file = file or parts["to"][0]
    origins = chess.BB_FILES[chess.parse_file(file)] if file else chess.BB_ALL
    origins &= chess.BB_RANKS[chess.parse_rank(rank)] if rank else chess.BB_ALL
    piece, promotion = (
        chess.PIECE_SYMBOLS.index(symbol) if symbol else None
        for symbol in (letter, parts["promotion"])
    )
    return _Reading(
        piece, origins, chess.parse_square(parts["to"]), parts["sign"] == "x", promotion
    )


def _moves(board: chess.Board, reading: _Reading) -> list[chess.Move]:
    if _means_castling(board, reading):
        return [_castle(board, long=_CASTLING_FILES[chess.square_file(reading.target)])]
    return [
        move
        for move in board.generate_legal_moves(*_masks(board, reading))
        if move.promotion == reading.promotion and (board.is_capture(move) or not reading.captures)
    ]


def _masks(board: chess.Board, reading: _Reading) -> tuple[chess.Bitboard, chess.Bitboard]:
    own = board.occupied_co[board.turn]
    movers = board.pieces_mask(reading.piece, board.turn) if reading.piece else own
    return movers & reading.origins, chess.BB_SQUARES[reading.target] & ~own


def _means_castling(board: chess.Board, reading: _Reading) -> bool:
    home = chess.E1 if board.turn == chess.WHITE else chess.E8
    return (
        reading.origins == chess.BB_SQUARES[home]
        and board.king(board.turn) == home
        and reading.piece in (None, chess.KING)
        and reading.promotion is None
        and chess.square_rank(reading.target) == chess.square_rank(home)
        and chess.square_file(reading.target) in _CASTLING_FILES
    )


def _castle(board: chess.Board, *, long: bool) -> chess.Move:
    for move in board.generate_castling_moves():
        if board.is_queenside_castling(move) == long:
            return move
    has_right = board.has_queenside_castling_rights if long else board.has_kingside_castling_rights
    if not has_right(board.turn):
        why = "the king or that rook has left its square"
    elif board.is_check():
        why = "your king is in check"
    else:
        why = "a piece is in the way, or the king would cross or reach an attacked square"
    side = "queenside" if long else "kingside"
    raise illegal_move("cannot_castle", f"You cannot castle {side}: {why}.")


def _why_not(board: chess.Board, reading: _Reading) -> Refused:
    movers, targets = _masks(board, reading)
    target = chess.square_name(reading.target)
    if moves := list(board.generate_legal_moves(movers, targets)):
        if reading.captures and not board.is_capture(moves[0]):
            return illegal_move("nothing_to_capture", f"There is nothing to capture on {target}.")
        if moves[0].promotion is None:
            return illegal_move("not_a_promotion", "Only a pawn on the last rank is promoted.")
        queening = chess.Move(moves[0].from_square, reading.target, chess.QUEEN)
        detail = f"Name the pawn's new piece, q, r, b or n, as in {queening.uci()}."
        return illegal_move("promotion_needed", detail)
    if any(board.generate_pseudo_legal_moves(movers, targets)):
        return illegal_move("king_in_check", "That would leave your king in check.")
    if chess.popcount(reading.origins) > 1:
        name = chess.piece_name(reading.piece or chess.PAWN)
        return illegal_move("cannot_reach", f"No {name} of yours can go to {target} that way.")
    origin = chess.lsb(reading.origins)
    square, piece = chess.square_name(origin), board.piece_type_at(origin)
    if not movers or piece is None:
        name = chess.piece_name(reading.piece) if reading.piece else "piece"
        return illegal_move("no_piece", f"You have no {name} on {square}.")
    detail = f"The {chess.piece_name(piece)} on {square} cannot go to {target}."
    return illegal_move("cannot_reach", detail)
