"""The commands that board games take beside `move`, each switched on by a setting."""

from typing import Annotated, Literal

from pydantic import Field

from domain.commands import Answer, Command, Decision, Move


class TakeBack(Command):
    """At one device, undo the last move or choice. The seat on turn sends it."""

    needs_turn = True
    type: Literal["take_back"] = "take_back"


class SkipTurn(Decision):
    """Spend the turn on a stone as near as can be to a corner drawn by lot."""

    type: Literal["skip_turn"] = "skip_turn"


class SwapSeats(Decision):
    """Exchange colours with your opponent, who then has the move."""

    type: Literal["swap_seats"] = "swap_seats"


class OfferResize(Command):
    """Offer to play on with the next larger or smaller board."""

    type: Literal["offer_resize"] = "offer_resize"
    size: Annotated[int, Field(ge=1, le=99)]


class AcceptResize(Answer):
    """Accept the standing offer to resize the board."""

    type: Literal["accept_resize"] = "accept_resize"
    size: Annotated[int, Field(ge=1, le=99)] | None = None
    """If given, an offer of any other size is not accepted."""


class DeclineResize(Answer):
    """Decline the standing offer to resize the board."""

    type: Literal["decline_resize"] = "decline_resize"


BOARD_COMMANDS: tuple[type[Command], ...] = (
    Move,
    TakeBack,
    SkipTurn,
    SwapSeats,
    OfferResize,
    AcceptResize,
    DeclineResize,
)
