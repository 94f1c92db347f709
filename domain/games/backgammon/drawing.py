"""A view as plain text, with the points numbered from one seat's side."""

from collections.abc import Iterator, Sequence

from domain.games.backgammon.board import BAR
from domain.games.backgammon.settings import MONEY
from domain.games.backgammon.view import BackgammonView, board_in

MARKS = "XO"
"""By seat."""

_HEIGHT = 5
_TOP, _BOTTOM = range(13, 25), range(12, 0, -1)
_QUARTER = "─" * 18


def draw(view: BackgammonView, seat: int) -> str:
    other = 1 - seat
    board = board_in(view, seat)
    stacks = {
        point: _stack(seat, board.mover[point])
        if board.mover[point]
        else _stack(other, board.facing(point), empty="·")
        for point in range(1, BAR)
    }
    # Checkers on the bar wait beside the quarter in which they will enter.
    top = _half([stacks[point] for point in _TOP], _stack(seat, board.mover[BAR]))
    bottom = _half([stacks[point] for point in _BOTTOM], _stack(other, board.opponent[BAR]))
    bottom.reverse()
    middle = _middle(view, seat)
    top[0] += f"  {_standing(view, other)}"
    bottom[-1] += f"  {_standing(view, seat)}"
    cube, owner = f"  Cube {view['cube']['value']}", view["cube"]["owner"]
    if owner == other:
        top[1] += cube
    elif owner == seat:
        bottom[-2] += cube
    else:
        middle += "  No cube" if view["crawford"] else cube
    lines = [
        _heading(view),
        _numbers(_TOP),
        f"┌{_QUARTER}┬───┬{_QUARTER}┐",
        *top,
        middle,
        *bottom,
        f"└{_QUARTER}┴───┴{_QUARTER}┘",
        _numbers(_BOTTOM),
        *_news(view),
    ]
    return "\n".join(line.rstrip() for line in lines)


def _stack(seat: int, count: int, empty: str = " ") -> list[str]:
    """A point's cells from the edge inwards. A stack too tall to draw ends in its count."""
    cells = [MARKS[seat]] * min(count, _HEIGHT) or [empty]
    if count > _HEIGHT:
        cells[-1] = str(count)
    return [f"{cell:>2} " for cell in cells + [" "] * (_HEIGHT - len(cells))]


def _half(stacks: Sequence[list[str]], bar: list[str]) -> list[str]:
    rows = zip(zip(*stacks, strict=True), reversed(bar), strict=True)
    return [f"│{''.join(row[:6])}│{on_bar}│{''.join(row[6:])}│" for row, on_bar in rows]


def _middle(view: BackgammonView, seat: int) -> str:
    dice = " ".join(f"[{die}]" for die in view["dice"] or ())
    # As over a real board, each player's dice lie to their own right.
    left, right = ("", dice) if view["turn"] == seat else (dice, "")
    return f"│{left:^18}│BAR│{right:^18}│"


def _numbers(points: range) -> str:
    cells = [f"{point:>2} " for point in points]
    return f" {''.join(cells[:6])}     {''.join(cells[6:])}"


def _heading(view: BackgammonView) -> str:
    contest = "Money session" if view["length"] == MONEY else f"Match to {view['length']}"
    crawford = " (Crawford)" if view["crawford"] else ""
    return f"{contest}, game {view['game']}{crawford}"


def _standing(view: BackgammonView, seat: int) -> str:
    score, pips, off = view["score"][seat], view["pips"][seat], view["off"][seat]
    return f"{MARKS[seat]}: score {score}, pips {pips}, off {off}"


def _news(view: BackgammonView) -> Iterator[str]:
    if play := view["last_play"]:
        roll = f"{max(play['dice'])}-{min(play['dice'])}"
        did = f"played {roll}: {play['move']}" if play["move"] else f"could not play {roll}"
        hit = f", hitting on {' and '.join(map(str, play['hits']))}" if play["hits"] else ""
        yield f"{MARKS[play['seat']]} {did}{hit}."
    if view["games"] and (view["phase"] == "over" or not play):
        last = view["games"][-1]
        how = last["reason"].replace("_", " ") if last["result"] == "single" else last["result"]
        points = f"{last['points']} point{'s' * (last['points'] > 1)}"
        yield f"{MARKS[last['winner']]} won game {last['game']} and {points} ({how})."
    if double := view["double"]:
        yield f"{MARKS[double['seat']]} offers a {double['kind']} to {double['value']}."
    elif offer := view["resignation"]:
        value = "single game" if offer["value"] == "single" else offer["value"]
        yield f"{MARKS[offer['seat']]} offers to resign a {value}."
    elif view["phase"] in ("roll", "move") and view["turn"] is not None:
        yield f"{MARKS[view['turn']]} to {view['phase']}."
    elif view["phase"] != "over":
        yield "Waiting for the dice."
