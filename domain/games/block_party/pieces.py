"""The pieces that each colour starts with. A hand is a set of them, with bit n for piece n."""

from domain.boards.bitboards import Bits, cells_in
from domain.boards.grids import Grid
from domain.boards.polyominoes import PLAIN, Picture, orientations, picture_of

# The smallest come first, since they are the likeliest to show that a colour can still move.
PIECES: tuple[Picture, ...] = (
    *("x", "xx", "xxx", "xx/x."),
    *("xxxx", "xx/xx", "xxx/.x.", "xxx/x..", "xx./.xx"),
    *("xxxxx", "xxxx/x...", "xxxx/.x..", "xxx./..xx", "xxx/xx.", "xxx/x.x"),
    *("xxx/.x./.x.", "xxx/x../x..", "xx./.xx/..x", "xx./.x./.xx", "xx./.xx/.x.", ".x./xxx/.x."),
)
FULL_HAND: Bits = (1 << len(PIECES)) - 1

_IN_A_HAND = {
    picture: 1 << number for number, piece in enumerate(PIECES) for picture in orientations(piece)
}


def piece_on(grid: Grid, cells: Bits) -> Bits:
    """The piece that these cells make, as its bit in a hand, or 0 if they make none."""
    return _IN_A_HAND.get(picture_of(grid, dict.fromkeys(cells_in(cells), PLAIN)), 0)
