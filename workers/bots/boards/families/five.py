"""The specialist at five in a row, who thinks in fours, open fours and double threats."""

from collections.abc import Sequence

from domain.boards.colours import Colour
from domain.boards.grids import Cell
from workers.bots.boards.families.lines import NEARLY_WON, Lined, Lines
from workers.bots.boards.lanes import gaps


class FiveExpert(Lines):
    def initiative(self, node: Lined) -> float:
        if open_four := super().initiative(node):
            return open_four
        waiter = node.short[1 - node.turn]
        if waiter[0]:
            return 0
        fours, threes = self._threats(node, node.turn)
        if len(set(fours)) < len(fours) or not set(fours).isdisjoint(threes):
            return NEARLY_WON / 4
        # Two threes leave time for a four in reply.
        if len(set(threes)) < len(threes) and not self.codes[node.turn].no_double_three:
            return NEARLY_WON / (50 if waiter[1] else 5)
        return 0

    def forced(self, node: Lined) -> Sequence[Cell]:
        if forced := super().forced(node):
            return forced
        mover, waiter = node.turn, 1 - node.turn
        if (threes := node.short[mover][1]) and (
            wins := self.allowed(node, self._open_fours(node, mover), 1)
        ):
            return wins
        if not (node.short[waiter][1] and (dangers := self._open_fours(node, waiter))):
            return ()
        # An open three must be stopped, or put off with a four. Stones far off could do neither.
        blocks = self.gaps_in(node, waiter, self._holding_any(node, waiter, dangers))
        fours = self._promising_fours(node) if threes else []
        return self.allowed(node, dict.fromkeys((*dangers, *blocks, *fours)))

    def sharp(self, node: Lined) -> Sequence[Cell]:
        return self.allowed(node, self._promising_fours(node)) if node.short[node.turn][1] else ()

    def _open_fours(self, node: Lined, colour: Colour) -> list[Cell]:
        return self.lanes.cells(gaps(node.short[colour][1], node.empty, self.codes[colour].line)[1])

    def _holding_any(self, node: Lined, colour: Colour, cells: Sequence[Cell]) -> int:
        """The colour's threes that pass through the first of these cells."""
        places = self.lanes.places[cells[0]]
        starts = sum(places >> shift for shift in range(self.codes[colour].line))
        return node.short[colour][1] & starts

    def _threats(self, node: Lined, colour: Colour) -> tuple[list[Cell], list[Cell]]:
        """The cells that make a four and those that make an open three, once for each lane."""
        _, threes, twos, _ = node.short[colour]
        line = self.codes[colour].line
        fours = threes and gaps(threes, node.empty, line)[0]
        open_threes = gaps(twos, node.empty, line)[1] & ~fours
        return self.lanes.cells(fours), self.lanes.cells(open_threes)

    def _promising_fours(self, node: Lined) -> list[Cell]:
        """A four spends itself for nothing, unless its stone builds in another lane as well."""
        _, threes, twos, _ = node.short[node.turn]
        line = self.codes[node.turn].line
        fours = gaps(threes, node.empty, line)[0]
        builds = fours | gaps(twos, node.empty, line)[0]
        cells = dict.fromkeys(self.lanes.cells(fours))
        return [cell for cell in cells if (self.lanes.places[cell] & builds).bit_count() > 1]
