"""Colour Cards, played as any shedding game is. The computer never jumps in."""

from domain.games.shedding.packs import colour_cards
from workers.bots.tables.shedding import choose_from
from workers.bots.tables.turns import Turn


def choose(turn: Turn) -> str:
    return choose_from(colour_cards(), turn)
