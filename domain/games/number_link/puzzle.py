"""Number Link as a puzzle that a run can hold."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from domain.forms import Form
from domain.games.number_link import view
from domain.games.number_link.board import NOTATION, Board
from domain.games.number_link.explosions import Strength
from domain.games.number_link.levels import LEVELS
from domain.rules import RulesText
from domain.runs.levelled import Levelled
from domain.runs.levels import Level, side_of, size_name
from domain.runs.pricing import Price
from domain.runs.puzzle import SOLVED, Commission, Effort, Help, Setting, Sight
from scoresheet.record.canonical import Json
from scoresheet.record.chance import Chance

_EXPLOSIONS_OFF = "explosions-off"


class NumberLinkSettings(Form):
    size: Annotated[Literal[4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], BeforeValidator(side_of)] = 5
    """The side of the board."""
    number: Annotated[int, Field(ge=1, le=256)] = 1
    """Which level of that size. Size 4 has 192, size 11 has 64, and the others from 10 up 128."""
    explosions: Strength = "on"
    """Where a level has them. Softened or off, they make the solve an assisted one."""


class NumberLink(Levelled[NumberLinkSettings, Board]):
    slug, name, family = "number-link", "Number Link", "Logic puzzles"
    settings_form = NumberLinkSettings
    state_view = view.NumberLinkView
    notation = NOTATION
    free_help = ("check", "cheat")
    book = LEVELS

    def text(self) -> RulesText:
        return {
            "object": "Join each pair of matching ends with a line, and fill every open cell.",
            "board": "Up to 16 pairs, in 2,176 fixed levels with sides from 4 to 15.",
            "play": (
                "A line goes from cell to neighbouring cell, and no two lines share one. Drawing "
                "into another line cuts it back. Every level has one answer. Checking is free; "
                "cheating draws a line for you, and the solve then has no points."
            ),
            "house_rules": (
                "Two lines cross a bridge, each going straight. A waypoint lies on its own pair's "
                "line. A level may have walls, edges that join their opposites, hexagons, very "
                "few pairs, a limit on strokes, or explosions that damage what you have drawn. "
                "Levels come in blocks of 16, and solving a whole block opens the next."
            ),
        }

    def settle(self, asked: Json) -> tuple[NumberLinkSettings, Sequence[str]]:
        settings = super().settle(asked)[0]
        if "explosions" in self.level(settings).twists or settings.explosions == "on":
            return settings, ()
        return settings.model_copy(update={"explosions": "on"}), ["This level has no explosions."]

    def level(self, settings: NumberLinkSettings) -> Level:
        return LEVELS.level(size_name(settings.size), settings.number)

    def clears(self, assisted: str | None) -> bool:
        return assisted != _EXPLOSIONS_OFF

    def variety(self, settings: NumberLinkSettings) -> str:
        return self.level(settings).variety

    def make(self, settings: NumberLinkSettings, commission: Commission) -> Setting:
        return self.level(settings).setting()

    def board(self, settings: NumberLinkSettings, setting: Setting) -> Board:
        return Board.set_out(setting, settings.explosions)

    def enter(self, board: Board, move: str) -> Json:
        return board.enter(move)

    def after_entry(self, board: Board, entry: Json) -> Board:
        return board.after(entry)

    def next_move(self, board: Board, chance: Chance) -> str:
        pair = chance.choice(board.wrong)
        return "-".join(map(board.layout.name, board.answer[pair]))

    def help(self, board: Board, kind: Help) -> Json:
        return board.cheat() if kind == "cheat" else board.check()

    def after_help(self, board: Board, kind: Help, told: Json) -> Board:
        return board.after(told)

    def ending(self, board: Board) -> str | None:
        return SOLVED if board.is_solved else None

    def points(self, board: Board, effort: Effort) -> int:
        layout = board.layout
        empty = layout.size**2 - len(layout.blocked) - 2 * len(layout.ends)
        return effort.points_for(empty) if board.is_solved else 0

    def assistance(self, board: Board) -> str | None:
        if board.strength == "off":
            return _EXPLOSIONS_OFF
        if board.cheated:
            return "cheated"
        return "explosions-soft" if board.strength == "soft" else None

    def price(self, settings: NumberLinkSettings) -> Price:
        return LEVELS.price(self.level(settings))

    def view(self, board: Board, sight: Sight) -> Mapping[str, Any]:
        return view.view(board, sight)

    def draw(self, seen: Mapping[str, Any]) -> str:
        return view.draw(seen)
