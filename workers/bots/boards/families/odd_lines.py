"""The line games in which a line loses, belongs to nobody, or is made by sliding."""

from collections.abc import Sequence
from typing import Any

from domain.boards.colours import BLACK, WHITE
from domain.boards.grids import Cell
from domain.boards.stones import holding
from domain.games.lines.sliding import Slide
from workers.bots.boards.families.lines import Lined, Placing, Stretches
from workers.bots.boards.lanes import Heat, promise

_WEIGHTS = (40, 10, 3, 1)


class Avoiding(Placing):
    """A line loses, so one's own stretches are a burden, and the opponent's are best left open."""

    cost, width, edge = 4, 8, 300

    def worth(self, node: Lined) -> float:
        return promise(node.short[1 - self.me], _WEIGHTS) - promise(node.short[self.me], _WEIGHTS)

    def options(self, node: Lined) -> Sequence[Cell]:
        return self._coolest(node, self.board.moves(node.position))[: self.width]

    def shortlist(self, moves: list[Cell]) -> list[Cell]:
        return self._coolest(self.root, moves)

    def _coolest(self, node: Lined, moves: Sequence[Cell]) -> list[Cell]:
        heat: Heat = {}
        for colour, warmths in ((node.turn, (1000, 30, 7)), (1 - node.turn, (40, 10, 3))):
            for starts, warmth in zip(node.short[colour], warmths, strict=False):
                self.lanes.warm(
                    heat, starts, node.empty, self.codes[colour].line, warmth, 2 * warmth
                )
        return sorted(moves, key=lambda cell: heat.get(cell, 0))


class SharedStones(Stretches[Any]):
    """Either side may lay the same stones, so a stretch helps nobody but a maker of any line."""

    cost, edge = 3, 200

    def prepare(self) -> None:
        super().prepare()
        has_maker = self.board.variant.line_wins_for == "black"
        self._taste = 0 if not has_maker else 1 if self.me == BLACK else -1
        self.width = 12 if has_maker else None

    def worth(self, node: Lined) -> float:
        return self._taste * sum(promise(short, _WEIGHTS) for short in node.short)

    def options(self, node: Lined) -> Sequence[Any]:
        moves = self.board.moves(node.position)
        if not self._taste:
            return moves
        heats: tuple[Heat, Heat] = ({}, {})
        for colour in (BLACK, WHITE):
            for starts, warmth in zip(node.short[colour], (1000, 30, 6, 1), strict=True):
                line = self.codes[colour].line
                self.lanes.warm(heats[colour], starts, node.empty, line, warmth, 2 * warmth)
        # The maker adds to the warmest stretches, and the breaker spoils them.
        spoils = node.turn != BLACK
        return sorted(moves, key=lambda move: -heats[move[1] ^ spoils].get(move[0], 0))[
            : self.width
        ]


class Sliding(Stretches[Slide]):
    """Pieces that keep together, and to the middle, are few slides from any shape that wins."""

    cost, edge = 4, 60

    def worth(self, node: Lined) -> float:
        return self._standing(node, self.me) - self._standing(node, 1 - self.me)

    def key(self, node: Lined) -> Any:
        return node.position.cells, node.turn

    def _standing(self, node: Lined, colour: int) -> float:
        own, ring = node.stones[colour], self.board.grid.ring
        outlying = sum(map(ring, holding(node.position.cells, colour)))
        return (
            promise(node.short[colour], (8, 2, 0, 0))
            + 5 * (own & own >> 1).bit_count()
            - 3 * outlying
        )
