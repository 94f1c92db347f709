"""Asks a SAT solver whether a Number Link board has a second answer.

Each link is a variable, and each cell has its line's number in binary. Stray loops are not ruled
out, so a board that has room for one is taken to have a second answer, which errs on the safe side.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from pysat.solvers import Minisat22

from scoresheet.levels.weaving import Edge, Graph, Line, edge, edges_of

_BITS = 4
"""Enough for sixteen lines."""


@dataclass(frozen=True, slots=True)
class Verdict:
    unique: bool
    rival: set[Edge]
    """The links of a second answer. It is empty too if the search ran out of budget."""
    moved: list[int]
    """The cells that the second answer gives to another line."""
    guesses: int


class Question:
    def __init__(self, graph: Graph, lines: Sequence[Line], waypoints: Mapping[int, int]) -> None:
        self._graph, self._lines = graph, lines
        self._links = {link: number for number, link in enumerate(graph.edges(), 1)}
        ends = {cell: pair for pair, line in enumerate(lines) for cell in (line[0], line[-1])}
        self._clauses = clauses = [[self._links[span]] for span in sorted(graph.spans)]
        for cell, near in graph.links.items():
            ways, taken = [self._links[edge(cell, other)] for other in near], 2 - (cell in ends)
            clauses += [[-way for way in some] for some in combinations(ways, taken + 1)]
            clauses += [list(some) for some in combinations(ways, len(ways) - taken + 1)]
        for cell, pair in (ends | dict(waypoints)).items():
            clauses += [[bit] for bit in self._number(cell, pair)]
        for (one, other), link in self._links.items():
            for a, b in zip(self._bits(one), self._bits(other), strict=True):
                clauses += [[-link, -a, b], [-link, a, -b]]

    def ask(self, conflicts: int) -> Verdict:
        with Minisat22(bootstrap_with=self._clauses) as solver:
            solver.add_clause([-self._links[link] for link in sorted(edges_of(self._lines))])
            solver.conf_budget(conflicts)
            found = solver.solve_limited()
            guesses, model = (
                solver.accum_stats()["decisions"],
                set((found and solver.get_model()) or ()),
            )
        rival = {link for link, number in self._links.items() if number in model}
        moved = [
            cell
            for pair, line in enumerate(self._lines)
            for cell in line
            if found and not model.issuperset(self._number(cell, pair))
        ]
        return Verdict(found is False, rival, moved, guesses)

    def unforced_cells(self) -> int:
        """How many cells have a link still open once everything forced has been drawn."""
        # The solver reports only what follows from an assumption, so all is made to rest on one.
        switch = self._bits(max(self._graph.links))[-1] + 1
        with Minisat22(bootstrap_with=[[-switch, *clause] for clause in self._clauses]) as solver:
            forced = set(map(abs, solver.propagate([switch])[1]))
        return len({cell for link, n in self._links.items() if n not in forced for cell in link})

    def _bits(self, cell: int) -> range:
        first = len(self._links) + 1 + cell * _BITS
        return range(first, first + _BITS)

    def _number(self, cell: int, pair: int) -> list[int]:
        return [bit if pair >> n & 1 else -bit for n, bit in enumerate(self._bits(cell))]
