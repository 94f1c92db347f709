"""Block Five for four. A bot plans as if the others stood still, but counts the room it denies."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.boards.bitboards import Bits, first_in
from domain.boards.colours import Colour, Verdict
from domain.games.block_party.board import PartyBoard, Spread
from workers.bots.boards.tactics import BoardTactics

_CELL, _FOOTHOLD = 12, 2
_REACH = 3
_LATER = 0.3
"""What a gain is worth for each turn that it must wait, since three others move first."""


class Plan(NamedTuple):
    position: Spread
    turn: Colour
    verdict: Verdict | None
    standing: float
    gained: float = 0
    weight: float = 1
    """Of the next move's gain."""


class BlockParty(BoardTactics[PartyBoard, Plan, Bits]):
    cost, width, edge = 12, 8, 200
    deepest = 3

    def node(self, position: Spread) -> Plan:
        return Plan(position, position.turn, position.verdict, self._standing(position))

    def after(self, node: Plan, move: Bits) -> Plan:
        position = self.board.play(node.position, move)._replace(turn=node.turn)
        standing = self._standing(position)
        gained = node.gained + node.weight * (standing - node.standing)
        return Plan(position, node.turn, position.verdict, standing, gained, node.weight * _LATER)

    def worth(self, node: Plan) -> float:
        return node.gained

    def options(self, node: Plan) -> Sequence[Bits]:
        return self.shortlist(list(self.board.moves(node.position)))[: self.width]

    def shortlist(self, moves: list[Bits]) -> list[Bits]:
        """Large pieces go while there is room for them, and the middle is where the room is."""
        ring = self.board.grid.ring
        return sorted(
            moves, key=lambda m: (-m.bit_count(), ring(first_in(m)) + ring(m.bit_length() - 1))
        )

    def _standing(self, position: Spread) -> float:
        rivals = set(range(len(position.covered))) - {self.me} - position.out - position.retired
        denied = sum(self._prospects(position, rival) for rival in rivals) / 2
        covered = _CELL * position.covered[self.me].bit_count()
        return covered + self._prospects(position, self.me) - denied

    def _prospects(self, position: Spread, colour: Colour) -> int:
        """The corners that a colour can go on from, and the cells within a piece of them."""
        room = self.board.room(position, colour)
        footholds = reached = self.board.footholds(position, colour) & room
        for _ in range(_REACH):
            reached |= self.board.sides.around(reached) & room
        return _FOOTHOLD * footholds.bit_count() + reached.bit_count()
