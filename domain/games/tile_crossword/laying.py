"""Laying a given heap of tiles as one crossword, to the last tile.

Each word crosses one tile already down and touches no other, so it makes no word by accident. The
letter that is hardest to get rid of goes first, which leaves easy ones for the end.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice

from domain.games.tile_crossword.grid import DIAGONAL, STRAIGHT, WIDEST, Grid, Square
from domain.games.tile_crossword.lexicon import is_polite
from domain.games.tile_crossword.tiles import SETS, in_tiles
from domain.words.lists import LENGTHS, WordList
from scoresheet.record.chance import Chance

_SHORTLIST = 12
"""How many words that fit the heap are compared before one is laid."""
_REACH = WIDEST // 2 - 1


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """Everyday words, and the short ones that use up last tiles, all spelt in tiles."""

    holding: Mapping[str, list[tuple[str, frozenset[str]]]]
    """For each letter, the words that have it, each with its set of letters."""


@lru_cache(maxsize=4)
def vocabulary(words: WordList) -> Vocabulary:
    lengths = LENGTHS[words.name]
    tiers = [*map(words.allowed, range(2, lengths[0])), *map(words.answers, lengths)]
    spellings = {in_tiles(word) for word in chain(*tiers) if is_polite(words, word)}
    letters = frozenset(SETS[words.name])
    holding = defaultdict(list)
    for spelling in sorted(spellings):
        entry = (spelling, frozenset(spelling))
        if entry[1] <= letters:
            for letter in entry[1]:
                holding[letter].append(entry)
    return Vocabulary(dict(holding))


def lay(heap: str, known: Vocabulary, chance: Chance, *, diagonals: bool) -> Grid | None:
    """None if it cannot within a budget of steps, each of which lays a word or takes some back."""
    layer = _Layer(heap, known, chance, diagonals)
    setbacks = 0
    for _ in range(len(heap)):
        if not layer.lay_a_word():
            setbacks += 1
            layer.take_back(1 + chance.below(setbacks + 1))
        elif len(layer.grid) == len(heap):
            return layer.grid
    return None


class _Layer:
    def __init__(self, heap: str, known: Vocabulary, chance: Chance, diagonals: bool) -> None:
        self.grid: dict[Square, str] = {}
        self._left = Counter(heap)
        self._laid: list[Grid] = []
        self._holding = known.holding
        self._chance = chance
        self._diagonals = diagonals

    def lay_a_word(self) -> bool:
        # Whole numbers, so that every platform makes the same daily puzzle.
        urgency = {
            letter: copies * 1_000_000 // len(self._holding[letter])
            for letter, copies in self._left.items()
            if copies
        }
        anchors = defaultdict(list)
        # Growing from the middle keeps the grid compact.
        for square in sorted(self.grid, key=lambda square: abs(square[0]) + abs(square[1])):
            for step in STRAIGHT.values():
                if not self._neighbours(square, step):
                    anchors[self.grid[square]].append((square, step))
        crossings = self._crossings(max(urgency, key=urgency.__getitem__), anchors.keys())

        def relief(crossing: tuple[str, int]) -> int:
            word, at = crossing
            return sum(urgency.get(letter, 0) for letter in word[:at] + word[at + 1 :])

        while shortlist := sorted(islice(crossings, _SHORTLIST), key=relief, reverse=True):
            for word, at in shortlist:
                for anchor, step in anchors[word[at]] if self.grid else [((0, 0), (1, 0))]:
                    if tiles := self._fitted(word, at, anchor, step):
                        self.grid.update(tiles)
                        self._left.subtract(tiles.values())
                        self._laid.append(tiles)
                        return True
        return False

    def take_back(self, words: int) -> None:
        for _ in range(min(words, len(self._laid))):
            for square in self._laid.pop():
                self._left[self.grid.pop(square)] += 1

    def _crossings(self, letter: str, anchors: Collection[str]) -> Iterator[tuple[str, int]]:
        """Words that use up this letter, each with the place that a tile already down can fill."""
        entries, in_heap = self._holding[letter], {*+self._left}
        first = self._chance.below(len(entries))
        for word, letters in entries[first:] + entries[:first]:
            if len(letters - in_heap) > 1:
                continue
            lacking = [c for c in letters for _ in range(word.count(c) - self._left[c])]
            if not self.grid:
                if not lacking:
                    yield word, len(word) // 2
                continue
            for at, crossed in enumerate(word):
                uses_it = crossed != letter or word.count(letter) > 1
                if uses_it and crossed in anchors and lacking in ([], [crossed]):
                    yield word, at

    def _fitted(self, word: str, at: int, anchor: Square, step: Square) -> Grid | None:
        """The new tiles, if the word can go through the anchor."""
        (x, y), (dx, dy) = anchor, step
        tiles = {(x + dx * n, y + dy * n): letter for n, letter in enumerate(word, start=-at)}
        if self.grid:
            del tiles[anchor]
        for square in tiles:
            touched = self._neighbours(square, (1, 0)) + self._neighbours(square, (0, 1))
            if square in self.grid or touched not in ([], [anchor]):
                return None
            if max(map(abs, square)) > _REACH or self._makes_a_diagonal(square):
                return None
        return tiles

    def _makes_a_diagonal(self, square: Square) -> bool:
        """Of three. A diagonal meets a word once, so the word's other tiles do not matter."""
        for step in DIAGONAL.values() if self._diagonals else ():
            beside = self._neighbours(square, step)
            if len(beside) == 2 or any(self._neighbours(other, step) for other in beside):
                return True
        return False

    def _neighbours(self, square: Square, step: Square) -> list[Square]:
        (x, y), (dx, dy) = square, step
        return [other for other in ((x - dx, y - dy), (x + dx, y + dy)) if other in self.grid]
