"""The two forms of Pipes, fixed and generated, and the settings that go with each."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from domain.forms import narrowed
from domain.games.pipes.grading import GENERATED_SIDES
from domain.rules import bad_settings
from domain.runs.levels import side_of, size_name
from domain.runs.pricing import Difficulty
from domain.runs.settings import Checked, Daily, Hinted, Timed, is_daily

Size = Literal[5, 6, 7, 8, 9, 10, 11, 12, 13, 14, "5x7", "6x10", "8x14"]

_NOT_IN_A_LEVEL = {
    "hints": (False, "A fixed level has no hints."),
    "countdown": ("none", "A fixed level has no countdown."),
    "drains": (False, "A fixed level has twists of its own."),
    "level": ("medium", "A fixed level has a difficulty of its own."),
}


class PipesSettings(Daily, Timed, Hinted, Checked):
    model_config = narrowed(
        ({"daily": [True]}, {"number": [None]}), ({"number": [None]}, {"size": GENERATED_SIDES})
    )

    size: Annotated[Size, BeforeValidator(side_of)] = 7
    """The side, or the width and height. A generated board is 5, 7, 9 or 12."""
    level: Difficulty = "medium"
    """A generated board aims at difficulty rank 20, 50 or 80."""
    drains: bool = False
    """On a generated board, only the marked drains have to be wet."""
    number: Annotated[int, Field(ge=1, le=256)] | None = None
    """A fixed level of that size. Left out, the board is generated."""

    @property
    def size_name(self) -> str:
        return size_name(self.size)


def settled(asked: PipesSettings) -> tuple[PipesSettings, Sequence[str]]:
    if asked.number is None:
        if asked.size not in GENERATED_SIDES:
            sides = ", ".join(map(str, GENERATED_SIDES))
            detail = f"Generated boards have the sizes {sides}. Any other needs a level's `number`."
            raise bad_settings("settings.size", detail)
        return asked, ()
    if is_daily(asked):
        raise bad_settings("settings.daily", "A daily edition is generated, so it has no `number`.")
    unfit = {name: no for name, no in _NOT_IN_A_LEVEL.items() if getattr(asked, name) != no[0]}
    update = {name: value for name, (value, _) in unfit.items()}
    return asked.model_copy(update=update), [notice for _, notice in unfit.values()]
