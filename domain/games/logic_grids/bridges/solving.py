"""The simple rules of Bridges. Bit n of a connection's mask stands for n bridges."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, partial
from itertools import product

from domain.grids.solving.deduction import Masks, Meter, Rule, Solver, bits_of
from domain.partition import Partition

NONE, ANY = 0b001, 0b111

Connection = tuple[int, int]
"""The cells of two islands, in reading order."""


def water_under(size: int, connection: Connection) -> range:
    start, end = connection
    step = size if start % size == end % size else 1
    return range(start + step, end, step)


def solvers_for(
    size: int, numbers: Mapping[int, int], connections: Sequence[Connection], meter: Meter
) -> tuple[Solver, Solver]:
    """One that only counts, and one that also lets no group be sealed off."""
    meeting = defaultdict(list)
    for place, connection in enumerate(connections):
        for cell in (*connection, *water_under(size, connection)):
            meeting[cell].append(place)
    counting = [
        Rule(places, partial(_adding_up, numbers[cell]) if cell in numbers else _not_both)
        for cell, places in meeting.items()
        if cell in numbers or len(places) > 1
    ]
    joined = Rule(range(len(connections)), partial(_unsealed, numbers, connections))
    return (
        Solver(len(connections), counting, meter),
        Solver(len(connections), [*counting, joined], meter),
    )


@cache
def _adding_up(number: int, masks: Masks) -> Masks:
    left = (0,) * len(masks)
    for chosen in product(*map(bits_of, masks)):
        if sum(bit.bit_length() - 1 for bit in chosen) == number:
            left = tuple(mask | bit for mask, bit in zip(left, chosen, strict=True))
    return left


def _not_both(masks: Masks) -> Masks:
    across, down = masks
    return across if down & NONE else across & NONE, down if across & NONE else down & NONE


def _unsealed(
    numbers: Mapping[int, int], connections: Sequence[Connection], masks: Masks
) -> Masks | None:
    fewest = [(mask & -mask).bit_length() - 1 for mask in masks]
    islands, unmet = Partition(numbers), dict(numbers)
    for (start, end), sure in zip(connections, fewest, strict=True):
        if sure:
            islands.join(start, end)
            unmet[start] -= sure
            unmet[end] -= sure
    group, members = islands.leaders, islands.groups
    if len(members) == 1:
        return masks
    lacking = {leader: sum(unmet[island] for island in its) for leader, its in members.items()}
    left, ways_out = list(masks), defaultdict(list)
    for place, (start, end) in enumerate(connections):
        if more := masks[place].bit_length() - 1 - fewest[place]:
            ends = {group[start], group[end]}
            if len(ends) < len(members) and sum(lacking[g] for g in ends) == 2 * more:
                left[place] ^= 1 << fewest[place] + more
            if len(ends) > 1:
                for each in ends:
                    ways_out[each].append(place)
    for each in members:
        if not ways_out[each]:
            return None
        if len(ways_out[each]) == 1:
            left[ways_out[each][0]] &= ~NONE
    return tuple(left)
