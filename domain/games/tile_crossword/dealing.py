"""Making a bag that can be finished, whatever its order.

A crossword of all the tiles is not proof enough, since a tile is drawn only onto a sound grid and
trading stops with one or two still in the bag. So the solution also has two last tiles that come
off, one after the other, and leave it sound. Trading until only those are in the bag, laying the
rest and then drawing them finishes any order: `solving.py` plays just that.
"""

from dataclasses import dataclass

from domain.games.tile_crossword.grid import STRAIGHT, Grid, Square, survey
from domain.games.tile_crossword.laying import lay, vocabulary
from domain.games.tile_crossword.settings import CrosswordSettings
from domain.games.tile_crossword.tiles import SETS, WILD, face_of
from domain.refusals import Unavailable
from domain.words.lists import WordList
from scoresheet.record.chance import Chance

GENERATOR = 1
LAST_TILES = 2
MOST_HEAPS = 100


@dataclass(frozen=True, slots=True)
class Deal:
    bag: str
    """In the order that it is drawn, beginning with the opening hand."""
    solution: Grid
    """Its last two entries are the last tiles."""


def deal(settings: CrosswordSettings, words: WordList, seed: bytes) -> Deal:
    chance = Chance(seed, "tile-crossword")
    for _ in range(MOST_HEAPS):
        heap = "".join(chance.shuffled(SETS[words.name] * settings.sets)[: settings.tiles])
        grid = lay(heap, vocabulary(words), chance, diagonals=settings.diagonals)
        order = _ending_in(LAST_TILES, grid, words, settings.diagonals) if grid else None
        if grid and order:
            wilds = {*chance.shuffled(order)[: settings.wilds]}
            solution = {at: WILD + grid[at] if at in wilds else grid[at] for at in order}
            return Deal("".join(chance.shuffled(map(face_of, solution.values()))), solution)
    raise Unavailable("no_puzzle_found", "No crossword could be laid this time. Try again.")


def _ending_in(last: int, grid: Grid, words: WordList, diagonals: bool) -> list[Square] | None:
    """The squares in an order whose `last` few can each be added to a sound grid."""
    if not last:
        return [*grid]
    for square in reversed([*grid]):
        if _is_a_tip(square, grid):
            rest = {other: tile for other, tile in grid.items() if other != square}
            if survey(rest, words, diagonals=diagonals).is_sound and (
                order := _ending_in(last - 1, rest, words, diagonals)
            ):
                return [*order, square]
    return None


def _is_a_tip(square: Square, grid: Grid) -> bool:
    x, y = square
    around = ((x + dx * way, y + dy * way) for dx, dy in STRAIGHT.values() for way in (-1, 1))
    return sum(other in grid for other in around) == 1
