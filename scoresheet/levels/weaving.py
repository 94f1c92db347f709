"""Covers a graph with a few long lines, as the answer of a Number Link level.

No line ever runs beside itself. One that does leaves slack for another to take up, and such boards
hardly ever have one answer.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import exp
from random import Random

Edge = tuple[int, int]
"""Two cells, the lower first."""
Line = list[int]
Distances = Sequence[Sequence[int]]


def edge(one: int, other: int) -> Edge:
    return (one, other) if one < other else (other, one)


def edges_of(lines: Iterable[Line]) -> set[Edge]:
    return {edge(*step) for line in lines for step in pairwise(line)}


@dataclass(slots=True)
class Graph:
    links: dict[int, list[int]]
    """Where a line may go from each cell."""
    spans: set[Edge] = field(default_factory=set)
    """Links that some line has to take. A bridge is no cell here, but two spans that cross."""
    apart: set[Edge] = field(default_factory=set)
    """Cells that may not share a line, which keeps a line from crossing itself."""

    def edges(self) -> list[Edge]:
        return [
            (cell, other) for cell, near in self.links.items() for other in near if cell < other
        ]

    def cut(self, one: int, other: int) -> None:
        self.links[one].remove(other)
        self.links[other].remove(one)


class Loom:
    """At each step a line's end takes over part of a neighbouring line, or the whole of it."""

    def __init__(self, graph: Graph, random: Random, *, slack: int = 0) -> None:
        """`slack` is how often one step may make a line touch itself after all."""
        self._graph, self._draw, self._slack = graph, random.random, slack
        spanned = {cell for span in graph.spans for cell in span}
        self.lines = [list(span) for span in sorted(graph.spans)]
        self.lines += [[cell] for cell in graph.links if cell not in spanned]
        self._owner = {cell: line for line in self.lines for cell in line}
        self._touching = {cell: list(near) for cell, near in graph.links.items()}
        for one, other in sorted(graph.apart):
            self._touching[one].append(other)
            self._touching[other].append(one)

    def weave(self, count: int, shortest: int, steps: int) -> None:
        """Down to `count` lines. There are more, or some are too short, if the steps run out."""
        for step in range(steps):
            settling = len(self.lines) <= count
            if settling and step % 16 == 0 and min(map(len, self.lines)) >= shortest:
                return
            if proposal := self._propose(shortest if settling else 0):
                self._take(*proposal)

    def stretch(self, distance: Distances, pull: float, shortest: int, steps: int) -> None:
        """Favours steps that move a line's ends apart.

        A line that is little longer than the way between its ends has no room to give up, so a
        second answer becomes rare, and the proof that there is none becomes short.
        """
        for _ in range(steps):
            if proposal := self._propose(shortest):
                line, victim, at = proposal
                mine, theirs = distance[line[0]], distance[victim[0]]
                gain = (
                    mine[victim[-1]] + theirs[victim[at - 1]] - mine[line[-1]] - theirs[victim[-1]]
                )
                if gain >= 0 or self._draw() < exp(pull * gain):
                    self._take(line, victim, at)

    def _propose(self, spared: int) -> tuple[Line, Line, int] | None:
        """A line, one that its last cell touches, and how many cells that one would keep."""
        draw = self._draw
        line = self.lines[int(draw() * len(self.lines))]
        if draw() < 0.5:
            line.reverse()
        if not (near := self._graph.links[line[-1]]):
            return None
        joint = near[int(draw() * len(near))]
        if (victim := self._owner[joint]) is line:
            return None
        if draw() < 0.5:
            victim.reverse()
        at, spans = victim.index(joint), self._graph.spans
        if at < spared or (spans and at and edge(victim[at - 1], joint) in spans):
            return None
        return line, victim, at

    def _take(self, line: Line, victim: Line, at: int) -> None:
        # The joint itself is one contact.
        taken, contacts, owner = victim[at:], self._slack + 1, self._owner
        for cell in taken:
            for other in self._touching[cell]:
                if owner[other] is line and (contacts := contacts - 1) < 0:
                    return
        line += taken
        del victim[at:]
        for cell in taken:
            owner[cell] = line
        if not victim:
            self.lines.remove(victim)
