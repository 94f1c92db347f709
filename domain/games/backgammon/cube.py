"""Who may turn the cube, and when."""

from collections.abc import Sequence

from domain.dice import DiceRolled
from domain.events import Event
from domain.games.backgammon.events import BeaverOffered, CubeTurned, DoubleOffered
from domain.games.backgammon.state import HIGHEST_CUBE, Backgammon
from domain.refusals import Refused

BEAVER, RACCOON = 2, 3
"""As `Cube.offers` counts them."""


def why_no_double(state: Backgammon, seat: int) -> Refused | None:
    cube = state.game.cube
    if state.game.crawford:
        return Refused("crawford_game", "Nobody may double in the Crawford game. Roll instead.")
    if cube.owner not in (None, seat):
        return Refused("cube_not_yours", "Your opponent owns the cube. Roll instead.")
    return _beyond_the_format(cube.value * 2)


def why_no_beaver(state: Backgammon) -> Refused | None:
    cube = state.game.cube
    if not state.stakes.beavers:
        return Refused("no_beavers", "Beavers are not played here. Take or pass.")
    if cube.offers == RACCOON:
        return Refused("redouble_limit", "A raccoon is the last redouble. Take or pass.")
    return _beyond_the_format(cube.value * 4)


def double(state: Backgammon, seat: int) -> Sequence[Event]:
    if refusal := why_no_double(state, seat):
        raise refusal
    return [DoubleOffered(seat=seat, value=state.game.cube.value * 2)]


def beaver(state: Backgammon, seat: int) -> Sequence[Event]:
    if refusal := why_no_beaver(state):
        raise refusal
    cube = state.game.cube
    return [BeaverOffered(seat=seat, value=cube.value * 4, raccoon=cube.offers == BEAVER)]


def with_automatic_doubles(state: Backgammon, events: Sequence[Event]) -> Sequence[Event]:
    """Events of the dice, and then the turn of the cube for any ties that they end in."""
    ties = sum(event.ties for event in events if isinstance(event, DiceRolled))
    turns = min(ties, state.stakes.auto_doubles)
    return [*events, CubeTurned(value=2**turns)] if turns else events


def _beyond_the_format(value: int) -> Refused | None:
    if value > HIGHEST_CUBE:
        return Refused("cube_limit", f"The cube goes no higher than {HIGHEST_CUBE:,}.")
    return None
