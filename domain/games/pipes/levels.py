"""The sizes of the fixed levels, and the rung of each in IP."""

from domain.runs.levels import LevelBook

RUNGS = {
    "5x5": 50,
    "6x6": 70,
    "7x7": 85,
    "8x8": 95,
    "9x9": 110,
    "10x10": 120,
    "11x11": 130,
    "12x12": 130,
    "13x13": 140,
    "14x14": 150,
    "5x7": 65,
    "6x10": 90,
    "8x14": 120,
}
LEVELS = LevelBook("domain.games.pipes", dict.fromkeys(RUNGS, 256), RUNGS)
