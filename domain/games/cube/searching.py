"""Finds the fewest sequences that bring some stickers to where they are wanted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from domain.games.cube.turning import Turn, destinations

_UNMOVED = bytes(range(256))


@dataclass(frozen=True, slots=True)
class Manoeuvre:
    """Turns that are made as one, with the cube held `held` quarters round from how it stands."""

    turns: tuple[Turn, ...]
    held: int
    forwards: bytes
    backwards: bytes
    """Tables for `bytes.translate`, which moves a list of places in one call."""

    @classmethod
    def of(cls, side: int, turns: Sequence[Turn], held: int = 0) -> Self:
        spin = Turn("U", 1, side, 1)
        table = _UNMOVED
        for turn in (*[spin] * held, *turns, *[spin.inverse()] * held):
            moved = bytes(destinations(side, turn))
            table = table.translate(moved + _UNMOVED[len(moved) :])
        return cls(tuple(turns), held, table, bytes.maketrans(table, _UNMOVED))


Path = tuple[Manoeuvre, ...]


def shortest(start: bytes, goals: Iterable[bytes], manoeuvres: Sequence[Manoeuvre]) -> Path:
    """Breadth first from both ends, each time from the one with less to look at."""
    reached: tuple[dict[bytes, Path], dict[bytes, Path]] = ({start: ()}, dict.fromkeys(goals, ()))
    edges = [[start], [*reached[1]]]
    while all(edges):
        end = int(len(edges[1]) < len(edges[0]))
        own, other, edge = reached[end], reached[1 - end], []
        for places in edges[end]:
            for manoeuvre in manoeuvres:
                after = places.translate(manoeuvre.backwards if end else manoeuvre.forwards)
                if after in own:
                    continue
                own[after] = (*own[places], manoeuvre)
                if after in other:
                    return reached[0][after] + reached[1][after][::-1]
                edge.append(after)
        edges[end] = edge
    raise ValueError("No turning could have brought the cube to this position")
