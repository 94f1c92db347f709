"""Four grids that are solved by reasoning, with no arithmetic to speak of."""

from domain.games.logic_grids.black_and_white.kind import BLACK_AND_WHITE
from domain.games.logic_grids.bridges.kind import BRIDGES
from domain.games.logic_grids.hidden_stones.kind import HIDDEN_STONES
from domain.games.logic_grids.picture.kind import PICTURE_LOGIC
from domain.grids.puzzle import GridPuzzle
from domain.runs.rules import RunRules

KINDS = (BRIDGES, PICTURE_LOGIC, HIDDEN_STONES, BLACK_AND_WHITE)
GAMES = tuple(RunRules(GridPuzzle(kind)) for kind in KINDS)
