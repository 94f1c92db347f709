"""Where a tile may be laid, why it may not, and what each move does."""

import re
from dataclasses import replace

from domain.games.mexican_train.tiles import Tile, ends, far_end, is_double, tile_of
from domain.games.mexican_train.yard import Train, Yard
from domain.refusals import Refused, illegal_move, unreadable_move
from domain.tables.hands import check_held, without
from domain.tables.sitting import at_seat

DRAW, PASS, PUBLIC = "draw", "pass", "public"
REMEMBERED = 24
"""How many moves a view repeats. The events have them all."""

_END = "(1[0-5]|[0-9])"
_LAYING = re.compile(rf"(?:lay )?{_END} ?[-:|] ?{_END} (?:on )?([0-7]|{PUBLIC}|mexican)")


def read(text: str) -> str:
    move = " ".join(text.lower().split())
    if move in (DRAW, PASS):
        return move
    if not (laying := _LAYING.fullmatch(move)):
        advice = "Write `draw`, `pass`, or a tile and a train: `lay 9-4 on 2`, `lay 9-4 on public`."
        raise unreadable_move(text, advice)
    train = laying[3] if laying[3].isdigit() else PUBLIC
    return f"lay {tile_of(int(laying[1]), int(laying[2]))} on {train}"


def laid(move: str, seats: int) -> tuple[Tile, int]:
    """The tile, and the number of the train. The public one comes after the seats' own."""
    _, tile, _, train = move.split()
    return tile, seats if train == PUBLIC else int(train)


def moves(yard: Yard, seat: int) -> list[str]:
    return _lays(yard, seat) or [DRAW if yard.stock and not yard.drawn else PASS]


def objection(yard: Yard, seat: int, move: str) -> Refused:
    if move in (DRAW, PASS):
        if _lays(yard, seat):
            return illegal_move("must_lay", "You hold a tile that fits, so you must lay one.")
        if move == PASS:
            return illegal_move("must_draw", "Draw before you pass.")
        if yard.drawn:
            return illegal_move("already_drawn", "You have drawn, and nothing fits. Pass.")
        return illegal_move("nothing_to_draw", "No tile is left to draw. Pass instead.")
    tile, train = laid(move, yard.seats)
    check_held(yard.hands[seat], [tile])
    if train >= yard.seats and not move.endswith(PUBLIC):
        return illegal_move("no_such_train", f"Name a seat below {yard.seats}, or `{PUBLIC}`.")
    if train in _trains_for(yard, seat, double=is_double(tile)):
        detail = f"That train ends in {yard.trains[train].end}. Lay a tile that has that number."
        return illegal_move("does_not_match", detail)
    if yard.doubles and not (is_double(tile) and _may_chain(yard)):
        detail = f"Cover the double {yard.trains[yard.doubles[-1]].tiles[-1]} first."
        return illegal_move("double_uncovered", detail)
    if train == yard.public:
        return illegal_move("own_train_first", "Start your own train before using the public one.")
    return illegal_move("train_closed", f"The train of seat {train} has no mark. Use another.")


def after_move(yard: Yard, seat: int, move: str) -> Yard:
    recent = (*yard.recent[1 - REMEMBERED :], (seat, move))
    if move == DRAW:
        return replace(yard, step="draw", recent=recent)
    if move == PASS:
        return replace(
            yard,
            trains=at_seat(yard.trains, seat, yard.trains[seat]._replace(marked=True)),
            step="lay",
            turn=yard.left_of(seat),
            goes_again=False,
            passes=0 if yard.stock else yard.passes + 1,
            recent=recent,
        )
    tile, number = laid(move, yard.seats)
    end, tiles, marked = yard.trains[number]
    train = Train(far_end(tile, end), (*tiles, tile), marked and number != seat)
    double = is_double(tile)
    return replace(
        yard,
        hands=at_seat(yard.hands, seat, without(yard.hands[seat], [tile])),
        trains=at_seat(yard.trains, number, train),
        step="lay",
        turn=seat if double else yard.left_of(seat),
        doubles=(*yard.doubles, number) if double else yard.doubles[:-1],
        goes_again=double,
        passes=0,
        recent=recent,
    )


def _lays(yard: Yard, seat: int) -> list[str]:
    # A seat draws only when nothing fits, so afterwards this finds the drawn tile or none.
    trains = _trains_for(yard, seat, double=False), _trains_for(yard, seat, double=True)
    wanted = {yard.trains[train].end for some in trains for train in some}
    fitting = [tile for tile in yard.hands[seat] if not wanted.isdisjoint(ends(tile))]
    return [
        f"lay {tile} on {PUBLIC if train == yard.public else train}"
        for tile in sorted(fitting, key=ends)
        for train in trains[is_double(tile)]
        if yard.trains[train].end in ends(tile)
    ]


def _may_chain(yard: Yard) -> bool:
    return yard.goes_again and yard.settings.chained_doubles


def _trains_for(yard: Yard, seat: int, *, double: bool) -> list[int]:
    """Those on which the seat may now lay a double, or any other tile."""
    if yard.doubles and not (double and _may_chain(yard)):
        return [yard.doubles[-1]]
    seats = [n for n in range(yard.seats) if n == seat or yard.trains[n].marked]
    is_barred = yard.settings.own_train_first and not yard.trains[seat].tiles
    return seats if is_barred else [*seats, yard.public]
