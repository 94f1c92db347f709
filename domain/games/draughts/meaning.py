"""Which legal move a player means or, failing that, which rule they have broken."""

from collections.abc import Sequence
from itertools import pairwise

from domain.boards.colours import BLACK_AND_WHITE
from domain.games.draughts.moves import MoveFinder, is_forward
from domain.games.draughts.notation import Said, write_move
from domain.games.draughts.position import Move, Pieces
from domain.games.draughts.squares import Mask, Square, mask_of
from domain.refusals import Refused, ambiguous_move, illegal_move
from domain.wording import either

_MOST_SUGGESTED = 4


def move_meant(finder: MoveFinder, pieces: Pieces, said: Said) -> Move:
    """A route given in full comes first, so one jump is never taken for a longer capture."""
    legal, route = finder.moves_again(pieces), said.squares
    for move in legal:
        if move.route == route and (move.victims or not said.captures):
            return move
    alike = [move for move in legal if (move.route[0], move.route[-1]) == (route[0], route[-1])]
    if len(route) == 2 and alike and alike[0].victims:
        return _only(finder, alike)
    try:
        victims = _victims_along(finder, pieces, said)
    except Refused as refusal:
        if legal and legal[0].victims:
            refusal.detail += f" You must capture: {_suggested(finder, legal, route[0])}."
        raise
    for move in alike:
        if move.victims == victims:
            return move
    raise _wrong_capture(finder, legal, route[0], victims)


def _only(finder: MoveFinder, captures: Sequence[Move]) -> Move:
    if len(captures) > 1:
        choices = _suggested(finder, captures, captures[0].route[0])
        detail = f"That could be {choices}. Name every landing square."
        candidates = sorted(write_move(finder.squares, move) for move in captures)
        raise ambiguous_move(detail, candidates)
    return captures[0]


def _victims_along(finder: MoveFinder, pieces: Pieces, said: Said) -> Mask:
    """Follow a route hop by hop, refusing the first that the piece cannot make."""
    (sides, kings, turn), squares, movement = pieces, finder.squares, finder.movement
    names, origin = squares.names, said.squares[0]
    if not sides[turn] >> origin & 1:
        detail = f"There is no {BLACK_AND_WHITE[turn]} piece on {names[origin]}."
        raise illegal_move("no_piece", detail)
    occupied = (sides[0] | sides[1]) ^ 1 << origin
    king, victims = bool(kings >> origin & 1), 0
    for start, end in pairwise(said.squares):
        hop = f"from {names[start]} to {names[end]}"
        ray = next((ray for ray in squares.rays[start] if end in ray), None)
        if ray is None:
            raise illegal_move("not_diagonal", f"No diagonal leads {hop}.")
        if occupied >> end & 1:
            stays = " Captured pieces stay until the turn ends." * (victims >> end & 1)
            raise illegal_move("square_occupied", f"{names[end]} is not empty.{stays}")
        between = ray[: ray.index(end)]
        jumped = mask_of(between) & occupied
        if len(between) > bool(jumped) and not (king and movement.kings_fly):
            detail = f"A {'king' if king else 'man'} moves one square or jumps a neighbour."
            raise illegal_move("too_far", f"{detail} It cannot go {hop}.")
        if jumped & victims:
            detail = f"The way {hop} crosses a captured piece, which stays until the turn ends."
            raise illegal_move("jumped_twice", detail)
        if jumped & sides[turn] or jumped.bit_count() > 1:
            raise illegal_move(
                "path_blocked", f"A jump crosses one enemy piece, unlike that {hop}."
            )
        if not (
            king or is_forward(turn, start, end) or (jumped and movement.men_capture_backwards)
        ):
            detail = f"Only a king can {'capture' if jumped else 'move'} backwards."
            raise illegal_move("backwards", detail)
        if not jumped and (said.captures or len(said.squares) > 2):
            raise illegal_move("nothing_to_capture", f"There is nothing to jump {hop}.")
        victims |= jumped
        king = king or (movement.crowns_in_passing and bool(squares.far_rows[turn] >> end & 1))
    return victims


def _wrong_capture(
    finder: MoveFinder, legal: Sequence[Move], origin: Square, victims: Mask
) -> Refused:
    """For a route that the piece could travel, were it free to choose."""
    if not victims:
        detail = f"Capturing is compulsory. Play {_suggested(finder, legal, origin)}."
        return illegal_move("capture_required", detail)
    longer = [move for move in legal if move.route[0] == origin and not victims & ~move.victims]
    if longer:
        detail = "A piece must go on capturing for as long as it can."
        return illegal_move("capture_unfinished", f"{detail} Play {_suggested(finder, longer)}.")
    detail = f"You must take the most pieces, which is {legal[0].victims.bit_count()}."
    return illegal_move("capture_too_small", f"{detail} Play {_suggested(finder, legal, origin)}.")


def _suggested(finder: MoveFinder, moves: Sequence[Move], origin: Square | None = None) -> str:
    """A few, with those of the piece that the player has touched first."""
    first = sorted(moves, key=lambda move: (move.route[0] != origin, move.route))[:_MOST_SUGGESTED]
    others = ["another of the listed moves"] * (len(moves) > len(first))
    return either([*(write_move(finder.squares, move) for move in first), *others])
