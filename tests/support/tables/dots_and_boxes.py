PLACES = {}
SHORTEST = {"size": 3}
# At random, most boxes fall to a few seats, and which those are depends on the number of lines.
VARIANTS = [{"size": 4}, {"size": 5}, {"size": 6}]
CONTEST = {"seats": 2, "games": 16, "settings": {}}


def pack(paper):
    return list(paper.lattice.sides)


def counted(paper):
    """A box is either claimed, and counted in a score, or else lacks a side."""
    assert sum(paper.scores) == len(paper.boxes)
    sides = paper.lattice.sides
    return [*paper.boxes, *(box for box in sides if not paper.lines.keys() >= set(sides[box]))]
