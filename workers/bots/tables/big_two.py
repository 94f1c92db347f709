"""Big Two, played as any climbing game is."""

from domain.games.climbing.big_two import BigTwo
from workers.bots.tables.climbing import choose_on
from workers.bots.tables.turns import Turn


def choose(turn: Turn) -> str:
    return choose_on(BigTwo.ladder, turn)
