"""Sudoku and its kin: every row and column holds each number once."""

from domain.games.number_grids.kinds import KINDS
from domain.grids.puzzle import GridPuzzle
from domain.runs.rules import RunRules

GAMES = tuple(RunRules(GridPuzzle(kind)) for kind in KINDS)
