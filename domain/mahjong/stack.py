"""The tiles that are left on a layout, and which of them may be taken. This is the checker."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations, compress
from typing import NamedTuple, Self

from domain.boards.bitboards import Bits, bits_of
from domain.mahjong.layouts import Layout
from domain.mahjong.tiles import Tile, match_key
from domain.refusals import Refused, illegal_move

Pair = tuple[int, int]


class _Surroundings(NamedTuple):
    """The places from which a tile would be in the way of one other."""

    over: Bits
    over_quarters: tuple[Bits, ...]
    left: Bits
    right: Bits


@cache
def _surroundings(layout: Layout) -> list[_Surroundings]:
    covering: dict[tuple[int, int], list[int]] = {}
    for place, (x, y, _) in enumerate(layout):
        for point in _quarters(x, y):
            covering.setdefault(point, []).append(place)

    def beside(x: int, y: int, layer: int) -> Bits:
        near = {*covering.get((x, y), ()), *covering.get((x, y + 1), ())}
        return bits_of(other for other in near if layout[other][2] == layer)

    def of(place: int, x: int, y: int, layer: int) -> _Surroundings:
        # Places go up by layer, so a later one over the same point is higher.
        higher = [{other for other in covering[at] if other > place} for at in _quarters(x, y)]
        sides = beside(x - 1, y, layer), beside(x + 2, y, layer)
        return _Surroundings(bits_of(set.union(*higher)), tuple(map(bits_of, higher)), *sides)

    return [of(place, *spot) for place, spot in enumerate(layout)]


def _quarters(x: int, y: int) -> list[tuple[int, int]]:
    return [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]


@dataclass(frozen=True, slots=True)
class Stack:
    layout: Layout
    tiles: tuple[Tile | None, ...]
    """By place, with None for one that has been taken."""
    identical: bool = False

    @property
    def left(self) -> int:
        return len(self.tiles) - self.tiles.count(None)

    def free(self) -> list[int]:
        """Nothing lies on them, even partly, and their left or their right side is open."""
        filled, standing = self._standing()
        return [
            place
            for place, (over, _, left, right) in standing
            if not (filled & over or (filled & left and filled & right))
        ]

    def buried(self) -> set[int]:
        """No part of their faces can be seen."""
        filled, standing = self._standing()
        return {
            place
            for place, (over, quarters, _, _) in standing
            if filled & over and all(map(filled.__and__, quarters))
        }

    def pairs(self) -> list[Pair]:
        """Those that can be taken now."""
        return self.pairs_among(self.free())

    def pairs_among(self, places: Iterable[int]) -> list[Pair]:
        keys = {place: self._key(place) for place in places}
        return [(a, b) for a, b in combinations(keys, 2) if keys[a] == keys[b]]

    def objection_to_taking(self, a: int, b: int) -> Refused | None:
        free = self.free()
        for place in (a, b):
            if place >= len(self.tiles) or not self.tiles[place]:
                return illegal_move("no_such_tile", f"There is no tile at place {place}.")
            # Before matching, or a refusal would tell of a buried face.
            if place not in free:
                detail = f"The tile at {place} has one on it, or one on each side."
                return illegal_move("not_free", detail)
        if a == b:
            return illegal_move("same_tile", "A pair is two different tiles.")
        if self._key(a) != self._key(b):
            return illegal_move("no_match", f"{self.tiles[a]} and {self.tiles[b]} do not match.")
        return None

    def without(self, pair: Pair) -> Self:
        kept = (None if place in pair else tile for place, tile in enumerate(self.tiles))
        return replace(self, tiles=tuple(kept))

    def _key(self, place: int) -> str | None:
        tile = self.tiles[place]
        return tile and match_key(tile, identical=self.identical)

    def _standing(self) -> tuple[Bits, Iterator[tuple[int, _Surroundings]]]:
        """The places that have a tile: as a set of bits, and each with its surroundings."""
        if len(self.tiles) != len(self.layout):
            raise ValueError(f"{len(self.tiles)} tiles do not fit {len(self.layout)} places")
        filled = bits_of(compress(range(len(self.tiles)), self.tiles))
        return filled, compress(enumerate(_surroundings(self.layout)), self.tiles)
