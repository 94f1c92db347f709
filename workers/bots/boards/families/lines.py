"""The games in which a stone is placed or dropped, and a line of one's own colour wins."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from domain.boards.colours import BLACK, WHITE, Colour, Verdict
from domain.boards.grids import Cell
from domain.boards.stones import EMPTY, HOTSPOT, MOUTH, ROCK, holding
from domain.games.lines.board import LineBoard, Stones
from domain.games.lines.codes import Strictness
from domain.games.lines.prospects import lanes_of
from domain.refusals import Refused
from workers.bots.boards.lanes import Heat, Lanes, Short, Wide, gaps, hottest, promise, short_of
from workers.bots.boards.levels import USUAL_BLOCKING
from workers.bots.boards.tactics import BoardTactics

MoveT = TypeVar("MoveT")

NEARLY_WON = 5000
_SMALL_BOARD = 36
"""On no more cells than this, every move is followed."""


class Lined(NamedTuple):
    position: Stones
    turn: Colour
    verdict: Verdict | None
    stones: Sequence[Wide]
    """By colour, as is `short`. A hotspot is in both."""
    empty: Wide
    short: tuple[Short, Short]


@lru_cache(maxsize=64)
def _laid_out(board: LineBoard[Any], mouths: tuple[Cell, ...]) -> Lanes:
    area, line = board.grid.area, min(code.line for code in board.codes)
    lanes = (lane.contents(range(area)) for lane in lanes_of(board, mouths))
    return Lanes((lane for lane in lanes if len(lane) >= line), area)


class Stretches(BoardTactics[LineBoard[MoveT], Lined, MoveT]):
    """Any line game, seen as the stretches that are still open to each colour."""

    def prepare(self) -> None:
        cells, self.codes = self.position.cells, self.board.codes
        self.lanes = _laid_out(self.board, tuple(holding(cells, MOUTH)))
        self._hotspots, self._rocks = (self._holding(cells, kind) for kind in (HOTSPOT, ROCK))

    def node(self, position: Stones) -> Lined:
        stones = [self._holding(position.cells, side) | self._hotspots for side in (BLACK, WHITE)]
        return self.lined(position, stones, self._holding(position.cells, EMPTY))

    def lined(self, position: Stones, stones: Sequence[Wide], empty: Wide) -> Lined:
        short = self._short(stones, empty, BLACK), self._short(stones, empty, WHITE)
        return Lined(position, position.turn, position.verdict, stones, empty, short)

    def key(self, node: Lined) -> Stones:
        return node.position

    def _holding(self, cells: bytes, content: int) -> Wide:
        return self.lanes.widened(holding(cells, content))

    def _short(self, stones: Sequence[Wide], empty: Wide, colour: Colour) -> Short:
        code, own = self.codes[colour], stones[colour]
        if code.strictness is Strictness.AT_LEAST:
            return short_of(own, empty, code.line)
        spoilt = own << 1 | own >> code.line
        if code.strictness is Strictness.EXACT_OPEN:
            shut = stones[1 - colour] ^ self._hotspots | self._rocks
            spoilt |= shut << 1 & shut >> code.line
        return short_of(own, empty, code.line, ~spoilt)


class Placing(Stretches[Cell]):
    """A move is one stone of the mover's, on a point that the rules may restrict."""

    def prepare(self) -> None:
        super().prepare()
        grid, stones = self.board.grid, self.board.variant.stones
        self._inside_out = sorted(grid.cells, key=grid.ring)
        self.needs_support = stones != "placed"
        self._restricted = [
            self.needs_support or code.forbids_shapes or code.second_stone for code in self.codes
        ]

    def after(self, node: Lined, move: Cell) -> Lined:
        position = self.board.play(node.position, move)
        if position.cells.count(EMPTY) >= node.position.cells.count(EMPTY):
            return self.node(position)  # Stones have been captured or cleared.
        stones, places = list(node.stones), self.lanes.places[move]
        stones[node.turn] |= places
        return self.lined(position, stones, node.empty ^ places)

    def allowed(self, node: Lined, cells: Iterable[Cell], most: int | None = None) -> list[Cell]:
        """The first of these empty cells that the mover may play."""
        if self._restricted[node.turn]:
            cells = (cell for cell in cells if self._is_legal(node.position, cell))
        return list(islice(cells, most))

    def empty_cells(self, node: Lined) -> list[Cell]:
        """From the centre outwards."""
        cells = node.position.cells
        return [cell for cell in self._inside_out if cells[cell] == EMPTY]

    def gaps_in(self, node: Lined, colour: Colour, starts: Wide) -> list[Cell]:
        places = gaps(starts, node.empty, self.codes[colour].line)[0]
        return list(dict.fromkeys(self.lanes.cells(places)))

    def _is_legal(self, position: Stones, cell: Cell) -> bool:
        try:
            self.board.check(position, cell)
        except Refused:
            return False
        return True


class Lines(Placing):
    cost, edge = 4, 250
    mover_weights: Sequence[float] = (120, 50, 9, 2)
    """What a stretch is worth to the colour on turn, by how many stones it lacks."""
    waiter_weights: Sequence[float] = (90, 36, 7, 2)
    warmth: Sequence[tuple[float, float]] = ((4000, 4000), (45, 900), (8, 48), (0, 5))
    """What such a stretch adds to the urgency of a cell in it, and what two in one lane add."""

    def prepare(self) -> None:
        super().prepare()
        self.width = None if self.board.grid.area <= _SMALL_BOARD else 10
        self._wariness = self.stance.blocking / USUAL_BLOCKING

    def worth(self, node: Lined) -> float:
        mover = promise(node.short[node.turn], self.mover_weights) + self.initiative(node)
        waiter = promise(node.short[1 - node.turn], self.waiter_weights)
        own, theirs = (mover, waiter) if node.turn == self.me else (waiter, mover)
        return own - self._wariness * theirs

    def initiative(self, node: Lined) -> float:
        """What the mover can do with the turn: make an open four, unless it has to block."""
        threes = node.short[node.turn][1]
        if not threes or node.short[1 - node.turn][0] or self.needs_support:
            return 0
        return NEARLY_WON if gaps(threes, node.empty, self.codes[node.turn].line)[1] else 0

    def forced(self, node: Lined) -> Sequence[Cell]:
        mover, waiter = node.turn, 1 - node.turn
        if (fours := node.short[mover][0]) and (
            wins := self.allowed(node, self.gaps_in(node, mover, fours), 1)
        ):
            return wins
        if not (fours := node.short[waiter][0]):
            return ()
        blocks = self.allowed(node, self.gaps_in(node, waiter, fours), 1)
        # A win that nobody can play yet is no threat. One that cannot be blocked ends the game.
        return blocks if blocks or self.needs_support else self.options(node)[:1]

    def heat(self, node: Lined) -> Heat:
        heat: Heat = {}
        blocking = self.stance.blocking if node.turn == self.me else USUAL_BLOCKING
        for lacking, (once, twice) in enumerate(self.warmth):
            if lacking == len(self.warmth) - 1 and len(heat) > 2 * (self.width or 0):
                break  # The faintest stretches are the most numerous, and would change little.
            for colour, share in ((node.turn, 1), (1 - node.turn, blocking)):
                starts, line = node.short[colour][lacking], self.codes[colour].line
                self.lanes.warm(heat, starts, node.empty, line, once * share, twice * share)
        return heat

    def options(self, node: Lined) -> Sequence[Cell]:
        heat = self.heat(node)
        moves = self.allowed(node, hottest(heat), self.width)
        if self.width is None or len(moves) < self.width:
            others = (cell for cell in self.empty_cells(node) if cell not in heat)
            moves += self.allowed(node, others, self.width and self.width - len(moves))
        return moves

    def shortlist(self, moves: list[Cell]) -> list[Cell]:
        heat, ring = self.heat(self.root), self.board.grid.ring
        return sorted(moves, key=lambda cell: (-heat.get(cell, 0), ring(cell)))


class Drops(Lines):
    """There are few moves, and a winning cell that is out of reach keeps its column for later."""

    cost, edge = 3, 120
    mover_weights = waiter_weights = (45, 8, 2, 0)

    def prepare(self) -> None:
        super().prepare()
        self.width = None

    def allowed(self, node: Lined, cells: Iterable[Cell], most: int | None = None) -> list[Cell]:
        landings = self.board.moves(node.position)
        return [cell for cell in cells if cell in landings][:most]

    def options(self, node: Lined) -> Sequence[Cell]:
        columns = self.board.grid.columns
        landings = self.board.moves(node.position)
        return sorted(landings, key=lambda cell: abs(cell % columns - columns // 2))


class Captures(Lines):
    cost = 5
    _STONE = 90

    def worth(self, node: Lined) -> float:
        goal = self.board.variant.captures_to_win or 1
        lead = 0.0
        for colour, taken in enumerate(node.position.captured):
            in_reach = self._takers(node, colour).bit_count() * (1 if colour == node.turn else 0.4)
            worth = self._STONE * (taken + in_reach) * (1 + taken / goal)
            lead += worth if colour == self.me else -worth
        return super().worth(node) + lead

    def forced(self, node: Lined) -> Sequence[Cell]:
        captures = self.allowed(node, self.lanes.cells(self._takers(node, node.turn)))
        for cell in captures:
            if self.board.play(node.position, cell).verdict:
                return [cell]
        forced = super().forced(node)
        # Taking a stone out of a four answers it too.
        return forced if node.short[node.turn][0] or not forced else [*forced, *captures]

    def heat(self, node: Lined) -> Heat:
        heat = super().heat(node)
        for colour in (BLACK, WHITE):
            for cell in self.lanes.cells(self._takers(node, colour)):
                heat[cell] = heat.get(cell, 0) + self._STONE
        return heat

    def _takers(self, node: Lined, colour: Colour) -> Wide:
        """The places on which this colour would capture."""
        own, theirs, takers = node.stones[colour], node.stones[1 - colour], 0
        for length in self.codes[colour].captures:
            up = down = own
            for _ in range(length):
                up, down = up << 1 & theirs, down >> 1 & theirs
            takers |= up << 1 | down >> 1
        return takers & node.empty
