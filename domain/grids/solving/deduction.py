"""One solver for any puzzle that is a set of rules over the candidates of its places.

A place's candidates are the bits of a mask. Work is counted in steps, and never timed.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from operator import itemgetter

from scoresheet.record.chance import Chance

Masks = tuple[int, ...]
Narrowing = Callable[[Masks], Masks | None]
"""From the candidates of a rule's places to those that are left. None, or a 0, if it is broken.

It need not find all that follows from the rule, but must judge rightly once every place is known.
"""


class OutOfTrialsError(Exception):
    """A search stopped before it knew."""


@dataclass(slots=True)
class Meter:
    steps: int = 0


class Rule:
    __slots__ = ("narrow", "places", "read")

    def __init__(self, places: Iterable[int], narrow: Narrowing) -> None:
        self.places, self.narrow = tuple(places), narrow
        first = self.places[0]
        self.read: Callable[[list[int]], Masks] = (
            itemgetter(*self.places) if len(self.places) > 1 else lambda masks: (masks[first],)
        )


class Solver:
    def __init__(
        self,
        places: int,
        rules: Sequence[Rule],
        meter: Meter,
        peers: Sequence[Sequence[int]] = (),
    ) -> None:
        """Cheap rules go first. A place's `peers` are those that must differ from it."""
        self._rules = rules
        self._meter = meter
        self._peers = peers or [()] * places
        self._watchers = [0] * places
        self._trials_left = 0
        for number, rule in enumerate(rules):
            for place in rule.places:
                self._watchers[place] |= 1 << number

    def deduce(self, masks: Iterable[int]) -> list[int] | None:
        """All that the rules give with no trial, or None if they cannot be met."""
        left = list(masks)
        return self._follow(left, list(range(len(left))))

    def assume(self, masks: list[int], place: int, mask: int) -> list[int] | None:
        """The same for deduced candidates, with those of one place narrowed."""
        left = masks.copy()
        left[place] = mask
        return self._follow(left, [place])

    def answers(
        self, starts: Iterable[list[int] | None], trials: int, chance: Chance | None = None
    ) -> Iterator[list[int]]:
        """From each of some deduced candidates in turn. Past `trials`, it raises an error."""
        self._trials_left = trials
        for masks in starts:
            yield from self._search(masks, chance)

    def _search(self, masks: list[int] | None, chance: Chance | None) -> Iterator[list[int]]:
        if masks is None:
            return
        if (place := tightest(masks)) is None:
            yield masks
            return
        candidates = bits_of(masks[place])
        for bit in chance.shuffled(candidates) if chance else candidates:
            self._trials_left -= 1
            if self._trials_left < 0:
                raise OutOfTrialsError
            yield from self._search(self.assume(masks, place, bit), chance)

    def _follow(self, masks: list[int], changed: list[int]) -> list[int] | None:
        # All of a generator's time is spent here, so the loops are written out.
        rules, peers, watchers, meter = self._rules, self._peers, self._watchers, self._meter
        due = 0
        while True:
            while changed:
                place = changed.pop()
                mask = masks[place]
                due |= watchers[place]
                if mask & (mask - 1):
                    continue
                for peer in peers[place]:
                    if masks[peer] & mask:
                        masks[peer] = left = masks[peer] ^ mask
                        if left & (left - 1):
                            due |= watchers[peer]
                        elif left:
                            changed.append(peer)
                        else:
                            return None
            if not due:
                return masks
            rule = rules[(due & -due).bit_length() - 1]
            due &= due - 1
            before = rule.read(masks)
            meter.steps += len(before)
            if (after := rule.narrow(before)) != before:
                if after is None or 0 in after:
                    return None
                for place, mask in zip(rule.places, after, strict=True):
                    if masks[place] != mask:
                        masks[place] = mask
                        changed.append(place)


def tightest(masks: Sequence[int]) -> int | None:
    """The first open place with the fewest candidates. None if all are known."""
    found, fewest = None, 64
    for place, mask in enumerate(masks):
        if mask & (mask - 1) and (count := mask.bit_count()) < fewest:
            if count == 2:
                return place
            found, fewest = place, count
    return found


@cache
def bits_of(mask: int) -> Masks:
    return tuple(1 << n for n in range(mask.bit_length()) if mask >> n & 1)
