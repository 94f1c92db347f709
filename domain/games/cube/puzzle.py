"""The cube as a puzzle that a run can hold."""

from collections.abc import Mapping
from typing import Any, Literal

from domain.games.cube import notation, view
from domain.games.cube.board import Board, scramble
from domain.games.cube.turning import is_solved
from domain.refusals import Refused, illegal_move
from domain.rules import RulesText
from domain.runs.pricing import Difficulty, Price
from domain.runs.puzzle import SOLVED, Commission, Effort, Puzzle, Setting, Sight
from domain.runs.settings import Daily, Timed
from domain.time_controls import SECOND_MS
from scoresheet.record.canonical import Json
from scoresheet.record.chance import Chance

GENERATOR = 1
"""Raise it when any seed would give another scramble than before."""
_LENGTHS = {
    "easy": {2: 3, 3: 4, 4: 5, 5: 6},
    "medium": {2: 6, 3: 9, 4: 14, 5: 18},
    "hard": {2: 11, 3: 25, 4: 40, 5: 60},
}
_RUNGS = {2: 50, 3: 85, 4: 105, 5: 125}


class CubeSettings(Daily, Timed):
    size: Literal[2, 3, 4, 5] = 3
    level: Difficulty = "medium"
    """How long the scramble is."""


class TurningCube(Puzzle[CubeSettings, Board]):
    slug, name, family = "cube", "Cube", "Cubes"
    settings_form = CubeSettings
    state_view = view.CubeView
    notation = notation.NOTATION
    inspection_ms = 15 * SECOND_MS

    def text(self) -> RulesText:
        return {
            "object": "Make each face of the cube one colour.",
            "board": "A cube of side 2 to 5, scrambled by 3 to 60 turns.",
            "play": (
                "Turn any layer by quarters. Turning the whole cube is not a move, and it may "
                "finish any way up."
            ),
            "house_rules": (
                "You have 15 seconds to inspect it before the clock starts, unless you move "
                "sooner. On sides 2 and 3 a guide gives the next step of the beginner's method. "
                "A guided solve has no points, and a race has no guide."
            ),
        }

    def variety(self, settings: CubeSettings) -> str:
        return f"{settings.size}-{settings.level}"

    def make(self, settings: CubeSettings, commission: Commission) -> Setting:
        side, chance = settings.size, Chance(commission.seed, self.slug)
        turns = scramble(side, _LENGTHS[settings.level][side], chance)
        return Setting({"scramble": notation.write(turns, side)}, {"generator": GENERATOR})

    def board(self, settings: CubeSettings, setting: Setting) -> Board:
        return Board.scrambled(settings.size, setting.sealed["scramble"])

    def enter(self, board: Board, move: str) -> Json:
        return board.enter(move)

    def objection_in_a_race(self, entry: Json) -> Refused | None:
        return illegal_move("no_guide", "A race has no guide.") if "stage" in entry else None

    def ends_inspection(self, entry: Json) -> bool:
        return bool(entry.get("counted"))

    def after_entry(self, board: Board, entry: Json) -> Board:
        return board.after(entry)

    def next_move(self, board: Board, chance: Chance) -> str:
        return notation.write([board.trail[-1].inverse()], board.side)

    def ending(self, board: Board) -> str | None:
        return SOLVED if is_solved(board.stickers) else None

    def points(self, board: Board, effort: Effort) -> int:
        return effort.points_for(len(board.scramble)) if self.ending(board) else 0

    def assistance(self, board: Board) -> str | None:
        return "guided" if board.guided else None

    def price(self, settings: CubeSettings) -> Price:
        return Price.at(settings.level, _RUNGS[settings.size])

    def view(self, board: Board, sight: Sight) -> Mapping[str, Any]:
        return view.view(board, sight)

    def draw(self, seen: Mapping[str, Any]) -> str:
        return view.draw(seen)
