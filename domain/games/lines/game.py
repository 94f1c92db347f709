"""A line game as a row of the catalogue: its variant, and the settings that it offers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from domain.boards.board import AnyBoard
from domain.boards.game import BoardGame, Setting, Setup, one_of
from domain.forms import Form
from domain.games.lines.board import LineView
from domain.games.lines.codes import Code
from domain.games.lines.drops import AttachingBoard, DropBoard
from domain.games.lines.either_colour import EitherColourBoard
from domain.games.lines.features import FeaturesPlaced
from domain.games.lines.handicaps import handicap_setting, handicapped, settled_handicap
from domain.games.lines.placing import PlacingBoard
from domain.games.lines.sliding import SlidingBoard
from domain.games.lines.variant import Variant
from domain.games.lines.wording import described
from domain.rules import Aid, RulesText, bad_settings

_BOARDS: Mapping[str, Callable[[Variant, Setup, Sequence[Code]], AnyBoard]] = {
    "placed": PlacingBoard,
    "dropped": DropBoard,
    "attached": AttachingBoard,
    "either-colour": EitherColourBoard,
    "slid": SlidingBoard,
}


@dataclass(frozen=True, kw_only=True)
class LineGame(BoardGame):
    view = LineView
    events = (FeaturesPlaced,)

    variant: Variant = field(default_factory=Variant)
    lines: tuple[int, ...] = ()
    """The lengths of line on offer, where there is a choice."""
    classic_rows: int | None = None
    """A lower board on offer at the default size."""
    handicaps: bool = False
    reviewed: bool = False
    """A finished game of it is replayed under the rules of each other game that has this."""

    @property
    def gives_aids(self) -> bool:
        placed = self.variant.stones in ("placed", "dropped", "attached")
        return placed and self.variant.reads_threats

    @property
    def aids(self) -> Sequence[Aid]:
        return (*super().aids, "review") if self.reviewed else super().aids

    def own_settings(self) -> Mapping[str, Setting]:
        offered = {}
        if self.classic_rows:
            about = f"The classic board, {self.size} wide. Left out, the board is square."
            offered["rows"] = Setting(one_of(self.classic_rows) | None, None, about)
        if self.lines:
            about = "How many stones make a line."
            offered["line"] = Setting(one_of(*self.lines), self.variant.code.line, about)
        if self.handicaps:
            offered["handicap"] = handicap_setting(self, self.variant.codes)
        return offered

    def settle(self, setup: Setup) -> tuple[Form, Sequence[str]]:
        if setup.option("rows") and setup.size != self.size:
            detail = f"Only the board of size {self.size} comes with {self.classic_rows} rows."
            raise bad_settings("settings.rows", detail)
        if setup.option("handicap") is None:
            return setup.settings, ()
        handicap, notices = settled_handicap(setup.option("handicap"), self.variant.codes)
        return setup.settings.model_copy(update={"handicap": handicap}), notices

    def board(self, setup: Setup) -> AnyBoard:
        codes = [replace(code, line=setup.option("line", code.line)) for code in self.variant.codes]
        in_force = handicapped(codes, setup.option("handicap"))
        return _BOARDS[self.variant.stones](self.variant, setup, in_force)

    def text(self) -> RulesText:
        return described(
            self.variant,
            self.layout,
            max(self.sizes),
            self.lines,
            self.classic_rows,
            self.handicaps,
        )

    def remarks(self, view: Mapping[str, Any]) -> Sequence[str]:
        lines = []
        if view["forbidden"]:
            lines.append(f"Forbidden to {view['to_move']}: {', '.join(view['forbidden'])}.")
        if view["captured"]:
            tallies = (f"{count} by {colour}" for colour, count in view["captured"].items())
            lines.append(f"Stones captured: {', '.join(tallies)}.")
        return lines
