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

    @classmethod
    def of(cls, board: chess.Board, earlier: tuple[bytes, ...] = ()) -> "Position":
        return cls._keeping(board.copy(stack=False), earlier)

    @classmethod
    def _keeping(
        cls,
        board: chess.Board,
        earlier: tuple[bytes, ...],
        sans: str = "",
        last_move: str | None = None,
    ) -> "Position":
        keys = (*earlier, _key(board))
        outcome = _outcome(board, keys.count(keys[-1]))
        counters = board.halfmove_clock, board.fullmove_number
        return cls(board, keys, *counters, outcome, sans, last_move)

    def board(self) -> chess.Board:
        """A board of the caller's own."""
        return self._board.copy(stack=False)

    def after(self, move: chess.Move) -> "Position":
        board = self.board()
        earlier = () if board.is_irreversible(move) else self.keys
        sans = f"{self.sans} {board.san_and_push(move)}"
        board.clear_stack()
        return Position._keeping(board, earlier, sans, move.uci())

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
        if self.repetitions >= 3:
            return "threefold-repetition"
        return "fifty-moves" if self.quiet_plies >= 100 else None


def _key(board: chess.Board) -> bytes:
    """All that makes two positions the same. The library's packing is ten times slower."""
    # An en passant square counts only if the capture is legal, as the laws require.
    en_passant = board.ep_square if board.has_legal_en_passant() else -1
    pieces = board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings
    white, castling = board.occupied_co[chess.WHITE], board.clean_castling_rights()
    return _KEY.pack(*pieces, white, castling, board.turn, en_passant)


def _outcome(board: chess.Board, repetitions: int) -> Outcome | None:
    if not any(board.generate_legal_moves()):
        if board.is_check():
            return Outcome((COLOURS.index(not board.turn),), "checkmate")
        return Outcome((), "stalemate")
    if board.is_insufficient_material():
        return Outcome((), "insufficient-material")
    if repetitions >= 5:
        return Outcome((), "fivefold-repetition")
    return Outcome((), "seventy-five-moves") if board.halfmove_clock >= 150 else None
