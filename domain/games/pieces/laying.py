"""Reading, checking and writing a move: the black and white cells that it adds to the board."""

from collections.abc import Mapping

from domain.boards.bitboards import Pair, bits_of, cells_in, first_in, paired
from domain.boards.colours import BLACK_AND_WHITE, Colour
from domain.boards.grids import Cell, Grid
from domain.boards.polyominoes import (
    PLAIN,
    Picture,
    orientations,
    picture_of,
    read_cells,
    write_cells,
)
from domain.games.pieces.position import Hand
from domain.refusals import Refused, ambiguous_move, illegal_move

LETTERS = "bw"
"""By colour."""

_ADVICE = "Name each point that the piece covers, with b or w for its colour, as in h8b,i8w."
_UNCOLOURED = str.maketrans(LETTERS, PLAIN * 2)


def read_laying(grid: Grid, text: str, colour: Colour, hand: Hand) -> Pair:
    """Colours may be left out where the piece in hand leaves no doubt about them."""
    letters = read_cells(grid, text, _ADVICE)
    if PLAIN not in letters.values():
        return _pair(letters)
    if len(letters) == 1:
        return paired(colour, bits_of(letters), 0)
    ways = _colourings(grid, letters, hand.pieces[0])
    if not ways:
        raise _not_the_piece(grid, letters, hand.pieces[0])
    if len(ways) > 1:
        candidates = [write_cells(grid, way) for way in ways]
        detail = f"The piece can lie there in several ways. Play one of: {' '.join(candidates)}."
        raise ambiguous_move(detail, candidates)
    return _pair(ways[0])


def is_single(move: Pair) -> bool:
    return sum(move).bit_count() == 1


def check_in_hand(grid: Grid, move: Pair, colour: Colour, hand: Hand) -> None:
    if not is_single(move):
        if picture_of(grid, letters := _letters(move)) not in orientations(hand.pieces[0]):
            raise _not_the_piece(grid, letters, hand.pieces[0])
    elif not hand.singles:
        detail = f"You have no single stone to spend. Lay your piece, `{hand.pieces[0]}`. {_ADVICE}"
        raise illegal_move("no_singles", detail)
    elif not move[colour]:
        detail = f"A single is of your own colour, which is {BLACK_AND_WHITE[colour]}."
        raise illegal_move("wrong_colours", detail)


def write_laying(grid: Grid, move: Pair) -> str:
    return grid.names[first_in(sum(move))] if is_single(move) else write_cells(grid, _letters(move))


def _colourings(grid: Grid, letters: Mapping[Cell, str], piece: Picture) -> list[dict[Cell, str]]:
    """The ways in which the piece covers these cells, with whatever colours they were given."""
    shape, cells = picture_of(grid, letters).translate(_UNCOLOURED), sorted(letters)
    ways = (
        dict(zip(cells, filter(str.isalpha, picture), strict=True))
        for picture in orientations(piece)
        if picture.translate(_UNCOLOURED) == shape
    )
    return [way for way in ways if all(letters[cell] in (PLAIN, way[cell]) for cell in cells)]


def _not_the_piece(grid: Grid, letters: Mapping[Cell, str], piece: Picture) -> Refused:
    if ways := _colourings(grid, dict.fromkeys(letters, PLAIN), piece):
        fitting = " or ".join(write_cells(grid, way) for way in ways)
        detail = f"The colours of `{piece}` move with its cells. On those points it is {fitting}."
        return illegal_move("wrong_colours", detail)
    detail = f"Those points are not the shape of your piece, `{piece}`, however it is turned."
    return illegal_move("wrong_shape", detail)


def _pair(letters: Mapping[Cell, str]) -> Pair:
    black, white = (bits_of(cell for cell in letters if letters[cell] == own) for own in LETTERS)
    return black, white


def _letters(move: Pair) -> dict[Cell, str]:
    return {cell: own for own, bits in zip(LETTERS, move, strict=True) for cell in cells_in(bits)}
