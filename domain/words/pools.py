"""The pools that daily words are drawn from. A published pool is never edited.

A pool is one length's answers in one edition of a list, which is frozen already, so a refresh of
the dictionary leaves the daily words alone. To bring a newer edition in, add a row to `_PUBLISHED`
with a `from_cycle` that no installation has begun: see docs/word-lists.md.
"""

from dataclasses import dataclass
from functools import cache
from hashlib import sha256

from domain.words.lists import list_by_hash

_EN = "3ee728088c6ee5bf9c8e32a26daceacc176f183905daf1dc4d9c051a1d487dc2"
_FR = "b8ec14981d269d92f2bab377143169f1170c4b44f4a357723c3d35831926b725"
_DE = "f8859ddb2d9af35f0e37a1f285e3b4feb8e32aecf229b4ccbfac76fa9851c781"
_JA = "c725674ec521298fd29fb19875e502709ac1bce36cfb3e457ca9a22332814b1e"
_POP = "3249d04e92c1114271e51af3c86716330a2a9e6056a8fad828acea851791b916"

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
