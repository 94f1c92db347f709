"""A piece game's position, and the parts of its diagram that are not on the board."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from domain.boards.bitboards import Pair
from domain.boards.colours import BLACK_AND_WHITE, Colour, Verdict
from domain.boards.diagrams import Diagram
from domain.boards.polyominoes import Picture
from domain.by_seat import at_seat
from domain.games.pieces.queue import IN_SIGHT
from domain.refusals import bad_start, quoted

_PIECES = tuple(f"{colour}_pieces" for colour in BLACK_AND_WHITE)
_MOST_LAID = 9999


class Hand(NamedTuple):
    pieces: tuple[Picture, ...]
    """Those in sight, starting with the one to lay."""
    laid: int
    """How far the colour has come in the queue."""
    singles: int


class Tiling(NamedTuple):
    stones: Pair
    turn: Colour
    hands: tuple[Hand, ...]
    """By colour."""
    verdict: Verdict | None = None

    def with_hand(self, colour: Colour, hand: Hand) -> tuple[Hand, ...]:
        return at_seat(self.hands, colour, hand)


def fact_names(singles: int) -> Sequence[str]:
    return (*_PIECES, "laid", "singles") if singles else (*_PIECES, "laid")


def write_hands(hands: Sequence[Hand]) -> Mapping[str, str]:
    return {
        **{name: ",".join(hand.pieces) for name, hand in zip(_PIECES, hands, strict=True)},
        "laid": ",".join(str(hand.laid) for hand in hands),
        "singles": ",".join(str(hand.singles) for hand in hands),
    }


def read_hands(diagram: Diagram, bag: Sequence[Picture], singles: int) -> tuple[Hand, ...]:
    """Pieces that the diagram leaves out are drawn afterwards, as in a match."""
    return tuple(
        map(
            Hand,
            (_read_pieces(diagram.facts.get(name, ""), bag) for name in _PIECES),
            diagram.numbers("laid", (0, 0), _MOST_LAID),
            diagram.numbers("singles", (singles, singles), singles),
        )
    )


def _read_pieces(text: str, bag: Sequence[Picture]) -> tuple[Picture, ...]:
    pieces = tuple(filter(None, text.split(",")))
    if len(pieces) > IN_SIGHT:
        raise bad_start(f"A colour sees {IN_SIGHT} pieces, not {len(pieces)}.")
    for piece in pieces:
        if piece not in bag:
            raise bad_start(f"{quoted(piece)} is not a piece. They are: {', '.join(bag)}.")
    return pieces
