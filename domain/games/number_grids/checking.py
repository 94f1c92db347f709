"""The rules of the number grids, restated over the cells alone."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from domain.games.number_grids.symbols import NUMBERS
from domain.grids.faults import GridFault, Part, columns, fault, regions, rows
from domain.grids.grid import EMPTY, Grid


def faults(grid: Grid, cells: str) -> Iterator[GridFault]:
    numbers = [NUMBERS.find(symbol) + 1 for symbol in cells]
    for part in _parts(grid):
        held = [cells[cell] for cell in part.cells if cells[cell] != EMPTY]
        for symbol in sorted({symbol for symbol in held if held.count(symbol) > 1}):
            alike = [cell for cell in part.cells if cells[cell] == symbol]
            yield fault(f"repeat_in_{part.kind}", f"{part.name} has {symbol} twice.", alike)
    for cage in grid.clues.get("cages", ()):
        values = [numbers[cell] for cell in cage["cells"]]
        if sum(values) != cage["sum"] if all(values) else sum(values) >= cage["sum"]:
            detail = f"The cage of {grid.cell_name(cage['cells'][0])} must add up to {cage['sum']}."
            yield fault("wrong_sum", detail, cage["cells"])
    for sign in grid.clues.get("signs", ()):
        greater, less = sign["greater"], sign["less"]
        if 0 < numbers[greater] <= numbers[less]:
            detail = f"{grid.cell_name(greater)} must be greater than {grid.cell_name(less)}."
            yield fault("against_the_sign", detail, (greater, less))
    for name, edge, line, clue in _sightlines(grid):
        heights = [numbers[cell] for cell in line]
        if clue and all(heights) and (seen := len(set(accumulate(heights, max)))) != clue:
            detail = f"{name} must show {clue} from the {edge}, and shows {seen}."
            yield fault("wrong_skyline", detail, line)


def _parts(grid: Grid) -> Iterator[Part]:
    """Those in which no number may stand twice."""
    size = grid.size
    yield from (*rows(grid), *columns(grid), *regions(grid))
    if grid.clues.get("diagonals"):
        yield Part("diagonal", "The falling diagonal", [n * size + n for n in range(size)])
        yield Part("diagonal", "The rising diagonal", [(n + 1) * (size - 1) for n in range(size)])
    for cage in grid.clues.get("cages", ()):
        yield Part("cage", f"The cage of {grid.cell_name(cage['cells'][0])}", cage["cells"])


def _sightlines(grid: Grid) -> Iterator[tuple[str, str, Sequence[int], int]]:
    if towers := grid.clues.get("towers"):
        for n, (row, column) in enumerate(zip(rows(grid), columns(grid), strict=True)):
            yield row.name, "left", row.cells, towers["left"][n]
            yield row.name, "right", row.cells[::-1], towers["right"][n]
            yield column.name, "top", column.cells, towers["top"][n]
            yield column.name, "bottom", column.cells[::-1], towers["bottom"][n]
