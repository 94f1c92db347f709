"""Turn the pieces until the water reaches everywhere that it should, with no leak."""

from domain.games.pipes.puzzle import Pipes
from domain.runs.rules import RunRules

GAMES = (RunRules(Pipes()),)
