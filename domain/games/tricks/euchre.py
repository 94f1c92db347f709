"""Euchre, in which a pair names trumps and must then take three of the five tricks."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from domain.cards.deck import DECK, SUIT_NAMES, Card
from domain.cards.notation import in_letters, read_cards
from domain.events import Event
from domain.forms import Form
from domain.games.tricks.deal import Deal, DealScored
from domain.games.tricks.ranking import HELD_SUITS, Ranking
from domain.games.tricks.rules import Limit, TrickRules, to_lead
from domain.games.tricks.views import TricksView, tricks_view
from domain.refusals import Refused, illegal_move, unreadable_move
from domain.rules import RulesText, Table
from domain.tables.hands import check_held, without
from domain.tables.sitting import at_seat

PACK = tuple(card for card in DECK if card[0] in "9TJQKA")
TRICKS, TO_MAKE = 5, 3
_CALL = re.compile(r"\s*call\s+(?:([cdsh])|(club|diamond|spade|heart)s?)\s*")


class EuchreSettings(Form):
    length: Literal[5, 10] = 10
    """The points that win the game."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PickedUp(Event):
    """The dealer takes the turned card, because its suit was made trumps."""

    name = "picked_up"

    seat: int
    card: Card


@dataclass(frozen=True, slots=True, kw_only=True)
class EuchreDeal(Deal):
    passes: int = 0
    maker: int | None = None
    discard: Card | None = None

    @property
    def is_first_round(self) -> bool:
        return self.passes < self.seats

    @property
    def turned_suit(self) -> str:
        assert self.turned
        return self.turned[1]


class EuchreView(TricksView):
    """Euchre as it stands."""

    passes: int
    """In this deal, from the dealer's left. The fourth turns the card down."""
    maker: int | None
    """The seat that called trumps. If that was before four passes, the dealer took the card."""
    discard: str | None
    """The card that the dealer then put away. Null for everybody else."""


class Euchre(TrickRules[EuchreSettings, EuchreDeal]):
    slug, name = "euchre", "Euchre"
    seat_counts = (4,)
    in_pairs = True
    settings_form = EuchreSettings
    state_view = EuchreView
    events = (*TrickRules.events, PickedUp)
    turns_a_card = True
    advice = "Write `pass`, `call H` to name trumps, `discard 9C`, or a card, as in `QS`."

    def text(self) -> RulesText:
        return {
            "object": "With the partner opposite you, take three tricks out of five.",
            "board": (
                "The pack runs from nine to ace. Each gets five cards and one is turned up. The "
                "jack of trumps is the best card, and the other jack of its colour becomes the "
                "second best trump."
            ),
            "play": (
                "In turn, pass or call the turned suit, which gives the dealer that card for a "
                "discard. If all pass, go round again for any other suit. Follow suit if you "
                "can. The callers score one for a majority and two for every trick; if they "
                "fall short, their opponents score two."
            ),
            "house_rules": "The dealer cannot pass twice, and there is no going alone.",
        }

    def start(self, settings: EuchreSettings, seats: int) -> EuchreDeal:
        return EuchreDeal.before_the_first(seats, settings.length)

    def pack(self, state: EuchreDeal) -> Sequence[Card]:
        return PACK

    def hand_size(self, state: EuchreDeal) -> int:
        return TRICKS

    def opening(self, state: EuchreDeal) -> EuchreDeal:
        return replace(state, phase="bid", turn=state.eldest, passes=0, maker=None, discard=None)

    def calls(self, state: EuchreDeal, seat: int) -> Sequence[str]:
        if state.phase == "discard":
            hand = sorted(state.hands[seat], key=state.ranking.held_order)
            return [f"discard {card}" for card in hand]
        if state.is_first_round:
            return ["pass", f"call {state.turned_suit}"]
        others = [f"call {suit}" for suit in HELD_SUITS if suit != state.turned_suit]
        return others if seat == state.dealer else ["pass", *others]

    def read_call(self, text: str) -> str | None:
        if call := _CALL.fullmatch(in_letters(text).lower()):
            return f"call {(call[1] or call[2])[0].upper()}"
        verb, cards = read_cards(text, ("pass", "discard", "play"), self.advice)
        if verb in (None, "play"):
            return None
        if len(cards) != (verb == "discard"):
            raise unreadable_move(text, self.advice)
        return " ".join((verb, *cards))

    def objection(self, state: EuchreDeal, seat: int, move: str) -> Refused:
        verb, *named = move.split()
        if state.phase == "discard":
            check_held(state.hands[seat], named if verb == "discard" else ())
            return illegal_move("discard_expected", "Put a card away first, as in `discard 9C`.")
        if verb == "pass":
            return illegal_move("dealer_must_call", "All have passed to you, so name a suit.")
        if verb != "call":
            return illegal_move("bid_expected", "There are no trumps yet. Call a suit, or pass.")
        turned = SUIT_NAMES[state.turned_suit]
        if state.is_first_round:
            return illegal_move("not_the_turned_suit", f"In this round, call {turned} or pass.")
        return illegal_move("suit_turned_down", f"All have passed on {turned}. Name another suit.")

    def witnesses(self, state: EuchreDeal, seat: int, move: str) -> tuple[int, ...] | None:
        return (seat,) if move.startswith("discard") else None

    def after_call(self, state: EuchreDeal, seat: int, move: str) -> EuchreDeal:
        verb, _, named = move.partition(" ")
        if verb == "pass":
            return replace(state, passes=state.passes + 1, turn=state.left_of(seat))
        if verb == "discard":
            hands = at_seat(state.hands, seat, without(state.hands[seat], [named]))
            return to_lead(replace(state, hands=hands, discard=named), state.eldest)
        state = replace(state, maker=seat, ranking=Ranking(named, bowers=True))
        return state if state.is_first_round else to_lead(state, state.eldest)

    def next_events(self, state: EuchreDeal, table: Table) -> Sequence[Event]:
        if state.phase == "bid" and state.maker is not None and state.turned:
            return [PickedUp(seat=state.dealer, card=state.turned)]
        return super().next_events(state, table)

    def after(self, state: EuchreDeal, event: Event) -> EuchreDeal:
        if isinstance(event, PickedUp):
            hands = at_seat(state.hands, event.seat, (*state.hands[event.seat], event.card))
            return replace(state, hands=hands, phase="discard", turn=event.seat)
        return super().after(state, event)

    def limits(self, state: EuchreDeal) -> Iterator[Limit]:
        for limit in super().limits(state):
            reminder = "The other jack of the trumps' colour is a trump."
            yield replace(limit, detail=f"{limit.detail} {reminder}")

    def scored(self, state: EuchreDeal) -> DealScored:
        assert state.maker is not None
        makers = state.maker % 2
        won = sum(state.tricks_won[makers::2])
        scorers = makers if won >= TO_MAKE else 1 - makers
        points = 1 if TO_MAKE <= won < TRICKS else 2
        return state.worth(points if seat % 2 == scorers else 0 for seat in range(state.seats))

    def ending(self, state: EuchreDeal) -> str | None:
        return "target" if max(state.scores) >= state.length else None

    def view(self, state: EuchreDeal, seats: Sequence[int]) -> EuchreView:
        return {
            **tricks_view(state, seats),
            "passes": state.passes,
            "maker": state.maker,
            "discard": state.discard if state.dealer in seats else None,
        }

    def notes(self, view: Mapping[str, Any]) -> Sequence[str]:
        if view["maker"] is None:
            return [f"Passes so far: {view['passes']}"]
        return [f"Seat {view['maker']} called trumps."]
