"""Oh Hell, in which only an exact bid scores."""

from collections.abc import Sequence
from typing import Literal

from domain.forms import Form
from domain.games.tricks.bidding import BiddingRules
from domain.games.tricks.deal import Deal, DealScored
from domain.games.tricks.views import TricksView, tricks_view
from domain.refusals import Refused, illegal_move
from domain.rules import RulesText

LARGEST_HAND = 7
FOR_AN_EXACT_BID = 10


class OhHellSettings(Form):
    length: Literal[7, 13] = 13
    """How many deals. Hands grow from one card to seven, and in the long game shrink again."""


class OhHell(BiddingRules[OhHellSettings, Deal]):
    slug, name = "oh-hell", "Oh Hell"
    seat_counts = (3, 4)
    settings_form = OhHellSettings
    state_view = TricksView
    turns_a_card = True

    def text(self) -> RulesText:
        return {
            "object": "Foretell exactly how many tricks you will take. The highest score wins.",
            "board": (
                "The first deal is of one card each, and each deal has one more, up to seven. "
                "The long game then counts back to one. A turned card sets the trumps."
            ),
            "play": (
                "Bid in turn from the dealer's left, where the first lead also is. Follow suit "
                "if you can. The best trump takes the trick, or with none the best card of the "
                "suit led. An exact bid is worth ten more than its tricks, and any other nothing."
            ),
            "house_rules": (
                "Somebody must miss: the dealer cannot bring the bids to the number of tricks "
                "in the deal. Trumps may be led at any time. Equal scores share the win."
            ),
        }

    def start(self, settings: OhHellSettings, seats: int) -> Deal:
        return Deal.before_the_first(seats, settings.length)

    def hand_size(self, state: Deal) -> int:
        return LARGEST_HAND - abs(state.deal + 1 - LARGEST_HAND)

    def trumps(self, state: Deal) -> str:
        assert state.turned
        return state.turned[1]

    def calls(self, state: Deal, seat: int) -> Sequence[str]:
        barred = _barred_bid(state, seat)
        return [bid for bid in super().calls(state, seat) if bid != barred]

    def objection(self, state: Deal, seat: int, move: str) -> Refused:
        if move == _barred_bid(state, seat):
            detail = f"As dealer you cannot {move}, which would let every bid come true."
            return illegal_move("bids_add_up", detail)
        return super().objection(state, seat, move)

    def scored(self, state: Deal) -> DealScored:
        results = zip(state.bids, state.tricks_won, strict=True)
        return state.worth(FOR_AN_EXACT_BID + won if won == bid else 0 for bid, won in results)

    def ending(self, state: Deal) -> str | None:
        return "deals" if len(state.sheet) == state.length else None

    def view(self, state: Deal, seats: Sequence[int]) -> TricksView:
        return tricks_view(state, seats)


def _barred_bid(state: Deal, seat: int) -> str | None:
    unclaimed = len(state.hands[seat]) - sum(filter(None, state.bids))
    return f"bid {unclaimed}" if seat == state.dealer else None
