"""The word that dodges: it is whichever candidate keeps the most others alive."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from domain.games.hidden_word.marking import HIT, Marks, mark
from scoresheet.record.hashing import tagged_hash


def dodged(guess: str, candidates: Sequence[str], seed: bytes) -> Marks:
    """The marks of the group of candidates that survives a guess."""
    sizes = Counter(_marked(guess, tuple(candidates)))

    def preference(marks: Marks) -> tuple[int, int, bytes]:
        lot = tagged_hash("scoresheet/dodge/1", seed, " ".join(marks))
        return -sizes[marks], marks.count(HIT), lot

    return min(sizes, key=preference)


def survivors(guess: str, marks: Marks, candidates: Sequence[str]) -> tuple[str, ...]:
    both = zip(candidates, _marked(guess, tuple(candidates)), strict=True)
    return tuple(candidate for candidate, its_marks in both if its_marks == marks)


@lru_cache(maxsize=8)
def _marked(guess: str, candidates: tuple[str, ...]) -> tuple[Marks, ...]:
    """Remembered, since a guess is marked once to choose the group and again to keep it."""
    return tuple([mark(guess, candidate) for candidate in candidates])
