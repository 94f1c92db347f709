"""A view of a grid as plain text."""

from collections.abc import Iterator, Mapping
from itertools import zip_longest
from typing import Any

from domain.grids.grid import COLUMNS, EMPTY, Grid
from domain.grids.kind import without_crosses

Canvas = dict[tuple[int, int], str]
"""By row and column in half cells: cells are at the even ones, and borders lie between."""

_BRIDGES = {"1": "-|", "2": "=H"}
_WIDTH = 2


def draw(seen: Mapping[str, Any]) -> str:
    size = seen["size"]
    if "cells" not in seen:
        entered = f", with {seen['entered']} entered" if "entered" in seen else ""
        return f"A grid of {size} by {size}{entered}. It is not shown."
    grid = Grid(size, seen["givens"], "", seen["clues"], seen["grade"])
    lines = [*_picture(grid, seen["cells"]), *_remarks(grid, seen)]
    # An auditor has the answer throughout, and a player who has found it needs no other.
    is_over = "answer" in seen and all(run["reason"] for run in seen["runs"])
    if is_over and without_crosses(seen["cells"]) != without_crosses(seen["answer"]):
        lines += ["The answer:", *_picture(grid, seen["answer"])]
    return "\n".join(lines)


def _remarks(grid: Grid, seen: Mapping[str, Any]) -> Iterator[str]:
    names = grid.place_names()
    for cage in grid.clues.get("cages", ()):
        if len(cage["cells"]) > 1:
            yield f"{'+'.join(names[cell] for cell in cage['cells'])} = {cage['sum']}"
    if noted := [f"{names[cell]}~{m}" for cell, m in enumerate(seen.get("notes", ())) if m]:
        yield f"Pencil marks: {' '.join(noted)}"
    yield from (fault["detail"] for fault in seen["faults"])
    if "wrong" in seen or seen["shown"]:
        marked = " ".join(names[place] for place in seen["shown"])
        yield f"Wrong: {marked or seen['wrong']}"


def _picture(grid: Grid, cells: str) -> list[str]:
    size, clues = grid.size, grid.clues
    if "islands" in clues:
        canvas = _islands(grid, cells)
    else:
        canvas = {_spot(grid, cell): symbol for cell, symbol in enumerate(cells)}
    canvas |= _borders(grid)
    for n in range(size):
        canvas[-4, 2 * n], canvas[2 * n, -4] = COLUMNS[n], str(n + 1)
        if towers := clues.get("towers"):
            spots = ((-2, 2 * n), (2 * size, 2 * n), (2 * n, -2), (2 * n, 2 * size))
            counts = (towers["top"][n], towers["bottom"][n], towers["left"][n], towers["right"][n])
            canvas |= {spot: str(seen) for spot, seen in zip(spots, counts, strict=True) if seen}
        if "rows" in clues:
            canvas[2 * n, 2 * size] = " ".join(map(str, clues["rows"][n] or [0])).rjust(_WIDTH)
    for down, runs in enumerate(zip_longest(*(runs or [0] for runs in clues.get("columns", ())))):
        canvas |= {(2 * size + down, 2 * n): str(r) for n, r in enumerate(runs) if r is not None}
    rows, columns = (sorted(set(axis)) for axis in zip(*canvas, strict=True))
    across = range(columns[0], columns[-1] + 1)
    return ["".join(canvas.get((y, x), "").rjust(_WIDTH) for x in across).rstrip() for y in rows]


def _spot(grid: Grid, cell: int) -> tuple[int, int]:
    return 2 * (cell // grid.size), 2 * (cell % grid.size)


def _between(grid: Grid, one: int, other: int) -> tuple[int, int]:
    return one // grid.size + other // grid.size, one % grid.size + other % grid.size


def _borders(grid: Grid) -> Canvas:
    canvas, regions = {}, grid.clues.get("regions", [])
    for cell, region in enumerate(regions):
        if (cell + 1) % grid.size and regions[cell + 1] != region:
            canvas[_between(grid, cell, cell + 1)] = "|"
        if cell + grid.size < len(regions) and regions[cell + grid.size] != region:
            canvas[_between(grid, cell, cell + grid.size)] = "-"
    points = {1: ">", -1: "<", grid.size: "v", -grid.size: "^"}
    for sign in grid.clues.get("signs", ()):
        greater, less = sign["greater"], sign["less"]
        canvas[_between(grid, greater, less)] = points[less - greater]
    return canvas


def _islands(grid: Grid, bridges: str) -> Canvas:
    canvas = {_spot(grid, cell): EMPTY for cell in range(grid.size**2)}
    for ends, built in zip(grid.clues["connections"], bridges, strict=True):
        (top, left), (bottom, right) = (_spot(grid, cell) for cell in ends)
        if built != EMPTY:
            spans = ((y, x) for y in range(top, bottom + 1) for x in range(left, right + 1))
            canvas |= dict.fromkeys(spans, _BRIDGES[built][left == right])
    return canvas | {_spot(grid, i["cell"]): str(i["bridges"]) for i in grid.clues["islands"]}
