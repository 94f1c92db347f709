"""One game of draughts at one set-up."""

from collections.abc import Sequence

from domain.boards.board import Board
from domain.boards.colours import BLACK, WHITE, Verdict
from domain.boards.diagrams import Diagram
from domain.boards.game import Setup
from domain.games.draughts.draws import Draws
from domain.games.draughts.fen import read_fen, write_fen
from domain.games.draughts.meaning import move_meant
from domain.games.draughts.moves import MoveFinder, Movement
from domain.games.draughts.notation import Said, read_move, write_move
from domain.games.draughts.position import Counts, Move, Pieces, Position
from domain.games.draughts.squares import Mask, Squares, mask_of, squares_in
from domain.games.draughts.view import DraughtsFields
from domain.refusals import bad_start


def rows_of_men(size: int) -> int:
    """Each side fills its half of the board, less the row at the front."""
    return size // 2 - 1


def men_each(size: int) -> int:
    return rows_of_men(size) * size // 2


class DraughtsBoard(Board[Position, Move]):
    marks = ("kings",)

    def __init__(self, setup: Setup, movement: Movement, draws: Draws, *, algebraic: bool) -> None:
        self.grid, self._draws, self._algebraic = setup.grid, draws, algebraic
        self.squares = Squares(setup.grid, algebraic=algebraic)
        self.finder = MoveFinder(movement, self.squares)
        self._start = self._position(self._set_out(setup))

    # Play

    def start(self) -> Position:
        return self._start

    def moves(self, position: Position) -> Sequence[Move]:
        return self.finder.moves(position.pieces)

    def can_move(self, position: Position) -> bool:
        # Whoever cannot has lost.
        return position.verdict is None

    def play(self, position: Position, move: Move) -> Position:
        (sides, kings, turn), captured, counts, _ = position
        route, victims, crowned = move
        origin, end = 1 << route[0], 1 << route[-1]
        was_king = kings & origin
        crowned = crowned or bool(not was_king and end & self.squares.far_rows[turn])
        kings = kings & ~(origin | victims) | (end if was_king or crowned else 0)
        own, enemies = sides[turn] ^ origin | end, sides[1 - turn] ^ victims
        pieces = Pieces((own, enemies) if turn == BLACK else (enemies, own), kings, 1 - turn)
        if victims:
            (black, white), taken = captured, victims.bit_count()
            captured = (black + taken, white) if turn == BLACK else (black, white + taken)
        if was_king and not victims:
            counts = self._draws.after_king_move(counts, pieces)
        else:
            counts = self._draws.after_progress(counts, pieces, new_material=crowned or victims > 0)
        return self._judged(pieces, captured, counts)

    def passed(self, position: Position) -> Position:
        pieces = position.pieces._replace(turn=1 - position.turn)
        return self._judged(pieces, position.captured, self._draws.after_lost_turn(position.counts))

    def _judged(self, pieces: Pieces, captured: tuple[int, int], counts: Counts) -> Position:
        verdict = None
        if self.finder.is_blocked(pieces):
            verdict = Verdict((1 - pieces.turn,), "blocked", captured)
        elif reason := self._draws.reason(counts):
            verdict = Verdict((), reason, captured)
        return Position(pieces, captured, counts, verdict)

    # Notation

    def parse(self, position: Position, text: str) -> Move:
        """A short form means something only among the legal moves, so this refuses the others."""
        return move_meant(self.finder, position.pieces, read_move(self.squares, text))

    def check(self, position: Position, move: Move) -> None:
        move_meant(self.finder, position.pieces, Said(move.route, bool(move.victims)))

    def write(self, move: Move) -> str:
        return write_move(self.squares, move)

    def listed(self, position: Position) -> Sequence[str]:
        return [write_move(self.squares, move) for move in sorted(self.moves(position))]

    def diagram(self, position: Position) -> Diagram:
        sides, kings, turn = position.pieces
        layers = zip((*self.colours, *self.marks), (*sides, kings), strict=True)
        return Diagram({name: self.squares.cells_in(mask) for name, mask in layers}, turn)

    def view(self, position: Position) -> DraughtsFields:
        pieces, captured, counts, _ = position
        return {
            "fen": write_fen(self.squares, pieces),
            "notation": "algebraic" if self._algebraic else "numeric",
            "captured": dict(zip(self.colours, captured, strict=True)),
            "quiet_plies": counts.quiet_plies,
            "repetitions": max(1, counts.seen.count(pieces)),
            "endgame_plies_left": min((left for _, left in counts.endgames), default=None),
        }

    # Starting positions

    def read_start(self, text: str) -> Position:
        if "=" in text:
            return super().read_start(text)
        return self._position(*read_fen(self.squares, text))

    def arranged(self, diagram: Diagram) -> Position:
        black, white, kings = (self._layer(diagram, name) for name in (*self.colours, *self.marks))
        if stray := kings & ~(black | white):
            point = self.grid.names[self.squares.cells_in(stray)[0]]
            raise bad_start(f"The king on {point} has no colour. List it under black or white too.")
        return self._position(Pieces((black, white), kings, diagram.turn))

    def _layer(self, diagram: Diagram, name: str) -> Mask:
        for cell in diagram.layers[name]:
            if cell not in self.squares.at:
                raise bad_start(f"{self.grid.names[cell]} is light, and play is on dark squares.")
        return mask_of({self.squares.at[cell] for cell in diagram.layers[name]})

    def _position(self, pieces: Pieces, quiet_plies: int = 0) -> Position:
        if not any(pieces.sides):
            raise bad_start("There is no piece on the board.")
        most = men_each(self.grid.columns)
        for name, side, far_row in zip(
            self.colours, pieces.sides, self.squares.far_rows, strict=True
        ):
            if side.bit_count() > most:
                raise bad_start(f"A side has at most {most} pieces, and {name} has more.")
            if uncrowned := side & far_row & ~pieces.kings:
                square = self.squares.names[next(squares_in(uncrowned))]
                raise bad_start(
                    f"A {name} man on {square} would have been crowned. Make it a king."
                )
        return self._judged(pieces, (0, 0), self._draws.at_start(pieces, quiet_plies))

    def _set_out(self, setup: Setup) -> Pieces:
        rows, depth = self.squares.rows, rows_of_men(setup.size)
        black, white = sum(rows[:depth]), sum(rows[-depth:])
        # Odds come off the back row from its owner's left, and Black sits at the top.
        if setup.favoured == WHITE:
            black ^= mask_of([*squares_in(rows[0])][::-1][: setup.odds])
        elif setup.favoured == BLACK:
            white ^= mask_of([*squares_in(rows[-1])][: setup.odds])
        return Pieces((black, white), 0, setup.opener)
