"""The fixed levels of Number Link: weave an answer, then rule out each rival that is found.

Every repair only takes answers away: a line is split where the rival does not follow it, or a
waypoint or a wall stands in the rival's way.
"""

from collections.abc import Iterable, Sequence
from itertools import count
from random import Random

from domain.runs.ranking import Measures, Scale
from scoresheet.levels.arranging import Candidate, Feature, Twists
from scoresheet.levels.link_site import Site
from scoresheet.levels.link_solver import Question, Verdict
from scoresheet.levels.weaving import Line, Loom, edge, edges_of
from scoresheet.record.canonical import Json

_SEED = "scoresheet/levels/number-link/1"
_MAX_PAIRS = 16
_CONFLICTS = 4_000
_WEIGHTS = (25, 25, 35, 15)
"""Of corners, unforced cells, the solver's guesses and the longest line."""
_OPEN = frozenset({"wrap", "hexagon", "sparse"})
"""The twists that give lines more room."""
_FIRST = ("bridges", "walls", "waypoints", "wrap", "hexagon", "sparse", "strokes", "explosions")


class LinkMaker:
    lessons: Sequence[Twists] = (
        *((twist,) for twist in _FIRST),
        ("bridges", "walls"),
        ("waypoints", "wrap"),
        ("walls", "hexagon"),
        ("waypoints", "sparse"),
        ("bridges", "wrap"),
        ("waypoints", "hexagon"),
        ("bridges", "waypoints", "strokes"),
        ("walls", "wrap", "explosions"),
    )

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.choice = 14 if 4 < width < 10 else 2

    def candidate(self, twists: Twists, label: str, repeats: int) -> Candidate:
        random = Random(f"{_SEED}/{label}")
        # The smallest size has too few boards unless some have a pair side by side.
        shortest = 3 if repeats < 40 else 2
        patience = 40 if self.width < 10 else 4
        for attempt in count():
            # Large open boards are beyond proof, and small ones are few. Walls mend both.
            stuck = attempt >= patience or repeats >= 5
            walled = stuck and not _OPEN.isdisjoint(twists)
            # A tiny board needs a waypoint only where a line could cut a corner.
            slack = int(
                stuck and self.width < 6 and "waypoints" in twists and "bridges" not in twists
            )
            asked = tuple(t for t in _FIRST if t in twists or (walled and t == "walls"))
            if candidate := _Draft(self.width, asked, shortest, slack, random).finish():
                return candidate
        raise AssertionError

    def features(self, board: Json) -> Iterable[Feature]:
        for sort, name in enumerate(("ends", "walls")):
            yield from ((sort, cells) for cells in board.get(name, ()))
        yield 2, board.get("bridges", ())
        yield 3, board.get("blocked", ())

    def scale(self, twists: Twists, plain: Sequence[Measures]) -> Scale:
        return Scale.of(plain, _WEIGHTS)

    def finished(self, board: Json, twists: Twists, *, testing: bool) -> Json:
        pairs = len(board["ends"])
        if "strokes" in twists:
            return board | {"strokes": pairs + (1 if testing else 3)}
        if "explosions" in twists:
            # A boom undoes one stroke and a blast two, so any oftener could never be outdrawn.
            every = min(5, max(3 if testing else 2, pairs // 2))
            return board | {"explosions": {"kind": "blast" if testing else "boom", "every": every}}
        return board


class _Draft:
    def __init__(
        self, size: int, twists: Twists, shortest: int, slack: int, random: Random
    ) -> None:
        self.size, self.twists, self.shortest, self.random = size, twists, shortest, random
        self.site = Site(size, twists, random)
        self.waypoints: set[int] = set()
        few = 2 * size // 3
        self.most = few if "sparse" in twists else min(_MAX_PAIRS, size + 3)
        fewest = few if "sparse" in twists else max(few + 1, size - 2)
        pairs = random.randint(fewest, max(fewest, self.most - 1 - size // 12))
        loom = Loom(self.site.graph, random, slack=slack)
        loom.weave(pairs, shortest, steps=40 * size**3)
        self.lines = loom.lines
        if size >= 10 and self._is_sound():
            pull = random.uniform(0.3, 0.7) * size / 15 + 0.4 * bool(_OPEN.intersection(twists))
            loom.stretch(self.site.distances, pull, shortest, steps=40 * size**2)

    def finish(self) -> Candidate | None:
        if not self._is_sound():
            return None
        for _ in range(3 * self.size):
            verdict = self._question().ask(_CONFLICTS)
            if verdict.unique:
                # A level that teaches waypoints has to need one.
                idle = "waypoints" in self.twists and not self.waypoints
                return None if idle else self._candidate(verdict)
            if not self._repair(verdict):
                return None
        return None

    def _is_sound(self) -> bool:
        if len(self.lines) > self.most or min(map(len, self.lines)) < self.shortest:
            return False
        return not self.site.wrap or sum(map(self.site.goes_round, edges_of(self.lines))) > 1

    def _marked(self) -> dict[int, int]:
        inner = ((cell, pair) for pair, line in enumerate(self.lines) for cell in line[1:-1])
        return {cell: pair for cell, pair in inner if cell in self.waypoints}

    def _question(self) -> Question:
        return Question(self.site.graph, self.lines, self._marked())

    def _repair(self, verdict: Verdict) -> bool:
        if "waypoints" in self.twists:
            inner = [cell for line in self.lines for cell in line[1:-1]]
            if cells := verdict.moved if verdict.rival else inner:
                self.waypoints.add(self.random.choice(cells))
                return len(self.waypoints) <= self.size
        if "walls" in self.twists:
            drawn = edges_of(self.lines)
            unused = [link for link in self.site.borders() if link not in drawn]
            if verdict.rival:
                self.site.wall(self.random.choice([one for one in unused if one in verdict.rival]))
            else:
                # Joined edges are what a proof finds hardest, so those are walled first.
                unused = list(filter(self.site.goes_round, unused)) or unused
                for link in self.random.sample(unused, min(len(unused), self.size)):
                    self.site.wall(link)
            return len(self.site.walls) <= self.size**2 // 3
        return len(self.lines) < self.most and self._split(verdict)

    def _split(self, verdict: Verdict) -> bool:
        kept = verdict.rival | self.site.graph.spans
        places = [
            (line, at)
            for line in self.lines
            for at in range(self.shortest, len(line) - self.shortest + 1)
            if edge(line[at - 1], line[at]) not in kept
        ]
        if places:
            line, at = self.random.choice(places)
            self.lines.append(line[at:])
            del line[at:]
        return bool(places)

    def _candidate(self, verdict: Verdict) -> Candidate:
        site, unforced = self.site, self._question().unforced_cells()
        # In reading order, so that a pair's number says nothing of how its line came about.
        self.lines = sorted(min(line, line[::-1]) for line in self.lines)
        answer = [site.on_the_board(line) for line in self.lines]
        extras = {
            "bridges": sorted(site.bridges),
            "blocked": site.blocked,
            "walls": sorted(site.walls),
            "waypoints": sorted(self._marked().items()),
            "wrap": site.wrap,
            "hexagon": site.hexagon,
        }
        board = {"size": self.size, "ends": [[line[0], line[-1]] for line in answer]}
        board |= {name: value for name, value in extras.items() if value}
        corners = sum(map(self._corners, answer))
        measures = (corners, unforced, verdict.guesses, max(map(len, answer)))
        return Candidate(board, answer, self.twists, measures)

    def _corners(self, line: Line) -> int:
        def spot(cell: int) -> tuple[int, int]:
            y, x = divmod(cell, self.size)
            return (2 * x + y % 2 * self.site.hexagon, 2 * y)

        spots = list(map(spot, line))
        return sum(
            any((a + c - 2 * b) % (2 * self.size) for a, b, c in zip(*three, strict=True))
            for three in zip(spots, spots[1:], spots[2:], strict=False)
        )
