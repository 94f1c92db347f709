"""Positions in Portable Draughts Notation: `W:W31-50:B1-20`, `B:WKa1,c3:Bh8`."""

import re

from domain.boards.colours import BLACK, WHITE
from domain.games.draughts.position import Pieces
from domain.games.draughts.squares import Mask, Square, Squares, mask_of, squares_in
from domain.refusals import bad_start, quoted

_LETTERS = ("b", "w")
"""By colour."""
_TAG = re.compile(r'\[fen"(.*)"\]|"(.*)"')
# A leading `k` is always a king. Only Canadian has a k-file, and its squares have numbers.
_ITEM = re.compile(r"(k?)([a-z]?[0-9]{1,3})(?:-k?([0-9]{1,3}))?")
_COUNTER = re.compile(r"[hf][0-9]{1,4}")


def write_fen(squares: Squares, pieces: Pieces) -> str:
    black, white = (
        ",".join("K" * (pieces.kings >> at & 1) + squares.names[at] for at in squares_in(side))
        for side in pieces.sides
    )
    return f"{_LETTERS[pieces.turn].upper()}:W{white}:B{black}"


def read_fen(squares: Squares, text: str) -> tuple[Pieces, int]:
    """The pieces, and the quiet plies so far, which some programs append as in `:H12:F40`."""
    spelling = "".join(text.split()).lower()
    if tag := _TAG.fullmatch(spelling):
        spelling = tag[1] or tag[2] or ""
    turn, *fields = spelling.rstrip(".:").split(":")
    counters = {field[0]: int(field[1:]) for field in fields[2:] if _COUNTER.fullmatch(field)}
    lists = {field[:1]: field[1:] for field in fields[:2]}
    if turn not in _LETTERS or set(lists) != set(_LETTERS) or len(fields) != 2 + len(counters):
        raise bad_start(
            f"{quoted(text)} is not a FEN. Give the side to move and then each side's squares, "
            "with K before a king's, as in W:W21,22,K30:B1-12."
        )
    sides, kings = [0, 0], 0
    for colour, letter in enumerate(_LETTERS):
        for item in filter(None, lists[letter].split(",")):
            placed, crowned = _read_item(squares, item)
            if taken := placed & (sides[BLACK] | sides[WHITE]):
                name = squares.names[next(squares_in(taken))]
                raise bad_start(f"The FEN puts two pieces on {name}.")
            sides[colour] |= placed
            kings |= placed if crowned else 0
    return Pieces((sides[BLACK], sides[WHITE]), kings, _LETTERS.index(turn)), counters.get("h", 0)


def _read_item(squares: Squares, item: str) -> tuple[Mask, bool]:
    parts = _ITEM.fullmatch(item)
    if parts is None or (parts[3] and not parts[2].isdigit()):
        raise bad_start(f"{quoted(item)} is not a square, or a range of numbers such as 1-12.")
    first, last = _square(squares, parts[2]), _square(squares, parts[3] or parts[2])
    if first > last:
        raise bad_start(f"The range {item} runs backwards. Put the lower number first.")
    return mask_of(range(first, last + 1)) & squares.all, bool(parts[1])


def _square(squares: Squares, name: str) -> Square:
    square = squares.find(name)
    if square is None:
        raise bad_start(f"There is no square {name}. The squares are {squares.span()}.")
    return square
