"""Big Two: suits count, five cards make a poker hand, and the first out ends the deal."""

from collections.abc import Sequence
from itertools import chain
from typing import Literal

from domain.cards.deck import Card
from domain.events import Event
from domain.forms import Form
from domain.games.climbing.climb import Climb
from domain.games.climbing.combinations import Ladder, height
from domain.games.climbing.events import LeadAwarded
from domain.games.climbing.rules import ClimbingRules
from domain.games.climbing.views import ClimbingView, climbing_view
from domain.rules import RulesText
from domain.tables.events import Pile
from domain.tables.hands import dealt_round, holder_of

_DOUBLED_FROM, _TREBLED_FROM = 10, 13


class BigTwoSettings(Form):
    length: Literal[1, 3, 5] = 3
    """How many deals are played."""


class BigTwo(ClimbingRules[BigTwoSettings]):
    slug, name = "big-two", "Big Two"
    seat_counts = (2, 3, 4)
    settings_form = BigTwoSettings
    state_view = ClimbingView
    lowest_wins = True
    ladder = Ladder(
        sizes=(1, 2, 3, 5),
        suits_count=True,
        described=(
            "one to three cards of a rank, or five that make a straight without a 2, a flush, "
            "a full house or four of a kind"
        ),
    )

    def text(self) -> RulesText:
        return {
            "object": (
                "Be first to play all your cards. Each card that you are left with costs a point, "
                "or two if you have ten of them, or three if you have 13. The lowest total wins."
            ),
            "board": (
                "Each player gets 13 cards, or 17 among three. Threes are lowest and twos highest, "
                "and within a rank diamonds are lowest, then clubs, hearts and spades."
            ),
            "play": (
                "Lead a single, a pair, a triple or five cards. The others beat it with as many "
                "cards, or drop out of the trick, and the last to play leads again. Five cards "
                "are, from the weakest, a straight, a flush, a full house, four of a kind with "
                "any card, or a straight flush."
            ),
            "house_rules": (
                "Whoever has the lowest card begins, with a play that includes it. No straight "
                "has a two. Flushes go by their highest card, its rank first. Among three, the "
                "odd card goes to the lowest card's holder."
            ),
        }

    def start(self, settings: BigTwoSettings, seats: int) -> Climb:
        return Climb(scores=(0,) * seats, hands=((),) * seats, deals=settings.length)

    def dealt(self, pack: Sequence[Card], seats: int, first: int) -> tuple[list[Pile], Pile]:
        if seats != 3:
            return dealt_round(pack, seats, 13 * seats, first)
        hands, spare = dealt_round(pack, seats, 17 * seats, first)
        hands[_lowest_holder(hands)] += spare
        return hands, ()

    def before_the_lead(self, state: Climb) -> Event:
        return LeadAwarded(seat=_lowest_holder(state.hands))

    def required_card(self, state: Climb, seat: int) -> Card | None:
        return None if state.played else min(state.hands[seat], key=height)

    def points(self, state: Climb) -> Sequence[int] | None:
        if not state.out:
            return None
        sizes = map(len, state.hands)
        return [left * (1 + (left >= _DOUBLED_FROM) + (left >= _TREBLED_FROM)) for left in sizes]

    def view(self, state: Climb, seats: Sequence[int]) -> ClimbingView:
        return climbing_view(state, seats)


def _lowest_holder(hands: Sequence[Pile]) -> int:
    return holder_of(hands, min(chain(*hands), key=height))
