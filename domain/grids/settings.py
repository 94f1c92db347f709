"""What a player may choose. Each kind narrows the sizes and levels to its own."""

from domain.grids.grid import Level
from domain.runs.settings import Checked, Daily, Hinted, Timed


class GridSettings(Daily, Checked, Hinted, Timed):
    size: int
    level: Level = "medium"
