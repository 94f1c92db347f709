"""Block Five for four as a row of data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from domain.boards.board import AnyBoard
from domain.boards.game import GROUP_CUSTOMS, BoardGame, Setup
from domain.games.block_party.board import PartyBoard, PartyView
from domain.games.block_party.pieces import PIECES
from domain.rules import RulesText


@dataclass(frozen=True, kw_only=True)
class PartyGame(BoardGame):
    view = PartyView

    colours: tuple[str, str, str, str]
    """Clockwise from the top left corner, which is the order of play."""

    def board(self, setup: Setup) -> AnyBoard:
        return PartyBoard(setup.grid, self.colours)

    def text(self) -> RulesText:
        return {
            "object": "Cover more cells than anybody else.",
            "board": (
                "The board is square. Clockwise from the top left, its corners belong to "
                f"{', '.join(self.colours[:-1])} and {self.colours[-1]}, who play in that order."
            ),
            "play": (
                f"You have the {len(PIECES)} shapes of one to five cells, and lay one a turn on "
                "empty cells, turned or flipped as you like. The first covers your corner. Each "
                "later one touches your colour at a corner, and never along a side."
            ),
            "house_rules": (
                "You must lay a piece if you can, and are out once you cannot. When all are out, "
                "the cells are counted with no bonuses, and players tied at the top share the win. "
                "A player who resigns or loses on time cannot win, and the others play on."
            ),
        }

    def remarks(self, view: Mapping[str, Any]) -> Sequence[str]:
        scores = ", ".join(f"{colour} {cells}" for colour, cells in view["covered"].items())
        mover = view["to_move"]
        return [f"Covered: {scores}.", f"Pieces for {mover}: {'  '.join(view['pieces'][mover])}"]


BLOCK_FIVE_PARTY = PartyGame(
    slug="block-five-party",
    name="Block Five for four",
    family="Party",
    seat_counts=(4,),
    customs=GROUP_CUSTOMS,
    sizes=(20,),
    size=20,
    colours=("blue", "yellow", "red", "green"),
    openers=(),
    length_limits=False,
)

ROWS = (BLOCK_FIVE_PARTY,)
