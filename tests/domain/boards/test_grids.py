import pytest

from domain.boards.grids import ORTHOGONAL, Layout
from domain.boards.symmetry import equivalents

SQUARE = Layout().grid(15)


def test_points_are_named_from_the_bottom_left_with_i_included():
    assert [SQUARE.names[cell] for cell in (0, 8, SQUARE.centre, 224)] == ["a15", "i15", "h8", "o1"]


def test_a_layout_can_skip_i_or_count_rows_from_the_top():
    assert Layout(skips_i=True).grid(19).letters == "abcdefghjklmnopqrst"
    assert Layout(rows_from_top=True).grid(8).names[0] == "a1"


def test_names_are_listed_by_column_and_then_by_row():
    cells = [SQUARE.points[name] for name in ("b1", "a10", "a9")]

    assert SQUARE.named(cells) == ["a9", "a10", "b1"]


def test_the_star_has_121_holes_in_rows_of_the_usual_widths():
    star = Layout("star").grid(17)
    rows = [star.place(cell)[0] for cell in star.cells]

    widths = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1]
    assert [rows.count(row) for row in range(17)] == widths
    assert star.place(star.cells[0]) == (0, 12)


@pytest.mark.parametrize(
    ("layout", "in_a_corner", "in_the_centre"),
    [
        (Layout(), 3, 8),
        (Layout("rhombus"), 2, 6),
        (Layout("hexagon"), 3, 6),
        (Layout(wraps_columns=True), 5, 8),
        (Layout(wraps_columns=True, wraps_rows=True), 8, 8),
    ],
)
def test_neighbours_follow_the_shape(layout, in_a_corner, in_the_centre):
    grid = layout.grid(7)

    assert len(grid.neighbours()[grid.cells[0]]) == in_a_corner
    assert len(grid.neighbours()[grid.centre]) == in_the_centre


def test_neighbours_can_be_kept_to_some_directions():
    assert SQUARE.named(SQUARE.neighbours(ORTHOGONAL)[0]) == ["a14", "b15"]


def test_a_ray_that_wraps_stops_short_of_where_it_began():
    assert Layout(wraps_columns=True).grid(4).rays((0, 1))[2] == (3, 0, 1)


@pytest.mark.parametrize(
    ("black", "white", "point", "alike"),
    [
        ("h8 h10", "h9 h7", "g8", "g8 i8"),
        ("h8 i9", "h9 i8", "g7", "g7 j10"),
        ("h8 i9", "h9 i8", "g8", "g8 h7 i10 j9"),
        ("h8 j9", "h9 i7", "g8", "g8"),
        ("a1 b2", "a2 b1", "c3", "c3"),
    ],
    ids=["a mirror", "about a corner", "four ways", "none", "an image off the board"],
)
def test_points_are_alike_under_the_symmetries_of_the_stones(black, white, point, alike):
    stones = [[SQUARE.points[name] for name in names.split()] for names in (black, white)]

    assert SQUARE.named(equivalents(SQUARE, stones, [SQUARE.points[point]])) == alike.split()
