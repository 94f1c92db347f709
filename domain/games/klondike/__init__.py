"""The patience with seven columns."""

from domain.games.klondike.puzzle import Klondike
from domain.runs.rules import RunRules

GAMES = (RunRules(Klondike()),)
