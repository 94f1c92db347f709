"""Crazy Eights, played as any shedding game is."""

from domain.games.shedding.packs import playing_cards
from workers.bots.tables.shedding import choose_from
from workers.bots.tables.turns import Turn


def choose(turn: Turn) -> str:
    return choose_from(playing_cards(), turn)
