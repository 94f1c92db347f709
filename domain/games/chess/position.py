"""A game of chess as a value, with the endings that its position gives."""

from dataclasses import dataclass, field
from struct import Struct

import chess

from domain.rules import Outcome

WHITE, BLACK = 0, 1
COLOURS = (chess.WHITE, chess.BLACK)
"""The library's colour for each seat."""
_KEY = Struct("8Q?b")


@dataclass(frozen=True, slots=True)
class Position:
    _board: chess.Board = field(compare=False)
    """Never changed and never handed out, so that no two holders share a mutable board."""
    keys: tuple[bytes, ...]
    """Each position since the last irreversible move, this one last. No earlier one can recur."""
    quiet_plies: int
    move_number: int
    outcome: Outcome | None
    sans: str = ""
    """The moves so far. Text is extended by one block copy, and a tuple item by item."""
    last_move: str | None = None
    simplified: bool = False
    """Draws are judged by the simplified rules, and not by FIDE's."""

    @classmethod
    def of(
        cls, board: chess.Board, earlier: tuple[bytes, ...] = (), *, simplified: bool = False
    ) -> "Position":
        return cls._keeping(board.copy(stack=False), earlier, simplified)

    @classmethod
    def _keeping(
        cls,
        board: chess.Board,
        earlier: tuple[bytes, ...],
        simplified: bool,
        sans: str = "",
        last_move: str | None = None,
    ) -> "Position":
        keys = (*earlier, _key(board, simplified))
        outcome = _outcome(board, keys.count(keys[-1]), simplified)
        counters = board.halfmove_clock, board.fullmove_number
        return cls(board, keys, *counters, outcome, sans, last_move, simplified)

    def board(self) -> chess.Board:
        """A board of the caller's own."""
        return self._board.copy(stack=False)

    def after(self, move: chess.Move) -> "Position":
        board = self.board()
        earlier = () if board.is_irreversible(move) else self.keys
        sans = f"{self.sans} {board.san_and_push(move)}"
        board.clear_stack()
        return Position._keeping(board, earlier, self.simplified, sans, move.uci())

    @property
    def turn(self) -> int:
        return COLOURS.index(self._board.turn)

    @property
    def repetitions(self) -> int:
        """How often this position has stood on the board, counting now."""
        return self.keys.count(self.keys[-1])

    @property
    def claimable_draw(self) -> str | None:
        if self.outcome is not None:
            return None
        fifty_moves = self.quiet_plies >= 100
        if self.repetitions >= 3 and not (fifty_moves and self.simplified):
            return "threefold-repetition"
        return "fifty-moves" if fifty_moves else None


def _key(board: chess.Board, simplified: bool) -> bytes:
    """All that makes two positions the same. The library's packing is ten times slower."""
    # By the laws, an en passant square counts only if the capture is legal.
    counts = board.ep_square is not None and (simplified or board.has_legal_en_passant())
    en_passant = board.ep_square if counts else -1
    pieces = board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings
    white, castling = board.occupied_co[chess.WHITE], board.clean_castling_rights()
    return _KEY.pack(*pieces, white, castling, board.turn, en_passant)


def _outcome(board: chess.Board, repetitions: int, simplified: bool) -> Outcome | None:
    if not any(board.generate_legal_moves()):
        if board.is_check():
            return Outcome((COLOURS.index(not board.turn),), "checkmate")
        return Outcome((), "stalemate")
    if board.is_insufficient_material() and not (simplified and _has_two_pieces(board)):
        return Outcome((), "insufficient-material")
    if simplified:
        return None
    if repetitions >= 5:
        return Outcome((), "fivefold-repetition")
    return Outcome((), "seventy-five-moves") if board.halfmove_clock >= 150 else None


def _has_two_pieces(board: chess.Board) -> bool:
    """Whether either side has, beside its king."""
    return any((side & ~board.kings).bit_count() > 1 for side in board.occupied_co)
