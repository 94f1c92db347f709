"""Guess a secret word, in five lists and five modes."""

from domain.games.hidden_word.puzzle import HiddenWord
from domain.runs.rules import RunRules

GAMES = (RunRules(HiddenWord()),)
