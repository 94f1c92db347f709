"""The order of the daily words: cycle after cycle through a pool, with no early repeat."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from threading import Lock

from domain.words.pools import Pool, pool_for, pools
from scoresheet.record.chance import Chance

WORDS_A_DAY: Mapping[str, int] = {"classic": 1, "two-words": 2, "four-words": 4, "backwards": 1}
"""Each of these modes has a sequence of its own. `dodge` hides no word."""


def words_at(secret: bytes, list_name: str, length: int, mode: str, positions: range) -> list[str]:
    """The words at those positions, from 0, of an installation's sequence."""
    return _sequence(secret, list_name, length, mode).at(positions)


def positions_on(day: int, mode: str) -> range:
    """The positions that a day takes. Its words all differ, since every gap is longer than this."""
    return range(day * WORDS_A_DAY[mode], (day + 1) * WORDS_A_DAY[mode])


class DailySequence:
    """Each cycle depends on the end of the last, so they are drawn in order and kept."""

    def __init__(self, secret: bytes, key: str, published: tuple[Pool, ...], pace: int) -> None:
        self._secret = secret
        self._key = key
        self._published = published
        self._pace = pace
        self._words: list[str] = []
        self._cycles = 0
        self._drawing = Lock()

    def at(self, positions: range) -> list[str]:
        if not positions:
            return []
        first, last = sorted((positions[0], positions[-1]))
        if first < 0:
            raise ValueError("There is no daily word before the launch.")
        with self._drawing:
            while len(self._words) <= last:
                # Four words a day go through four cycles while one a day goes through one. Counting
                # those as one makes a new pool take over on the same day in every mode.
                pool = pool_for(self._published, self._cycles // self._pace)
                chance = Chance(self._secret, f"daily/{self._key}/{self._cycles}")
                self._words += draw_cycle(pool, self._words, chance)
                self._cycles += 1
        return [self._words[position] for position in positions]


def draw_cycle(pool: Pool, played: Sequence[str], chance: Chance) -> list[str]:
    """Every word of the pool once. The word kth from the end of `played` waits until `gap - k`.

    After a small pool the gap reaches back through several cycles, where a word's last play counts.
    Fewer than `gap` words are ever held back, so there is always one to draw.
    """
    waits = {played[-k]: pool.gap - k for k in range(min(pool.gap, len(played)), 0, -1)}
    freed_at = defaultdict(list)
    for word in pool.words:
        freed_at[waits.get(word, 0)].append(word)
    free: list[str] = []
    cycle = []
    for position in range(len(pool.words)):
        free += freed_at.get(position, ())
        cycle.append(free.pop(chance.below(len(free))))
    return cycle


@lru_cache(maxsize=256)
def _sequence(secret: bytes, list_name: str, length: int, mode: str) -> DailySequence:
    published = pools(list_name, length)
    if not published or mode not in WORDS_A_DAY:
        raise ValueError(f"There are no daily words for {list_name} at length {length} in {mode}.")
    return DailySequence(secret, f"{list_name}/{length}/{mode}", published, WORDS_A_DAY[mode])
