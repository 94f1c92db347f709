"""The Checkers family."""

from collections.abc import Sequence

from domain.boards.colours import BLACK, WHITE, Colour
from domain.games.draughts.board import DraughtsBoard
from domain.games.draughts.position import Move, Pieces, Position
from domain.games.draughts.squares import mask_of, squares_in
from workers.bots.boards.tactics import BoardTactics

_MAN = 100
_FEW_PIECES = 8


class Draughts(BoardTactics[DraughtsBoard, Position, Move]):
    cost, edge = 2, 90

    def prepare(self) -> None:
        rows = self.board.squares.rows
        self._crown = 200 if self.board.finder.movement.kings_fly else 80
        # A row's number is the sum of its binary digits, so a few masks add up every man's advance.
        self._advances = [
            [sum(row for n, row in enumerate(own) if n >> digit & 1) for digit in range(4)]
            for own in (rows, rows[::-1])
        ]

    def key(self, node: Position) -> Pieces:
        return node.pieces

    def forced(self, node: Position) -> Sequence[Move]:
        return self.board.finder.captures(node.pieces)

    def worth(self, node: Position) -> float:
        pieces = node.pieces
        lead = self.material(pieces, self.me) - self.material(pieces, 1 - self.me)
        placing = self.placing(pieces, self.me) - self.placing(pieces, 1 - self.me)
        return self.pressed(pieces, lead) + placing

    def material(self, pieces: Pieces, colour: Colour) -> int:
        own = pieces.sides[colour]
        return _MAN * own.bit_count() + self._crown * (own & pieces.kings).bit_count()

    def advance(self, pieces: Pieces, colour: Colour) -> int:
        men = pieces.sides[colour] & ~pieces.kings
        ones, twos, fours, eights = (men & rows for rows in self._advances[colour])
        return (
            ones.bit_count() + 2 * twos.bit_count() + 4 * fours.bit_count() + 8 * eights.bit_count()
        )

    def placing(self, pieces: Pieces, colour: Colour) -> float:
        return 6 * self.advance(pieces, colour)

    def pressed(self, pieces: Pieces, lead: float) -> float:
        """In an ending the stronger side's kings close in, or it would shuffle into a draw."""
        sides, kings, _ = pieces
        if not (lead and kings) or (sides[BLACK] | sides[WHITE]).bit_count() > _FEW_PIECES:
            return lead
        strong = self.me if lead > 0 else 1 - self.me
        place, cells = self.board.grid.place, self.board.squares.cells
        row, column = place(cells[sides[1 - strong].bit_length() - 1])
        hunters = (place(cells[square]) for square in squares_in(sides[strong] & kings))
        away = sum(max(abs(row - r), abs(column - c)) for r, c in hunters)
        return lead - 2 * away if lead > 0 else lead + 2 * away


class DraughtsExpert(Draughts):
    """Keeps its back row and the centre, advances only as the board empties, and trades when up."""

    def prepare(self) -> None:
        super().prepare()
        squares, size = self.board.squares, self.board.grid.columns
        places = {square: self.board.grid.place(cell) for square, cell in squares.cells.items()}
        middle = range(2, size - 2)
        self._centre = mask_of(s for s, (r, c) in places.items() if r in middle and c in middle)
        self._sides = mask_of(s for s, (_, c) in places.items() if c in (0, size - 1))
        self._at_start = sum(self.board.start().pieces.sides).bit_count()

    def placing(self, pieces: Pieces, colour: Colour) -> float:
        sides, kings, _ = pieces
        own, squares = sides[colour], self.board.squares
        fullness = (sides[BLACK] | sides[WHITE]).bit_count() / self._at_start
        guards = own & ~kings & squares.far_rows[1 - colour] if sides[1 - colour] & ~kings else 0
        left, right = squares.shifts
        backed = (own & own << left).bit_count() + (own & own << right).bit_count()
        return (
            12 * guards.bit_count()
            + 5 * (own & self._centre).bit_count()
            - 3 * (own & self._sides).bit_count()
            + 2 * backed
            + (4 - 6 * fullness) * self.advance(pieces, colour)
        )

    def pressed(self, pieces: Pieces, lead: float) -> float:
        gone = 1 - (pieces.sides[BLACK] | pieces.sides[WHITE]).bit_count() / self._at_start
        return super().pressed(pieces, lead * (1 + 0.6 * gone))
