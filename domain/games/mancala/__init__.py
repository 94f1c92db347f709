"""Mancala, by the rules of Kalah or of Oware."""

from domain.games.mancala.rules import Mancala

GAMES = (Mancala(),)
