"""What the seat on turn may do instead of choosing a move: take back, skip or swap seats."""

from dataclasses import replace

from domain.boards.board import Dealer
from domain.boards.events import SeatsSwapped, TakenBack
from domain.boards.state import Play, Resizing
from domain.events import Event, MovePlayed
from domain.refusals import Refused
from scoresheet.record.canonical import Json


def turn_options(play: Play, seat: int) -> list[Json]:
    setup = play.stage.setup
    options: list[Json] = []
    if play.earlier is not None:
        options.append({"type": "take_back"})
    if setup.skip and _corner_moves(play):
        options.append({"type": "skip_turn"})
    if setup.seat_swap and not _objection_to_swap(play, seat):
        options.append({"type": "swap_seats"})
    return options


def take_back(play: Play, seat: int) -> Event:
    if not play.stage.setup.take_back:
        detail = "Moves can be taken back only at one device, in a match set up with `take_back`."
        raise Refused("option_off", detail)
    if play.earlier is None:
        raise Refused("nothing_to_take_back", "There is no move that can be taken back.")
    return TakenBack(seat=seat)


def taken_back(play: Play) -> Play:
    earlier = play.earlier
    assert earlier is not None
    # An offer that stood then has had its answer, and does not come back.
    return replace(earlier, resizing=earlier.resizing and Resizing(earlier.resizing.margin))


def skip_turn(play: Play, seat: int, dealer: Dealer) -> Event:
    if not play.stage.setup.skip:
        raise Refused("option_off", "This match was not set up with `skip`.")
    moves = _corner_moves(play)
    if not moves:
        raise Refused("cannot_skip", "No stone can be played in a corner now. Choose a move.")
    return MovePlayed(seat=seat, move=dealer(f"skip/{play.plies}").choice(moves))


def swap_seats(play: Play, seat: int) -> Event:
    if refusal := _objection_to_swap(play, seat):
        raise refusal
    return SeatsSwapped(seat=seat)


def seats_swapped(play: Play, seat: int) -> Play:
    seating = replace(play.seating.exchanged(), swappers=(*play.seating.swappers, seat))
    return replace(play, seating=seating, earlier=play.kept())


def _corner_moves(play: Play) -> list[str]:
    """The empty point nearest to each corner, where a stone may go."""
    if play.opening:
        return []
    board, position = play.stage.board, play.position
    grid = board.grid
    taken = {cell for cells in board.diagram(position).layers.values() for cell in cells}
    moves = []
    for nearest_first in grid.from_corners:
        try:
            point = grid.names[next(cell for cell in nearest_first if cell not in taken)]
            move = board.parse(position, point)
            board.check(position, move)
        except Refused:
            continue
        moves.append(board.write(move))
    return moves


def _objection_to_swap(play: Play, seat: int) -> Refused | None:
    if not play.stage.setup.seat_swap:
        return Refused("option_off", "This match was not set up with `seat_swap`.")
    if seat in play.seating.swappers:
        return Refused("already_swapped", "You have used your one swap.")
    if play.opening or not play.plies:
        detail = "Seats can be swapped once a move has been played and any opening is over."
        return Refused("opening_not_over", detail)
    if play.stage.board.decided(play.position):
        return Refused("game_decided", "The game is as good as decided, so it is too late to swap.")
    return None
