"""Hearts, in which all pass three cards at once and then try to take no points."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any, Literal

from domain.cards.deck import DECK, Card
from domain.cards.notation import read_cards
from domain.events import Event, Secret
from domain.forms import Form
from domain.games.tricks.deal import Deal, DealScored
from domain.games.tricks.ranking import NO_TRUMPS
from domain.games.tricks.rules import Limit, TrickRules, not_led_until_broken, to_lead
from domain.games.tricks.views import TricksView, by_seat, tricks_view
from domain.refusals import Refused, illegal_move
from domain.rules import MOVE, Duty, RulesText, Table
from domain.tables.events import Pile
from domain.tables.hands import check_held, holder_of, without
from domain.tables.sitting import at_seat

Direction = Literal["left", "right", "across", "none"]

PASSED = 3
FIRST_LEAD, QUEEN = "2C", "QS"
MOON = 26
_DIRECTIONS: dict[int, tuple[Direction, ...]] = {
    3: ("left", "right", "none"),
    4: ("left", "right", "across", "none"),
}
_STEPS = {"left": 1, "right": -1, "across": 2, "none": 0}


class HeartsSettings(Form):
    length: Literal[50, 100] = 100
    """The game ends with the deal that brings anybody to this many points."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CardsPassed(Event):
    """All have chosen. Each seat's three new cards are sealed to it."""

    name = "cards_passed"

    direction: Direction


@dataclass(frozen=True, slots=True, kw_only=True)
class HeartsDeal(Deal):
    passed: tuple[Pile, ...] = ()
    """By seat: the cards that it gave in this deal. They are in no hand until all have passed."""

    @property
    def direction(self) -> Direction:
        # The passes come round as often as the deal does.
        return _DIRECTIONS[self.seats][self.dealer]

    def passed_to(self, seat: int) -> Pile:
        return self.passed[self.left_of(seat, -_STEPS[self.direction])]

    @property
    def taken(self) -> list[int]:
        taken = [0] * self.seats
        for trick in self.tricks:
            taken[trick.winner] += penalty(trick.cards)
        return taken


class HeartsView(TricksView):
    """Hearts as it stands."""

    direction: Direction
    """Of this deal's pass. Left is to the next seat."""
    passed: list[list[str] | None]
    """By seat: the cards that it gave in this deal. Null for a seat that is not yours."""
    received: list[list[str] | None]
    """The same for the cards that it got, which is empty until all have passed."""
    taken: list[int]
    """By seat: the points in its tricks of this deal."""


def penalty(cards: Iterable[Card]) -> int:
    return sum(13 if card == QUEEN else card[1] == "H" for card in cards)


_OPENING_LEAD = Limit(FIRST_LEAD.__eq__, "two_of_clubs_leads", f"Lead {FIRST_LEAD} to begin.")
_CLEAN_FIRST_TRICK = Limit(
    lambda card: not penalty([card]),
    "no_points_on_first_trick",
    f"Keep hearts and {QUEEN} out of the first trick: you hold another card.",
)


class Hearts(TrickRules[HeartsSettings, HeartsDeal]):
    slug, name = "hearts", "Hearts"
    seat_counts = (3, 4)
    lowest_wins = True
    settings_form = HeartsSettings
    state_view = HeartsView
    events = (*TrickRules.events, CardsPassed)
    advice = "Write a card, as in `QS`, or three to pass, as in `pass 2C 3C 4C`."

    def text(self) -> RulesText:
        return {
            "object": "Avoid hearts, at a point each, and the queen of spades, at 13. Lowest wins.",
            "board": "The whole pack is dealt, less the two of diamonds when three play.",
            "play": (
                "All pass three cards, and the two of clubs leads. Follow suit if you can; the "
                "best card of the suit led takes the trick and leads again. Take all 26 points "
                "and it is the others who get 26 each."
            ),
            "house_rules": (
                "Passes go left, right and (with four) across, and then a deal has none. No "
                "points fall on the first trick, and no heart is led before one has been played, "
                "unless you have no other card. The queen does not open hearts."
            ),
        }

    def start(self, settings: HeartsSettings, seats: int) -> HeartsDeal:
        return replace(HeartsDeal.before_the_first(seats, settings.length), passed=((),) * seats)

    def pack(self, state: HeartsDeal) -> Sequence[Card]:
        return without(DECK, ["2D"]) if state.seats == 3 else DECK

    def opening(self, state: HeartsDeal) -> HeartsDeal:
        state = replace(state, phase="pass", passed=((),) * state.seats)
        return _ready_to_play(state) if state.direction == "none" else state

    def duties(self, state: HeartsDeal) -> Mapping[int, Duty]:
        if state.phase == "pass":
            return {seat: MOVE for seat, cards in enumerate(state.passed) if not cards}
        return super().duties(state)

    def calls(self, state: HeartsDeal, seat: int) -> Sequence[str]:
        return list(map(_pass, combinations(_sorted(state.hands[seat]), PASSED)))

    def read_call(self, text: str) -> str | None:
        verb, cards = read_cards(text, ("pass", "play"), self.advice)
        return _pass(_sorted(cards)) if verb == "pass" or (not verb and cards[1:]) else None

    def fault(self, state: HeartsDeal, seat: int, move: str) -> Refused | None:
        if state.phase != "pass":
            return super().fault(state, seat, move)
        if len(cards := move.split()[1:]) != PASSED:
            return illegal_move("pass_three", "Pass exactly three cards, as in `pass 2C 3C 4C`.")
        check_held(state.hands[seat], cards)
        return None

    def witnesses(self, state: HeartsDeal, seat: int, move: str) -> tuple[int, ...] | None:
        return (seat,) if move.startswith("pass") else None

    def after_call(self, state: HeartsDeal, seat: int, move: str) -> HeartsDeal:
        cards = tuple(move.split()[1:])
        hands = at_seat(state.hands, seat, without(state.hands[seat], cards))
        return replace(state, hands=hands, passed=at_seat(state.passed, seat, cards))

    def next_events(self, state: HeartsDeal, table: Table) -> Sequence[Event]:
        if state.phase == "pass" and all(state.passed):
            parts = (Secret((n,), {"received": state.passed_to(n)}) for n in range(state.seats))
            return [CardsPassed(direction=state.direction, secrets=tuple(parts))]
        return super().next_events(state, table)

    def after(self, state: HeartsDeal, event: Event) -> HeartsDeal:
        if isinstance(event, CardsPassed):
            hands = tuple(hand + state.passed_to(seat) for seat, hand in enumerate(state.hands))
            return _ready_to_play(replace(state, hands=hands))
        return super().after(state, event)

    def limits(self, state: HeartsDeal) -> Iterator[Limit]:
        yield from super().limits(state)
        if not state.tricks:
            yield _CLEAN_FIRST_TRICK if state.trick else _OPENING_LEAD
        elif not state.trick and not state.is_broken("H"):
            yield not_led_until_broken("H")

    def scored(self, state: HeartsDeal) -> DealScored:
        taken = state.taken
        return state.worth((MOON - points for points in taken) if MOON in taken else taken)

    def ending(self, state: HeartsDeal) -> str | None:
        return "target" if max(state.scores) >= state.length else None

    def view(self, state: HeartsDeal, seats: Sequence[int]) -> HeartsView:
        everyone = range(state.seats)
        received = [() if state.phase == "pass" else state.passed_to(seat) for seat in everyone]
        return {
            **tricks_view(state, seats),
            "direction": state.direction,
            "passed": [list(state.passed[seat]) if seat in seats else None for seat in everyone],
            "received": [list(received[seat]) if seat in seats else None for seat in everyone],
            "taken": state.taken,
        }

    def notes(self, view: Mapping[str, Any]) -> Sequence[str]:
        if view["phase"] == "pass":
            return [f"Pass three cards {view['direction']}."]
        return [f"Points taken: {by_seat(view['taken'])}"]


def _sorted(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=NO_TRUMPS.held_order)


def _pass(cards: Iterable[Card]) -> str:
    return " ".join(("pass", *cards))


def _ready_to_play(state: HeartsDeal) -> HeartsDeal:
    return to_lead(state, holder_of(state.hands, FIRST_LEAD))
