"""Dots and Boxes: take what is offered, offer nothing, and else offer the least.

Against one opponent it also knows the double-cross: it leaves the last two boxes of a chain, so
that the opponent has to open the next.
"""

from collections.abc import Set

from domain.games.dots_and_boxes.lattice import Lattice, lattice_of
from workers.bots.tables.turns import Turn

_LONG_CHAIN = 3
"""From this length, whoever is handed a chain can hand its end back."""


def choose(turn: Turn) -> str:
    lattice, undrawn = lattice_of(turn.state["size"]), frozenset(turn.moves)
    moves = turn.chance.sample(turn.moves, len(turn.moves))
    fewest = {line: _fewest_missing(lattice, undrawn, line) for line in moves}
    if closing := [line for line in moves if fewest[line] == 1]:
        handing_back = {line: _other_end(lattice, undrawn, line) for line in closing}
        # What cannot be handed back is taken first, which keeps the choice for last.
        line = min(closing, key=lambda each: handing_back[each] is not None)
        end, taken = handing_back[line], _all_taken(lattice, undrawn)
        if end and taken[0] == 2 and len(turn.state["scores"]) == 2:
            return end if _control_is_worth_two(lattice, taken[1]) else line
        return line
    if safe := [line for line in moves if fewest[line] > 2]:
        return safe[0]
    # Of two boxes, the middle line is the one that cannot be handed back.
    return min(
        moves,
        key=lambda line: (_all_taken(lattice, undrawn - {line})[0], -len(lattice.beside[line])),
    )


def _missing(lattice: Lattice, undrawn: Set[str], box: str) -> list[str]:
    return [side for side in lattice.sides[box] if side in undrawn]


def _fewest_missing(lattice: Lattice, undrawn: Set[str], line: str) -> int:
    """At 1 the line closes a box, and at 2 it offers one."""
    return min(len(_missing(lattice, undrawn, box)) for box in lattice.beside[line])


def _other_end(lattice: Lattice, undrawn: Set[str], line: str) -> str | None:
    """If this line closes the last box but one of a chain, the line that closes the last."""
    for box in lattice.beside[line]:
        if len(missing := _missing(lattice, undrawn, box)) == 2:
            end = missing[1 - missing.index(line)]
            beyond = (other for other in lattice.beside[end] if other != box)
            if all(len(_missing(lattice, undrawn, other)) > 2 for other in beyond):
                return end
    return None


def _all_taken(lattice: Lattice, undrawn: Set[str]) -> tuple[int, set[str]]:
    """How many boxes a greedy player would take in a row, and the lines then left."""
    left, taken = set(undrawn), 0
    boxes = list(lattice.sides)
    while boxes:
        if len(missing := _missing(lattice, left, boxes.pop())) == 1:
            left.remove(missing[0])
            beside = lattice.beside[missing[0]]
            taken += sum(not _missing(lattice, left, box) for box in beside)
            boxes += beside
    return taken, left


def _control_is_worth_two(lattice: Lattice, undrawn: set[str]) -> bool:
    """Whether having to open the next chain would cost more than the two boxes at hand."""
    if any(_fewest_missing(lattice, undrawn, line) > 2 for line in undrawn):
        return False
    chains = []
    while undrawn:
        offers = (_all_taken(lattice, undrawn - {line}) for line in sorted(undrawn))
        length, undrawn = min(offers, key=lambda offer: offer[0])
        chains.append(length)
    lead = 0  # Of whoever is handed the next chain.
    for length in reversed(chains):
        lead = max(length - lead, length - 4 + lead) if length >= _LONG_CHAIN else length - lead
    return lead > 2
