"""The hundred levels. A level is always worked out from the XP, and never stored."""

from bisect import bisect_right
from itertools import accumulate

NEAR_XP = 75
"""The next level is mentioned when it is this close."""

_STEPS = (
    *(50, 100, 150, 200, 250, 300, 350, 400, 450, 700),
    *(720, 740, 755, 775, 795, 815, 840, 865, 890, 1100),
    *(1150, 1175, 1225, 1250, 1300, 1350, 1375, 1425, 1475, 1525),
    *(1600, 1650, 1700, 1775, 1850, 1900, 1975, 2075, 2150, 2250),
    *(2325, 2425, 2525, 2650, 2750, 2875, 3000, 3150, 3300, 3450),
    *(3600, 3775, 3950, 4150, 4350, 4575, 4800, 5050, 5325, 5600),
    *(5875, 6200, 6525, 6875, 7275, 7675, 8100, 8550, 9050, 9575),
    *(10150, 10750, 11350, 12050, 12800, 13550, 14400, 15300, 16250, 17300),
    *(18400, 19550, 20850, 22200, 23700, 25250, 26950, 28800, 30750, 32900),
    *(35200, 37650, 40300, 43150, 46300, 49600, 53250, 57150, 61404),
)
_STARTS = tuple(accumulate(_STEPS, initial=0))


def level_of(xp: int) -> int:
    return bisect_right(_STARTS, xp)


def into_level(xp: int) -> int:
    """How much of it has been earned since the level was reached."""
    return xp - _STARTS[level_of(xp) - 1]


def to_next_level(xp: int) -> int | None:
    """How much more XP the next level takes. None at the top."""
    level = level_of(xp)
    return _STARTS[level] - xp if level < len(_STARTS) else None


def next_level_is_near(xp: int) -> bool:
    return (missing := to_next_level(xp)) is not None and missing <= NEAR_XP
