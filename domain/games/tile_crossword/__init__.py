"""Build one crossword from a bag of letter tiles, in English or Japanese."""

from domain.games.tile_crossword.puzzle import TileCrossword
from domain.runs.rules import RunRules

GAMES = (RunRules(TileCrossword()),)
