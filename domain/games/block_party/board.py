"""The board on which each colour spreads from its corner, touching itself only at corners."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from domain.boards.bitboards import (
    Adjacency,
    Bits,
    bits_of,
    cells_in,
    first_in,
    layers_of,
    selected,
)
from domain.boards.board import Board
from domain.boards.colours import Colour, Verdict
from domain.boards.diagrams import Diagram, colour_facts
from domain.boards.grids import Grid
from domain.boards.polyominoes import PLAIN, Stencil, read_cells, stencils, write_cells
from domain.boards.views import BoardView
from domain.games.block_party.pieces import FULL_HAND, PIECES, piece_on
from domain.refusals import bad_start, illegal_move, unreadable_move

_ADVICE = "Name each point that the piece covers, as in a19,a20,b20."


class Spread(NamedTuple):
    covered: tuple[Bits, ...]
    """By colour, as are the hands."""
    hands: tuple[Bits, ...]
    turn: Colour
    out: frozenset[Colour] = frozenset()
    """The colours that have had no move on their turn. Room never comes back."""
    verdict: Verdict | None = None
    retired: frozenset[Colour] = frozenset()


class PartyView(BoardView):
    """Block Five for four as it stands."""

    pieces: dict[str, list[str]]
    """By colour: those not yet laid, each as a picture such as `xxx/.x.`."""
    covered: dict[str, int]
    """By colour: its score so far."""
    out: list[str]
    """The colours that have been found to have no move, and take no more turns."""


class PartyBoard(Board[Spread, Bits]):
    when_stuck = "skip"
    facts = ("out", "retired")

    def __init__(self, grid: Grid, colours: Sequence[str]) -> None:
        self.grid, self.colours = grid, colours
        self._all = bits_of(grid.cells)
        self._homes = (0, grid.columns - 1, grid.area - 1, grid.area - grid.columns)
        self.sides = Adjacency(grid, ((0, 1), (1, 0)))
        self._corners = Adjacency(grid, ((1, 1), (1, -1)))
        self._stencils = [stencils(grid, piece) for piece in PIECES]

    def start(self) -> Spread:
        return Spread((0,) * len(self.colours), (FULL_HAND,) * len(self.colours), 0)

    def moves(self, position: Spread) -> Sequence[Bits]:
        fits = ((stencil.cells(), anchors) for stencil, anchors in self._fits(position))
        return [cells << anchor for cells, anchors in fits for anchor in cells_in(anchors)]

    def can_move(self, position: Spread) -> bool:
        return any(self._fits(position))

    def _fits(self, position: Spread) -> Iterator[tuple[Stencil, Bits]]:
        """Each orientation of each piece in hand that can be laid, with its anchors."""
        room = self.room(position, position.turn)
        if footholds := self.footholds(position, position.turn) & room:
            for piece in selected(self._stencils, position.hands[position.turn]):
                for stencil in piece:
                    if anchors := stencil.within(room) & stencil.covering(footholds):
                        yield stencil, anchors

    def room(self, position: Spread, colour: Colour) -> Bits:
        """The cells that a colour's next piece may cover."""
        return self._all & ~(sum(position.covered) | self.sides.around(position.covered[colour]))

    def footholds(self, position: Spread, colour: Colour) -> Bits:
        """A colour's next piece must cover one of these."""
        own = position.covered[colour]
        return self._corners.around(own) if own else 1 << self._homes[colour]

    def play(self, position: Spread, move: Bits) -> Spread:
        covered, hands = list(position.covered), list(position.hands)
        covered[position.turn] |= move
        hands[position.turn] ^= piece_on(self.grid, move)
        return self._handed_on(position._replace(covered=tuple(covered), hands=tuple(hands)))

    def passed(self, position: Spread) -> Spread:
        """A colour that was only late stays in."""
        if not self.can_move(position):
            position = position._replace(out=position.out | {position.turn})
        return self._handed_on(position)

    def retire(self, position: Spread, colour: Colour) -> Spread:
        """Its pieces stay where they lie, since the others have built round them."""
        position = position._replace(retired=position.retired | {colour})
        return self._handed_on(position) if colour == position.turn else position

    def retired(self, position: Spread) -> frozenset[Colour]:
        return position.retired

    def _handed_on(self, position: Spread) -> Spread:
        count = len(self.colours)
        for step in range(1, count + 1):
            if (colour := (position.turn + step) % count) not in position.out | position.retired:
                return position._replace(turn=colour)
        score = tuple(map(int.bit_count, position.covered))
        stayed = [colour for colour in range(count) if colour not in position.retired]
        best = max(score[colour] for colour in stayed)
        winners = tuple(colour for colour in stayed if score[colour] == best)
        # The last to move may have retired since, and a diagram gives such a colour no turn.
        return position._replace(turn=winners[0], verdict=Verdict(winners, "count", score))

    # Notation

    def parse(self, position: Spread, text: str) -> Bits:
        letters = read_cells(self.grid, text, _ADVICE)
        if set(letters.values()) != {PLAIN}:
            raise unreadable_move(text, _ADVICE)
        return bits_of(letters)

    def check(self, position: Spread, move: Bits) -> None:
        names, own = self.grid.names, position.covered[position.turn]
        if not (piece := piece_on(self.grid, move)):
            raise illegal_move("wrong_shape", "A piece is one to five cells, joined side to side.")
        if not piece & position.hands[position.turn]:
            raise illegal_move("piece_used", f"You have laid `{PIECES[first_in(piece)]}` already.")
        if taken := move & sum(position.covered):
            raise illegal_move("point_occupied", f"{names[first_in(taken)]} is not empty.")
        if alongside := move & self.sides.around(own):
            detail = f"On {names[first_in(alongside)]} it would share a side with your own colour."
            raise illegal_move("sides_touch", detail)
        if move & self.footholds(position, position.turn):
            return
        if own:
            raise illegal_move("no_corner", "A piece must touch one of yours, corner to corner.")
        home = names[self._homes[position.turn]]
        raise illegal_move("corner_first", f"Your first piece must cover your corner, {home}.")

    def write(self, move: Bits) -> str:
        return write_cells(self.grid, dict.fromkeys(cells_in(move), PLAIN))

    def listed(self, position: Spread) -> Sequence[str]:
        fits = self._fits(position)
        return [name for stencil, anchors in fits for name in selected(stencil.names, anchors)]

    def diagram(self, position: Spread) -> Diagram:
        facts = colour_facts(self.colours, out=position.out, retired=position.retired)
        return Diagram(layers_of(position.covered, self.colours), position.turn, facts)

    def arranged(self, diagram: Diagram) -> Spread:
        covered = tuple(bits_of(diagram.layers[colour]) for colour in self.colours)
        hands, out = tuple(map(self._hand_left, covered)), diagram.colours("out", self.colours)
        position = Spread(covered, hands, diagram.turn, out, retired=diagram.retired(self.colours))
        for colour in sorted(out):
            if self.can_move(position._replace(turn=colour)):
                raise bad_start(f"{self.colours[colour].capitalize()} has a move, so is not out.")
        return self._handed_on(position) if position.turn in position.out else position

    def _hand_left(self, covered: Bits) -> Bits:
        """A colour's pieces never share a side, so the board shows which have been laid."""
        hand = FULL_HAND
        for cells in self.sides.groups(covered):
            if not (piece := piece_on(self.grid, cells) & hand):
                name = self.grid.names[first_in(cells)]
                raise bad_start(f"The shape on {name} is no piece, or one that is used twice.")
            hand ^= piece
        return hand

    def view(self, position: Spread) -> Mapping[str, Any]:
        sides = list(zip(self.colours, position.hands, position.covered, strict=True))
        return {
            "pieces": {colour: selected(PIECES, hand) for colour, hand, _ in sides},
            "covered": {colour: cells.bit_count() for colour, _, cells in sides},
            "out": [self.colours[colour] for colour in sorted(position.out)],
        }
