"""What each reader sees of a cube."""

from collections.abc import Mapping
from typing import Any, NotRequired

from typing_extensions import TypedDict

from domain.games.cube import guide, notation
from domain.games.cube.board import Board
from domain.games.cube.turning import FACES, faces_of
from domain.runs.puzzle import Sight
from domain.runs.views import RunView


class CubeAdvice(TypedDict):
    stage: str
    turns: str


class CubeBoard(TypedDict):
    """An onlooker sees no sticker, since they may yet be given the same cube."""

    size: int
    has_guide: bool
    """Whether there is one for this size. A race never has it."""
    turns: NotRequired[int]
    """Those made so far, but for turns of the whole cube."""
    guided: NotRequired[bool]
    stickers: NotRequired[str]
    """The first letters of their colours: U, R, F, D, L and B, each as it reads in the net."""
    advice: NotRequired[CubeAdvice]
    """What `guide` gave, until the cube is turned."""
    scramble: NotRequired[str]
    """At the end. It starts from white on top and green in front."""


class CubeView(RunView, CubeBoard):
    rival: NotRequired[CubeBoard]


def view(board: Board, sight: Sight) -> CubeBoard:
    seen: CubeBoard = {"size": board.side, "has_guide": board.side in guide.STAGES}
    if sight >= Sight.ONLOOKER:
        seen["turns"], seen["guided"] = board.moves, board.guided
    if sight >= Sight.PLAYER:
        seen["stickers"] = board.stickers
        if board.advice:
            seen["advice"] = {"stage": board.advice[0], "turns": board.advice[1]}
    if sight is Sight.ANSWER:
        seen["scramble"] = notation.write(board.scramble, board.side)
    return seen


def draw(seen: Mapping[str, Any]) -> str:
    if "stickers" not in seen:
        return f"{seen['turns']} turns are made." if "turns" in seen else "The cube is hidden."
    side = seen["size"]
    faces = {" ": " " * side**2, **dict(zip(FACES, faces_of(seen["stickers"]), strict=True))}
    lines = [
        "  ".join(" ".join(faces[face][row * side :][:side]) for face in band)
        for band in (" U", "LFRB", " D")
        for row in range(side)
    ]
    if advice := seen.get("advice"):
        lines.append(f"{advice['stage']}: {advice['turns']}")
    return "\n".join(lines)
