"""The switches that a line game can set."""

from collections.abc import Mapping
from dataclasses import dataclass

from domain.boards.board import AnyBoard
from domain.boards.game import BoardGame, Setting, Setup, one_of
from domain.games.lines.placing import PlacingBoard
from domain.rules import RulesText


@dataclass(frozen=True, kw_only=True)
class LineGame(BoardGame):
    line: int
    lines: tuple[int, ...] = ()
    """The lengths on offer, where there is a choice."""

    def own_settings(self) -> Mapping[str, Setting]:
        about = "How many stones make a line."
        return {"line": Setting(one_of(*self.lines), self.line, about)} if self.lines else {}

    def board(self, setup: Setup) -> AnyBoard:
        return PlacingBoard(setup, setup.option("line", self.line))

    def text(self) -> RulesText:
        return {
            "object": f"Be the first to make a line of {self.line} or more of your stones.",
            "board": "The board is square and starts empty.",
            "play": "The players take turns to place a stone on any empty point.",
            "house_rules": "A full board with no line is a draw.",
        }
