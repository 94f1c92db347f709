"""Four grids that are solved by reasoning, with no arithmetic to speak of."""

from domain.games.logic_grids.black_and_white.kind import BlackAndWhite
from domain.games.logic_grids.bridges.kind import Bridges
from domain.games.logic_grids.hidden_stones.kind import HiddenStones
from domain.games.logic_grids.picture.kind import PictureLogic
from domain.grids.puzzle import GridPuzzle
from domain.runs.rules import RunRules

KINDS = (Bridges(), PictureLogic(), HiddenStones(), BlackAndWhite())
GAMES = tuple(RunRules(GridPuzzle(kind)) for kind in KINDS)
