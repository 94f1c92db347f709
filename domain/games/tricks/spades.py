"""Spades, in which two pairs each bid a contract and pay for too many extra tricks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from domain.events import Event
from domain.forms import Form
from domain.games.tricks.bidding import BiddingRules
from domain.games.tricks.deal import Deal, DealScored, TrickWon
from domain.games.tricks.rules import Limit, not_led_until_broken
from domain.games.tricks.views import TricksView, by_seat, tricks_view
from domain.rules import RulesText
from domain.tables.events import TABLE_EVENTS, Dealt

PER_TRICK_BID = 10
NIL = 100
FULL_BAGS, BAG_PENALTY = 10, 100


class SpadesSettings(Form):
    length: Literal[200, 300, 500] = 500
    """The game ends when a pair has this many points, or is this far below zero."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ContractsScored(DealScored):
    bags: tuple[int, ...]
    """By seat: those that its pair carries into the next deal."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SpadesDeal(Deal):
    bags: tuple[int, ...] = (0, 0, 0, 0)


class SpadesView(TricksView):
    """Spades as it stands. A bid of 0 is nil."""

    bags: list[int]
    """By seat: its pair's, from earlier deals."""


def pair_result(bids: Sequence[int], won: Sequence[int], bags: int) -> tuple[int, int]:
    """A pair's points for a deal, and the bags that it then has. A bid of 0 is nil."""
    nils = [tricks for bid, tricks in zip(bids, won, strict=True) if not bid]
    contract = sum(bids)
    extra = sum(won) - sum(nils) - contract
    points = PER_TRICK_BID * contract + extra if extra >= 0 else -PER_TRICK_BID * contract
    points += sum(-NIL if tricks else NIL for tricks in nils)
    penalties, bags = divmod(bags + max(extra, 0) + sum(nils), FULL_BAGS)
    return points - BAG_PENALTY * penalties, bags


class Spades(BiddingRules[SpadesSettings, SpadesDeal]):
    slug, name = "spades", "Spades"
    seat_counts = (4,)
    in_pairs = True
    settings_form = SpadesSettings
    state_view = SpadesView
    events = (*TABLE_EVENTS, Dealt, TrickWon, ContractsScored)
    no_tricks = "nil"

    def text(self) -> RulesText:
        return {
            "object": "With the partner opposite you, take the tricks that the two of you bid.",
            "board": "Thirteen cards each, and spades are always trumps.",
            "play": (
                "Bid once, in turn from the dealer's left. Follow suit if you can, and lead no "
                "spade before one has been played unless you have nothing else. A pair wins ten "
                "a trick for making its two bids together, or loses as much. Each extra trick is "
                "a point and a bag, and the tenth bag costs 100."
            ),
            "house_rules": (
                "Nil wins 100 if you take no trick and loses 100 if you do. Such a trick is a "
                "bag, and no help to your partner. Nobody bids blind. The game stops when a pair "
                "is at the target, above or below zero, and the scores differ."
            ),
        }

    def start(self, settings: SpadesSettings, seats: int) -> SpadesDeal:
        return SpadesDeal.before_the_first(seats, settings.length)

    def trumps(self, state: SpadesDeal) -> str:
        return "S"

    def limits(self, state: SpadesDeal) -> Iterator[Limit]:
        yield from super().limits(state)
        if not state.trick and not state.is_broken("S"):
            yield not_led_until_broken("S")

    def scored(self, state: SpadesDeal) -> ContractsScored:
        bids, won = [bid or 0 for bid in state.bids], state.tricks_won
        pairs = [pair_result(bids[pair::2], won[pair::2], state.bags[pair]) for pair in (0, 1)]
        points, bags = zip(*pairs * 2, strict=True)
        return ContractsScored(deal=state.deal, tricks_won=won, points=points, bags=bags)

    def after(self, state: SpadesDeal, event: Event) -> SpadesDeal:
        state = super().after(state, event)
        return replace(state, bags=event.bags) if isinstance(event, ContractsScored) else state

    def ending(self, state: SpadesDeal) -> str | None:
        ours, theirs = state.scores[:2]
        return "target" if ours != theirs and max(abs(ours), abs(theirs)) >= state.length else None

    def view(self, state: SpadesDeal, seats: Sequence[int]) -> SpadesView:
        return {**tricks_view(state, seats), "bags": list(state.bags)}

    def notes(self, view: Mapping[str, Any]) -> Sequence[str]:
        return [f"Bags: {by_seat(view['bags'])}"]
