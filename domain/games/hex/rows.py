"""Hex as a row of data. It has no switches of its own."""

from dataclasses import dataclass

from domain.boards.board import AnyBoard
from domain.boards.game import NEVER_DRAWN, BoardGame, Setup
from domain.boards.grids import Layout
from domain.games.hex.board import HexBoard
from domain.rules import RulesText


@dataclass(frozen=True, kw_only=True)
class HexGame(BoardGame):
    def board(self, setup: Setup) -> AnyBoard:
        return HexBoard(setup)

    def text(self) -> RulesText:
        return {
            "object": (
                "Join your two sides of the board with a chain of stones: the top and the bottom "
                "for black, the left and the right for white."
            ),
            "board": "The board is a rhombus of hexagonal cells, and starts empty.",
            "play": (
                "The players take turns to place a stone on any empty cell. Stones are never moved "
                "or captured."
            ),
            "house_rules": "A corner belongs to both of its sides. The game is never drawn.",
        }


HEX = HexGame(
    slug="hex",
    name="Hex",
    family="Territory and races",
    customs=NEVER_DRAWN,
    layout=Layout("rhombus", rows_from_top=True),
    sizes=(11, 13, 19),
    size=11,
    openings=("free", "swap"),
    free_turns=3,
    length_limits=False,
    skips=True,
)

ROWS = (HEX,)
