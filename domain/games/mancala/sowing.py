"""What one move does to the seeds, in each rule set.

Pits are numbered 0 to 11 in the order of sowing, and seat 0 has the first six.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache
from itertools import cycle, islice
from typing import Literal, NamedTuple

Pits = tuple[int, ...]
RuleSetName = Literal["kalah", "oware"]

LETTERS = "abcdefghijkl"
ROW, SEEDS = 6, 48
OPENING: Pits = (4,) * 12
ROWS = (range(ROW), range(ROW, 2 * ROW))
STORE = 12
"""In a path, the sower's own store."""


class Sowing(NamedTuple):
    path: tuple[int, ...]
    """Where each seed fell."""
    pits: Pits
    """Before anything is captured."""
    captures: tuple[int, ...]
    """The pits whose seeds the sower takes."""

    @property
    def stored(self) -> int:
        return self.path.count(STORE)

    @property
    def goes_again(self) -> bool:
        return self.path[-1] == STORE


def row_seeds(pits: Pits, seat: int) -> int:
    return sum(pits[ROW * seat : ROW * seat + ROW])


def emptied(pits: Pits, taken: tuple[int, ...]) -> Pits:
    return tuple(0 if pit in taken else seeds for pit, seeds in enumerate(pits))


@cache
def _path(origin: int, seeds: int, *, store: bool, refills_origin: bool) -> tuple[int, ...]:
    lap = []
    for pit in range(origin + 1, origin + 2 * ROW + refills_origin):
        if store and pit == ROWS[origin // ROW].stop:
            lap.append(STORE)
        lap.append(pit % (2 * ROW))
    return tuple(islice(cycle(lap), seeds))


class RuleSet(ABC):
    sows_store: bool
    refills_origin: bool
    """On a full lap."""
    enough: int | None = None
    """A store with this many ends the game at once."""
    repetitions: int | None = None
    """The game ends when a position stands for this many times."""

    def playable(self, pits: Pits, seat: int) -> list[int]:
        return [pit for pit in ROWS[seat] if pits[pit]]

    def sow(self, pits: Pits, origin: int) -> Sowing:
        path = _path(
            origin, pits[origin], store=self.sows_store, refills_origin=self.refills_origin
        )
        holes = [*pits, 0]
        holes[origin] = 0
        for hole in path:
            holes[hole] += 1
        sown = tuple(holes[:STORE])
        return Sowing(path, sown, self.captures(sown, origin // ROW, path[-1]))

    @abstractmethod
    def captures(self, pits: Pits, seat: int, last: int) -> tuple[int, ...]: ...

    @abstractmethod
    def standstill(self, pits: Pits, seat: int) -> str | None:
        """Why play cannot go on with this seat to move, if it cannot."""


class Kalah(RuleSet):
    sows_store = refills_origin = True

    def captures(self, pits: Pits, seat: int, last: int) -> tuple[int, ...]:
        facing = 2 * ROW - 1 - last
        return (last, facing) if last in ROWS[seat] and pits[last] == 1 and pits[facing] else ()

    def standstill(self, pits: Pits, seat: int) -> str | None:
        return None if row_seeds(pits, 0) and row_seeds(pits, 1) else "empty-row"


class Oware(RuleSet):
    sows_store = refills_origin = False
    enough = SEEDS // 2 + 1
    repetitions = 3

    def playable(self, pits: Pits, seat: int) -> list[int]:
        if row_seeds(pits, 1 - seat):
            return super().playable(pits, seat)
        return [pit for pit in ROWS[seat] if pit + pits[pit] >= ROWS[seat].stop]

    def captures(self, pits: Pits, seat: int, last: int) -> tuple[int, ...]:
        run, pit = [], last
        while pit in ROWS[1 - seat] and pits[pit] in (2, 3):
            run.append(pit)
            pit -= 1
        # A move that would take all the opponent's seeds stands, and takes none.
        return tuple(run) if run and sum(pits[n] for n in run) < row_seeds(pits, 1 - seat) else ()

    def standstill(self, pits: Pits, seat: int) -> str | None:
        return None if self.playable(pits, seat) else "empty-row"


RULE_SETS: Mapping[RuleSetName, RuleSet] = {"kalah": Kalah(), "oware": Oware()}
