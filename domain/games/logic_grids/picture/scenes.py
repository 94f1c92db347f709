"""Draws the pictures. The arithmetic is whole, so that a seed gives one picture on any machine."""

from collections.abc import Callable

from scoresheet.record.chance import Chance

Shape = set[tuple[int, int]]
"""Cells as x and y, from the top left. They may lie outside the frame."""


def picture(size: int, chance: Chance, *, sparse: bool) -> list[bool]:
    """In reading order. A `sparse` one has more outline and less solid, which makes it harder."""
    scenes: tuple[Callable[[_Pen], Shape], ...] = (_figure, _figure, _hills, _cloud)
    shape = chance.choice(scenes)(_Pen(size, chance, sparse))
    across = range(size)[:: chance.below(2) or -1]
    return [(x, y) in shape for y in range(size) for x in across]


class _Pen:
    def __init__(self, size: int, chance: Chance, sparse: bool) -> None:
        self.size, self._chance, self._sparse = size, chance, sparse

    def pick(self, least: int, most: int) -> int:
        return least + self._chance.below(most - least + 1)

    def span(self, least: int, most: int) -> int:
        """So many hundredths of the side, in cells."""
        return (self.pick(least, most) * self.size + 50) // 100

    def inked(self, shape: Shape) -> Shape:
        """Solid, or in a sparse picture perhaps its outline."""
        if not (self._sparse and self.pick(0, 1)):
            return shape
        return shape - {(x, y) for x, y in shape if _around(x, y) <= shape}


def _around(x: int, y: int) -> Shape:
    return {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}


def _oval(left: int, top: int, wide: int, high: int) -> Shape:
    return {
        (left + x, top + y)
        for x in range(wide)
        for y in range(high)
        if 10 * (((2 * x + 1 - wide) * high) ** 2 + ((2 * y + 1 - high) * wide) ** 2)
        <= (8 if wide == high == 3 else 10) * (wide * high) ** 2
    }


def _stroke(x: int, y: int, across: int, down: int, length: int) -> Shape:
    return {(x + n * across, y + n * down) for n in range(length)}


def _figure(pen: _Pen) -> Shape:
    """A creature that faces us: its left half, and the same again in a mirror."""
    size, middle = pen.size, (pen.size - 1) // 2
    crown, head_left, head_high = pen.span(0, 15), pen.span(12, 32), max(2, pen.span(28, 42))
    neck, body_left = crown + head_high - 1, pen.span(10, 35)
    body_high = max(2, size - neck - pen.span(8, 25))
    head = _oval(head_left, crown, size - 2 * head_left, head_high)
    body = _oval(body_left, neck, size - 2 * body_left, body_high)
    eye = (pen.pick(min(head_left + 2, middle - 1), middle - 1), crown + (head_high - 1) // 2)
    ears = _stroke(head_left + 1, crown + 1, pen.pick(-1, 0), -1, size)
    shoulder, reach = neck + pen.pick(0, body_high // 2), pen.pick(0, body_left)
    arms = _stroke(reach, shoulder, 1, 0, middle) - body
    arms |= _stroke(reach, shoulder, pen.pick(-1, 0), pen.pick(0, 1) or -1, pen.span(15, 40))
    hip = pen.pick(min(body_left + 1, middle - 1), middle - 1)
    legs = _stroke(hip, neck + body_high - 2, pen.pick(-1, 0), 1, size) - body
    shape = (pen.inked(head) ^ {eye}) | (pen.inked(body) - head) | (ears - head) | arms | legs
    return {(side, y) for x, y in shape if 0 <= x <= middle for side in (x, size - 1 - x)}


def _hills(pen: _Pen) -> Shape:
    size, land = pen.size, Shape()
    for third in range(3):
        wide, high = pen.span(50, 90), pen.span(15, 55)
        peak = pen.span(33 * third, 33 * third + 33)
        hill = _oval(peak - wide // 2, size - high, wide, 2 * high + 1)
        land = (land - hill) | pen.inked(hill)
    across = max(1, pen.span(20, 32))
    left, top = pen.pick(0, size - across), pen.span(0, 12)
    sky = pen.inked(_oval(left, top, across, across))
    for _ in range(pen.pick(0, size // 7)):
        x, y = pen.pick(1, size - 2), pen.span(10, 40)
        bird = {(x - 1, y - 1), (x, y), (x + 1, y - 1)}
        if sky.isdisjoint(_oval(x - 3, y - 3, 7, 6)):
            sky |= bird
    return land | sky


def _cloud(pen: _Pen) -> Shape:
    size, base, cloud = pen.size, pen.span(45, 65), Shape()
    for left, right, least, most in ((0, 45, 20, 35), (20, 75, 40, 60), (55, 100, 22, 42)):
        start, high = pen.span(left, left + 10), max(1, pen.span(least, most))
        cloud |= _oval(start, base - high, pen.span(right - 8, right) - start, high + 1)
    ends = [x for x, y in cloud if y == base - 1] or [0]
    # It has a flat underside.
    cloud |= {
        (x, lower) for x, y in cloud if min(ends) <= x <= max(ends) for lower in range(y, base)
    }
    cloud = pen.inked({(x, y) for x, y in cloud if y < base})
    slant, x = pen.pick(-1, 0), pen.span(10, 25)
    while x < size - 1:
        cloud |= _stroke(x, base + pen.pick(1, 2), slant, 1, pen.span(15, 45))
        x += pen.pick(2, 4)
    return cloud
