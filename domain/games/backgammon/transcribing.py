"""The moves of a match that was played elsewhere, whose dice are given and prove nothing."""

from collections.abc import Sequence
from dataclasses import replace

from domain.events import Event
from domain.games.backgammon import commands as sent
from domain.games.backgammon import events as happened
from domain.games.backgammon.decide import decide, duties, out_of_place
from domain.games.backgammon.evolve import evolve
from domain.games.backgammon.positions import refereed
from domain.games.backgammon.settings import MONEY
from domain.games.backgammon.state import HIGHEST_CUBE, Backgammon
from domain.refusals import Refused, illegal_move, quoted
from domain.rules import Table

_RESIGNATIONS = {f"resign {result}": result for result in happened.RESULTS}
_AUTOMATIC = {f"automatic {2**power}": 2**power for power in range(1, HIGHEST_CUBE.bit_length())}
_CUBE_WORDS = ("double", "beaver", "take", "pass")


def transcribed(state: Backgammon, seat: int, text: str, table: Table) -> Sequence[Event]:
    """With `dice` given, a play or nothing. Else the cube, `resign gammon` or `automatic 2`."""
    if "dice" in table.given:
        return _turn(state, seat, text, table)
    if value := _RESIGNATIONS.get(text):
        (offer,) = decide(state, seat, sent.OfferResignation(value=value), table)
        return [offer, *decide(evolve(state, offer), 1 - seat, sent.AcceptResignation(), table)]
    if text in _AUTOMATIC and state.stakes.length == MONEY and not state.game.begun:
        return [happened.CubeTurned(value=_AUTOMATIC[text])]
    if text not in _CUBE_WORDS:
        raise Refused("unreadable_move", f"{quoted(text)} cannot be done with the cube here.")
    if not state.game.begun:
        raise Refused("not_rolled", "A game begins with a roll, and not with the cube.")
    _check_turn(state, seat)
    return refereed(state, seat, text, table)


def _turn(state: Backgammon, seat: int, play: str, table: Table) -> Sequence[Event]:
    first, second = table.given["dice"]
    if not all(type(die) is int and 1 <= die <= 6 for die in (first, second)):
        raise illegal_move("wrong_dice", f"{first}{second} is no roll of two dice.")
    if state.phase != "roll":
        raise out_of_place(state.phase)
    opening = not state.game.begun
    if not opening:
        _check_turn(state, seat)
    named = happened.DiceNamed(seat=seat, dice=(first, second), opening=opening)
    # Its dice are named again so that the referee lets a roll stand that nobody played.
    return [named, *refereed(evolve(state, named), seat, f"{first}{second}: {play}", table)]


def _check_turn(state: Backgammon, seat: int) -> None:
    if seat not in duties(state):
        raise Refused("not_your_turn", "It is the other player's turn. Is something left out?")


def resumed_opening(state: Backgammon) -> Backgammon:
    """A fork throws for the opening of a game that has not begun, where a file only names it."""
    return state if state.game.begun else replace(state, game=replace(state.game, turn=None))
