"""Gin Rummy, in which two players draw and discard until one has melded enough to knock."""

from domain.games.gin_rummy.rules import GinRummy

GAMES = (GinRummy(),)
