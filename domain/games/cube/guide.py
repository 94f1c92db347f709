"""The next step of the beginner's method, with white underneath, for sides 2 and 3.

Records replay it, so the step that it gives for a position must never change.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations, product

from domain.games.cube.notation import read
from domain.games.cube.searching import Manoeuvre, Path, shortest
from domain.games.cube.turning import FACES, Turn, points, solved, turned

HOLD = "hold"
"""The step that turns the whole cube, to bring white underneath."""

_BOTTOM, _MIDDLE, _TOP = -1, 0, 1
_EDGES, _CORNERS = (2,), (3,)


@dataclass(frozen=True, slots=True)
class Stage:
    name: str
    layer: int
    kinds: tuple[int, ...]
    """Its pieces, by how many stickers they have."""
    sequences: tuple[str, ...] = ()
    """With none, it is done by plain turns of any face."""
    repeats: int = 1
    facing_only: bool = False
    """Its pieces need only show yellow on top, in any order."""


_LAST_CORNERS = (
    Stage("yellow-face", _TOP, _CORNERS, ("R U R' U R U2 R'",), facing_only=True),
    Stage("yellow-corners", _TOP, _CORNERS, ("R' F R' B2 R F' R' B2 R2",)),
)
STAGES = {
    2: (Stage("white-layer", _BOTTOM, _CORNERS), *_LAST_CORNERS),
    3: (
        Stage("white-cross", _BOTTOM, _EDGES),
        Stage("white-corners", _BOTTOM, _CORNERS, ("R U R' U'",), repeats=5),
        Stage("middle-layer", _MIDDLE, _EDGES, ("U R U' R' U' F' U F", "U' L' U L U F U' F'")),
        Stage("yellow-cross", _TOP, _EDGES, ("F R U R' U' F'",), facing_only=True),
        *_LAST_CORNERS,
        Stage("yellow-edges", _TOP, _EDGES + _CORNERS, ("R U' R U R U R U' R' U' R2",)),
    ),
}


def next_step(stickers: str, side: int) -> tuple[str, list[Turn]]:
    """The stage's name and the turns. The cube must not be solved."""
    hold, goal = _best_hold(stickers, side)
    if hold:
        return HOLD, [*hold]
    now = {name: place for place, name in enumerate(_names(stickers, side))}
    where = [now[name] for name in _names(goal, side)]
    for stage in STAGES[side]:
        if path := _path(stage, side, where):
            return stage.name, _turns_of(path, side)
    raise ValueError("The cube is solved")


def _path(stage: Stage, side: int, where: Sequence[int]) -> Path:
    """`where` has the present place of the sticker that belongs in each place."""
    homes = [piece[0] for piece in _pieces_in(side, stage.layer, stage.kinds)]

    def to(some: Sequence[int], goals: Sequence[bytes]) -> Path:
        start = bytes(where[home] for home in some)
        return () if start in goals else shortest(start, goals, _manoeuvres(stage, side))

    if stage.layer == _TOP:
        return to(homes, [*map(bytes, permutations(homes) if stage.facing_only else [homes])])
    placed = [home for home in homes if where[home] == home]
    paths = [to([*placed, home], [bytes([*placed, home])]) for home in homes if home not in placed]
    return min(paths, key=lambda path: sum(len(each.turns) for each in path), default=())


def _turns_of(path: Path, side: int) -> list[Turn]:
    turns, held = [], 0
    for manoeuvre in path:
        # The top face turns alike however the cube is held.
        if len(manoeuvre.turns) > 1 and manoeuvre.held != held:
            turns.append(Turn("U", 1, side, (manoeuvre.held - held) % 4))
            held = manoeuvre.held
        turns += manoeuvre.turns
    return turns


def _best_hold(stickers: str, side: int) -> tuple[tuple[Turn, ...], str]:
    """How to turn the whole cube, and the solved cube to aim for.

    The centres settle both. A cube with none goes by the white corners that fit together.
    """
    anchors = _pieces_in(side, _BOTTOM, (1,) if side % 2 else _CORNERS)
    anchors += _pieces_in(side, _MIDDLE, (1,))
    goals = [turned(solved(side), side, read(f"z2 {'y ' * n}", side)) for n in range(4)]
    holds = {hold: turned(stickers, side, hold) for hold in _holds(side)}

    def in_place(choice: tuple[tuple[Turn, ...], str]) -> int:
        held, goal = holds[choice[0]], choice[1]
        return sum(all(held[place] == goal[place] for place in piece) for piece in anchors)

    return max(product(holds, goals), key=in_place)


def _names(stickers: str, side: int) -> list[tuple[str, frozenset[str]]]:
    """A sticker is known by its colour and by those of its piece."""
    colours = {n: frozenset(stickers[m] for m in piece) for piece in _pieces(side) for n in piece}
    return [(colour, colours[place]) for place, colour in enumerate(stickers)]


@cache
def _holds(side: int) -> tuple[tuple[Turn, ...], ...]:
    """Each face underneath, beginning with the one that is."""
    return ((), *(tuple(read(text, side)) for text in ("x", "x'", "z", "z'", "z2")))


@cache
def _pieces(side: int) -> tuple[tuple[int, ...], ...]:
    """The places on each. One in the top layer has its place on the top face first."""
    pieces = defaultdict(list)
    for place, point in enumerate(points(side)):
        pieces[tuple(max(1 - side, min(side - 1, n)) for n in point)].append(place)
    return tuple(map(tuple, pieces.values()))


def _pieces_in(side: int, layer: int, kinds: Sequence[int]) -> list[tuple[int, ...]]:
    heights = [(y > 0) - (y < 0) for _, y, _ in points(side)]
    return [piece for piece in _pieces(side) if len(piece) in kinds and heights[piece[0]] == layer]


@cache
def _manoeuvres(stage: Stage, side: int) -> tuple[Manoeuvre, ...]:
    faces = "U" if stage.sequences else FACES
    plain = (Manoeuvre.of(side, [Turn(face, 1, 1, n)]) for face in faces for n in (1, 3, 2))
    learnt = (
        Manoeuvre.of(side, read(sequence, side) * times, held)
        for times in range(1, stage.repeats + 1)
        for held in range(1 if stage.layer == _TOP else 4)
        for sequence in stage.sequences
    )
    return (*plain, *learnt)
