"""Deals that can be cleared. It shares no rule with the checker in `stack.py`.

A blank layout is taken apart two free places at a time, and each two are given a matching pair.
A set of places is a bit mask here.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from domain.mahjong.layouts import Layout
from domain.mahjong.tiles import Tile, match_key, shuffled_pairs
from scoresheet.record.chance import Chance

Line = tuple[tuple[int, int], ...]

_SHUFFLE_STEPS = 400


@dataclass(frozen=True, slots=True)
class Deal:
    tiles: tuple[Tile | None, ...]
    line: Line
    """An order that clears it. It is empty if none was found."""


class _Shape:
    def __init__(self, layout: Layout) -> None:
        self.places = range(len(layout))
        self.above, self.left, self.right = ([0] * len(layout) for _ in range(3))
        self.holds: list[list[int]] = [[] for _ in layout]
        for a, b in combinations(self.places, 2):
            (x, y, layer), (other_x, other_y, other_layer) = layout[a], layout[b]
            if abs(y - other_y) < 2 and layer < other_layer and abs(x - other_x) < 2:
                self.above[a] |= 1 << b
                self.holds[b].append(a)
            elif abs(y - other_y) < 2 and layer == other_layer and abs(x - other_x) == 2:
                west, east = (a, b) if x < other_x else (b, a)
                self.right[west] |= 1 << east
                self.left[east] |= 1 << west
                self.holds[a].append(b)
                self.holds[b].append(a)

    def free(self, standing: int, among: Iterable[int]) -> list[int]:
        return [
            place
            for place in among
            if standing >> place & 1
            and not standing & self.above[place]
            and not (standing & self.left[place] and standing & self.right[place])
        ]

    def taking(self, a: int, b: int, standing: int, free: list[int]) -> tuple[int, list[int]]:
        standing ^= 1 << a | 1 << b
        return standing, sorted(
            {*free, *self.free(standing, self.holds[a] + self.holds[b])} - {a, b}
        )

    def whole(self) -> tuple[int, list[int]]:
        standing = (1 << len(self.places)) - 1
        return standing, self.free(standing, self.places)


_shape_of = cache(_Shape)


def deal(layout: Layout, chance: Chance, *, identical: bool) -> Deal:
    shape = _shape_of(layout)
    while True:
        (standing, free), line = shape.whole(), []
        while len(free) > 1:
            a, b = free.pop(chance.below(len(free))), chance.choice(free)
            line.append((a, b))
            standing, free = shape.taking(a, b, standing, free)
        if not standing:
            return Deal(_laid(layout, line, shuffled_pairs(chance, identical=identical)), (*line,))


def left_by_random_play(layout: Layout, dealt: Deal, chance: Chance, *, identical: bool) -> int:
    """How many tiles remain when no pair does."""
    shape = _shape_of(layout)
    keys = [tile and match_key(tile, identical=identical) for tile in dealt.tiles]
    standing, free = shape.whole()
    while True:
        alike = defaultdict(list)
        for place in free:
            alike[keys[place]].append(place)
        pairs = [pair for some in alike.values() if some[1:] for pair in combinations(some, 2)]
        if not pairs:
            return standing.bit_count()
        standing, free = shape.taking(*chance.choice(pairs), standing, free)


def redeal(layout: Layout, tiles: Sequence[Tile | None], chance: Chance) -> Deal:
    """The same tiles on the same places. Records replay it, so its results must never change."""
    places = chance.shuffled(place for place, tile in enumerate(tiles) if tile)
    # By suit and then number, every two that are next to each other match.
    faces = sorted(filter(None, tiles), key=lambda tile: tile[::-1])
    pairs = chance.shuffled(zip(faces[::2], faces[1::2], strict=True))
    shape = _shape_of(layout)
    if line := _taken_apart(shape, sorted(places, key=lambda place: -layout[place].layer)):
        return Deal(_laid(layout, line, pairs), line)
    free = shape.free(sum(1 << place for place in places), places)
    places.sort(key=lambda place: place not in free)
    return Deal(_laid(layout, zip(places[::2], places[1::2], strict=True), pairs), ())


def _taken_apart(shape: _Shape, places: Sequence[int]) -> Line | None:
    """Depth first, and from the top, since a dead end is a pile with nothing left beside it."""
    tried: set[int] = set()

    def onwards(standing: int) -> Line | None:
        if not standing:
            return ()
        if standing in tried or len(tried) == _SHUFFLE_STEPS:
            return None
        tried.add(standing)
        for a, b in combinations(shape.free(standing, places), 2):
            if (rest := onwards(standing ^ (1 << a | 1 << b))) is not None:
                return ((a, b), *rest)
        return None

    return onwards(sum(1 << place for place in places))


def _laid(
    layout: Layout, line: Iterable[tuple[int, int]], pairs: Sequence[tuple[Tile, Tile]]
) -> tuple[Tile | None, ...]:
    tiles: list[Tile | None] = [None] * len(layout)
    for (a, b), pair in zip(line, pairs, strict=False):
        tiles[a], tiles[b] = pair
    return tuple(tiles)
