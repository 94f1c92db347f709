"""The turning cube, of side 2 to 5."""

from domain.games.cube.puzzle import TurningCube
from domain.runs.rules import RunRules

GAMES = (RunRules(TurningCube()),)
