"""Which discs a move turns, and where a move turns any."""

from domain.boards.bitboards import Adjacency, Bits
from domain.boards.grids import Grid


class Flanking:
    def __init__(self, grid: Grid) -> None:
        # Only a cell with a neighbour at both ends of an axis can be flanked along it. Keeping
        # runs to such cells also stops a shift from carrying one round the board's edge.
        shifts = Adjacency(grid, grid.axes).shifts
        self._axes = tuple((shift, can_step & can_step << shift) for shift, can_step in shifts)

    def run_ends(self, own: Bits, theirs: Bits) -> Bits:
        """The cells that an unbroken run of their discs leads to from one of ours."""
        ends = 0
        for shift, inner in self._axes:
            flankable = theirs & inner
            tips = own << shift
            while tips := (tips & flankable) << shift:
                ends |= tips
            tips = own >> shift
            while tips := (tips & flankable) >> shift:
                ends |= tips
        return ends

    def turned(self, disc: Bits, own: Bits, theirs: Bits) -> Bits:
        turned = 0
        for shift, inner in self._axes:
            flankable = theirs & inner
            run, tip = 0, disc << shift
            while tip & flankable:
                run, tip = run | tip, tip << shift
            if tip & own:
                turned |= run
            run, tip = 0, disc >> shift
            while tip & flankable:
                run, tip = run | tip, tip >> shift
            if tip & own:
                turned |= run
        return turned
