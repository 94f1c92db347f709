"""Pipes as a puzzle that a run can hold."""

from collections.abc import Mapping, Sequence
from typing import Any

from domain.games.pipes import grading, view
from domain.games.pipes.board import NOTATION, Board, openings
from domain.games.pipes.levels import LEVELS, RUNGS
from domain.games.pipes.settings import PipesSettings, settled
from domain.rules import RulesText
from domain.runs.levelled import Levelled
from domain.runs.levels import Level
from domain.runs.pricing import Price
from domain.runs.puzzle import SOLVED, Commission, Effort, Help, Setting, Sight
from scoresheet.record.canonical import Json
from scoresheet.record.chance import Chance

_GENERATOR = 1
_FOR_LEVEL = {"easy": 10, "medium": 25, "hard": 40}


class Pipes(Levelled[PipesSettings, Board]):
    slug, name, family = "pipes", "Pipes", "Logic puzzles"
    settings_form = PipesSettings
    state_view = view.PipesView
    notation = NOTATION
    book = LEVELS

    def text(self) -> RulesText:
        return {
            "object": "Turn the pieces until water from the pump reaches them all, with no leak.",
            "board": (
                "Ends, straights, bends, tees and crosses, among a few bare cells. There are 256 "
                "fixed levels at each of 13 sizes, and generated boards at four."
            ),
            "play": (
                "A piece turns where it lies. Water passes between openings that face each other, "
                "and leaks from any other opening of a wet piece. Every board has one answer."
            ),
            "house_rules": (
                "With drains, only those have to be wet, and spare pieces may face any way. A "
                "board may have several pumps, locked pieces, walls, or edges that join their "
                "opposites. From inlet to outlet the water takes one unbranched way among decoys. "
                "Levels come in blocks of 16, and solving a whole block opens the next."
            ),
        }

    def settle(self, asked: Json) -> tuple[PipesSettings, Sequence[str]]:
        return settled(super().settle(asked)[0])

    def level(self, settings: PipesSettings) -> Level | None:
        return LEVELS.level(settings.size_name, settings.number) if settings.number else None

    def variety(self, settings: PipesSettings) -> str:
        if level := self.level(settings):
            return level.variety
        return f"{settings.size}-{settings.level}{'-drains' if settings.drains else ''}"

    def make(self, settings: PipesSettings, commission: Commission) -> Setting:
        if level := self.level(settings):
            return level.setting()
        twists, aim = ("drains",) if settings.drains else (), grading.AIMS[settings.level]
        chance = Chance(commission.seed, self.variety(settings))
        made, rank = grading.aimed_board(int(settings.size), twists, aim, chance)
        public = {"generator": _GENERATOR, "rank": rank, "twists": list(twists)}
        return Setting({"board": made.board, "answer": made.answer}, public)

    def board(self, settings: PipesSettings, setting: Setting) -> Board:
        return Board.set_out(setting)

    def enter(self, board: Board, move: str) -> Json:
        return board.enter(move)

    def after_entry(self, board: Board, entry: Json) -> Board:
        return board.after(entry)

    def next_move(self, board: Board, chance: Chance) -> str:
        cell = chance.choice(board.wrong)
        return f"{board.layout.name(cell)}={openings(board.answer[cell])}"

    def help(self, board: Board, kind: Help) -> Json:
        return board.help(kind)

    def after_help(self, board: Board, kind: Help, told: Json) -> Board:
        return board.after(told, {name: said for name, said in told.items() if name != "pieces"})

    def ending(self, board: Board) -> str | None:
        return SOLVED if board.is_solved else None

    def points(self, board: Board, effort: Effort) -> int:
        return effort.points_for(sum(map(bool, board.pieces))) if board.is_solved else 0

    def price(self, settings: PipesSettings) -> Price:
        if level := self.level(settings):
            return LEVELS.price(level)
        return Price(RUNGS[settings.size_name], _FOR_LEVEL[settings.level])

    def view(self, board: Board, sight: Sight) -> Mapping[str, Any]:
        return view.view(board, sight)

    def draw(self, seen: Mapping[str, Any]) -> str:
        return view.draw(seen)
