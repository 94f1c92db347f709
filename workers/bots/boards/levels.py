"""How well each bot plays. `docs/bot-strength.md` measures the order that these give."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from domain.bots import BOTS

USUAL_BLOCKING = 0.85
MOVES_A_MOOD = 6


@dataclass(frozen=True, slots=True, kw_only=True)
class Level:
    guard: float = 1
    """The chance, in a turn, that a bot which does not search notices a loss or a costly slip."""
    blunder: float = 0
    """The chance of a move at random."""
    noise: float = 0
    """The largest error in a move's score, as a share of the lead of the best over the median."""
    width: int
    """The most moves that it glances at."""
    depth: int
    """In plies. At 1 it does not search."""
    steps: int
    """The most that it spends on a move. A step is about 15 µs of one core."""
    moods: tuple[float, ...] = (USUAL_BLOCKING,)
    """The weights that it gives to blocking lines, by turns."""
    expert: bool = False
    """It uses the specialist's tactics of a family that has them."""

    def blocking(self, moves_made: int) -> float:
        return self.moods[moves_made // MOVES_A_MOOD % len(self.moods)]


GRADES = {
    1: Level(guard=0.3, blunder=0.3, noise=1.5, width=50, depth=1, steps=2000),
    2: Level(guard=0.7, blunder=0.12, noise=0.7, width=60, depth=1, steps=2000),
    3: Level(blunder=0.04, noise=0.4, width=90, depth=2, steps=8000),
    4: Level(noise=0.2, width=140, depth=4, steps=12_000),
    5: Level(width=400, depth=40, steps=48_000),
}

_MOODS = {
    "defender-1": (2.0,),
    "defender-2": (2.4,),
    "attacker-3": (0.3,),
    "changeable-3": (0.3, 2.4),
    "attacker-4": (0.35,),
    "defender-5": (2.2,),
}

LEVELS: Mapping[str, Level] = {
    bot.slug: replace(
        GRADES[bot.grade],
        moods=_MOODS[bot.slug] if bot.role == "character" else (USUAL_BLOCKING,),
        expert=bot.role == "specialist",
    )
    for bot in BOTS
    if bot.grade
}
