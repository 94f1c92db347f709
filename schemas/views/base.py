"""What every answer is made of."""

from pydantic import ConfigDict

from domain.described import Described


class View(Described):
    model_config = ConfigDict(extra="forbid")


class GameState(View):
    """Stands for each game's own state, which the OpenAPI document lists in its place."""

    model_config = ConfigDict(extra="allow")
