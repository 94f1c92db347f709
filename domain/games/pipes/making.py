"""Makes boards with one answer: lay a network, then repair it wherever a second answer shows."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from domain.games.pipes.solver import Findings, Neighbours, Problem, rotations, solve
from domain.partition import Partition
from scoresheet.record.canonical import Json
from scoresheet.record.chance import Chance

_BEND, _STRAIGHT, _TEE = 3, 5, 7
_BRANCHES = 100
_REPAIRS = 60
_ATTEMPTS = 500

Link = tuple[int, int, int]
"""A cell, its east or south side, and the cell beyond."""


@dataclass(frozen=True, slots=True)
class Made:
    board: Json
    answer: str
    """A hex digit for each cell, which is 0 where it is dry."""
    findings: Findings


def make_board(width: int, height: int, twists: Collection[str], chance: Chance) -> Made:
    for _ in range(_ATTEMPTS):
        if made := _Site(width, height, twists, chance).build():
            return made
    raise RuntimeError(f"no {width}x{height} board with {sorted(twists)} has one answer")


class _Site:
    """One attempt: where the pumps, walls and bare cells are stays as it is first drawn."""

    def __init__(self, width: int, height: int, twists: Collection[str], chance: Chance) -> None:
        self.width, self.height, self.twists, self.chance = width, height, twists, chance
        self.cells = cells = range(width * height)
        spots = chance.shuffled(cells)
        self.pumps = spots[: 2 + chance.below(1 + len(cells) // 60) if "pumps" in twists else 1]
        self.bare = set(spots[len(cells) - chance.below(1 + len(cells) // 16) * chance.below(2) :])
        if "inlet-outlet" in twists:
            self.pumps, self.bare = [0], set()
        links = chance.shuffled(self._links())
        walls = len(links) // (7 + chance.below(5)) if "walls" in twists else 0
        self.walls, self.links = links[:walls], links[walls:]
        self.neighbours: Neighbours = _neighbours(len(cells), self.links)

    def build(self) -> Made | None:
        kept: list[Link] = []
        for _ in range(_REPAIRS):
            if (tree := self._span(kept)) is None:
                return None
            answer = self._wet_part(tree)
            if not all(self._is_worth_having(pump, answer) for pump in self.pumps):
                return None
            made, disputed = self._dress(answer)
            if made or not disputed:
                return made
            kept = [link for link in tree if disputed.isdisjoint((link[0], link[2]))]
        return None

    def _links(self) -> list[Link]:
        links = []
        for cell in self.cells:
            row, column = divmod(cell, self.width)
            if column + 1 < self.width or "wrap" in self.twists:
                links.append((cell, 1, row * self.width + (column + 1) % self.width))
            if row + 1 < self.height or "wrap" in self.twists:
                links.append((cell, 2, (cell + self.width) % len(self.cells)))
        return [link for link in links if self.bare.isdisjoint((link[0], link[2]))]

    def _span(self, kept: Sequence[Link]) -> list[Link] | None:
        """A tree for each pump that together reach every piece, or None if some are cut off."""
        if "inlet-outlet" in self.twists:
            kept = self._maze()
        cells = Partition(self.cells)
        # The pumps start as one group, so that no link ever joins two of their trees.
        for pump in self.pumps:
            cells.join(self.pumps[0], pump)
        links = [*kept, *self.chance.shuffled(self.links)]
        tree = [link for link in links if cells.join(link[0], link[2])]
        whole = len(cells.group_of(self.pumps[0])) + len(self.bare) == len(self.cells)
        return tree if whole else None

    def _maze(self) -> list[Link]:
        """Dug depth first, which makes the way from corner to corner a long one."""
        seen, trail, links = {0}, [0], []
        while trail:
            cell = trail[-1]
            if not (ways := [way for way in self.neighbours[cell] if way[1] not in seen]):
                trail.pop()
                continue
            side, other = self.chance.choice(ways)
            links.append((cell, side, other) if side in (1, 2) else (other, side ^ 2, cell))
            seen.add(other)
            trail.append(other)
        return links

    def _wet_part(self, tree: Sequence[Link]) -> list[int]:
        masks = [0] * len(self.cells)
        for cell, side, other in tree:
            masks[cell] |= 1 << side
            masks[other] |= 1 << (side ^ 2)
        ends = [cell for cell in self.cells if masks[cell].bit_count() == 1]
        if "inlet-outlet" in self.twists:
            for cell in ends:
                self._prune(masks, cell, (0, self.cells[-1]))
        elif "drains" in self.twists:
            spare = len(self.cells) * (15 + self.chance.below(30)) // 100
            for cell in self.chance.shuffled(ends)[2:]:
                if masks.count(0) < spare + len(self.bare):
                    self._prune(masks, cell, self.pumps)
        return masks

    def _prune(self, masks: list[int], cell: int, spared: Collection[int]) -> None:
        """Dries an end's branch, back to where it forks."""
        while masks[cell].bit_count() == 1 and cell not in spared:
            side = masks[cell].bit_length() - 1
            masks[cell], cell = 0, dict(self.neighbours[cell])[side]
            masks[cell] &= ~(1 << (side ^ 2))

    def _is_worth_having(self, pump: int, answer: Sequence[int]) -> bool:
        fed = [pump]
        for cell in fed:
            ways = self.neighbours[cell]
            fed += [other for side, other in ways if answer[cell] >> side & 1 and other not in fed]
        return len(fed) >= len(self.cells) * 0.4 / len(self.pumps)

    def _dress(self, answer: list[int]) -> tuple[Made | None, set[int]]:
        """The finished board; or else the cells on which two answers disagree, if any are known."""
        chance, one_way = self.chance, "inlet-outlet" in self.twists
        wet = [cell for cell in self.cells if answer[cell]]
        spare = [cell for cell in self.cells if not answer[cell] and cell not in self.bare]
        drains = [c for c in wet if answer[c].bit_count() == 1 and c not in self.pumps]
        drains = drains if one_way or "drains" in self.twists else []
        turning = [cell for cell in wet if answer[cell] != 15]
        locked = chance.shuffled(turning)[: 2 + len(wet) // 10] if "locked" in self.twists else []
        # With no tee among the decoys, the way from inlet to outlet cannot branch.
        decoys = (_BEND, _BEND, _STRAIGHT) if one_way else (_BEND, _BEND, _STRAIGHT, _TEE, _TEE)
        pieces = answer.copy()
        for cell in spare:
            pieces[cell] = chance.choice(decoys)
        for _ in range(_REPAIRS):
            found = solve(Problem(self.neighbours, pieces, self.pumps, drains, locked), _BRANCHES)
            rival = next((other for other in found.answers if other != answer), None)
            if rival is None and found.complete:
                board = self._board(self._scrambled(pieces, answer, locked), drains, locked)
                return Made(board, _hex(answer), found), set()
            if not (culprits := [c for c in spare if (rival or pieces)[c]]):
                return None, {c for c in self.cells if rival and rival[c] != answer[c]}
            # A search that ran out was lost among the decoys, so several are taken away.
            for cell in chance.shuffled(culprits)[: 1 if rival else 1 + len(spare) // 10]:
                shapes = [shape for shape in (*decoys, 0) if shape != pieces[cell]]
                pieces[cell] = chance.choice(shapes) if rival else 0
        return None, set()

    def _scrambled(self, pieces: list[int], answer: list[int], locked: Collection[int]) -> str:
        while True:
            turned = [
                piece if cell in locked else rotations(piece)[self.chance.below(4)]
                for cell, piece in enumerate(pieces)
            ]
            wrong = sum(1 for cell in self.cells if answer[cell] not in (0, turned[cell]))
            if 3 * wrong >= sum(map(bool, answer)) - len(locked):
                return _hex(turned)

    def _board(self, pieces: str, drains: Sequence[int], locked: Sequence[int]) -> Json:
        extras = {
            "drains": sorted(drains),
            "locked": sorted(locked),
            "walls": sorted([cell, other] for cell, _, other in self.walls),
            "wrap": "wrap" in self.twists,
        }
        board = {"width": self.width, "height": self.height, "pieces": pieces}
        return board | {"pumps": sorted(self.pumps)} | {k: v for k, v in extras.items() if v}


def _neighbours(count: int, links: Sequence[Link]) -> Neighbours:
    neighbours: list[list[tuple[int, int]]] = [[] for _ in range(count)]
    for cell, side, other in links:
        neighbours[cell].append((side, other))
        neighbours[other].append((side ^ 2, cell))
    return neighbours


def _hex(masks: Sequence[int]) -> str:
    return "".join(f"{mask:x}" for mask in masks)
