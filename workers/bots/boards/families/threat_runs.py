"""Wins by threats alone, where a turn is two stones: each turn takes both of the rival's to block.

The rival has so little choice that such a run can be followed far deeper than a search would go.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, combinations

from domain.boards.grids import Cell
from workers.bots.boards.lanes import Lanes, Wide, gaps, short_of

STONES = 2
_MOST_TURNS = 7
_MOST_LOOKS = 1000


class ThreatRuns:
    def __init__(self, lanes: Lanes, line: int) -> None:
        self._lanes, self._line = lanes, line
        self._looks = 0

    def first_stone(self, own: Wide, rival: Wide, empty: Wide, stones: int) -> Cell | None:
        """Of the shortest run that wins, for a mover who has so many `stones` left in the turn."""
        self._looks = _MOST_LOOKS
        runs = (self._run(own, rival, empty, stones, turns) for turns in range(1, _MOST_TURNS + 1))
        return next((cell for cell in runs if cell is not None), None)

    def stones_to_block(self, threats: Wide, empty: Wide) -> int:
        """Along a lane, the last gap of the first threat blocks as many as any stone could."""
        stones = 0
        while threats:
            threats = self._unblocked(threats, self._blocks(threats, empty)[0])
            stones += 1
        return stones

    def _run(self, own: Wide, rival: Wide, empty: Wide, stones: int, turns: int) -> Cell | None:
        dangers = self._threats(rival, empty)
        for cell, laid, threats in self._attacks(own, empty, stones, dangers):
            left = empty ^ laid
            owed = self.stones_to_block(threats, left)
            if owed > STONES:
                return cell
            if owed == STONES and turns > 1:
                answers = self._answers(threats, left)
                runs = (
                    self._run(own | laid, rival | a, left ^ a, STONES, turns - 1) for a in answers
                )
                if all(run is not None for run in runs):
                    return cell
        return None

    def _attacks(
        self, own: Wide, empty: Wide, stones: int, dangers: Wide
    ) -> Iterator[tuple[Cell, Wide, Wide]]:
        """Each turn that stops the `dangers`: its first stone, its places and its threats."""
        places = self._lanes.places
        _, _, threes, fours = short_of(own, empty, self._line)
        cells = self._likeliest(threes, empty) + (self._blocks(dangers, empty) if dangers else [])
        turns = combinations(dict.fromkeys(cells), stones)
        for turn in chain(turns, self._pairs(fours, empty) if stones == STONES else ()):
            if self._looks <= 0:
                return
            self._looks -= 1
            laid = sum(places[cell] for cell in turn)
            if not (dangers and self._unblocked(dangers, *turn)):
                yield turn[0], laid, self._threats(own | laid, empty ^ laid)

    def _answers(self, threats: Wide, empty: Wide) -> Iterator[Wide]:
        places = self._lanes.places
        for first in self._blocks(threats, empty):
            rest = self._unblocked(threats, first)
            for second in self._blocks(rest, empty):
                if not self._unblocked(rest, second):
                    yield places[first] | places[second]

    def _threats(self, stones: Wide, empty: Wide) -> Wide:
        return sum(short_of(stones, empty, self._line)[:STONES])

    def _likeliest(self, starts: Wide, empty: Wide) -> list[Cell]:
        in_one, in_two = map(self._lanes.cells, gaps(starts, empty, self._line))
        return [cell for cell, _ in Counter(in_one + in_two).most_common()]

    def _pairs(self, fours: Wide, empty: Wide) -> Iterator[tuple[Cell, ...]]:
        """Two stones that make a four with both ends open, where neither would threaten alone."""
        for first in dict.fromkeys(self._lanes.cells(gaps(fours, empty, self._line)[1])):
            through = fours ^ self._unblocked(fours, first)
            for second in self._lanes.cells(gaps(through, empty, self._line)[1]):
                if second > first:
                    yield first, second

    def _blocks(self, threats: Wide, empty: Wide) -> list[Cell]:
        """The gaps of the first threat, from the last."""
        return self._lanes.cells((threats & -threats) * ((1 << self._line) - 1) & empty)

    def _unblocked(self, starts: Wide, *cells: Cell) -> Wide:
        for cell in cells:
            for shift in range(self._line):
                starts &= ~(self._lanes.places[cell] >> shift)
        return starts
