"""Join each pair of ends with a line, so that the lines fill the board."""

from domain.games.number_link.puzzle import NumberLink
from domain.runs.rules import RunRules

GAMES = (RunRules(NumberLink()),)
