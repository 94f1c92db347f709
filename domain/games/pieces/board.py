"""The board on which a move lays the piece in hand, or spends a single stone."""

from collections.abc import Mapping, Sequence
from typing import Any

from domain.boards.bitboards import (
    Bits,
    Pair,
    bits_of,
    cells_in,
    first_in,
    layers_of,
    pair_in,
    paired,
    selected,
)
from domain.boards.board import Board, Dealer
from domain.boards.diagrams import Diagram
from domain.boards.game import Setup
from domain.boards.polyominoes import Picture, Stencil, stencils
from domain.boards.views import BoardView
from domain.boards.windows import line_verdict, windows, windows_through
from domain.events import Event
from domain.games.pieces import laying
from domain.games.pieces.position import Hand, Tiling, fact_names, read_hands, write_hands
from domain.games.pieces.queue import IN_SIGHT, PiecesDrawn, entry
from domain.refusals import illegal_move


class PieceView(BoardView):
    """A piece game as it stands."""

    pieces: dict[str, list[str]]
    """By colour: the piece in hand and the next three, each as a picture such as `bwb/.w.`."""
    laid: dict[str, int]
    """How many pieces each colour has laid."""
    singles: dict[str, int]
    """How many single stones each colour has left."""


class PieceBoard(Board[Tiling, Pair]):
    def __init__(self, setup: Setup, line: int, bag: Sequence[Picture], singles: int) -> None:
        self.grid, self._opener, self._bag, self._singles = setup.grid, setup.opener, bag, singles
        self.line = line
        self._windows, self._through = windows(self.grid, line), windows_through(self.grid, line)
        self._rocks = bits_of(self.grid.star_points) if setup.star_blocks else 0
        self._open = bits_of(self.grid.cells) ^ self._rocks
        self.features = ("rocks",) if self._rocks else ()
        self.facts = fact_names(singles)

    def start(self) -> Tiling:
        return Tiling((0, 0), self._opener, (Hand((), 0, self._singles),) * 2)

    def moves(self, position: Tiling) -> Sequence[Pair]:
        empty, moves = self.empty(position.stones), list[Pair]()
        for stencil in self._in_hand(position):
            black, white = map(stencil.cells, laying.LETTERS)
            moves += [(black << at, white << at) for at in cells_in(stencil.within(empty))]
        if position.hands[position.turn].singles:
            moves += [paired(position.turn, 1 << cell, 0) for cell in cells_in(empty)]
        return moves

    def can_move(self, position: Tiling) -> bool:
        empty = self.empty(position.stones)
        if empty and position.hands[position.turn].singles:
            return True
        return any(stencil.within(empty) for stencil in self._in_hand(position))

    def play(self, position: Tiling, move: Pair) -> Tiling:
        pieces, laid, singles = position.hands[position.turn]
        if laying.is_single(move):
            hand = Hand(pieces, laid, singles - 1)
        else:
            hand = Hand(pieces[1:], laid + 1, singles)
        stones = (position.stones[0] | move[0], position.stones[1] | move[1])
        touched = [window for cell in cells_in(sum(move)) for window in self._through[cell]]
        verdict = line_verdict(stones, touched, self.empty(stones))
        return Tiling(stones, 1 - position.turn, position.with_hand(position.turn, hand), verdict)

    def passed(self, position: Tiling) -> Tiling:
        return position._replace(turn=1 - position.turn)

    def empty(self, stones: Pair) -> Bits:
        return self._open ^ sum(stones)

    def _in_hand(self, position: Tiling) -> Sequence[Stencil]:
        """A search that has run past the pieces in sight has nothing in hand."""
        pieces = position.hands[position.turn].pieces
        return stencils(self.grid, pieces[0]) if pieces else ()

    # Chance

    def due(self, position: Tiling, dealer: Dealer) -> Event | None:
        for colour, (pieces, laid, _) in zip(self.colours, position.hands, strict=True):
            if unseen := range(laid + len(pieces), laid + IN_SIGHT):
                drawn = tuple(entry(self._bag, dealer, number) for number in unseen)
                return PiecesDrawn(colour=colour, pieces=drawn)
        return None

    def dealt(self, position: Tiling, event: Event) -> Tiling:
        assert isinstance(event, PiecesDrawn)
        colour = self.colours.index(event.colour)
        pieces, laid, singles = position.hands[colour]
        hands = position.with_hand(colour, Hand(pieces + event.pieces, laid, singles))
        return Tiling(position.stones, position.turn, hands)

    # Notation

    def parse(self, position: Tiling, text: str) -> Pair:
        return laying.read_laying(self.grid, text, position.turn, position.hands[position.turn])

    def check(self, position: Tiling, move: Pair) -> None:
        laying.check_in_hand(self.grid, move, position.turn, position.hands[position.turn])
        if taken := sum(move) & ~self.empty(position.stones):
            detail = f"{self.grid.names[first_in(taken)]} is not empty."
            raise illegal_move("point_occupied", detail)

    def write(self, move: Pair) -> str:
        return laying.write_laying(self.grid, move)

    def listed(self, position: Tiling) -> Sequence[str]:
        empty, names = self.empty(position.stones), list[str]()
        for stencil in self._in_hand(position):
            names += selected(stencil.names, stencil.within(empty))
        if position.hands[position.turn].singles:
            names += selected(self.grid.names, empty)
        return names

    def diagram(self, position: Tiling) -> Diagram:
        facts = write_hands(position.hands)
        layers = layers_of(position.stones, self.colours, self._rocks)
        return Diagram(layers, position.turn, {name: facts[name] for name in self.facts})

    def arranged(self, diagram: Diagram) -> Tiling:
        stones = pair_in(diagram, self.grid, self._rocks)
        verdict = line_verdict(stones, self._windows, self.empty(stones))
        return Tiling(stones, diagram.turn, read_hands(diagram, self._bag, self._singles), verdict)

    def view(self, position: Tiling) -> Mapping[str, Any]:
        hands = dict(zip(self.colours, position.hands, strict=True))
        return {
            "pieces": {colour: list(hand.pieces) for colour, hand in hands.items()},
            "laid": {colour: hand.laid for colour, hand in hands.items()},
            "singles": {colour: hand.singles for colour, hand in hands.items()},
        }
