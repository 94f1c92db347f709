"""The switches that a race can set, and its rules in words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from domain.boards.board import AnyBoard
from domain.boards.game import BoardGame, Setup
from domain.games.races.board import RaceBoard
from domain.games.races.courses import Course
from domain.games.races.view import RaceView
from domain.rules import RulesText
from domain.wording import either, sentences


@dataclass(frozen=True, kw_only=True)
class RaceGame(BoardGame):
    view = RaceView

    course: Course
    window_each: int
    """For each player, the plies within which somebody must get nearer."""
    when_stuck: Literal["pass", "skip"] = "pass"

    def board(self, setup: Setup) -> AnyBoard:
        return RaceBoard(setup, self.course, self.window_each * setup.seats, self.when_stuck)

    def text(self) -> RulesText:
        ways = len(self.layout.grid(self.size).directions)
        return {
            "object": "Be the first to fill the camp opposite your own.",
            "board": sentences(self._camps()),
            "play": (
                f"A turn moves one piece, in any of the {ways} directions. It either steps to an "
                "empty neighbouring cell, or makes as many jumps as you like, each over one "
                "neighbouring piece of any colour to the empty cell behind. It may not finish "
                "where it started. Nothing is captured."
            ),
            "house_rules": sentences(self._house_rules()),
        }

    def remarks(self, view: Mapping[str, Any]) -> Sequence[str]:
        distances = ", ".join(f"{colour} {far}" for colour, far in view["distances"].items())
        return [f"Distance to the far tip: {distances}."]

    def _camps(self) -> Iterator[str]:
        for players in self.seat_counts:
            *others, last = self.course.homes[players]
            grids = map(self.layout.grid, self.sizes)
            pieces = either(len(self.course.camp(grid, last, players)) for grid in grids)
            by_size = ", by the size of the board," if len(self.sizes) > 1 else ""
            yield (
                f"With {players} players, each has {pieces} pieces{by_size} in a camp: at the "
                f"{', '.join(others)} and {last}."
            )
        yield f"The board is {self.course.outline}."

    def _house_rules(self) -> Iterator[str]:
        yield (
            "Pieces that a player leaves in their own camp block nothing: you win once your move "
            "leaves it full, with at least one of yours in it."
        )
        if max(self.seat_counts) > 2:
            yield "A third player's piece in it does hold you up. The first home ends the game."
            yield "A player who resigns or loses on time leaves with their pieces; play goes on."
        stuck = "is skipped" if self.when_stuck == "skip" else "passes"
        yield f"A player with no move {stuck}, and if nobody can move it is a draw."
        yield (
            "It is also a draw as soon as nobody's pieces are nearer, in all, to the far tip of "
            f"their target than they were {self.window_each} turns each ago."
        )
