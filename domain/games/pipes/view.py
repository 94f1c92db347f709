"""What each reader sees of a board of Pipes."""

from collections.abc import Mapping, Sequence
from typing import Any, NotRequired, cast

from typing_extensions import TypedDict

from domain.games.pipes.board import Board
from domain.runs.cells import cells_of
from domain.runs.puzzle import Sight
from domain.runs.views import RunView

_DRY, _WET = " ╵╶└╷│┌├╴┘─┴┐┤┬┼", " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"


class PipesTold(TypedDict):
    """What the last help said. The next move clears it."""

    wrong: NotRequired[int]
    cells: NotRequired[list[int]]
    hinted: NotRequired[int]


class PipesBoard(TypedDict):
    """Cells are numbered from 0 in reading order."""

    width: int
    height: int
    twists: list[str]
    wet_count: NotRequired[int]
    """All that an onlooker sees of the play."""
    pieces: NotRequired[str]
    """A hex digit for each cell: the sum of its openings, north 1, east 2, south 4 and west 8."""
    pumps: NotRequired[list[int]]
    drains: NotRequired[list[int]]
    """With none, every piece has to be wet."""
    locked: NotRequired[list[int]]
    walls: NotRequired[list[list[int]]]
    """Each is a cell, and the one to its east or south."""
    wet: NotRequired[list[int]]
    leaks: NotRequired[list[list[int]]]
    """Each is a cell and an opening."""
    told: NotRequired[PipesTold]
    answer: NotRequired[str]
    """At the end: like `pieces`, with 0 for one that stays dry."""


class PipesView(RunView, PipesBoard):
    rival: NotRequired[PipesBoard]


def view(board: Board, sight: Sight) -> PipesBoard:
    layout = board.layout
    seen: PipesBoard = {"width": layout.width, "height": layout.height, "twists": [*board.twists]}
    if sight >= Sight.ONLOOKER:
        seen["wet_count"] = len(board.water.wet)
    if sight >= Sight.PLAYER:
        seen["pieces"] = _digits(board.pieces)
        seen["pumps"], seen["drains"] = list(layout.pumps), list(layout.drains)
        seen["locked"], seen["walls"] = list(layout.locked), [list(w) for w in layout.walls]
        seen["wet"] = sorted(board.water.wet)
        seen["leaks"] = [list(leak) for leak in board.water.leaks]
        seen["told"] = cast(PipesTold, board.told)
    if sight >= Sight.ANSWER:
        seen["answer"] = _digits(board.answer)
    return seen


def draw(seen: Mapping[str, Any]) -> str:
    width, height = seen["width"], seen["height"]
    if "pieces" not in seen:
        return f"A board of {width}×{height} that is not shown."
    grid = cells_of(width, height)
    wet, walls, name = set(seen["wet"]), seen["walls"], grid.names.__getitem__

    def glyph(cell: int) -> str:
        piece, strokes = int(seen["pieces"][cell], 16), _WET if cell in wet else _DRY
        return strokes[piece] + (strokes[10] if piece & 2 else " ")

    lines = ["   " + " ".join(grid.letters)]
    for row in range(height):
        lines.append(f"{row + 1:2} " + "".join(map(glyph, range(row * width, (row + 1) * width))))
    facts = {
        "Pumps": map(name, seen["pumps"]),
        "Drains": map(name, seen["drains"]),
        "Locked": map(name, seen["locked"]),
        "Walls": ("|".join(map(name, wall)) for wall in walls),
        "Twists": seen["twists"],
        "Wrong pieces": [str(seen["told"]["wrong"])] if "wrong" in seen["told"] else (),
        "Wrong": map(name, seen["told"].get("cells", ())),
    }
    lines += [f"{label}: {text}" for label, items in facts.items() if (text := " ".join(items))]
    return "\n".join(line.rstrip() for line in lines)


def _digits(pieces: Sequence[int]) -> str:
    return "".join(f"{piece:x}" for piece in pieces)
