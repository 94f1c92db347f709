"""The commands of the cube and of resigning. Those of the dice are in `domain.dice`."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from domain.commands import Command, Decision
from domain.games.backgammon.events import RESULTS, Result


class Double(Decision):
    """Before rolling, offer to play on for twice the stake."""

    type: Literal["double"] = "double"


class Take(Decision):
    """Accept a double, a beaver or a raccoon."""

    type: Literal["take"] = "take"


class Pass(Decision):
    """Refuse a double, and lose the stake as it was before."""

    type: Literal["pass"] = "pass"


class Beaver(Decision):
    """Take and at once redouble. In answer to a beaver, this is a raccoon."""

    type: Literal["beaver"] = "beaver"


def _by_name(value: object) -> object:
    return RESULTS[value - 1] if type(value) is int and 1 <= value <= len(RESULTS) else value


class OfferResignation(Command):
    """Offer to lose this game. To give up the whole match, send `abandon`."""

    gives_up = True
    type: Literal["offer_resignation"] = "offer_resignation"
    value: Annotated[
        Result, BeforeValidator(_by_name, json_schema_input_type=Result | Literal[1, 2, 3])
    ] = "single"
    """What is offered, by name or as 1, 2 or 3. The cube multiplies it."""


class AcceptResignation(Decision):
    """Win the game at the value offered."""

    type: Literal["accept_resignation"] = "accept_resignation"


class DeclineResignation(Decision):
    """Play on, from exactly where the game was."""

    type: Literal["decline_resignation"] = "decline_resignation"
