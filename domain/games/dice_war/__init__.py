"""Dice War, in which the highest throw wins a stake that every tie raises."""

from domain.games.dice_war.rules import DiceWar

GAMES = (DiceWar(),)
