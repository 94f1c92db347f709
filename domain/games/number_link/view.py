"""What each reader sees of a board of Number Link."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, cast

from typing_extensions import TypedDict

from domain.games.number_link.board import Board
from domain.runs.cells import cells_of
from domain.runs.puzzle import Sight
from domain.runs.views import RunView


class LinkTold(TypedDict):
    """What the last move set off, or what the last help said."""

    unjoined: NotRequired[list[int]]
    cheated: NotRequired[int]
    """The pair whose line was drawn."""
    hit: NotRequired[list[int]]
    """The pairs whose lines an explosion damaged."""
    lost: NotRequired[list[int]]
    """The cells that it cleared."""
    restarted: NotRequired[bool]
    """A stroke passed the limit, so the board was cleared."""


class LinkExplosions(TypedDict):
    kind: Literal["boom", "blast"]
    every: int


class LinkBoard(TypedDict):
    """Cells are numbered from 0 in reading order, and pairs from 0 in the order of `ends`."""

    size: int
    twists: list[str]
    pairs: NotRequired[int]
    joined: NotRequired[int]
    """This and the two beside it are all that an onlooker sees of the play."""
    strokes: NotRequired[int]
    ends: NotRequired[list[list[int]]]
    lines: NotRequired[list[list[int]]]
    """By pair, each from one of its ends."""
    bridges: NotRequired[list[int]]
    blocked: NotRequired[list[int]]
    walls: NotRequired[list[list[int]]]
    waypoints: NotRequired[list[list[int]]]
    """Each is a cell and its pair."""
    stroke_limit: NotRequired[int | None]
    explosions: NotRequired[LinkExplosions | None]
    """As they are in this run, softened or not."""
    told: NotRequired[LinkTold]
    answer: NotRequired[list[list[int]]]
    """At the end: like `lines`."""


class NumberLinkView(RunView, LinkBoard):
    rival: NotRequired[LinkBoard]


def view(board: Board, sight: Sight) -> LinkBoard:
    layout, explosions = board.layout, board.explosions
    seen: LinkBoard = {"size": layout.size, "twists": list(board.twists)}
    if sight >= Sight.ONLOOKER:
        seen["pairs"], seen["strokes"] = len(layout.ends), board.strokes
        seen["joined"] = sum(layout.is_joined(*line) for line in enumerate(board.lines))
    if sight >= Sight.PLAYER:
        seen["ends"], seen["lines"] = _lists(layout.ends), _lists(board.lines)
        seen["bridges"], seen["blocked"] = list(layout.bridges), list(layout.blocked)
        seen["walls"], seen["waypoints"] = _lists(layout.walls), _lists(layout.waypoints)
        seen["stroke_limit"], seen["explosions"] = board.stroke_limit, None
        if explosions:
            seen["explosions"] = {"kind": explosions.kind, "every": explosions.every}
        seen["told"] = cast(LinkTold, board.told)
    if sight >= Sight.ANSWER:
        seen["answer"] = _lists(board.answer)
    return seen


def draw(seen: Mapping[str, Any]) -> str:
    size = seen["size"]
    if "ends" not in seen:
        return f"A board of {size}×{size} that is not shown."
    marks = {cell: f"{pair + 1}" for pair, line in enumerate(seen["lines"]) for cell in line}
    marks |= dict.fromkeys(seen["blocked"], "#") | dict.fromkeys(seen["bridges"], "+")
    marks |= {cell: f"<{pair + 1}>" for cell, pair in seen["waypoints"]}
    marks |= {cell: f"({pair + 1})" for pair, ends in enumerate(seen["ends"]) for cell in ends}
    lines = ["   " + "".join(f"{letter:^4}" for letter in cells_of(size).letters)]
    for row in range(size):
        indent = "  " * (row % 2 and "hexagon" in seen["twists"])
        cells = (f"{marks.get(row * size + x, '.'):^4}" for x in range(size))
        lines.append(f"{row + 1:2} {indent}{''.join(cells)}")
    name, told, limit = cells_of(size).names.__getitem__, seen["told"], seen["stroke_limit"]
    facts = {
        "Twists": seen["twists"],
        "Walls": ("|".join(map(name, wall)) for wall in seen["walls"]),
        "Strokes": [f"{seen['strokes']} of {limit}"] if limit else (),
        "Not joined": (str(pair + 1) for pair in told.get("unjoined", ())),
        "An explosion hit": (str(pair + 1) for pair in told.get("hit", ())),
    }
    lines += [f"{label}: {text}" for label, items in facts.items() if (text := " ".join(items))]
    return "\n".join(line.rstrip() for line in lines)


def _lists(rows: Sequence[Sequence[int]]) -> list[list[int]]:
    return [list(row) for row in rows]
