"""The notation for positions: `black=h8,h9 white=a1 turn=black`."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from domain.boards.colours import Colour
from domain.boards.grids import Cell, Grid
from domain.refusals import bad_start, quoted

_STRAY_SPACE = re.compile(r" ?([=,]) ?(?![a-z_]+ ?=)")


@dataclass(frozen=True, slots=True)
class Diagram:
    layers: Mapping[str, Sequence[Cell]]
    """Lists of points: one per colour, and others such as `rocks` or `kings`."""
    turn: Colour
    facts: Mapping[str, str] = field(default_factory=dict)
    """Whatever else the position depends on, such as `ko=d4`. Values hold no spaces."""

    def numbers(self, fact: str, default: tuple[int, ...], most: int) -> tuple[int, ...]:
        """A fact that is a list of counts, as long as its default."""
        if fact not in self.facts:
            return default
        parts = self.facts[fact].split(",")
        readable = all(re.fullmatch(r"[0-9]{1,6}", part) and int(part) <= most for part in parts)
        if len(parts) != len(default) or not readable:
            example = ",".join(map(str, default))
            raise bad_start(f"Write {fact} as in {fact}={example}, with no number over {most}.")
        return tuple(map(int, parts))

    def colours(self, fact: str, names: Sequence[str]) -> frozenset[Colour]:
        """A fact that is a list of colours."""
        named = set(filter(None, self.facts.get(fact, "").split(",")))
        if unknown := named.difference(names):
            raise bad_start(f"{quoted(min(unknown))} is not one of: {', '.join(names)}.")
        return frozenset(map(names.index, named))

    def retired(self, names: Sequence[str]) -> frozenset[Colour]:
        retired = self.colours("retired", names)
        if self.turn in retired or len(names) - len(retired) < 2:
            raise bad_start("Two colours at least must not be retired, and one of them is to move.")
        return retired


def colour_facts(names: Sequence[str], **facts: Collection[Colour]) -> dict[str, str]:
    """The reverse of `Diagram.colours`, less the lists that are empty."""
    return {
        fact: ",".join(names[colour] for colour in sorted(colours))
        for fact, colours in facts.items()
        if colours
    }


def write_diagram(points: Mapping[str, Sequence[str]], turn: str, facts: Mapping[str, str]) -> str:
    lists = [f"{layer}={','.join(names)}" for layer, names in points.items()]
    return " ".join([*lists, f"turn={turn}", *(f"{name}={fact}" for name, fact in facts.items())])


def read_diagram(
    text: str,
    grid: Grid,
    colours: Sequence[str],
    turn: Colour,
    *,
    features: Collection[str] = (),
    marks: Collection[str] = (),
    facts: Collection[str] = (),
) -> Diagram:
    """Any part may be left out. Only `marks` may name a point that another list has named."""
    parts = diagram_parts(text, [*colours, *features, *marks, "turn", *facts])
    layers = {name: _points(grid, parts.get(name, "")) for name in (*colours, *features, *marks)}
    taken: set[Cell] = set()
    for cell in (cell for name in (*colours, *features) for cell in layers[name]):
        if cell in taken:
            raise bad_start(f"The diagram puts two things on {grid.names[cell]}.")
        taken.add(cell)
    if "turn" in parts:
        if parts["turn"] not in colours:
            raise bad_start(f"The turn is {' or '.join(colours)}, not {quoted(parts['turn'])}.")
        turn = colours.index(parts["turn"])
    return Diagram(layers, turn, {name: parts[name] for name in facts if name in parts})


def diagram_parts(text: str, known: Sequence[str]) -> dict[str, str]:
    parts: dict[str, str] = {}
    for part in _STRAY_SPACE.sub(r"\1", " ".join(text.lower().split())).split():
        name, equals, value = part.partition("=")
        if not equals or name not in known:
            advice = ", ".join(f"{name}=" for name in known)
            raise bad_start(f"{quoted(part)} is no part of a diagram. The parts are: {advice}.")
        if name in parts:
            raise bad_start(f"The diagram gives {name} twice.")
        parts[name] = value
    return parts


def _points(grid: Grid, names: str) -> list[Cell]:
    cells = []
    for name in filter(None, names.split(",")):
        if name not in grid.points:
            raise bad_start(f"{quoted(name)} is not a point on this board.")
        cells.append(grid.points[name])
    return cells
