"""A board of Number Link in play: what a stroke or a help does to it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from domain.games.number_link.checker import Layout, Line, check_line, fault
from domain.games.number_link.explosions import Explosions, Strength, cut
from domain.refusals import Refused, illegal_move, unreadable_move
from domain.runs.cells import cells_of
from domain.runs.levels import id_of
from domain.runs.puzzle import Setting
from scoresheet.record.canonical import Json
from scoresheet.record.chance import Chance

NOTATION = (
    "A stroke lists its cells, as in a1-a2-b2, from an end or from a cell of a line. "
    "One cell alone cuts its line back to there, and `restart` clears the board."
)
_STROKE = re.compile(r"[a-z][0-9]+(-[a-z][0-9]+)*")


@dataclass(frozen=True)
class Board:
    id: str
    layout: Layout
    answer: tuple[Line, ...]
    twists: Sequence[str]
    stroke_limit: int | None
    explosions: Explosions | None
    strength: Strength
    lines: tuple[Line, ...]
    strokes: int = 0
    cheated: bool = False
    told: Json = field(default_factory=dict)
    """What the last move set off, or what the last help said."""

    @classmethod
    def set_out(cls, setting: Setting, strength: Strength) -> Self:
        given = dict(setting.sealed["board"])
        limit, explosions = given.pop("strokes", None), given.pop("explosions", None)
        return cls(
            id_of(setting.sealed["board"]),
            Layout(**given),
            tuple(map(tuple, setting.sealed["answer"])),
            setting.public["twists"],
            limit,
            explosions and Explosions(**explosions).at(strength),
            strength,
            lines=((),) * len(given["ends"]),
        )

    @cached_property
    def is_solved(self) -> bool:
        return fault(self.layout, self.lines) is None

    @property
    def wrong(self) -> list[int]:
        both = enumerate(zip(self.lines, self.answer, strict=True))
        return [pair for pair, (line, due) in both if due not in (line, line[::-1])]

    def enter(self, move: str) -> Json:
        words = re.sub(" ?- ?", "-", " ".join(move.lower().replace(",", " ").split())).split()
        if words == ["restart"]:
            if not (self.strokes or any(self.lines)):
                raise illegal_move("no_change", "Nothing has been drawn yet.")
            return self._entry([()] * len(self.lines), 0)
        if words[:1] == ["answer"]:
            return self._entry(self._answered(move, words[1:]), self.strokes + len(self.lines))
        lines = self._with(*self._line_from(self._cells(move, "-".join(words))))
        if lines == list(self.lines):
            raise illegal_move("no_change", "That stroke leaves the board as it is.")
        return self._after_stroke(lines)

    def check(self) -> Json:
        layout = self.layout
        unjoined = [p for p, line in enumerate(self.lines) if not layout.is_joined(p, line)]
        return {"told": {"unjoined": unjoined}}

    def cheat(self) -> Json:
        pair = self.wrong[0]
        lines = self._with(pair, self.answer[pair])
        return self._entry(lines, self.strokes) | {"told": {"cheated": pair}}

    def after(self, entry: Json) -> Self:
        changed, told = dict(entry.get("lines", ())), entry.get("told", {})
        return replace(
            self,
            lines=tuple(tuple(changed.get(pair, line)) for pair, line in enumerate(self.lines)),
            strokes=entry.get("strokes", self.strokes),
            cheated=self.cheated or "cheated" in told,
            told=told,
        )

    def _entry(self, lines: Sequence[Line], strokes: int) -> Json:
        changed = [[p, list(line)] for p, line in enumerate(lines) if line != self.lines[p]]
        return {"lines": changed, "strokes": strokes}

    def _after_stroke(self, lines: list[Line]) -> Json:
        strokes = self.strokes + 1
        if self.stroke_limit is not None and strokes > self.stroke_limit:
            return self._entry([()] * len(lines), 0) | {"told": {"restarted": True}}
        explosions = self.explosions
        if not explosions or strokes % explosions.every or not fault(self.layout, lines):
            return self._entry(lines, strokes)
        chance = Chance(bytes.fromhex(self.id), f"explosion/{strokes}")
        damage = explosions.damage(self.layout, lines, chance)
        lost = [cell for pair, left in damage.items() for cell in lines[pair][len(left) :]]
        left = [damage.get(pair, line) for pair, line in enumerate(lines)]
        return self._entry(left, strokes) | {"told": {"hit": list(damage), "lost": lost}}

    def _cells(self, move: str, stroke: str) -> Line:
        if not _STROKE.fullmatch(stroke):
            raise unreadable_move(move, NOTATION)
        return tuple(map(cells_of(self.layout.size).read, stroke.split("-")))

    def _line_from(self, stroke: Line) -> tuple[int, Line]:
        """Whose stroke it is, and the whole of that pair's line once it is drawn."""
        first, layout = stroke[0], self.layout
        begun = [(pair, stroke) for pair, ends in enumerate(layout.ends) if first in ends] or [
            (pair, line[: line.index(first)] + stroke)
            for pair, line in enumerate(self.lines)
            if first in line
        ]
        if not begun:
            raise illegal_move("no_line", f"{layout.name(first)} is no end, and is on no line.")
        if len(begun) > 1:
            raise illegal_move(
                "two_lines", f"Two lines cross {layout.name(first)}. Begin before it."
            )
        pair, line = begun[0]
        check_line(layout, pair, line)
        return pair, cut(line, len(line))

    def _with(self, pair: int, drawn: Line) -> list[Line]:
        """The lines once that one is drawn: any that it runs into is cut back to before there."""
        taken = set(self.layout.places(drawn))

        def left_of(line: Line) -> Line:
            met = (n for n, place in enumerate(self.layout.places(line)) if place in taken)
            return cut(line, next(met, len(line)))

        return [drawn if p == pair else left_of(line) for p, line in enumerate(self.lines)]

    def _answered(self, move: str, strokes: Sequence[str]) -> list[Line]:
        if self.stroke_limit is not None or self.explosions:
            raise illegal_move("stroke_by_stroke", "This level counts strokes, so send each alone.")
        if not strokes:
            raise unreadable_move(move, "An answer lists every line, as in answer a1-a2 b1-b2.")
        lines: list[Line] = [()] * len(self.lines)
        empty = replace(self, lines=tuple(lines))
        for stroke in strokes:
            pair, line = empty._line_from(self._cells(move, stroke))
            if lines[pair]:
                raise _not_the_answer("twice", f"Pair {pair + 1} has two lines.")
            lines[pair] = line
        if broken := fault(self.layout, lines):
            raise _not_the_answer(*broken)
        return lines


def _not_the_answer(reason: str, detail: str) -> Refused:
    return illegal_move(reason, f"That is not the answer. {detail}")
