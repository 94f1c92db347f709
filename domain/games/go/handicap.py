"""Where handicap stones stand."""

from domain.boards.bitboards import Bits, bits_of
from domain.boards.grids import Grid

# Star points, as steps down and to the right from the centre.
_CORNERS = ((-1, 1), (1, -1), (1, 1), (-1, -1))
_SIDES = ((0, -1), (0, 1), (-1, 0), (1, 0))


def most_stones(grid: Grid) -> int:
    return len(grid.star_points) + 1


def handicap_stones(grid: Grid, count: int) -> Bits:
    # Past the four corners, stones are added in opposite pairs and an odd one takes the centre.
    odd_one = count > len(_CORNERS) and count % 2
    stars = (*_CORNERS, *_SIDES)[: count - odd_one] + ((0, 0),) * odd_one
    reach = grid.ring(grid.star_points[0])
    return bits_of(grid.centre + reach * grid.at(*star) for star in stars)
