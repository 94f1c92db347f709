"""A turn at any table game: one of the listed moves, chosen from the seat's own view."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from random import Random

from scoresheet.record.canonical import Json
from workers.bots.thinker import Think


@dataclass(frozen=True, slots=True)
class Turn:
    """All that the player of one seat knows."""

    seat: int
    settings: Json
    state: Json
    moves: Sequence[str]
    chance: Random

    @property
    def hand(self) -> list[str]:
        hand: list[str] = self.state["hands"][self.seat]
        return hand


def built_in(slug: str) -> Think:
    return command


def command(view: Json, chance: Random) -> Json | None:
    if not (moves := view["legal"]["moves"]):
        return None
    move = moves[0]
    if len(moves) > 1:
        player = import_module(f"{__package__}.{view['game'].replace('-', '_')}")
        move = player.choose(Turn(view["you"][0], view["settings"], view["state"], moves, chance))
    return {"type": "move", "move": move}
