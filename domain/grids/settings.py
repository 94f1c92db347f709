"""What a player may choose. Each kind narrows the sizes and levels to its own."""

from domain.forms import Form
from domain.grids.grid import Level
from domain.runs.settings import Checked, Daily, Hinted, Timed


class _Variety(Form):
    size: int
    level: Level = "medium"


# A form lists the fields of its last base first.
class GridSettings(Daily, Checked, Hinted, Timed, _Variety):
    pass
