"""The queue of pieces. The seed fixes it, and events bring it to light one piece at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product

from domain.boards.board import Dealer
from domain.boards.polyominoes import PLAIN, Picture
from domain.events import Event

QUEUE_LENGTH = 200
IN_SIGHT = 4
"""The piece in hand and the next three."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PiecesDrawn(Event):
    """These pieces come into sight, behind those that the colour already sees."""

    name = "pieces_drawn"

    colour: str
    pieces: tuple[Picture, ...]


def entry(bag: Sequence[Picture], dealer: Dealer, number: int) -> Picture:
    """Each has a stream of its own, so both colours draw it alike, whenever they reach it."""
    return dealer(f"piece/{number % QUEUE_LENGTH}").choice(bag)


def _half_black(shape: Picture) -> Iterator[Picture]:
    cells = range(shape.count(PLAIN))
    for black in combinations(cells, len(cells) // 2):
        yield shape.replace(PLAIN, "{}").format(*("b" if cell in black else "w" for cell in cells))


# A draw is an index into one of these bags, so their order is part of every record.
DOMINOES = tuple(map("".join, product("bw", repeat=2)))
TETROMINOES = tuple(
    piece
    for shape in ("xxxx", "xx/xx", "xxx/.x.", ".xx/xx.", "xx./.xx", "..x/xxx", "x../xxx")
    for piece in _half_black(shape)
)
