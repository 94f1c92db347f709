"""Groups, liberties and areas."""

from domain.boards.bitboards import Adjacency, Bits, Pair, bits_of
from domain.boards.grids import Grid


class Goban(Adjacency):
    def __init__(self, grid: Grid) -> None:
        super().__init__(grid, ((0, 1), (1, 0)))
        self.points = bits_of(grid.cells)

    def empty(self, stones: Pair) -> Bits:
        return self.points ^ stones[0] ^ stones[1]

    def smothered(self, suspects: Bits, stones: Bits, empty: Bits) -> Bits:
        """The groups among one colour's `stones` that hold a suspect and have no liberty."""
        breathing, dead = stones & self.around(empty), 0
        suspects &= stones & ~breathing
        while suspects:
            group = fringe = suspects & -suspects
            # One liberty clears a group, so a large one is seldom traced far.
            while fringe and not fringe & breathing:
                fringe = self.around(fringe) & stones & ~group
                group |= fringe
            if not fringe:
                dead |= group
            suspects &= ~group
        return dead

    def captured_by(self, stone: Bits, theirs: Bits, empty: Bits) -> Bits:
        """The enemy stones that lose their last liberty to one on this empty point."""
        touched = self.around(stone) & theirs
        return touched and self.smothered(touched, theirs, empty ^ stone)

    def is_suicide(self, stone: Bits, own: Bits, theirs: Bits) -> bool:
        empty = self.empty((own, theirs))
        if self.around(stone) & empty or self.captured_by(stone, theirs, empty):
            return False
        return bool(self.smothered(stone, own | stone, empty ^ stone))

    def suicides(self, own: Bits, theirs: Bits) -> Bits:
        """Every point for which `is_suicide` holds, found together."""
        empty = self.empty((own, theirs))
        holes = empty & ~self.around(empty)
        if not holes:
            return 0
        # A group that touches both a hole and a wider space has a liberty to spare.
        by_a_space = self.around(empty ^ holes)
        roomy_own, roomy_theirs = (self.joined(side & by_a_space, side) for side in (own, theirs))
        safe = self.around(roomy_own)
        for group in self.groups(own ^ roomy_own):
            if (liberties := self.around(group) & empty).bit_count() > 1:
                safe |= liberties
        for group in self.groups(theirs ^ roomy_theirs):
            if (liberties := self.around(group) & empty).bit_count() == 1:
                safe |= liberties
        return holes & ~safe

    def territories(self, stones: Pair) -> Pair:
        """The empty regions that touch one colour alone."""
        empty = self.empty(stones)
        black, white = (self.joined(self.around(side) & empty, empty) for side in stones)
        return black & ~white, white & ~black

    def areas(self, stones: Pair) -> tuple[int, int]:
        black, white = self.territories(stones)
        return (black | stones[0]).bit_count(), (white | stones[1]).bit_count()
