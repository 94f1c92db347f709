"""Block Five for four. A bot plans as if the others stood still, but counts the room it denies."""

from collections.abc import Sequence

from domain.boards.bitboards import Bits, first_in
from domain.boards.colours import Colour
from domain.games.block_party.board import PartyBoard, Spread
from workers.bots.boards.tactics import BoardTactics

_CELL, _FOOTHOLD = 12, 2
_REACH = 3


class BlockParty(BoardTactics[PartyBoard, Spread, Bits]):
    cost, width, edge = 12, 8, 200
    deepest = 3

    def after(self, node: Spread, move: Bits) -> Spread:
        return self.board.play(node, move)._replace(turn=node.turn)

    def worth(self, node: Spread) -> float:
        rivals = [c for c in range(len(node.covered)) if c != self.me and c not in node.out]
        denied = sum(self._prospects(node, rival) for rival in rivals) / 2
        return _CELL * node.covered[self.me].bit_count() + self._prospects(node, self.me) - denied

    def options(self, node: Spread) -> Sequence[Bits]:
        return self.shortlist(list(self.board.moves(node)))[: self.width]

    def shortlist(self, moves: list[Bits]) -> list[Bits]:
        """Large pieces go while there is room for them, and the middle is where the room is."""
        ring = self.board.grid.ring
        return sorted(
            moves, key=lambda m: (-m.bit_count(), ring(first_in(m)) + ring(m.bit_length() - 1))
        )

    def _prospects(self, node: Spread, colour: Colour) -> int:
        """The corners that a colour can go on from, and the cells within a piece of them."""
        room = self.board.room(node, colour)
        footholds = reached = self.board.footholds(node, colour) & room
        for _ in range(_REACH):
            reached |= self.board.sides.around(reached) & room
        return _FOOTHOLD * footholds.bit_count() + reached.bit_count()
