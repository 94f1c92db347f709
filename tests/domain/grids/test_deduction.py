"""What each level's simple rules can and cannot tell."""

from itertools import groupby, product
from random import Random

import pytest

from domain.games.logic_grids.black_and_white import solving as black_and_white
from domain.games.logic_grids.bridges.solving import ANY, solvers_for
from domain.games.logic_grids.hidden_stones.solving import Reasoner, cells_in
from domain.games.logic_grids.picture import solving as picture
from domain.games.number_grids.regions import boxes
from domain.games.number_grids.solving import solver_for
from domain.grids.solving.deduction import Meter
from domain.grids.solving.grading import depth_of, thinned
from tests.support.grids import generated


def candidates(size, givens="", **clues):
    masks = [2**size - 1 if s == "." else 1 << int(s) - 1 for s in givens.ljust(size**2, ".")]
    left = solver_for(size, clues, Meter()).deduce(masks)
    return ["".join(str(n + 1) for n in range(size) if mask >> n & 1) for mask in left]


def from_the_left(clue):
    return {"left": [clue, 0, 0, 0, 0], **{side: [0] * 5 for side in ("top", "bottom", "right")}}


def test_a_number_with_one_place_left_in_its_box_goes_there():
    assert candidates(4, "...." + "..1." + ".1..", regions=boxes(4))[0] == "1"


def test_signs_bound_both_their_ends():
    signs = [{"greater": 0, "less": 1}, {"greater": 1, "less": 2}]
    assert candidates(4, signs=signs)[:3] == ["34", "23", "12"]


@pytest.mark.parametrize(
    ("clue", "givens", "row"),
    [
        (3, "", ["123", "1234", "12345", "12345", "12345"]),
        (1, "", ["5", "1234", "1234", "1234", "1234"]),
        (5, "", ["1", "2", "3", "4", "5"]),
        (2, "...54", ["3", "12", "12", "5", "4"]),
    ],
)
def test_what_a_skyscraper_clue_tells(clue, givens, row):
    assert candidates(5, givens, towers=from_the_left(clue))[:5] == row


@pytest.mark.parametrize(
    ("row", "after"),
    [(".bb...", "wbbw.."), ("w.w...", "wbw..."), ("b.wb.b", "bwwbwb"), ("b....b", "b....b")],
)
def test_pairs_gaps_and_halves_in_black_and_white(row, after):
    masks = [" bw.".index(symbol) for symbol in row.ljust(36, ".")]
    left = black_and_white.solver_for(6, Meter()).deduce(masks)
    assert "".join(" bw."[mask] for mask in left[:6]) == after


def test_full_reasoning_on_a_line_is_what_all_its_arrangements_share():
    chooser, lines, weaker = Random(0), list(product((picture.SHADE, picture.BLANK), repeat=8)), 0
    runs_of = {
        line: tuple(len([*run]) for shade, run in groupby(line) if shade == picture.SHADE)
        for line in lines
    }
    for _ in range(400):
        runs, masks = (
            runs_of[chooser.choice(lines)],
            tuple(chooser.choices((1, 2, 3, 3, 3, 3), k=8)),
        )
        fitting = [x for x in lines if runs_of[x] == runs and all(map(int.__and__, x, masks))]
        shared = tuple(sum(set(cell)) for cell in zip(*fitting, strict=True)) or None

        assert picture.by_whole_line(runs, masks) == shared
        if shared:
            overlapped = picture.by_overlap(runs, masks)
            assert tuple(map(int.__and__, overlapped, shared)) == shared
            weaker += overlapped != shared
    assert weaker


def test_overlap_shades_the_middle_of_a_long_run():
    assert picture.by_overlap((4,), (3,) * 6) == (3, 3, 1, 1, 3, 3)


def test_only_the_rule_against_sealing_off_settles_four_twos():
    connections = [(0, 2), (0, 6), (2, 8), (6, 8)]
    counting, joining = solvers_for(3, dict.fromkeys((0, 2, 6, 8), 2), connections, Meter())
    assert counting.deduce([ANY] * 4) == [ANY] * 4
    assert joining.deduce([ANY] * 4) == [0b010] * 4


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_reasoning_finds_the_stones_of_an_easy_grid_alone(level):
    grid = generated("hidden-stones", 7, level)
    reasoner = Reasoner(7, grid.clues["regions"], Meter())
    left = set(cells_in(reasoner.reason(reasoner.everywhere)))
    stones = {cell for cell, symbol in enumerate(grid.answer) if symbol == "o"}
    assert left == stones if level == "easy" else left > stones


def test_a_search_that_runs_out_of_trials_has_proved_nothing():
    # Arto Inkala's sudoku of 2012, and its published answer.
    givens = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
    answer = "812753649943682175675491283154237896369845721287169534521974368438526917796318452"
    masks = [511 if symbol == "." else 1 << int(symbol) - 1 for symbol in givens]
    solver = solver_for(9, {"regions": boxes(9)}, Meter())

    def depth(level, trials):
        return depth_of(solver, masks, [1 << int(s) - 1 for s in answer], level, trials)

    assert depth("hard", 100_000) > 1
    assert (depth("hard", 10), depth("medium", 100_000), depth("easy", 100_000)) == (None,) * 3


def test_thinning_digs_below_the_floor_for_depth_and_then_climbs_back():
    def depth_with(kept):
        return None if 0 not in kept else int(7 not in kept)

    assert thinned(range(10), depth_with) == ([0], 1)
    assert thinned(range(10), depth_with, floor=5) == ([0, 6, 7, 8, 9], 0)
    assert thinned(range(10), depth_with, floor=5, aim=1) == ([0, 8, 9, 1, 2], 1)
