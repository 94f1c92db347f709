"""Where a host may depart from a game's customs, to suit an opponent who cannot keep them."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from domain.dice import has_dice
from domain.forms import Form
from domain.refusals import Refused
from domain.rules import AnyRules
from domain.time_controls import DAY_MS, HOUR_MS
from scoresheet.record.canonical import Json

# A shorter wait would let a losing player sit a rated match out.
_Lifetime = Annotated[int, Field(ge=DAY_MS, le=30 * DAY_MS)]


class Conventions(Form):
    """For two seats, in a game with no dice and no secrets. The defaults change nothing."""

    fixed_terms: bool = False
    """The host cannot send `change_terms`."""
    guest_picks_seat: bool = False
    """The player who is offered a seat may `join` with the host's `seat`, and the host moves."""
    draw_offers: bool = False
    """A draw can be agreed, even in a game that otherwise has no such offer."""
    any_move_ends_offer: bool = False
    """An offer of a draw lapses on the offerer's own move too."""
    offers_per_move: Annotated[int, Field(ge=1, le=3)] = 1
    """How many times a seat may offer a draw between two moves."""
    invitation_ms: _Lifetime | None = None
    """The offer of a seat expires once it is older than this, and not after a day."""
    silence_ms: _Lifetime | None = None
    """With no clock, the match expires once nobody has sent anything for longer than this."""


USUAL = Conventions()


def departures(conventions: Conventions) -> Json:
    """The field that holds them in any terms. Usual terms have none, and so read as they did."""
    if conventions is USUAL or not (chosen := conventions.model_dump(exclude_defaults=True)):
        return {}
    return {"conventions": chosen}


def warnings_of(conventions: Conventions, seats: Sequence[str], *, has_clock: bool) -> list[str]:
    """A notice of each convention that could cost a player who did not know of it."""
    notices = []
    if conventions.guest_picks_seat and sorted(seats) == ["me", "player"]:
        notices.append("The invited player may pick either seat.")
    if conventions.silence_ms is not None and not has_clock:
        hours = conventions.silence_ms // HOUR_MS
        span = f"{hours} hours" if hours < 72 else f"{hours // 24} days"
        notices.append(f"The match expires with no result if nobody acts for {span}.")
    return notices


def check_conventions(rules: AnyRules, conventions: Conventions, seats: int) -> None:
    # Dice links and sealed parts are bound to seats, and bring time limits of their own.
    if conventions != USUAL and (seats != 2 or rules.has_secrets or has_dice(rules)):
        detail = "`conventions` are for two seats, in a game with no dice and no secrets."
        raise Refused("bad_conventions", detail, field="conventions")
