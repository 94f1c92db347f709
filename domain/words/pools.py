"""The pools that daily words are drawn from. A published pool is never edited.

A pool is one length's answers in one edition of a list, which is frozen already, so a refresh of
the dictionary leaves the daily words alone. To bring a newer edition in, add a row to `_PUBLISHED`
with a `from_cycle` that no installation has begun: see docs/games/word-lists.md.
"""

from dataclasses import dataclass
from functools import cache
from hashlib import sha256

from domain.words.lists import list_by_hash

_EN = "f391b8d1ab28012a42fddf306ff37396a63b3000adc5c59fb6845aeff39b1bac"
_FR = "fbafdd3cfe838635a032f2a9c3e3ac1a853cf7fc8d5548ff4c3a7d7a32247390"
_DE = "52625ce27438fdfd4c0543e95d7d29758234342ad356f44a899a116614349e50"
_JA = "fa457faf4acfb9ed00839b6802bdee9c9c9175de202584003463fcd7c03bee80"
_POP = "7672b9a979f6e0dedf55f3355e64de95fef1acf78949caef06fefaaa135dce31"

# A list, an edition, and the `from_cycle` of its pool at each length.
_PUBLISHED = (
    ("en", _EN, {4: 0, 5: 0, 6: 0}),
    ("fr", _FR, {4: 0, 5: 0, 6: 0}),
    ("de", _DE, {4: 0, 5: 0, 6: 0}),
    ("ja", _JA, {3: 0, 4: 0, 5: 0}),
    ("pop", _POP, {3: 0, 4: 0, 5: 0, 6: 0, 7: 0}),
)


@dataclass(frozen=True, slots=True)
class Pool:
    words: tuple[str, ...]
    from_cycle: int
    """The first cycle that uses it, counted at one word a day."""

    @property
    def hash(self) -> str:
        return sha256("".join(f"{word}\n" for word in self.words).encode()).hexdigest()

    @property
    def gap(self) -> int:
        """The fewest positions between two plays of a word."""
        return 365 if len(self.words) > 365 else len(self.words) // 2


@cache
def pools(list_name: str, length: int) -> tuple[Pool, ...]:
    """Every pool published for that list and length, oldest first."""
    return tuple(
        Pool(list_by_hash(edition).answers(length), from_cycles[length])
        for name, edition, from_cycles in _PUBLISHED
        if name == list_name and length in from_cycles
    )


def pool_for(published: tuple[Pool, ...], cycle: int) -> Pool:
    return next(pool for pool in reversed(published) if pool.from_cycle <= cycle)


def first_day(published: tuple[Pool, ...], cycle: int) -> int:
    """How many days after an installation's launch that cycle begins."""
    return sum(len(pool_for(published, earlier).words) for earlier in range(cycle))
