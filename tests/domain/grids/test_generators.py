"""A sample of every kind, size and level. `python -m tests.support.grid_sat` proves more."""

from collections import Counter
from dataclasses import replace
from itertools import groupby

import pytest
from scipy.ndimage import label

from domain.games.number_grids.solving import solver_for
from domain.grids.grid import LEVELS
from domain.grids.solving.deduction import Meter
from domain.grids.solving.grading import depth_of
from scoresheet.record.chance import Chance
from tests.support.grid_sat import answers
from tests.support.grids import KINDS, VARIETIES, choices, generated

FLOORS = {
    "sudoku": {4: (9, 7, 5), 6: (20, 15, 11), 9: (40, 31, 24), 16: (150, 130, 115)},
    "jigsaw-sudoku": {5: (12, 9, 7), 6: (18, 14, 11), 7: (25, 20, 16), 9: (38, 30, 24)},
    "diagonal-sudoku": {6: (16, 12, 9), 9: (34, 27, 21)},
}


def varieties(*slugs):
    return pytest.mark.parametrize(
        ("slug", "size", "level"), [each for each in VARIETIES if each[0] in (slugs or KINDS)]
    )


def pieces(size, cells):
    return label([[y * size + x in cells for x in range(size)] for y in range(size)])[1]


@varieties()
def test_a_sat_solver_finds_our_answer_and_no_other(slug, size, level):
    kind, grid = KINDS[slug], generated(slug, size, level)

    assert answers(slug, grid) == [grid.answer]
    assert kind.is_filled(grid, grid.answer)
    assert not kind.is_filled(grid, grid.givens)
    assert [*kind.faults(grid, grid.answer), *kind.faults(grid, grid.givens)] == []
    assert LEVELS.index(grid.grade) <= LEVELS.index(level)


@pytest.mark.parametrize("slug", KINDS)
def test_the_usual_size_reaches_every_level(slug):
    size = KINDS[slug].settings_form().size
    for level in choices(slug, "level"):
        assert generated(slug, size, level).grade == level


@pytest.mark.parametrize("slug", KINDS)
def test_the_seed_alone_decides_the_puzzle(slug):
    size = KINDS[slug].settings_form().size
    again = KINDS[slug].generate(size, "easy", Chance(bytes(32), f"{slug}/{size}-easy"))
    assert generated(slug, size, "easy") == again != generated(slug, size, "easy", 1)


@varieties(*FLOORS)
def test_givens_stop_at_the_floor(slug, size, level):
    grid, floor = generated(slug, size, level), FLOORS[slug][size][LEVELS.index(level)]
    givens = size * size - grid.givens.count(".")
    assert givens == floor if level == "easy" else floor <= givens <= floor + size // 2
    assert grid.grade == LEVELS[min(grid.depth, 2)]


@varieties("jigsaw-sudoku", "hidden-stones")
def test_regions_are_connected(slug, size, level):
    regions = generated(slug, size, level).clues["regions"]
    assert list(dict.fromkeys(regions)) == list(range(size)), "numbers that tell nothing"
    for region in range(size):
        cells = {cell for cell, at in enumerate(regions) if at == region}
        assert pieces(size, cells) == 1
        if slug == "jigsaw-sudoku":
            assert len(cells) == size
            assert len({c // size for c in cells}) > 1 < len({c % size for c in cells})


@varieties("killer-sudoku")
def test_cages_cover_the_grid_and_only_lone_cells_are_given(slug, size, level):
    grid, rank = generated(slug, size, level), LEVELS.index(level)
    cages = [cage["cells"] for cage in grid.clues["cages"]]

    assert sorted(cell for cage in cages for cell in cage) == list(range(size * size))
    assert len(cages) == {6: (17, 14, 12), 9: (38, 31, 27)}[size][rank]
    for cage in cages:
        assert (pieces(size, cage), len(cage) <= 3 + rank) == (1, True)
        assert {grid.givens[cell] == "." for cell in cage} == {len(cage) > 1}


@pytest.mark.parametrize("level", LEVELS)
def test_a_futoshiki_has_no_sign_or_given_to_spare(level):
    grid = generated("futoshiki", 5, level)
    signs, givens = grid.clues["signs"], grid.givens
    lesser = [replace(grid, clues={"signs": [s for s in signs if s != gone]}) for gone in signs]
    lesser += (
        replace(grid, givens=f"{givens[:cell]}.{givens[cell + 1 :]}")
        for cell in range(25)
        if givens[cell] != "."
    )
    answer = [1 << int(symbol) - 1 for symbol in grid.answer]

    for less in lesser:
        if len(answers("futoshiki", less)) == 1:
            masks = [31 if s == "." else 1 << int(s) - 1 for s in less.givens]
            solver = solver_for(5, less.clues, Meter())
            assert level != "hard"
            assert depth_of(solver, masks, answer, "hard", 10_000) > LEVELS.index(level)


@varieties("bridges")
def test_islands_fill_a_fifth_of_the_sea_and_never_lie_side_by_side(slug, size, level):
    islands = {island["cell"] for island in generated(slug, size, level).clues["islands"]}
    assert pieces(size, islands) == len(islands) == round(size * size / 5)


@varieties("picture-logic")
def test_a_picture_is_shapes_and_not_noise(slug, size, level):
    grid = generated(slug, size, level)
    runs = Counter(
        shade for y in range(size) for shade, _ in groupby(grid.answer[y * size :][:size])
    )
    # Noise has a run of shading in every four cells, or for a sparse grid in every five.
    assert size < 15 or runs["#"] < size * size / 5.5
    assert 0.2 <= grid.answer.count("#") / size**2 <= 0.8
