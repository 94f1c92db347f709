"""The twist games, and the rules text that follows from their one switch."""

from dataclasses import dataclass, replace

from domain.boards.board import AnyBoard
from domain.boards.game import BoardGame, Setup
from domain.games.twists.board import TwistBoard
from domain.rules import RulesText


@dataclass(frozen=True, kw_only=True)
class TwistGame(BoardGame):
    line: int

    def board(self, setup: Setup) -> AnyBoard:
        return TwistBoard(setup, self.line)

    def text(self) -> RulesText:
        side, longer = self.size // 2, " or more" if self.line < self.size else ""
        return {
            "object": f"Make a line of {self.line}{longer} of your stones.",
            "board": f"The board is four {side}×{side} quadrants, and starts empty.",
            "play": (
                "Place a stone on any empty cell. If it makes a line, you win at once. Otherwise "
                "you must turn one quadrant a quarter, either way, and a line then wins for its "
                "colour, whoever turned it."
            ),
            "house_rules": (
                "An empty quadrant may be turned. Lines for both colours are a draw, and so is a "
                "full board with no line after the last twist."
            ),
        }


TWIST_FIVE = TwistGame(
    slug="twist-five",
    name="Twist Five",
    family="Strange boards",
    sizes=(6,),
    size=6,
    line=5,
    free_turns=1,
)
TWIST_FOUR = replace(
    TWIST_FIVE, slug="twist-four", name="Twist Four", sizes=(4,), size=4, line=4, free_turns=0
)

ROWS = (TWIST_FIVE, TWIST_FOUR)
