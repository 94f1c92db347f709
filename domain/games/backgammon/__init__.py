"""Backgammon: matches and money sessions, with dice that anyone can check."""

from domain.games.backgammon.rules import BackgammonRules

GAMES = (BackgammonRules(),)
