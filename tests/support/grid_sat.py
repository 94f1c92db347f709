"""The rules of the grid puzzles as clauses, written afresh for a SAT solver to count answers by.

    python -m tests.support.grid_sat [--seeds 25] [SLUG ...]

proves so many puzzles of every kind, size and level. Nothing here uses our solvers or checkers.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from itertools import combinations, pairwise, permutations, product

from pysat.card import CardEnc
from pysat.formula import IDPool
from pysat.solvers import Cadical153

from tests.support.grids import KINDS, VARIETIES, generated

DIGITS = "123456789ABCDEFG"
BOXES = {4: (2, 2), 6: (2, 3), 9: (3, 3), 16: (4, 4)}


class Formula:
    """Each place has exactly one of the symbols."""

    def __init__(self, grid, symbols):
        self.pool, self.clauses, self.symbols = IDPool(), [], symbols
        self.places, self.n = range(len(grid.givens)), grid.size
        self.rows = [[y * self.n + x for x in range(self.n)] for y in range(self.n)]
        self.columns = [list(column) for column in zip(*self.rows, strict=True)]
        self.cuts = lambda filling: []
        for place, given in enumerate(grid.givens):
            self.one_of([self.has(place, symbol) for symbol in symbols])
            if given != ".":
                self.add(self.has(place, given))

    def has(self, place, symbol):
        return self.pool.id((place, symbol))

    def fresh(self):
        return self.pool.id(object())

    def add(self, *literals):
        self.clauses.append(list(literals))

    def one_of(self, literals):
        self.add(*literals)
        self.clauses += ([-a, -b] for a, b in combinations(literals, 2))

    def table(self, places, allowed):
        """The places hold one of these tuples of symbols."""
        choices = [(self.fresh(), symbols) for symbols in allowed]
        self.add(*(choice for choice, _ in choices))
        for choice, symbols in choices:
            self.clauses += (
                [-choice, self.has(*pair)] for pair in zip(places, symbols, strict=True)
            )


def groups(regions):
    return [[cell for cell, at in enumerate(regions) if at == region] for region in set(regions)]


def numbers(slug, grid):
    n, clues = grid.size, grid.clues
    f = Formula(grid, DIGITS[:n])
    houses = f.rows + f.columns
    if slug == "jigsaw-sudoku":
        houses += groups(clues["regions"])
    elif slug.endswith("sudoku"):
        high, wide = BOXES[n]
        houses += groups([(y // high, x // wide) for y in range(n) for x in range(n)])
    if slug == "diagonal-sudoku":
        houses += [[f.rows[i][i] for i in range(n)], [f.rows[i][-1 - i] for i in range(n)]]
    for house, digit in product(houses, f.symbols):
        f.one_of([f.has(cell, digit) for cell in house])
    for cage in clues.get("cages", ()):
        _cage(f, cage["cells"], cage["sum"])
    for sign, big, small in product(clues.get("signs", ()), f.symbols, f.symbols):
        if big <= small:
            f.add(-f.has(sign["greater"], big), -f.has(sign["less"], small))
    if towers := clues.get("towers"):
        for i in range(n):
            _skyline(f, f.rows[i], towers["left"][i], towers["right"][i])
            _skyline(f, f.columns[i], towers["top"][i], towers["bottom"][i])
    return f


def _cage(f, cells, total):
    sets = [s for s in combinations(f.symbols, len(cells)) if sum(map(int, s)) == total]
    choices = [f.fresh() for _ in sets]
    f.add(*choices)
    for choice, digits in zip(choices, sets, strict=True):
        # As many digits as cells, each somewhere in the cage, leave room for nothing else.
        f.clauses += ([-choice, *(f.has(cell, digit) for cell in cells)] for digit in digits)
        f.clauses += ([-choice, -f.has(c, d)] for c in cells for d in f.symbols if d not in digits)


def _skyline(f, line, near, far):
    def shows(heights, clue):
        return not clue or clue == sum(h == max(heights[: i + 1]) for i, h in enumerate(heights))

    if near or far:
        f.table(
            line, [p for p in permutations(f.symbols) if shows(p, near) and shows(p[::-1], far)]
        )


def black_and_white(slug, grid):
    f = Formula(grid, "bw")
    for line in f.rows + f.columns:
        blacks = [f.has(cell, "b") for cell in line]
        f.clauses += CardEnc.equals(blacks, f.n // 2, vpool=f.pool).clauses
        for start, colour in product(range(f.n - 2), "bw"):
            f.add(*(f.has(cell, colour) for cell in line[start : start + 3]))
    for one, other in (*combinations(f.rows, 2), *combinations(f.columns, 2)):
        differing = [f.fresh() for _ in one]
        f.add(*differing)
        for differs, a, b in zip(differing, one, other, strict=True):
            f.clauses += ([-differs, f.has(a, colour), f.has(b, colour)] for colour in "bw")
    return f


def hidden_stones(slug, grid):
    f = Formula(grid, "ox")
    for unit in f.rows + f.columns + groups(grid.clues["regions"]):
        f.one_of([f.has(cell, "o") for cell in unit])
    for a, b in combinations(f.places, 2):
        if abs(a // f.n - b // f.n) <= 1 and abs(a % f.n - b % f.n) <= 1:
            f.add(f.has(a, "x"), f.has(b, "x"))
    return f


def picture_logic(slug, grid):
    f = Formula(grid, "#x")
    listed = grid.clues["rows"] + grid.clues["columns"]
    for line, runs in zip(f.rows + f.columns, listed, strict=True):
        starts = [{at: f.fresh() for at in range(f.n - run + 1)} for run in runs]
        covering = [[] for _ in line]
        for run, at_each in zip(runs, starts, strict=True):
            f.one_of(list(at_each.values()))
            for (at, start), step in product(at_each.items(), range(run)):
                f.add(-start, f.has(line[at + step], "#"))
                covering[at + step].append(start)
        for run, (these, following) in zip(runs, pairwise(starts), strict=False):
            for at, start in these.items():
                f.add(-start, *(later for where, later in following.items() if where > at + run))
        for cell, covers in zip(line, covering, strict=True):
            f.add(f.has(cell, "x"), *covers)
    return f


def bridges(slug, grid):
    f, n = Formula(grid, ".12"), grid.size
    islands = {island["cell"]: island["bridges"] for island in grid.clues["islands"]}
    water = {}
    for a, b in combinations(sorted(islands), 2):
        if a // n == b // n or a % n == b % n:
            between = set(range(a, b, 1 if a // n == b // n else n)) - {a}
            if between.isdisjoint(islands):
                water[a, b] = between
    assert grid.clues["connections"] == [[*pair] for pair in water]
    pairs = list(enumerate(water))
    for (p, one), (q, other) in combinations(pairs, 2):
        if water[one] & water[other]:
            f.add(f.has(p, "."), f.has(q, "."))
    for island, number in islands.items():
        own = [place for place, pair in pairs if island in pair]
        ways = product(f.symbols, repeat=len(own))
        f.table(own, [way for way in ways if way.count("1") + 2 * way.count("2") == number])

    def cuts(filling):
        """Some bridge must leave the first island's group, unless that is all of them."""
        group = {min(islands)}
        for _, (place, pair) in product(islands, pairs):
            if filling[place] != "." and not group.isdisjoint(pair):
                group.update(pair)
        leaving = [-f.has(place, ".") for place, (a, b) in pairs if (a in group) != (b in group)]
        return [leaving] if len(group) < len(islands) else []

    f.cuts = cuts
    return f


ENCODINGS = {
    "black-and-white": black_and_white,
    "hidden-stones": hidden_stones,
    "picture-logic": picture_logic,
    "bridges": bridges,
}


def answers(slug, grid, most=2):
    """It finds one, forbids it, and asks again."""
    f, found = ENCODINGS.get(slug, numbers)(slug, grid), []
    with Cadical153(bootstrap_with=f.clauses) as solver:
        while len(found) < most and solver.solve():
            true = set(solver.get_model())
            filling = "".join(s for p in f.places for s in f.symbols if f.has(p, s) in true)
            if cuts := f.cuts(filling):
                solver.append_formula(cuts)
            else:
                found.append(filling)
                solver.add_clause([-f.has(*pair) for pair in enumerate(filling)])
    return found


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="*", help="all ten, if none is named")
    parser.add_argument("--seeds", type=int, default=25, help="for each size and level")
    options, verdicts = parser.parse_args(), Counter()
    if unknown := set(options.slugs) - set(KINDS):
        parser.error(f"no such kind: {', '.join(sorted(unknown))}")
    for slug, size, level in VARIETIES:
        if slug in (options.slugs or [slug]):
            grids = [generated(slug, size, level, seed) for seed in range(options.seeds)]
            failed = [seed for seed, g in enumerate(grids) if answers(slug, g) != [g.answer]]
            verdicts.update(proved=len(grids) - len(failed), failed=len(failed))
            verdict = f"NOT UNIQUE with seeds {failed}" if failed else "unique"
            at_level = sum(grid.grade == level for grid in grids)
            print(f"{slug} {size} {level}: {verdict}, {at_level} at that level", flush=True)
    print(f"{verdicts['proved']} have exactly one answer, and {verdicts['failed']} have not.")
    sys.exit(1 if verdicts["failed"] else 0)


if __name__ == "__main__":
    main()
