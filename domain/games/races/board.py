"""One race at one set-up."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from domain.boards import stones
from domain.boards.board import Board
from domain.boards.colours import BLACK_AND_WHITE, Colour, Verdict
from domain.boards.diagrams import Diagram, colour_facts
from domain.boards.game import Setup
from domain.boards.stones import EMPTY
from domain.games.races.courses import Camp, Course, opposite
from domain.games.races.moves import Move, MoveFinder, read_move
from domain.games.races.progress import Distances, Progress
from domain.games.races.view import RaceFields
from domain.refusals import bad_start, illegal_move

COLOURS = (*BLACK_AND_WHITE, "red", "green", "blue", "yellow")

_NO_PROGRESS = Verdict((), "no-progress")


class Race(NamedTuple):
    cells: bytes
    turn: Colour
    progress: Progress
    verdict: Verdict | None = None
    retired: frozenset[Colour] = frozenset()


class RaceBoard(Board[Race, Move]):
    def __init__(
        self, setup: Setup, course: Course, window: int, when_stuck: Literal["pass", "skip"]
    ) -> None:
        grid = self.grid = setup.grid
        self.colours, self.when_stuck = COLOURS[: setup.seats], when_stuck
        self._opener, self._window, self._finder = setup.opener, window, MoveFinder(grid)
        self.facts = ("retired",) if setup.seats > 2 else ()
        self.homes = course.camps(grid, setup.seats)
        self.targets = [opposite(grid, home) for home in self.homes]
        self._welcome = [
            {colour, *(other for other, home in enumerate(self.homes) if home == target)}
            for colour, target in enumerate(self.targets)
        ]
        """By colour: whose pieces help to fill its target. Any other's are in the way."""
        self.to_go = [self._distances_to_tip(course, target) for target in self.targets]
        """By colour and cell."""

    # Play

    def start(self) -> Race:
        layers = dict(zip(self.colours, self.homes, strict=True))
        return self.arranged(Diagram(layers, self._opener))

    def moves(self, position: Race) -> Sequence[Move]:
        cells, ends = position.cells, self._finder.ends
        origins = stones.holding(cells, position.turn)
        return [(origin, end) for origin in origins for end in ends(cells, origin)]

    def can_move(self, position: Race) -> bool:
        cells, origin = position.cells, -1
        while (origin := cells.find(position.turn, origin + 1)) >= 0:
            if self._finder.ends(cells, origin):
                return True
        return False

    def play(self, position: Race, move: Move) -> Race:
        colour, origin, end = position.turn, move[0], move[-1]
        cells = stones.placed(stones.placed(position.cells, origin, EMPTY), end, colour)
        distances = list(position.progress.distances)
        distances[colour] += self.to_go[colour][end] - self.to_go[colour][origin]
        return self._after_ply(position, cells, tuple(distances), self._win(cells, colour))

    def passed(self, position: Race) -> Race:
        if self.when_stuck == "skip" and not self.can_move(position):
            return position._replace(turn=self._next(position.turn, position.retired))
        return self._after_ply(position, position.cells, position.progress.distances, None)

    def _after_ply(
        self, before: Race, cells: bytes, distances: Distances, win: Verdict | None
    ) -> Race:
        progress = before.progress.after(distances, self._window)
        verdict = win or (_NO_PROGRESS if progress.has_stalled(self._window) else None)
        return Race(
            cells, self._next(before.turn, before.retired), progress, verdict, before.retired
        )

    def retire(self, position: Race, colour: Colour) -> Race:
        """Its pieces leave the board, or they could stand in somebody's target for ever."""
        cells, turn, progress, _, retired = position
        cells, retired = (
            stones.filled(cells, stones.holding(cells, colour), EMPTY),
            retired | {colour},
        )
        turn = self._next(turn, retired) if turn == colour else turn
        return Race(cells, turn, progress, None, retired)

    def retired(self, position: Race) -> frozenset[Colour]:
        return position.retired

    def _next(self, colour: Colour, retired: frozenset[Colour], step: int = 1) -> Colour:
        colour = (colour + step) % len(self.colours)
        return self._next(colour, retired, step) if colour in retired else colour

    def _win(self, cells: bytes, colour: Colour) -> Verdict | None:
        target = self.targets[colour]
        inside = {cells[cell] for cell in target}
        if colour in inside and inside <= self._welcome[colour]:
            return Verdict((colour,), "camp", cells=target)
        return None

    def _distances_to_tip(self, course: Course, camp: Camp) -> list[int]:
        grid = self.grid
        tip = max(camp, key=lambda cell: course.distance(grid, cell, grid.centre))
        return [course.distance(grid, cell, tip) for cell in range(grid.area)]

    # Notation

    def parse(self, position: Race, text: str) -> Move:
        return read_move(self.grid, text)

    def check(self, position: Race, move: Move) -> None:
        if position.cells[move[0]] != position.turn:
            colour, origin = self.colours[position.turn], self.grid.names[move[0]]
            raise illegal_move("no_piece", f"There is no {colour} piece on {origin}.")
        self._finder.check(position.cells, move)

    def write(self, move: Move) -> str:
        return f"{self.grid.names[move[0]]}-{self.grid.names[move[-1]]}"

    def listed(self, position: Race) -> Sequence[str]:
        names = self.grid.names
        return [f"{names[origin]}-{names[end]}" for origin, end in self.moves(position)]

    def diagram(self, position: Race) -> Diagram:
        facts = colour_facts(self.colours, retired=position.retired)
        return Diagram(stones.layers_of(position.cells, self.colours), position.turn, facts)

    def arranged(self, diagram: Diagram) -> Race:
        if not any(diagram.layers.values()):
            raise bad_start("There is no piece on the board.")
        cells = stones.cells_of(self.grid, diagram.layers, self.colours)
        retired = diagram.retired(self.colours)
        if any(colour in cells for colour in retired):
            raise bad_start("A colour that has retired has no pieces on the board.")
        distances = tuple(
            sum(stones.picked(to_go, cells, colour)) for colour, to_go in enumerate(self.to_go)
        )
        # A race is won only on one's own move, so only the last to have moved can have won it.
        win = self._win(cells, self._next(diagram.turn, retired, -1))
        return Race(cells, diagram.turn, Progress((distances,)), win, retired)

    def view(self, position: Race) -> RaceFields:
        return {
            "targets": dict(zip(self.colours, map(self.grid.named, self.targets), strict=True)),
            "distances": {
                self.colours[colour]: distance
                for colour, distance in enumerate(position.progress.distances)
                if colour not in position.retired
            },
        }
