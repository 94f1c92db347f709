"""Cribbage for two, in which fifteens, pairs and runs score in the play and again in the show."""

from domain.games.cribbage.rules import Cribbage

GAMES = (Cribbage(),)
