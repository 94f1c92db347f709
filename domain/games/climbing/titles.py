"""President's titles, and the exchange of cards that goes with them."""

from typing import Literal, NamedTuple

from domain.events import Secret
from domain.games.climbing.climb import Climb
from domain.games.climbing.combinations import rising
from domain.games.climbing.events import TributePaid

Title = Literal["president", "vice_president", "citizen", "vice_beggar", "beggar"]


class Exchange(NamedTuple):
    lower: int
    higher: int
    cards: int


def finishing_order(climb: Climb) -> tuple[int, ...]:
    """In the latest round to be scored, if there is one."""
    if not climb.last_deal:
        return ()
    out = climb.last_deal.out
    return (*out, *(seat for seat in range(climb.seats) if seat not in out))


def titles(climb: Climb) -> list[Title] | None:
    if not (order := finishing_order(climb)):
        return None
    named: dict[int, Title] = {order[0]: "president", order[-1]: "beggar"}
    if climb.seats > 3:
        named |= {order[1]: "vice_president", order[-2]: "vice_beggar"}
    return [named.get(seat, "citizen") for seat in range(climb.seats)]


def unanswered(climb: Climb) -> dict[int, Exchange]:
    """By the higher seat: the exchanges of this round in which it has yet to give cards back."""
    if climb.turn is not None or climb.trick or not climb.in_play:
        return {}
    givers = {gift.seat for gift in climb.gifts}
    return {each.higher: each for each in _exchanges(climb) if each.higher not in givers}


def tribute_due(climb: Climb) -> TributePaid | None:
    givers = {gift.seat for gift in climb.gifts}
    for lower, higher, count in _exchanges(climb):
        if lower not in givers:
            secret = Secret(
                witnesses(lower, higher), {"cards": rising(climb.hands[lower])[-count:]}
            )
            return TributePaid(seat=lower, to=higher, count=count, secrets=(secret,))
    return None


def witnesses(lower: int, higher: int) -> tuple[int, ...]:
    return tuple(sorted((lower, higher)))


def _exchanges(climb: Climb) -> list[Exchange]:
    if not (order := finishing_order(climb)):
        return []
    if climb.seats == 3:
        return [Exchange(order[-1], order[0], 1)]
    return [Exchange(order[-1], order[0], 2), Exchange(order[-2], order[1], 1)]
