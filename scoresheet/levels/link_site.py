"""The ground of a Number Link level, before it has any lines."""

from collections.abc import Collection
from functools import cache
from itertools import pairwise, product
from random import Random

from scoresheet.levels.weaving import Distances, Edge, Graph, Line, edge


class Site:
    def __init__(self, size: int, twists: Collection[str], random: Random) -> None:
        self.size, self.random = size, random
        self.wrap, self.hexagon = "wrap" in twists, "hexagon" in twists
        self.graph = Graph({cell: self._around(cell) for cell in range(size * size)})
        self.blocked: list[int] = []
        self.walls: list[Edge] = []
        self.bridges: list[int] = []
        self._under: dict[Edge, int] = {}
        if "bridges" in twists:
            self._build_bridges(random.randint(1, max(1, size // 3)))
        if "walls" in twists:
            arms = {cell for span in self.graph.spans for cell in span}
            free = [cell for cell in self.graph.links if cell not in arms]
            self.blocked = sorted(random.sample(free, random.randint(1, size // 2 - 1)))
            for cell in self.blocked:
                self._remove(cell)
            for link in random.sample(self.borders(), random.randint(size // 2, size)):
                self.wall(link)

    @property
    def distances(self) -> Distances:
        """In steps, as if there were no walls."""
        return _distances(self.size, ("wrap",) * self.wrap + ("hexagon",) * self.hexagon)

    def borders(self) -> list[Edge]:
        """Where a wall could still go."""
        return [link for link in self.graph.edges() if link not in self.graph.spans]

    def wall(self, link: Edge) -> None:
        self.graph.cut(*link)
        self.walls.append(link)

    def goes_round(self, link: Edge) -> bool:
        (y, x), (other_y, other_x) = (divmod(cell, self.size) for cell in link)
        return self.size - 1 in (abs(x - other_x), abs(y - other_y))

    def on_the_board(self, line: Line) -> Line:
        """With the bridges that it crosses."""
        cells = line[:1]
        for step in pairwise(line):
            cells += [self._under[edge(*step)], step[1]] if edge(*step) in self._under else step[1:]
        return cells

    def _around(self, cell: int) -> list[int]:
        size = self.size
        y, x = divmod(cell, size)
        spots = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
        if self.hexagon:
            # Odd rows lie half a cell to the right.
            slant = x + 1 if y % 2 else x - 1
            spots += [(slant, y + 1), (slant, y - 1)]
        if self.wrap:
            spots = [(a % size, b % size) for a, b in spots]
        return [b * size + a for a, b in spots if 0 <= a < size and 0 <= b < size]

    def _build_bridges(self, count: int) -> None:
        inner = [y * self.size + x for y, x in product(range(1, self.size - 1), repeat=2)]
        taken: set[int] = set()
        for cell in self.random.sample(inner, len(inner)):
            across, down = (cell - 1, cell + 1), (cell - self.size, cell + self.size)
            if len(self.bridges) < count and taken.isdisjoint((cell, *across, *down)):
                taken |= {cell, *across, *down}
                self.bridges.append(cell)
                self._remove(cell)
                self.graph.apart |= {edge(*arms) for arms in product(across, down)}
                for one, other in (across, down):
                    self.graph.links[one].append(other)
                    self.graph.links[other].append(one)
                    self.graph.spans.add((one, other))
                    self._under[one, other] = cell

    def _remove(self, cell: int) -> None:
        for other in self.graph.links.pop(cell):
            self.graph.links[other].remove(cell)


@cache
def _distances(size: int, shape: Collection[str]) -> Distances:
    links = Site(size, shape, Random(0)).graph.links

    def measured_from(start: int) -> list[int]:
        steps, reached = {start: 0}, [start]
        for cell in reached:
            fresh = [other for other in links[cell] if other not in steps]
            steps |= dict.fromkeys(fresh, steps[cell] + 1)
            reached += fresh
        return [steps[cell] for cell in links]

    return [measured_from(cell) for cell in links]
