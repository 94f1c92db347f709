"""What each reader sees of a layout."""

from collections.abc import Mapping
from textwrap import fill
from typing import Any, NotRequired

from typing_extensions import TypedDict

from domain.games.mahjong_solitaire.board import SHUFFLE, UNDO, Board, written
from domain.runs.puzzle import Sight
from domain.runs.views import RunView

BURIED = "?"


class MahjongBoard(TypedDict):
    """An onlooker sees no tile, since they may yet play the same deal."""

    places: list[list[int]]
    """Each as x, y and layer. A tile is two wide and two high."""
    left: NotRequired[int]
    tiles: NotRequired[list[str | None]]
    """By place: a face such as `5p`, `?` for one that is wholly covered, or null once taken."""
    free: NotRequired[list[int]]
    moves: NotRequired[list[str]]
    """Every legal move."""
    hint: NotRequired[list[int]]
    """The pair that `hint` showed, until the next move."""
    deal: NotRequired[list[str | None]]
    """At the end: every face, as it was dealt."""
    answer: NotRequired[list[str]]
    """At the end: moves that clear that deal."""


class MahjongView(RunView, MahjongBoard):
    rival: NotRequired[MahjongBoard]


def view(board: Board, sight: Sight) -> MahjongBoard:
    stack = board.stack
    seen: MahjongBoard = {"places": [[*spot] for spot in stack.layout]}
    if sight >= Sight.ONLOOKER:
        seen["left"] = stack.left
    if sight >= Sight.PLAYER:
        buried = stack.buried()
        seen["tiles"] = [BURIED if n in buried else tile for n, tile in enumerate(stack.tiles)]
        seen["free"], seen["moves"] = stack.free(), []
        if stack.left:
            seen["moves"] += [written(pair) for pair in stack.pairs()] or [SHUFFLE]
            seen["moves"] += [UNDO] if board.steps[1:] else []
        if board.hint:
            seen["hint"] = sorted(board.hint)
    if sight is Sight.ANSWER:
        first = board.steps[0]
        seen["deal"], seen["answer"] = [*first.stack.tiles], [*map(written, first.line)]
    return seen


def draw(seen: Mapping[str, Any]) -> str:
    if "tiles" not in seen:
        return f"{seen['left']} tiles are left." if "left" in seen else "The tiles are hidden."
    tiles, places = seen["tiles"], seen["places"]
    rows = [
        [" "] * (2 * max(x for x, _, _ in places) + 4) for _ in range(max(p[1] for p in places) + 1)
    ]
    for place, (x, y, _) in enumerate(places):
        if tiles[place] not in (None, BURIED):
            rows[y][2 * x : 2 * x + 3] = tiles[place] + ("*" if place in seen["free"] else " ")
    lines = [line for row in rows if (line := "".join(row).rstrip())]
    free = sorted(seen["free"], key=lambda place: tiles[place][::-1])
    listed = " ".join(f"{tiles[place]}@{place}" for place in free)
    lines.append(fill(f"{seen['left']} left. Free (*), with their places: {listed or 'none'}", 78))
    if "hint" in seen:
        lines.append(f"Hint: {written(seen['hint'])}")
    return "\n".join(lines)
