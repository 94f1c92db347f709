"""World Conquest, in which armies fight with dice for the 42 territories of a map."""

from domain.games.world_conquest.rules import WorldConquest

GAMES = (WorldConquest(),)
