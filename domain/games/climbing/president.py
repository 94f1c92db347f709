"""President: only ranks count, play goes on to the last seat, and the losers pay the winners."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any, Literal

from typing_extensions import TypedDict

from domain.cards.deck import Card
from domain.events import Event
from domain.forms import Form
from domain.games.climbing import titles
from domain.games.climbing.climb import PASS, Climb, Gift, after_gift
from domain.games.climbing.combinations import Ladder, rising
from domain.games.climbing.events import LeadAwarded, TributePaid
from domain.games.climbing.rules import ClimbingRules
from domain.games.climbing.titles import Title
from domain.games.climbing.views import ClimbingView, climbing_lines, climbing_view
from domain.refusals import Refused, illegal_move
from domain.rules import Duty, RulesText
from domain.tables.events import Pile
from domain.tables.hands import check_held, dealt_round, holder_of

GIVE = "give"
_GIVING = Duty(GIVE)


class PresidentSettings(Form):
    length: Literal[3, 5, 7] = 3
    """How many rounds are played."""


class GiftView(TypedDict):
    seat: int
    to: int
    count: int
    cards: list[str] | None
    """Null unless you are one of the two."""


class PresidentView(ClimbingView):
    """President as it stands. A deal is a round."""

    titles: list[Title] | None
    """By seat, from the latest round to be scored. Null in the first."""
    gifts: list[GiftView]
    """The cards that have changed hands in this round."""
    to_give: list[int]
    """By seat: how many cards it has yet to give back. Play waits until all are 0."""


class President(ClimbingRules[PresidentSettings]):
    slug, name = "president", "President"
    seat_counts = (3, 4, 5, 6, 7, 8)
    settings_form = PresidentSettings
    state_view = PresidentView
    events = (*ClimbingRules.events, TributePaid)
    ladder = Ladder(sizes=(1, 2, 3, 4), suits_count=False, described="cards of a single rank")
    verbs = (PASS, GIVE)

    def text(self) -> RulesText:
        return {
            "object": (
                "Get rid of your cards early. Each round you score a point for every player who "
                "still had cards when you went out, and the highest total wins."
            ),
            "board": "The whole pack is dealt. Threes are lowest, twos highest, and suits equal.",
            "play": (
                "Lead up to four cards of one rank. The others answer with as many of a higher "
                "rank, or drop out of the trick, and the last to play leads again. The first out "
                "is President and the last is Beggar. In the next round the Beggar hands over "
                "two best cards for any two of the President's, and then leads."
            ),
            "house_rules": (
                "The three of clubs says who begins the game. The second and the second last "
                "exchange one card, as do President and Beggar when only three play. A lead won "
                "by a player who is out goes to the next with cards. No card clears the table."
            ),
        }

    def start(self, settings: PresidentSettings, seats: int) -> Climb:
        return Climb(scores=(0,) * seats, hands=((),) * seats, deals=settings.length)

    def dealt(self, pack: Sequence[Card], seats: int, first: int) -> tuple[list[Pile], Pile]:
        return dealt_round(pack, seats, len(pack), first)

    def before_the_lead(self, state: Climb) -> Event | None:
        if not (order := titles.finishing_order(state)):
            return LeadAwarded(seat=holder_of(state.hands, "3C"))
        return (
            titles.tribute_due(state) if titles.unanswered(state) else LeadAwarded(seat=order[-1])
        )

    def points(self, state: Climb) -> Sequence[int] | None:
        if len(state.out) < state.seats - 1:
            return None
        followers = {seat: state.seats - place for place, seat in enumerate(state.out, 1)}
        return [followers.get(seat, 0) for seat in range(state.seats)]

    def duties(self, state: Climb) -> Mapping[int, Duty]:
        return dict.fromkeys(sorted(titles.unanswered(state)), _GIVING) or super().duties(state)

    def moves(self, state: Climb, seat: int) -> Sequence[str]:
        if not (exchange := titles.unanswered(state).get(seat)):
            return super().moves(state, seat)
        gifts = combinations(rising(state.hands[seat]), exchange.cards)
        return [" ".join((GIVE, *cards)) for cards in gifts]

    def fault(self, state: Climb, seat: int, move: str) -> Refused | None:
        verb, *cards = move.split()
        if not (exchange := titles.unanswered(state).get(seat)):
            if verb == GIVE:
                return illegal_move("nothing_to_give", "You owe nobody cards. Play, or pass.")
            return super().fault(state, seat, move)
        if verb != GIVE or len(cards) != exchange.cards:
            example = self.moves(state, seat)[0]
            detail = f"Give seat {exchange.lower} as many cards as you got, as in `{example}`."
            return illegal_move("must_give", detail)
        check_held(state.hands[seat], cards)
        return None

    def witnesses(self, state: Climb, seat: int, move: str) -> tuple[int, ...] | None:
        exchange = titles.unanswered(state).get(seat)
        return titles.witnesses(exchange.lower, seat) if exchange else None

    def after_move(self, state: Climb, seat: int, move: str) -> Climb:
        if exchange := titles.unanswered(state).get(seat):
            return after_gift(state, Gift(seat, exchange.lower, tuple(move.split()[1:])))
        return super().after_move(state, seat, move)

    def after(self, state: Climb, event: Event) -> Climb:
        if isinstance(event, TributePaid):
            cards = tuple(event.secrets[0].data["cards"])
            return after_gift(state, Gift(event.seat, event.to, cards))
        return super().after(state, event)

    def view(self, state: Climb, seats: Sequence[int]) -> PresidentView:
        owed = titles.unanswered(state)
        return {
            **climbing_view(state, seats),
            "titles": titles.titles(state),
            "gifts": [_gift_view(gift, seats) for gift in state.gifts],
            "to_give": [owed[seat].cards if seat in owed else 0 for seat in range(state.seats)],
        }

    def draw(self, view: Mapping[str, Any], seat: int) -> str:
        lines = climbing_lines(view)
        if view["titles"]:
            lines.append(f"Titles: {', '.join(view['titles']).replace('_', '-')}.")
        lines += (
            f"Seat {gift['seat']} gave seat {gift['to']} {' '.join(gift['cards'])}."
            for gift in view["gifts"]
            if gift["cards"]
        )
        return "\n".join(lines)


def _gift_view(gift: Gift, seats: Sequence[int]) -> GiftView:
    cards = list(gift.cards) if gift.seat in seats or gift.to in seats else None
    return {"seat": gift.seat, "to": gift.to, "count": len(gift.cards), "cards": cards}
