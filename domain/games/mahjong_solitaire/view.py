"""What each reader sees of a layout."""

from collections.abc import Mapping
from typing import Any, NotRequired

from typing_extensions import TypedDict

from domain.games.mahjong_solitaire.board import SHUFFLE, UNDO, Board, written
from domain.mahjong.showing import BURIED as BURIED
from domain.mahjong.showing import drawn_as_text, faces_showing
from domain.runs.puzzle import Sight
from domain.runs.views import RunView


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
        seen["tiles"] = faces_showing(stack)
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
    lines = drawn_as_text(seen)
    if "hint" in seen:
        lines.append(f"Hint: {written(seen['hint'])}")
    return "\n".join(lines)
