"""What a move does. Its steps are taken in order, and if one is refused none of them counts."""

from domain.games.tile_crossword.board import TRADE_GIVES, Board
from domain.games.tile_crossword.grid import WIDEST, Square, in_reading_order, span, survey
from domain.games.tile_crossword.notation import (
    FARTHEST,
    Block,
    Draw,
    Lift,
    Name,
    Place,
    Shift,
    Step,
    Swap,
    Trade,
    read_move,
    written,
)
from domain.games.tile_crossword.tiles import WILD, face_of, letter_of
from domain.refusals import illegal_move
from scoresheet.record.canonical import Json


def enter(board: Board, move: str) -> Json:
    steps = read_move(move, board.settings.language)
    # Otherwise the refusal of a later step would tell, at no cost, what comes out of the bag.
    if any(isinstance(step, Draw | Trade) for step in steps[:-1]):
        raise illegal_move("bag_comes_last", "`draw` or `trade` can only be a move's last step.")
    draft = _Draft(board)
    for step in steps:
        draft.take(step)
    if span(draft.grid) > WIDEST:
        raise illegal_move("too_wide", f"A grid spans at most {WIDEST} squares each way.")
    if any(abs(number) > FARTHEST for square in draft.grid for number in square):
        raise illegal_move("off_the_table", f"Squares run from -{FARTHEST} to {FARTHEST}.")
    return draft.entry()


class _Draft:
    """A copy of the board for the steps to work on."""

    def __init__(self, board: Board) -> None:
        self.grid = dict(board.grid)
        self._board = board
        self._hand = board.hand
        self._returned = ""
        self._drawn = 0

    def take(self, step: Step) -> None:
        match step:
            case Place(tiles):
                self._place(tiles)
            case Shift(block, to):
                self._shift(block, to)
            case Swap(one, other):
                self.grid[one], self.grid[other] = self._tile_on(other), self._tile_on(one)
            case Lift(block):
                squares = self._tiles_in(block) if block else in_reading_order(self.grid)
                self._hand += "".join(face_of(self.grid.pop(square)) for square in squares)
            case Name(square, letter):
                if face_of(self._tile_on(square)) != WILD:
                    raise illegal_move("not_a_wild", f"The tile on {written(square)} is no wild.")
                self.grid[square] = WILD + letter
            case Draw():
                self._draw()
            case Trade(face):
                self._trade(face)

    def entry(self) -> Json:
        before = self._board.grid
        return {
            "cleared": [[*square] for square in in_reading_order(before.keys() - self.grid.keys())],
            "laid": [
                [*square, self.grid[square]]
                for square in in_reading_order(self.grid)
                if before.get(square) != self.grid[square]
            ],
            "returned": self._returned,
            "drawn": self._drawn,
            "hand": self._hand + self._board.bag[: self._drawn],
        }

    def _place(self, tiles: tuple[tuple[Square, str], ...]) -> None:
        for square, tile in tiles:
            # A word is written whole, through any of its letters that are down already.
            if square not in self.grid or tile not in (self.grid[square], self._letter_on(square)):
                self._check_empty(square)
                self._give_up(face_of(tile))
                self.grid[square] = tile

    def _shift(self, block: Block, to: Square) -> None:
        dx, dy = to[0] - block.top_left[0], to[1] - block.top_left[1]
        moved = {(x + dx, y + dy): self.grid.pop((x, y)) for x, y in self._tiles_in(block)}
        for square in moved:
            self._check_empty(square)
        self.grid.update(moved)

    def _draw(self) -> None:
        board = self._board
        if not board.bag:
            raise illegal_move("bag_empty", "The bag is empty. Finish the crossword.")
        if self._hand:
            raise illegal_move("hand_not_empty", "Place every tile in your hand before you draw.")
        found = survey(self.grid, board.words, diagonals=board.settings.diagonals)
        if found.not_words:
            listed = ", ".join(line.letters for line in found.not_words[:5])
            raise illegal_move("not_words", f"Mend what is not a word before you draw: {listed}.")
        if found.loose:
            first = written(in_reading_order(found.loose)[0])
            raise illegal_move("not_connected", f"Join the tile on {first} to the rest, then draw.")
        self._drawn = 1

    def _trade(self, face: str) -> None:
        if (left := len(self._board.bag)) < TRADE_GIVES:
            detail = f"A trade needs {TRADE_GIVES} tiles in the bag, and it has {left}."
            raise illegal_move("bag_too_small", detail)
        self._give_up(face)
        self._returned, self._drawn = face, TRADE_GIVES

    def _give_up(self, face: str) -> None:
        if face not in self._hand:
            lacked = "wild" if face == WILD else face
            advice = f" Write ?{face} to use a wild for it." if WILD in self._hand else ""
            raise illegal_move("not_in_hand", f"You have no {lacked} left in your hand.{advice}")
        self._hand = self._hand.replace(face, "", 1)

    def _tile_on(self, square: Square) -> str:
        if square not in self.grid:
            raise illegal_move("square_empty", f"There is no tile on {written(square)}.")
        return self.grid[square]

    def _letter_on(self, square: Square) -> str:
        return letter_of(self.grid[square])

    def _tiles_in(self, block: Block) -> list[Square]:
        squares = in_reading_order(square for square in self.grid if square in block)
        if not squares:
            where = ":".join(map(written, dict.fromkeys((block.top_left, block.bottom_right))))
            raise illegal_move("square_empty", f"There is no tile on {where}.")
        return squares

    def _check_empty(self, square: Square) -> None:
        if square in self.grid:
            detail = f"There is already {self._letter_on(square)} on {written(square)}."
            raise illegal_move("square_taken", detail)
