"""What an explosion does to the lines on a board."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from domain.games.number_link.checker import Layout, Line
from scoresheet.record.chance import Chance

Strength = Literal["on", "soft", "off"]


@dataclass(frozen=True, slots=True)
class Explosions:
    kind: Literal["boom", "blast"]
    every: int
    """How many strokes lie between them."""

    def at(self, strength: Strength) -> "Explosions | None":
        return {"on": self, "soft": Explosions("boom", 2 * self.every), "off": None}[strength]

    def damage(self, layout: Layout, lines: Sequence[Line], chance: Chance) -> dict[int, Line]:
        """What is left of each line that it hits, the one that it went off under first."""
        drawn = [pair for pair, line in enumerate(lines) if line]
        if not drawn:
            return {}
        struck = chance.choice(drawn)
        if self.kind == "boom":
            return {struck: _half(lines[struck])}
        near = [p for p in drawn if p != struck and _touch(layout, lines[struck], lines[p])]
        return {struck: ()} | {pair: _half(lines[pair]) for pair in chance.shuffled(near)[:1]}


def cut(line: Line, cells: int) -> Line:
    """Its first cells. An end alone is no line."""
    return line[:cells] if cells > 1 else ()


def _half(line: Line) -> Line:
    return cut(line, len(line) // 2)


def _touch(layout: Layout, line: Line, other: Line) -> bool:
    return any(layout.are_neighbours(cell, beside) for cell in line for beside in other)
