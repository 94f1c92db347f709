"""A game of Dots and Boxes as it stands, and its notation."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from domain.games.dots_and_boxes.lattice import Lattice, dot, lattice_of
from domain.refusals import bad_start, quoted
from domain.tables.diagrams import read_diagram, seat_named, written_diagram
from domain.tables.sitting import Sitting


@dataclass(frozen=True, slots=True, kw_only=True)
class Paper(Sitting):
    size: int
    turn: int = 0
    lines: Mapping[str, int | None] = field(default_factory=dict)
    """Who drew each. Nobody drew those of a start position."""
    boxes: Mapping[str, int] = field(default_factory=dict)
    """Who has claimed each."""
    last: tuple[str, ...] = ()
    """The lines that the latest player has drawn in a row."""

    @property
    def lattice(self) -> Lattice:
        return lattice_of(self.size)

    def unclaimed_beside(self, line: str) -> tuple[str, ...]:
        """The boxes there that have four sides and no owner yet."""
        return tuple(
            box
            for box in self.lattice.beside[line]
            if box not in self.boxes and all(side in self.lines for side in self.lattice.sides[box])
        )


def diagram_of(paper: Paper) -> str:
    boxes = [f"{box}:{seat}" for box, seat in sorted(paper.boxes.items())]
    return written_diagram({"lines": sorted(paper.lines), "boxes": boxes, "turn": [paper.turn]})


def paper_from(diagram: str, size: int, seats: int) -> Paper:
    lattice, lists = lattice_of(size), read_diagram(diagram, ("lines", "boxes", "turn"))
    lines = dict.fromkeys(lists["lines"])
    if strays := [line for line in lines if line not in lattice.beside]:
        raise bad_start(f"There is no line {quoted(strays[0])} on a board of size {size}.")
    claims = [claim.partition(":") for claim in lists["boxes"]]
    closed = [box for box, sides in lattice.sides.items() if all(side in lines for side in sides)]
    if sorted(box for box, _, _ in claims) != sorted(closed):
        named = ", ".join(closed) or "none"
        raise bad_start(f"Give an owner, as in a1:0, to each closed box and no other: {named}.")
    boxes = {box: seat_named([seat], seats) for box, _, seat in claims}
    scores = tuple([*boxes.values()].count(seat) for seat in range(seats))
    turn = seat_named(lists["turn"], seats)
    return Paper(scores=scores, size=size, turn=turn, lines=lines, boxes=boxes)


def drawn_as_text(size: int, lines: Mapping[str, object], boxes: Mapping[str, int]) -> list[str]:
    rows = []
    for y in range(size, -1, -1):
        dots = [dot(x, y) for x in range(size + 1)]
        if y < size:
            walls = (f"{'|' if f'{at}v' in lines else ' '} {boxes.get(at, ' ')} " for at in dots)
            rows.append("  " + "".join(walls))
        rows.append(f"{y + 1} " + "".join("+---" if f"{at}h" in lines else "+   " for at in dots))
    rows.append("  " + "   ".join(dot(x, 0)[0] for x in range(size + 1)))
    return [row.rstrip() for row in rows]
