"""The rules of Bridges, restated over the bridges alone."""

from collections.abc import Iterator

from domain.grids.faults import GridFault, fault
from domain.grids.grid import EMPTY, Grid

BUILT = {EMPTY: 0, "1": 1, "2": 2}


def faults(grid: Grid, cells: str) -> Iterator[GridFault]:
    wanted = {island["cell"]: island["bridges"] for island in grid.clues["islands"]}
    leaving: dict[int, list[int]] = {island: [] for island in wanted}
    # Not a `Partition`: the solver uses that, and one fault must not deceive them both.
    group = {island: frozenset([island]) for island in wanted}
    spanned: dict[int, int] = {}
    for place, (start, end) in enumerate(grid.clues["connections"]):
        if cells[place] == EMPTY:
            continue
        leaving[start].append(place)
        leaving[end].append(place)
        joined = group[start] | group[end]
        group |= dict.fromkeys(joined, joined)
        step = 1 if end - start < grid.size else grid.size
        for water in range(start + step, end, step):
            if (other := spanned.setdefault(water, place)) != place:
                detail = f"Two bridges cross at {grid.cell_name(water)}."
                yield fault("bridges_cross", detail, (other, place))
    built = {island: sum(BUILT[cells[p]] for p in places) for island, places in leaving.items()}
    for island, number in wanted.items():
        name, members = grid.cell_name(island), group[island]
        if built[island] > number:
            detail = f"The island on {name} has {built[island]} bridges, and takes {number}."
            yield fault("too_many_bridges", detail, leaving[island])
        is_a_part = island == min(members) and len(members) < len(wanted)
        if is_a_part and all(built[member] == wanted[member] for member in members):
            inside = sorted({place for member in members for place in leaving[member]})
            yield fault("sealed_off", f"The islands joined to {name} are cut off.", inside)
