"""Backgammon: matches and money sessions, with dice that anyone can check."""

from domain.games.backgammon.mat import Mat
from domain.games.backgammon.rules import BackgammonRules

GAMES = (BackgammonRules(),)
FORMATS = tuple(map(Mat, GAMES))
