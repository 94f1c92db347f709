"""The switches that a piece game can set, and the rules text that follows from them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from domain.boards.board import AnyBoard
from domain.boards.game import BoardGame, Setup
from domain.boards.polyominoes import Picture
from domain.games.pieces.board import PieceBoard, PieceView
from domain.games.pieces.queue import IN_SIGHT, PiecesDrawn
from domain.rules import RulesText
from domain.wording import sentences


@dataclass(frozen=True, kw_only=True)
class PieceGame(BoardGame):
    view = PieceView
    events = (PiecesDrawn,)

    line: int
    bag: tuple[Picture, ...]
    """What each entry of the queue is drawn from, at even odds."""
    a_piece: str
    """What the bag holds, to finish the sentence "Each piece is"."""
    singles: int = 0

    def board(self, setup: Setup) -> AnyBoard:
        return PieceBoard(setup, self.line, self.bag, self.singles)

    def text(self) -> RulesText:
        singles = (
            f"Up to {self.singles} times in a game you may instead place a single stone of your "
            "colour, and keep the piece."
        )
        return {
            "object": f"Have {self.line} or more of your colour in a line, whoever lays them.",
            "board": "The board is square and starts empty.",
            "play": sentences(
                [
                    f"Each piece is {self.a_piece}. Both players meet the same pieces in the same "
                    f"order, and see the one in hand and the next {IN_SIGHT - 1}. Lay yours on "
                    "empty points anywhere, turned or flipped as you like.",
                    singles if self.singles else "",
                ]
            ),
            "house_rules": (
                "You must play if you can, even if every move loses, and pass if you cannot. Two "
                "passes in a row, a full board, or lines for both colours at once are a draw."
            ),
        }

    def remarks(self, view: Mapping[str, Any]) -> Sequence[str]:
        lines = []
        for colour, pieces in view["pieces"].items():
            singles = f" (singles: {view['singles'][colour]})" if self.singles else ""
            lines.append(f"Pieces for {colour}{singles}: {'  '.join(pieces)}")
        return lines
