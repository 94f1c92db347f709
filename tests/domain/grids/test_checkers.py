"""Each rule has a fault with a name, and the checkers agree with the SAT encoding."""

from dataclasses import replace
from random import Random

import pytest

from domain.games.number_grids.regions import boxes
from tests.support.grid_sat import answers
from tests.support.grids import KINDS, generated, grid_of, smallest

SUDOKU = grid_of(4, regions=boxes(4))
KILLER = grid_of(4, cages=[{"cells": [1, 2, 6], "sum": 7}, {"cells": [8, 12, 13], "sum": 6}])
TOWERS = grid_of(
    3, towers={"top": [0] * 3, "bottom": [0, 3, 0], "left": [2, 0, 0], "right": [0] * 3}
)
STONES = grid_of(4, regions=[0, 0, 0, 0, 1, 1, 1, 0, 2, 2, 2, 2, 3, 3, 3, 3])
PICTURE = grid_of(3, rows=[[1, 1], [], [1]], columns=[[1], [1], [1]])
CROSSROADS = grid_of(
    3, islands=[{"cell": c, "bridges": 2} for c in (1, 3, 5, 7)], connections=[[1, 7], [3, 5]]
)
CORNERS = grid_of(
    3,
    islands=[{"cell": cell, "bridges": 2} for cell in (0, 2, 6, 8)],
    connections=[[0, 2], [0, 6], [2, 8], [6, 8]],
)


@pytest.mark.parametrize(
    ("slug", "grid", "cells", "reason", "places", "detail"),
    [
        ("sudoku", SUDOKU, "1..1", "repeat_in_row", [0, 3], "Row 1 has 1 twice."),
        ("sudoku", SUDOKU, ".2.. .... .2", "repeat_in_column", [1, 9], "Column b has 2"),
        ("sudoku", SUDOKU, "..3. ...3", "repeat_in_region", [2, 7], "The region of c1"),
        (
            "diagonal-sudoku",
            grid_of(3, diagonals=True),
            "1.. .1",
            "repeat_in_diagonal",
            [0, 4],
            "fall",
        ),
        (
            "diagonal-sudoku",
            grid_of(3, diagonals=True),
            "..1 .1",
            "repeat_in_diagonal",
            [2, 4],
            "ris",
        ),
        ("killer-sudoku", KILLER, ".1.. ..1", "repeat_in_cage", [1, 6], "The cage of b1"),
        ("killer-sudoku", KILLER, ".12. ..3", "wrong_sum", [1, 2, 6], "must add up to 7"),
        ("killer-sudoku", KILLER, ".34", "wrong_sum", [1, 2, 6], "must add up to 7"),
        (
            "futoshiki",
            grid_of(3, signs=[{"greater": 3, "less": 0}]),
            "2.. 1",
            "against_the_sign",
            [3, 0],
            "a2 must be greater than a1.",
        ),
        ("skyscrapers", TOWERS, "123", "wrong_skyline", [0, 1, 2], "2 from the left, and shows 3"),
        ("skyscrapers", TOWERS, ".1. .3. .2", "wrong_skyline", [7, 4, 1], "3 from the bottom"),
        ("black-and-white", grid_of(6), ".www", "three_alike", [1, 2, 3], "three white stones"),
        ("black-and-white", grid_of(4), "bb.b", "unbalanced", [0, 1, 3], "more than half black"),
        ("black-and-white", grid_of(4), "bwbw bwbw", "lines_alike", [*range(8)], "as row 1"),
        ("hidden-stones", STONES, ".... o..o", "crowded_row", [4, 7], "Row 2 has more than one"),
        ("hidden-stones", STONES, "o... .... o", "crowded_column", [0, 8], "Column a"),
        ("hidden-stones", STONES, "o... ...o", "crowded_region", [0, 7], "The region of a1"),
        ("hidden-stones", STONES, ".o.. o", "stones_touch", [1, 4], "on b1 and a2 touch"),
        ("picture-logic", PICTURE, "##x", "wrong_runs", [0, 1], "must show 1 1, and shows 2."),
        ("picture-logic", PICTURE, "... #", "wrong_runs", [3], "Row 2 must show nothing"),
        ("bridges", CROSSROADS, "11", "bridges_cross", [0, 1], "cross at b2"),
        ("bridges", CORNERS, "21", "too_many_bridges", [0, 1], "a1 has 3 bridges, and takes 2"),
        ("bridges", CORNERS, "2", "sealed_off", [0], "joined to a1 are cut off"),
    ],
)
def test_a_broken_rule_is_named(slug, grid, cells, reason, places, detail):
    (fault,) = KINDS[slug].faults(grid, cells.replace(" ", "").ljust(len(grid.givens), "."))
    assert (fault["reason"], fault["places"]) == (reason, places)
    assert detail in fault["detail"]


def test_stones_at_opposite_edges_do_not_touch():
    assert not any(KINDS["hidden-stones"].faults(STONES, "...o" + "o..." + "...." * 2))


@pytest.mark.parametrize("slug", KINDS)
def test_any_part_of_the_answer_is_faultless_and_any_other_filling_is_not(slug):
    kind, chooser = KINDS[slug], Random(slug)
    grid = generated(slug, **smallest(slug))
    blind = replace(grid, answer="")
    open_places = [place for place, given in enumerate(grid.givens) if given == "."]
    for _ in range(60):
        part = "".join(chooser.choice((symbol, ".")) for symbol in grid.answer)
        assert not any(kind.faults(blind, part))
        cells, (one, other) = list(grid.answer), chooser.sample(open_places, 2)
        cells[one], cells[other] = cells[other], cells[one]
        if (swapped := "".join(cells)) != grid.answer:
            assert any(kind.faults(blind, swapped)), swapped


@pytest.mark.parametrize("slug", ["diagonal-sudoku", "killer-sudoku", "futoshiki", "skyscrapers"])
def test_a_filling_that_keeps_only_the_plainer_rules_is_faulted(slug):
    grid = generated(slug, **smallest(slug))
    plainer = "sudoku" if slug.endswith("sudoku") else "futoshiki"
    for filling in answers(plainer, grid_of(grid.size), 5):
        meets_all = bool(answers(slug, replace(grid, givens=filling)))
        assert any(KINDS[slug].faults(grid, filling)) != meets_all
