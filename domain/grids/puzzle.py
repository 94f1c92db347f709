"""Any kind of grid as a puzzle that a run can hold."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from domain.grids import drawing, entries, view
from domain.grids.board import Board
from domain.grids.grid import Grid
from domain.grids.kind import Kind, without_crosses
from domain.grids.settings import GridSettings
from domain.rules import RulesText
from domain.runs.pricing import Price
from domain.runs.puzzle import SOLVED, Commission, Effort, Help, Puzzle, Setting, Sight
from scoresheet.record.canonical import Json
from scoresheet.record.chance import Chance

GENERATOR = 1
"""Raise it when any seed would give another puzzle than before."""


class GridPuzzle(Puzzle[GridSettings, Board]):
    state_view = view.GridView

    def __init__(self, kind: Kind) -> None:
        self.kind = kind
        self.slug, self.name, self.family = kind.slug, kind.name, kind.family
        self.settings_form = kind.settings_form
        self.notation = entries.notation(kind)

    def text(self) -> RulesText:
        return self.kind.text

    def variety(self, settings: GridSettings) -> str:
        return f"{settings.size}-{settings.level}"

    def make(self, settings: GridSettings, commission: Commission) -> Setting:
        chance = Chance(commission.seed, f"{self.slug}/{self.variety(settings)}")
        grid = self.kind.generate(settings.size, settings.level, chance)
        return Setting(
            {"givens": grid.givens, "clues": grid.clues, "answer": grid.answer},
            {"generator": GENERATOR, "grade": grid.grade, "depth": grid.depth},
        )

    def board(self, settings: GridSettings, setting: Setting) -> Board:
        sealed, public = setting.sealed, setting.public
        printed = (sealed["givens"], sealed["answer"], sealed["clues"])
        grid = Grid(settings.size, *printed, public["grade"], public["depth"])
        return Board(grid, grid.givens)

    def enter(self, board: Board, move: str) -> Json:
        return entries.enter(self.kind, board, move)

    def after_entry(self, board: Board, entry: Json) -> Board:
        return board.after(entry)

    def next_move(self, board: Board, chance: Chance) -> str:
        grid, names = board.grid, board.grid.place_names()
        pairs = zip(without_crosses(board.cells), without_crosses(grid.answer), strict=True)
        unmet = [place for place, (entered, answer) in enumerate(pairs) if entered != answer]
        some = sorted(chance.shuffled(unmet)[: 1 + chance.below(grid.size)])
        return " ".join(f"{names[place]}={grid.answer[place]}" for place in some)

    def help(self, board: Board, kind: Help) -> Json:
        answer = board.grid.answer
        if kind == "hint":
            place = self.kind.hint(board)
            return {"place": place, "symbol": answer[place]}
        wrong = [p for p, symbol in enumerate(board.cells) if self.kind.is_wrong(symbol, answer[p])]
        return {"wrong": len(wrong)} | ({"places": wrong} if kind == "show" else {})

    def after_help(self, board: Board, kind: Help, told: Json) -> Board:
        if kind == "hint":
            return board.after_hint(told["place"], told["symbol"])
        return replace(board, wrong=told["wrong"], shown=frozenset(told.get("places", board.shown)))

    def ending(self, board: Board) -> str | None:
        kind, grid, cells = self.kind, board.grid, board.cells
        return SOLVED if kind.is_filled(grid, cells) and not any(kind.faults(grid, cells)) else None

    def points(self, board: Board, effort: Effort) -> int:
        return effort.points_for(self.kind.units(board.grid)) if self.ending(board) else 0

    def price(self, settings: GridSettings) -> Price:
        return Price.at(settings.level, self.kind.rungs[settings.size])

    def view(self, board: Board, sight: Sight) -> Mapping[str, Any]:
        return view.view(self.kind, board, sight)

    def draw(self, seen: Mapping[str, Any]) -> str:
        return drawing.draw(seen)
