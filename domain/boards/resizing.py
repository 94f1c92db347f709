"""Growing or shrinking the board by agreement."""

from dataclasses import replace

from domain.boards.commands import AcceptResize, DeclineResize
from domain.boards.events import BoardResized, ResizeDeclined, ResizeOffered
from domain.boards.grids import Cell, Grid
from domain.boards.state import Play, Resizing, Stage
from domain.events import Event, MovePlayed
from domain.refusals import Conflict, Refused
from scoresheet.record.canonical import Json


def resize_options(play: Play, seat: int) -> list[Json]:
    if play.resizing is None:
        return []
    if play.resizing.offer and play.resizing.offer[0] != seat:
        return [
            {"type": "accept_resize", "size": play.resizing.offer[1]},
            {"type": "decline_resize"},
        ]
    sizes = (size for size in _next_sizes(play.stage) if not _objection(play, seat, size))
    return [{"type": "offer_resize", "size": size} for size in sizes]


def offer_resize(play: Play, seat: int, size: int) -> Event:
    if refusal := _objection(play, seat, size):
        raise refusal
    return ResizeOffered(seat=seat, size=size)


def answer_resize(play: Play, seat: int, answer: AcceptResize | DeclineResize) -> Event:
    offer = play.resizing.offer if play.resizing else None
    if offer is None or offer[0] == seat:
        raise Refused("no_offer", "Nobody is offering you another size of board.")
    if isinstance(answer, DeclineResize):
        return ResizeDeclined(seat=seat)
    if answer.size not in (None, offer[1]):
        raise Conflict("other_offer", f"The size on offer is {offer[1]}, not {answer.size}.")
    return BoardResized(seat=seat, size=offer[1])


def after_offer(play: Play, event: ResizeOffered | ResizeDeclined) -> Play:
    assert play.resizing is not None
    margin, offered = play.resizing.margin, play.resizing.offered
    if isinstance(event, ResizeDeclined):
        return replace(play, resizing=Resizing(margin, None, offered))
    offer = (event.seat, event.size)
    return replace(play, resizing=Resizing(margin, offer, (*offered, event.seat)))


def after_move(resizing: Resizing, grid: Grid, event: MovePlayed) -> Resizing:
    margin = min([resizing.margin, *(margin_of(grid, cell) for cell in grid.mentioned(event.move))])
    if resizing.offer:
        seat, size = resizing.offer
        # Playing on answers the other seat's offer, and a move in the doomed ring voids one's own.
        if seat == event.seat and _rings_lost(grid, size) <= margin:
            return Resizing(margin, resizing.offer)
    return Resizing(margin)


def resized(play: Play, onto: Stage) -> Play:
    assert play.resizing is not None
    board, grid = play.stage.board, onto.setup.grid
    margin = play.resizing.margin - _rings_lost(board.grid, grid.columns)
    # Only games whose moves are single points resize.
    last = board.grid.find(play.last_move or "")
    last = None if last is None else board.grid.recentred(last, grid)
    return replace(
        play,
        stage=onto,
        position=board.recentred(play.position, grid),
        resizing=Resizing(margin),
        last_move=None if last is None else grid.names[last],
        earlier=play.kept(),
    )


def margin_of(grid: Grid, cell: Cell) -> int:
    row, column = grid.place(cell)
    return min(row, column, grid.rows - 1 - row, grid.columns - 1 - column)


def _rings_lost(grid: Grid, size: int) -> int:
    return (grid.columns - size) // 2


def _next_sizes(stage: Stage) -> tuple[int, ...]:
    sizes = stage.game.sizes
    now = sizes.index(stage.setup.size)
    smaller = sizes[:now][-1:] if stage.game.resizes == "both" else ()
    return (*smaller, *sizes[now + 1 : now + 2])


def _objection(play: Play, seat: int, size: int) -> Refused | None:
    resizing = play.resizing
    if resizing is None:
        return Refused("option_off", "This match was not set up with `resizing`.")
    if play.opening:
        return Refused("opening_not_over", "The board can be resized once the opening is over.")
    if resizing.offer:
        return Refused("offer_stands", f"An offer of size {resizing.offer[1]} awaits its answer.")
    if seat in resizing.offered:
        return Refused("already_offered", "You can offer again once a move has been played.")
    if size not in (sizes := _next_sizes(play.stage)):
        advice = f"It can go to {' or '.join(map(str, sizes))}." if sizes else "It cannot grow."
        return Refused("bad_size", f"The board cannot go to size {size} from here. {advice}")
    if _rings_lost(play.stage.setup.grid, size) > resizing.margin:
        detail = f"A move has been played outside the central {size}×{size}, so that must stay."
        return Refused("ring_in_use", detail)
    return None
