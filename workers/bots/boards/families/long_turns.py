"""Line games with two stones a turn, in which a stretch that lacks two is already a threat."""

from collections.abc import Sequence
from functools import cached_property

from domain.boards.colours import Colour
from domain.boards.grids import Cell
from workers.bots.boards.families.lines import NEARLY_WON, Lined, Lines
from workers.bots.boards.families.threat_runs import STONES, ThreatRuns
from workers.bots.boards.lanes import Wide


class LongTurns(Lines):
    mover_weights = waiter_weights = (60, 60, 20, 5)
    warmth = ((300, 300), (20, 30), (30, 70), (6, 14))

    def initiative(self, node: Lined) -> float:
        return NEARLY_WON if self.in_reach(node, node.turn) else 0

    def forced(self, node: Lined) -> Sequence[Cell]:
        if not (wins := self.in_reach(node, node.turn)):
            return ()
        nearest = node.short[node.turn][0] or wins
        return self.allowed(node, self.gaps_in(node, node.turn, nearest & -nearest), 1)

    def options(self, node: Lined) -> Sequence[Cell]:
        return self.blocks(node) or super().options(node)

    def shortlist(self, moves: list[Cell]) -> list[Cell]:
        blocks = self.blocks(self.root)
        return sorted(super().shortlist(moves), key=lambda cell: cell not in blocks)

    def in_reach(self, node: Lined, colour: Colour) -> Wide:
        """The stretches that this colour could fill in what it has of a turn."""
        on_turn = colour == node.turn
        stones = node.position.stones_left if on_turn else self.codes[colour].stones_per_turn
        return sum(node.short[colour][:stones])

    def blocks(self, node: Lined) -> list[Cell]:
        """Those in the first threat. It must be stopped, and the order of stones is no matter."""
        threats = self.in_reach(node, 1 - node.turn)
        return self.allowed(node, self.gaps_in(node, 1 - node.turn, threats & -threats))


class LongTurnsExpert(LongTurns):
    """Counts the stones that it takes to block every threat. More than a turn has is a win."""

    _STONE_OWED = 60

    def prepare(self) -> None:
        super().prepare()
        self._runs = [ThreatRuns(self.lanes, code.line) for code in self.codes]

    def initiative(self, node: Lined) -> float:
        if won := super().initiative(node):
            return won
        owed = self._stones_to_block(node, 1 - node.turn)
        if owed > node.position.stones_left:
            return -NEARLY_WON
        # Half way through a turn, the mover's own threats are still to be answered.
        made = self._stones_to_block(node, node.turn)
        if made > self.codes[1 - node.turn].stones_per_turn:
            return NEARLY_WON
        # Only two threats at once keep the initiative.
        return self._STONE_OWED * ((made > 1) - (owed > 1))

    def forced(self, node: Lined) -> Sequence[Cell]:
        return super().forced(node) or (self._winning_stone if node is self.root else ())

    def shortlist(self, moves: list[Cell]) -> list[Cell]:
        return sorted(super().shortlist(moves), key=lambda cell: cell not in self._winning_stone)

    @cached_property
    def _winning_stone(self) -> Sequence[Cell]:
        root = self.root
        own, rival = root.stones[root.turn], root.stones[1 - root.turn]
        # A run counts on the same plain rules for both colours, which a handicap may change.
        is_plain = self.codes[0] == self.codes[1] and self.codes[0].stones_per_turn == STONES
        if not is_plain or self.in_reach(root, root.turn):
            return ()
        cell = self._runs[root.turn].first_stone(own, rival, root.empty, root.position.stones_left)
        return () if cell is None else (cell,)

    def _stones_to_block(self, node: Lined, colour: Colour) -> int:
        return self._runs[colour].stones_to_block(self.in_reach(node, colour), node.empty)
