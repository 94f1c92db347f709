"""The word that dodges: it is whichever candidate keeps the most others alive."""

from collections import Counter
from collections.abc import Sequence

from domain.games.hidden_word.marking import HIT, Marks, mark
from scoresheet.record.hashing import tagged_hash


def dodged(guess: str, candidates: Sequence[str], seed: bytes) -> Marks:
    """The marks of the group of candidates that survives a guess."""
    sizes = Counter(mark(guess, candidate) for candidate in candidates)

    def preference(marks: Marks) -> tuple[int, int, bytes]:
        lot = tagged_hash("scoresheet/dodge/1", seed, " ".join(marks))
        return -sizes[marks], marks.count(HIT), lot

    return min(sizes, key=preference)


def survivors(guess: str, marks: Marks, candidates: Sequence[str]) -> tuple[str, ...]:
    return tuple(candidate for candidate in candidates if mark(guess, candidate) == marks)
