"""Counts the answers of Pipes and Number Link boards with a SAT solver, from the rules alone.

    python -m tests.support.level_proofs [PUZZLE[/SIZE] ...]

proves that every fixed level has exactly one, and so have some generated boards of each variety
(`pipes/generated`). Nothing here is shared with the makers, their solvers or the checkers: cells
are coordinates, and a variable says which tile lies on one.
"""

import sys
from itertools import combinations, product
from time import process_time

from pysat.formula import IDPool
from pysat.solvers import Cadical153

from domain.games.number_link.levels import LEVELS as LINK_LEVELS
from domain.games.pipes.grading import AIMS, GENERATED_SIDES, aimed_board
from domain.games.pipes.levels import LEVELS as PIPES_LEVELS
from scoresheet.record.chance import Chance

SEEDS = 10
COMPASS = [(0, -1), (1, 0), (0, 1), (-1, 0)]


def exactly_one(literals):
    return [list(literals), *([-a, -b] for a, b in combinations(literals, 2))]


def pieces_of(spots, joins):
    """The connected groups."""
    group = {spot: {spot} for spot in spots}
    for a, b in joins:
        if group[a] is not group[b]:
            group[a] |= group[b]
            group |= dict.fromkeys(group[b], group[a])
    return list({id(members): members for members in group.values()}.values())


def pipes_answers(board):
    """Up to two, each a hex digit for every cell, with 0 for a dry one."""
    width, height, var = board["width"], board["height"], IDPool().id
    spots = [(x, y) for y in range(height) for x in range(width)]
    pumps, drains, locked = (
        {spots[n] for n in board.get(name, ())} for name in ("pumps", "drains", "locked")
    )
    walls = [{spots[n] for n in wall} for wall in board.get("walls", ())]
    tiles, clauses, pipes = {}, [], {}
    for (x, y), digit in zip(spots, board["pieces"], strict=True):
        bits, spot = f"{int(digit, 16):04b}", (x, y)
        lies = {bits} if spot in locked else {bits[n:] + bits[:n] for n in range(4)}
        if drains and spot not in pumps | drains:
            lies.add("0000")
        tiles[spot] = {int(lie, 2): var((spot, lie)) for lie in sorted(lies)}
        clauses += exactly_one(tiles[spot].values())
        for side, (dx, dy) in enumerate(COMPASS):
            far = ((x + dx) % width, (y + dy) % height) if board.get("wrap") else (x + dx, y + dy)
            water = pipes[frozenset((spot, far))] = var(frozenset((spot, far)))
            clauses += [[-t, water if m >> side & 1 else -water] for m, t in tiles[spot].items()]
            if not (0 <= far[0] < width and 0 <= far[1] < height) or {spot, far} in walls:
                clauses.append([-water])
    answers = []
    with Cadical153(bootstrap_with=clauses) as solver:
        while len(answers) < 2 and solver.solve():
            true = set(solver.get_model())
            laid = {s: next(m for m, t in tiles[s].items() if t in true) for s in spots}
            groups = pieces_of(spots, (pipe for pipe, water in pipes.items() if water in true))
            unfed = [g for g in groups if g.isdisjoint(pumps) and laid[min(g)]]
            for group in unfed:
                ways_in = [water for pipe, water in pipes.items() if len(pipe & group) == 1]
                for spot in group:
                    solver.add_clause(ways_in + [t for m, t in tiles[spot].items() if not m])
            if not unfed:
                answers.append("".join(f"{laid[spot]:x}" for spot in spots))
                solver.add_clause([-tiles[spot][laid[spot]] for spot in spots])
    return answers


def link_neighbours(board, x, y):
    size = board["size"]
    if board.get("hexagon"):
        # In axial coordinates, a hexagon's neighbours are the same six steps on every row.
        steps = [(1, 0), (-1, 0), (0, 1), (-1, 1), (0, -1), (1, -1)]
        around = [(x - y // 2 + dq + (y + dr) // 2, y + dr) for dq, dr in steps]
    else:
        around = [(x + dx, y + dy) for dx, dy in COMPASS]
    if board.get("wrap"):
        return [(a % size, b % size) for a, b in around]
    return [(a, b) for a, b in around if 0 <= min(a, b) <= max(a, b) < size]


def link_steps(board):
    """Each pair of lanes that a line may step between. A bridge has two lanes, and a cell one."""
    size = board["size"]

    def lane(spot, towards):
        cell = spot[1] * size + spot[0]
        return cell, cell in board.get("bridges", ()) and spot[0] == towards[0]

    steps = {
        tuple(sorted((lane(spot, far), lane(far, spot))))
        for spot in product(range(size), repeat=2)
        for far in link_neighbours(board, *spot)
    }
    walls, blocked = list(map(set, board.get("walls", ()))), set(board.get("blocked", ()))
    return sorted(
        (a, b) for a, b in steps if {a[0], b[0]} not in walls and not {a[0], b[0]} & blocked
    )


def link_answers(board):
    """Up to two, each the set of its steps from cell to cell."""
    var, steps, pairs = IDPool().id, link_steps(board), range(len(board["ends"]))
    ends = {(cell, False): pair for pair in pairs for cell in board["ends"][pair]}
    known = ends | {(cell, False): pair for cell, pair in board.get("waypoints", ())}
    cells = (n for n in range(board["size"] ** 2) if n not in board.get("blocked", ()))
    lanes = [(cell, False) for cell in cells] + [(cell, True) for cell in board.get("bridges", ())]
    ways = {lane: [] for lane in lanes}
    clauses = [[var((lane, "is", pair))] for lane, pair in known.items()]
    for step in steps:
        for here, there in (step, step[::-1]):
            ways[here].append(step)
            clauses += [[-var(step), -var((here, "is", p)), var((there, "is", p))] for p in pairs]
    for lane in lanes:
        tiles = list(combinations(ways[lane], 1 if lane in ends else 2))
        clauses += exactly_one([var((lane, "is", pair)) for pair in pairs])
        clauses += exactly_one([var((lane, tile)) for tile in tiles])
        for step in ways[lane]:
            using = [var((lane, tile)) for tile in tiles if step in tile]
            clauses += [[-var(step), *using], *([-tile, var(step)] for tile in using)]
    for cell, pair in product(board.get("bridges", ()), pairs):
        clauses.append([-var(((cell, down), "is", pair)) for down in (False, True)])
    answers = []
    with Cadical153(bootstrap_with=clauses) as solver:
        while len(answers) < 2 and solver.solve():
            true = set(solver.get_model())
            drawn = [step for step in steps if var(step) in true]
            loops = [group for group in pieces_of(lanes, drawn) if group.isdisjoint(ends)]
            for forbidden in loops or [set(lanes)]:
                solver.add_clause([-var(step) for step in drawn if step[0] in forbidden])
            if not loops:
                answers.append({(a[0], b[0]) for a, b in drawn})
    return answers


def as_steps(lines):
    return {tuple(sorted(line[n : n + 2])) for line in lines for n in range(len(line) - 1)}


PROOFS = {
    "pipes": (PIPES_LEVELS, lambda level: pipes_answers(level.board) == [level.answer]),
    "number-link": (
        LINK_LEVELS,
        lambda level: link_answers(level.board) == [as_steps(level.answer)],
    ),
}


def faults_in_generated_pipes():
    began, bad = process_time(), []
    asked = [*product(GENERATED_SIDES, ((), ("drains",)), AIMS.values(), range(SEEDS))]
    for side, twists, aim, seed in asked:
        made, _ = aimed_board(side, twists, aim, Chance(seed.to_bytes(32), f"{side}/{aim}"))
        if pipes_answers(made.board) != [made.answer]:
            bad.append((side, twists, aim, seed))
    verdict = f"FAILED at {bad}" if bad else f"{len(asked)} boards have one answer each"
    print(f"pipes/generated: {verdict} ({process_time() - began:.0f} s)", flush=True)
    return len(bad)


def main(wanted):
    faults = sizes = 0
    if not wanted or {"pipes", "pipes/generated"} & set(wanted):
        faults, sizes = faults_in_generated_pipes(), 1
    for puzzle, (book, is_proved) in PROOFS.items():
        for size in book.counts:
            if not wanted or {puzzle, f"{puzzle}/{size}"} & set(wanted):
                began, levels = process_time(), book.levels(size)
                bad = [level.number for level in levels if not is_proved(level)]
                verdict = (
                    f"FAILED at {bad}" if bad else f"{len(levels)} levels have one answer each"
                )
                print(f"{puzzle}/{size}: {verdict} ({process_time() - began:.0f} s)", flush=True)
                faults, sizes = faults + len(bad), sizes + 1
    return "Name a puzzle or a size, as in pipes/5x5." if not sizes else int(faults > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
