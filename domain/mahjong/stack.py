"""The tiles that are left on a layout, and which of them may be taken. This is the checker."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Self

from domain.mahjong.layouts import Layout
from domain.mahjong.tiles import Tile, match_key
from domain.refusals import Refused, illegal_move

Pair = tuple[int, int]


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
        filled = {
            (x + dx, y + dy, layer)
            for (x, y, layer), tile in zip(self.layout, self.tiles, strict=True)
            for dx in (0, 1)
            for dy in (0, 1)
            if tile
        }

        def is_open(place: int, side: int) -> bool:
            x, y, layer = self.layout[place]
            return (x + side, y, layer) not in filled and (x + side, y + 1, layer) not in filled

        bare = (place for place, covered in self._quarters_covered() if not any(covered))
        return [place for place in bare if is_open(place, -1) or is_open(place, 2)]

    def buried(self) -> set[int]:
        """No part of their faces can be seen."""
        return {place for place, covered in self._quarters_covered() if all(covered)}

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

    def _quarters_covered(self) -> Iterator[tuple[int, list[bool]]]:
        quarters = {
            place: [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]
            for place, (x, y, _) in enumerate(self.layout)
            if self.tiles[place]
        }
        # Places go up by layer, so the last one over a point is the highest.
        highest = {point: place for place, points in quarters.items() for point in points}
        for place, points in quarters.items():
            yield place, [highest[point] != place for point in points]
