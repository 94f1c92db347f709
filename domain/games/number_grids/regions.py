"""Boxes, and the jigsaw pieces that are made from them."""

from domain.grids.solving.geometry import in_reading_order, is_connected, lines, neighbours
from scoresheet.record.chance import Chance

_BOX_HEIGHTS = {4: 2, 6: 2, 9: 3, 16: 4}
_EXCHANGES_A_REGION = 5


def boxes(size: int) -> list[int]:
    """For each cell. A size that has no boxes gets its rows."""
    high = _BOX_HEIGHTS.get(size, 1)
    wide = size // high
    return [row // high * high + column // wide for row in range(size) for column in range(size)]


def jigsaw(size: int, chance: Chance) -> list[int]:
    regions, beside = boxes(size), neighbours(size)
    pieces = [{cell for cell, at in enumerate(regions) if at == region} for region in range(size)]
    straight, exchanges = [set(line) for line in lines(size)], 0
    while exchanges < _EXCHANGES_A_REGION * size or any(piece in straight for piece in pieces):
        given = chance.below(size * size)
        ours, theirs = regions[given], regions[chance.choice(beside[given])]
        if ours == theirs:
            continue
        border = [c for c in sorted(pieces[theirs]) if any(regions[n] == ours for n in beside[c])]
        taken = chance.choice(border)
        one, other = (pieces[region] ^ {given, taken} for region in (ours, theirs))
        if is_connected(size, one) and is_connected(size, other):
            pieces[ours], pieces[theirs] = one, other
            regions[given], regions[taken] = theirs, ours
            exchanges += 1
    return in_reading_order(regions)
