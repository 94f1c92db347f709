"""Tiles on the table, and whether they make a sound crossword."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from domain.games.tile_crossword.lexicon import reading
from domain.games.tile_crossword.tiles import letter_of
from domain.partition import Partition
from domain.words.lists import WordList

Square = tuple[int, int]
"""x grows to the right and y downwards. Either may be negative."""
Grid = Mapping[Square, str]
Direction = Literal["across", "down", "down-right", "down-left"]

STRAIGHT: Mapping[Direction, Square] = {"across": (1, 0), "down": (0, 1)}
DIAGONAL: Mapping[Direction, Square] = {"down-right": (1, 1), "down-left": (-1, 1)}
DIRECTIONS = {**STRAIGHT, **DIAGONAL}
SHORTEST_DIAGONAL = 3
WIDEST = 60


@dataclass(frozen=True, slots=True)
class Line:
    """A maximal run of tiles that is long enough to have to be a word."""

    squares: tuple[Square, ...]
    direction: Direction
    letters: str
    word: str | None
    """As the list spells it. None if it is not a word."""


@dataclass(frozen=True, slots=True)
class Survey:
    lines: tuple[Line, ...]
    loose: frozenset[Square]
    """The tiles that are not joined to the largest group."""

    @property
    def not_words(self) -> list[Line]:
        return [line for line in self.lines if line.word is None]

    @property
    def is_sound(self) -> bool:
        return not self.loose and not self.not_words


def survey(grid: Grid, words: WordList, *, diagonals: bool) -> Survey:
    lines = []
    for direction, squares in _runs(grid, diagonals=diagonals):
        letters = "".join(letter_of(grid[square]) for square in squares)
        lines.append(Line(squares, direction, letters, reading(words, letters)))
    return Survey(tuple(lines), frozenset(grid) - _largest_group(grid, lines))


def in_reading_order(squares: Iterable[Square]) -> list[Square]:
    return sorted(squares, key=lambda square: square[::-1])


def span(grid: Grid) -> int:
    """The width or the height, whichever is more."""
    return max((max(axis) - min(axis) + 1 for axis in zip(*grid, strict=True)), default=0)


def _runs(grid: Grid, *, diagonals: bool) -> Iterator[tuple[Direction, tuple[Square, ...]]]:
    for x, y in in_reading_order(grid):
        for direction, (dx, dy) in (DIRECTIONS if diagonals else STRAIGHT).items():
            if (x - dx, y - dy) in grid:
                continue
            length = 1
            while (x + dx * length, y + dy * length) in grid:
                length += 1
            if length >= (2 if direction in STRAIGHT else SHORTEST_DIAGONAL):
                yield direction, tuple((x + dx * n, y + dy * n) for n in range(length))


def _largest_group(grid: Grid, lines: Iterable[Line]) -> set[Square]:
    """Tiles are joined by the lines that they share, so a diagonal pair joins nothing."""
    tiles = Partition(grid)
    for line in lines:
        for one, other in pairwise(line.squares):
            tiles.join(one, other)
    groups = [tiles.group_of(square) for square in in_reading_order(grid)]
    largest = max(groups, key=len, default=[])
    return set(largest)
