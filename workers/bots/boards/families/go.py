"""Go. Nothing is marked dead here, so a bot plays on until it has captured what it has killed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from domain.boards.bitboards import Bits, cells_in, first_in
from domain.boards.colours import BLACK, Colour, Verdict
from domain.boards.grids import Cell
from domain.games.go.board import GoBoard, Stones
from domain.games.go.notation import PASS
from workers.bots.boards.tactics import BoardTactics

_POINT = 100


class Weak(NamedTuple):
    """A group with one liberty or two."""

    colour: Colour
    stones: Bits
    liberties: Bits


class Fight(NamedTuple):
    position: Stones
    turn: Colour
    verdict: Verdict | None
    empty: Bits
    weak: Sequence[Weak]


class Go(BoardTactics[GoBoard, Fight, Cell]):
    width, edge = 8, 12 * _POINT

    def prepare(self) -> None:
        self.goban = self.board.goban
        self.cost = 3 + self.board.grid.area // 20
        self._big_points: Sequence[Cell] = ()

    def node(self, position: Stones) -> Fight:
        empty = self.goban.empty(position.stones)
        return Fight(
            position, position.turn, position.verdict, empty, [*self._weak(position, empty)]
        )

    def key(self, node: Fight) -> Stones:
        return node.position

    def worth(self, node: Fight) -> float:
        lead = self.black_lead(node) - self.board.komi_half_points / 2
        return _POINT * (lead if self.me == BLACK else -lead)

    def black_lead(self, node: Fight) -> float:
        """Stones and the points beside them, less what is about to be captured."""
        black, white = (own | self.goban.around(own) & node.empty for own in node.position.stones)
        lead: float = black.bit_count() - white.bit_count()
        for colour, stones, liberties in node.weak:
            if not liberties & liberties - 1:
                loss = (2 * stones.bit_count() + 1) * (0.4 if colour == node.turn else 1)
                lead += -loss if colour == BLACK else loss
        return lead

    def shortlist(self, moves: list[Cell]) -> list[Cell]:
        if self._wins_by_passing(self.root):
            return [PASS]
        useful, urgent = self._useful(self.root), self._urgent(self.root)
        grid = self.board.grid
        points = [
            m for m in moves if m != PASS and useful >> m & 1 and self._is_sound(self.root, m)
        ]
        on_the_edge = grid.columns // 2
        points.sort(key=lambda cell: (cell not in urgent, grid.ring(cell) == on_the_edge))
        return points or [PASS]

    def glance(self, moves: Sequence[Cell]) -> list[float]:
        values = super().glance(moves)
        # A big point is big for either side, and stays so for a few moves.
        self._big_points = [move for _, move in sorted(zip(values, moves, strict=True))][::-1]
        return values

    def options(self, node: Fight) -> Sequence[Cell]:
        if self._wins_by_passing(node):
            return [PASS]
        useful, moves = self._useful(node), list[Cell]()
        for cell in (*self._urgent(node), *(self._big_points or cells_in(useful))):
            if (
                cell != PASS
                and useful >> cell & 1
                and cell not in moves
                and self._is_sound(node, cell)
            ):
                moves.append(cell)
                if len(moves) == self.width:
                    break
        return moves or cells_in(useful & ~self.goban.suicides(*self._sides(node)))[:1] or [PASS]

    def _sides(self, node: Fight) -> tuple[Bits, Bits]:
        return node.position.stones[node.turn], node.position.stones[1 - node.turn]

    def _wins_by_passing(self, node: Fight) -> bool:
        verdict = self.board.play(node.position, PASS).verdict
        return verdict is not None and node.turn in verdict.winners

    def _useful(self, node: Fight) -> Bits:
        """Neither its own territory nor the other's, unless there is room there or a fight."""
        open_points = node.empty & ~node.position.ko
        if not all(node.position.stones):
            return open_points
        territories = self.goban.territories(node.position.stones)
        cramped = territories[1 - node.turn] & self.goban.around(sum(node.position.stones))
        last_liberties = 0
        for _, _, liberties in node.weak:
            if not liberties & liberties - 1:
                last_liberties |= liberties
        return open_points & (~(territories[node.turn] | cramped) | last_liberties)

    def _urgent(self, node: Fight) -> list[Cell]:
        weakest = sorted(node.weak, key=lambda w: (w.liberties.bit_count(), -w.stones.bit_count()))
        return [cell for group in weakest[:3] for cell in cells_in(group.liberties)]

    def _is_sound(self, node: Fight, cell: Cell) -> bool:
        """It captures, or leaves its own group more than one liberty."""
        stone, (own, theirs), goban = 1 << cell, self._sides(node), self.goban
        if (goban.around(stone) & node.empty).bit_count() > 1:
            return True
        liberties = goban.around(goban.joined(stone, own)) & node.empty & ~stone
        return liberties.bit_count() > 1 or bool(goban.captured_by(stone, theirs, node.empty))

    def _weak(self, position: Stones, empty: Bits) -> Iterator[Weak]:
        goban, once, twice, thrice = self.goban, 0, 0, 0
        for shift, can_step in goban.shifts:
            for beside in ((empty & can_step) << shift, empty >> shift & can_step):
                once, twice, thrice = once | beside, twice | once & beside, thrice | twice & beside
        for colour, own in enumerate(position.stones):
            # One stone with three liberties clears its whole group, which is then never traced.
            for group in goban.groups(own ^ goban.joined(own & thrice, own)):
                if (liberties := goban.around(group) & empty).bit_count() <= 2:
                    yield Weak(colour, group, liberties)


class GoExpert(Go):
    """Gives each empty point to whoever is nearer, once groups that cannot escape are off."""

    _REACH = 4

    def black_lead(self, node: Fight) -> float:
        stones, lead = list(node.position.stones), 0.0
        for group in node.weak:
            colour, size = group.colour, group.stones.bit_count()
            if group.liberties.bit_count() > 1:
                loss = (0.3 if colour == node.turn else 0.5) * (size + 1)
            elif colour == node.turn and self._can_run(node, group):
                loss = 1 + 0.6 * size
            else:
                stones[colour] ^= group.stones
                loss = 1
            lead += -loss if colour == BLACK else loss
        black, white = stones
        lead += black.bit_count() - white.bit_count()
        free, around = self.goban.points ^ black ^ white, self.goban.around
        for distance in range(self._REACH):
            black, white = around(black) & free, around(white) & free
            free &= ~(black | white)
            lead += (black.bit_count() - white.bit_count()) * (1 - distance / (self._REACH + 1))
        return lead

    def _can_run(self, node: Fight, group: Weak) -> bool:
        """By a stone that brings it three liberties, or by capturing a neighbour."""
        around, own = self.goban.around, node.position.stones[group.colour]
        longer = self.goban.joined(1 << first_in(group.liberties), own)
        if (around(longer) & node.empty & ~longer).bit_count() > 2:
            return True
        beside = around(group.stones)
        return any(
            other.colour != group.colour
            and other.stones & beside
            and other.liberties.bit_count() == 1
            for other in node.weak
        )
