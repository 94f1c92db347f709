"""The sizes of the levels, how many each has, and its rung in IP."""

from domain.runs.levels import LevelBook

_BY_SIDE = {
    4: (192, 50),
    5: (256, 70),
    6: (256, 85),
    7: (256, 95),
    8: (256, 110),
    9: (256, 110),
    10: (128, 120),
    11: (64, 130),
    12: (128, 130),
    13: (128, 140),
    14: (128, 150),
    15: (128, 150),
}
LEVELS = LevelBook(
    "domain.games.number_link",
    {f"{n}x{n}": count for n, (count, _) in _BY_SIDE.items()},
    {f"{n}x{n}": rung for n, (_, rung) in _BY_SIDE.items()},
)
