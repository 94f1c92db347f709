"""Our solvers and checkers, on puzzles that Simon Tatham's collection and QQwing have made."""

import re
import subprocess
from itertools import islice

import pytest

from domain.games.logic_grids.black_and_white import solving as black_and_white
from domain.games.logic_grids.bridges import making as bridge_making
from domain.games.logic_grids.bridges import solving as bridges
from domain.games.logic_grids.picture import solving as picture
from domain.games.number_grids import solving as numbers
from domain.games.number_grids.regions import boxes
from domain.grids.solving.deduction import Meter
from tests.support.absent import installed
from tests.support.grid_sat import DIGITS, answers
from tests.support.grids import KINDS, generated, grid_of

EACH = 3


def output(program, *arguments, given=None):
    """Debian has these programs in sgt-puzzles and qqwing."""
    command = [installed(program), *arguments]
    return subprocess.check_output(command, input=given, text=True, timeout=60).splitlines()


def counted(slug, grid):
    """Up to two answers, by our own solver."""
    size, clues, meter = grid.size, grid.clues, Meter()
    if slug == "bridges":
        islands = {island["cell"]: island["bridges"] for island in clues["islands"]}
        solver, symbols = bridges.solvers_for(size, islands, clues["connections"], meter)[1], ".12"
    elif slug == "picture-logic":
        runs = [tuple(line) for line in clues["rows"] + clues["columns"]]
        solver, symbols = picture.solver_for(size, runs, meter, in_full=True), "#x"
    elif slug == "black-and-white":
        solver, symbols = black_and_white.solver_for(size, meter), "bw"
    else:
        solver, symbols = numbers.solver_for(size, clues, meter), DIGITS[:size]
    masks = [2 ** len(symbols) - 1 if s == "." else 1 << symbols.index(s) for s in grid.givens]
    found = islice(solver.answers([solver.deduce(masks)], 100_000), 2)
    return ["".join(symbols[mask.bit_length() - 1] for mask in answer) for answer in found]


def spread(text, number=r"\d+"):
    """A number for each cell. A letter stands for that many cells without one."""
    cells = []
    for token in re.findall(f"[a-z]|{number}", text):
        cells += [int(token)] if token.isdigit() else [0] * (ord(token) - ord("a") + 1)
    return cells


def written(cells):
    return "".join(f".{DIGITS}"[number] for number in cells)


def blocks(size, text):
    """Each token is a count of open borders and then a wall: first across, and then down."""
    borders = [(y * size + x, y * size + x + 1) for y in range(size) for x in range(size - 1)]
    borders += [(y * size + x, (y + 1) * size + x) for x in range(size) for y in range(size - 1)]
    is_open = []
    for token in text:
        is_open += [True] * (0 if token == "_" else ord(token) - ord("a") + 1) + [False]
    block = list(range(size * size))
    for (one, other), joined in zip(borders, is_open, strict=False):
        if joined:
            block = [block[one] if at == block[other] else at for at in block]
    return block


def solo(slug, size, text):
    givens, *parts = text.split(",")
    clues = {"regions": blocks(size, parts[0]) if slug == "jigsaw-sudoku" else boxes(size)}
    if slug == "killer-sudoku":
        cage_of = blocks(size, parts[0])
        clues["cages"] = [
            {"cells": [c for c, at in enumerate(cage_of) if at == cage_of[cell]], "sum": total}
            for cell, total in enumerate(spread(parts[1]))
            if total
        ]
    return grid_of(size, written(spread(givens)), diagonals=slug == "diagonal-sudoku", **clues)


def unequal(slug, size, text):
    cells, steps = re.findall(r"(\d+)([UDLR]*),", text), {"U": -size, "D": size, "L": -1, "R": 1}
    signs = [{"greater": c, "less": c + steps[s]} for c, (_, to) in enumerate(cells) for s in to]
    return grid_of(size, written(int(number) for number, _ in cells), signs=signs)


def towers(slug, size, text):
    edge, _, givens = text.partition(",")
    seen = [int(clue or 0) for clue in edge.split("/")]
    sides = {s: seen[n * size :][:size] for n, s in enumerate(("top", "bottom", "left", "right"))}
    return grid_of(size, written(spread(givens)), towers=sides)


def hashi(slug, size, text):
    islands = {cell: number for cell, number in enumerate(spread(text, r"\d")) if number}
    return grid_of(
        size,
        islands=[{"cell": cell, "bridges": number} for cell, number in islands.items()],
        connections=[[*pair] for pair in bridge_making.connections_between(size, islands)],
    )


def pattern(slug, size, text):
    runs = [[int(run) for run in line.split(".") if int(run or 0)] for line in text.split("/")]
    return grid_of(size, columns=runs[:size], rows=runs[size:])


def unruly(slug, size, text):
    stones = "".join("." * (ord(c.lower()) - ord("a")) + "wb"[c.isupper()] for c in text)
    return grid_of(size, stones[: size * size])


@pytest.mark.parametrize(
    ("slug", "size", "program", "parameters", "read"),
    [
        ("sudoku", 4, "solo", "2x2", solo),
        ("sudoku", 6, "solo", "2x3db", solo),
        ("sudoku", 9, "solo", "3x3du", solo),
        ("sudoku", 16, "solo", "4x4db", solo),
        ("diagonal-sudoku", 9, "solo", "3x3xda", solo),
        ("jigsaw-sudoku", 7, "solo", "7jdi", solo),
        ("killer-sudoku", 9, "solo", "3x3ka", solo),
        ("futoshiki", 5, "unequal", "5de", unequal),
        ("futoshiki", 6, "unequal", "6dx", unequal),
        ("skyscrapers", 5, "towers", "5de", towers),
        ("skyscrapers", 5, "towers", "5dx", towers),
        ("bridges", 7, "bridges", "7x7i30e10m2d0", hashi),
        ("bridges", 13, "bridges", "13x13i30e10m2d2", hashi),
        ("picture-logic", 15, "pattern", "15x15", pattern),
        ("black-and-white", 8, "unruly", "8x8udn", unruly),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_we_count_one_answer_to_tatham_s_puzzles(slug, size, program, parameters, read):
    made = output(f"sgt-{program}", "--generate", str(EACH), f"{parameters}#1")
    assert len(made) == EACH
    for line in made:
        grid = read(slug, size, line.partition(":")[2])

        (answer,) = counted(slug, grid)

        assert KINDS[slug].is_filled(grid, answer)
        assert not any(KINDS[slug].faults(grid, answer))
        assert answers(slug, grid) == [answer]


def test_qqwing_finds_our_sudoku_answers_and_no_others():
    grids = [generated("sudoku", 9, level) for level in ("easy", "medium", "hard")]
    given = "".join(f"{grid.givens}\n" for grid in grids)
    said = output("qqwing", "--solve", "--count-solutions", "--csv", given=given)
    assert [line.split(",")[:2] for line in said[1:]] == [[grid.answer, "1"] for grid in grids]


def test_we_find_qqwing_s_answers_and_no_others():
    said = output("qqwing", "--generate", str(EACH), "--solution", "--csv")
    assert len(said) == 1 + EACH
    for givens, answer, *_ in (line.split(",") for line in said[1:]):
        assert counted("sudoku", grid_of(9, givens, regions=boxes(9))) == [answer], givens


@pytest.mark.parametrize(
    ("slug", "grid"),
    [
        ("sudoku", grid_of(4, "..34" + "3412" + "..43" + "4321", regions=boxes(4))),
        ("futoshiki", grid_of(2, signs=[])),
        ("picture-logic", grid_of(2, rows=[[1], [1]], columns=[[1], [1]])),
        ("black-and-white", grid_of(2)),
        ("bridges", hashi("bridges", 3, "3a3c3a3")),
    ],
)
def test_both_counters_find_a_second_answer_where_there_is_one(slug, grid):
    assert sorted(counted(slug, grid)) == sorted(answers(slug, grid, 3))
    assert len(counted(slug, grid)) == 2
