"""Chess, by material and where each piece stands."""

from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

import chess

from domain.boards.colours import Colour, Verdict
from domain.games.chess.position import COLOURS
from workers.bots.boards.tactics import Stance, Tactics

_WORTH = (0, 100, 315, 330, 500, 920, 0)
"""By the library's type of piece."""
_DRAWN = Verdict((), "drawn")
_MOST_IN_AN_ENDING = 4
"""Pieces other than kings and pawns, on both sides together."""
_FIFTY_MOVES = 100


class Node(NamedTuple):
    board: chess.Board
    turn: Colour
    verdict: Verdict | None
    white_lead: int
    in_check: bool


def _standing(piece: chess.PieceType, rank: int, file: int, ending: bool) -> int:
    """What a square adds to a piece, with ranks counted from its own side."""
    across, along = min(file, 7 - file), min(rank, 7 - rank)
    match piece:
        case chess.PAWN if ending:
            return 3 * rank * rank
        case chess.PAWN:
            return (0, 0, 3, 10)[across] * min(rank - 1, 2) + 8 * max(rank - 3, 0) ** 2
        case chess.KNIGHT:
            return 9 * min(across, 2) + 9 * min(along, 2) + 3 * (across + along) - 30
        case chess.BISHOP:
            return 4 * (across + along) - 15 * (rank == 0)
        case chess.ROOK:
            return 3 * across + 15 * (rank == 6)
        case chess.QUEEN:
            return across + along
    return 10 * (across + along) if ending else 30 * (file in (1, 2, 6)) - 25 * rank


@cache
def _tables(ending: bool) -> Sequence[Sequence[Sequence[int]]]:
    """By the library's colour, piece and square: what White gains by its being there."""
    return [
        [
            [
                sign * (worth + _standing(piece, (square ^ mirror) // 8, square % 8, ending))
                for square in chess.SQUARES
            ]
            for piece, worth in enumerate(_WORTH)
        ]
        for sign, mirror in ((-1, 56), (1, 0))
    ]


def _key(board: chess.Board) -> Hashable:
    pieces = board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings
    return pieces, board.occupied_co[chess.WHITE], board.turn, board.castling_rights


def with_history(fen: str, sans: Iterable[str]) -> chess.Board:
    """The position, with the moves from the usual start if a repetition is possible."""
    board, replay = chess.Board(fen), chess.Board()
    with suppress(ValueError):
        for san in sans if board.halfmove_clock else ():
            replay.push_san(san)
    return replay if _key(replay) == _key(board) else board


def _seen_before(board: chess.Board) -> set[Hashable]:
    earlier, seen = board.copy(), set()
    while earlier.move_stack and earlier.halfmove_clock:
        earlier.pop()
        seen.add(_key(earlier))
    return seen


class Chess(Tactics[Node, chess.Move]):
    cost, edge = 5, 150

    def __init__(self, fen: str, sans: Iterable[str], stance: Stance) -> None:
        super().__init__(stance)
        board = with_history(fen, sans)
        officers = board.occupied & ~(board.pawns | board.kings)
        self._is_ending = officers.bit_count() <= _MOST_IN_AN_ENDING or any(
            not officers & side for side in board.occupied_co
        )
        self._tables, self._seen = _tables(self._is_ending), _seen_before(board)
        lead = sum(self._tables[p.color][p.piece_type][at] for at, p in board.piece_map().items())
        self.root = Node(board, COLOURS.index(board.turn), None, lead, board.is_check())

    def legal(self) -> Sequence[chess.Move]:
        return list(self.root.board.legal_moves)

    def write(self, move: chess.Move) -> str:
        return move.uci()

    def key(self, node: Node) -> Hashable:
        return _key(node.board), node.board.ep_square

    def after(self, node: Node, move: chess.Move) -> Node:
        board, lead = node.board.copy(stack=False), node.white_lead
        own, theirs = self._tables[board.turn], self._tables[not board.turn]
        piece = board.piece_type_at(move.from_square) or chess.PAWN
        lead += own[move.promotion or piece][move.to_square] - own[piece][move.from_square]
        if victim := board.piece_type_at(move.to_square):
            lead -= theirs[victim][move.to_square]
        elif piece == chess.PAWN and move.to_square == board.ep_square:
            lead -= theirs[chess.PAWN][move.to_square ^ 8]
        board.push(move)
        in_check, verdict = board.is_check(), None
        if (in_check or self._is_ending) and not any(board.generate_legal_moves()):
            verdict = Verdict((node.turn,), "checkmate") if in_check else _DRAWN
        elif board.halfmove_clock:
            # A position that has come once can come again, so going back to it settles for a draw.
            is_stale = board.halfmove_clock >= _FIFTY_MOVES or _key(board) in self._seen
            verdict = _DRAWN if is_stale else None
        elif self._is_ending and board.is_insufficient_material():
            verdict = _DRAWN
        return Node(board, 1 - node.turn, verdict, lead, in_check)

    def stuck(self, node: Node) -> Node:
        return node._replace(verdict=_DRAWN)

    def worth(self, node: Node) -> float:
        lead = node.white_lead
        if self._is_ending and abs(lead) > _WORTH[chess.KNIGHT]:
            # A mate needs the stronger king's help.
            one, other = chess.scan_forward(node.board.kings)
            apart = 8 * chess.square_manhattan_distance(one, other)
            lead += -apart if lead > 0 else apart
        return lead if COLOURS[self.me] == chess.WHITE else -lead

    def options(self, node: Node) -> Sequence[chess.Move]:
        board = node.board
        return sorted(board.generate_legal_moves(), key=lambda move: -self._haul(board, move))

    def forced(self, node: Node) -> Sequence[chess.Move]:
        return self.options(node) if node.in_check else ()

    def sharp(self, node: Node) -> Sequence[chess.Move]:
        board, gains = node.board, []
        for move in board.generate_legal_moves(to_mask=board.occupied_co[not board.turn]):
            taker, taken = (
                board.piece_type_at(at) or 0 for at in (move.from_square, move.to_square)
            )
            is_cheap = _WORTH[taker] <= _WORTH[taken] + 50
            if is_cheap or not board.is_attacked_by(not board.turn, move.to_square):
                gains.append(move)
        return sorted(gains, key=lambda move: -self._haul(board, move))

    def _haul(self, board: chess.Board, move: chess.Move) -> int:
        """The dearest victim first, and for it the cheapest taker."""
        victim = board.piece_type_at(move.to_square) or move.promotion
        return 10 * victim - (board.piece_type_at(move.from_square) or 0) if victim else 0
