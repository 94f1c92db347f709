"""Climbing: lead, beat or pass, and go out. A game adds its ladder, its deal and its score."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from domain.cards.deck import DECK, Card
from domain.cards.notation import read_cards
from domain.events import Event
from domain.games.climbing import climb
from domain.games.climbing.climb import PASS, Climb
from domain.games.climbing.combinations import Ladder, rising
from domain.games.climbing.events import DealScored, LeadAwarded, TrickWon, WentOut
from domain.games.climbing.views import climbing_lines
from domain.refusals import Refused, illegal_move, unreadable_move
from domain.rules import MOVE, Duty, SettingsT, Table
from domain.tables.events import TABLE_EVENTS, Dealt, Pile
from domain.tables.hands import check_held, shuffled_for
from domain.tables.rules import TableRules

_ADVICE = "Write `pass`, or the cards, as in `9D 9S`."


class ClimbingRules(TableRules[SettingsT, Climb]):
    family = "Cards"
    events = (*TABLE_EVENTS, Dealt, LeadAwarded, TrickWon, WentOut, DealScored)
    ladder: Ladder
    verbs: tuple[str, ...] = (PASS,)

    @abstractmethod
    def dealt(self, pack: Sequence[Card], seats: int, first: int) -> tuple[list[Pile], Pile]:
        """The hands, and the cards left over."""

    @abstractmethod
    def before_the_lead(self, state: Climb) -> Event | None:
        """The last of these is `LeadAwarded`. None while the game waits for a seat."""

    @abstractmethod
    def points(self, state: Climb) -> Sequence[int] | None:
        """By seat, if enough seats are out to end the deal."""

    def required_card(self, state: Climb, seat: int) -> Card | None:
        """One that this seat's play must include."""
        return None

    def duties(self, state: Climb) -> Mapping[int, Duty]:
        return {} if state.turn is None else {state.turn: MOVE}

    def moves(self, state: Climb, seat: int) -> Sequence[str]:
        required = self.required_card(state, seat)
        plays = self.ladder.plays(state.hands[seat], state.to_beat)
        moves = [" ".join(play.cards) for play in plays if not required or required in play.cards]
        return [*moves, PASS] if state.trick else moves

    def read(self, text: str) -> str:
        verb, cards = read_cards(text, self.verbs, _ADVICE)
        if (verb == PASS) == bool(cards):
            raise unreadable_move(text, _ADVICE)
        return " ".join([verb, *rising(cards)] if verb else rising(cards))

    def fault(self, state: Climb, seat: int, move: str) -> Refused | None:
        if move == PASS:
            return None if state.trick else illegal_move("must_lead", "The lead is yours. Play.")
        cards, to_beat = tuple(move.split()), state.to_beat
        check_held(state.hands[seat], cards)
        if not (play := self.ladder.play_of(cards)):
            return illegal_move("not_a_play", f"Play {self.ladder.described}.")
        if (required := self.required_card(state, seat)) and required not in cards:
            return illegal_move("lowest_card_leads", f"The first play must include {required}.")
        if to_beat and len(cards) != len(to_beat.cards):
            detail = f"Answer {' '.join(to_beat.cards)} with as many cards, or pass."
            return illegal_move("wrong_size", detail)
        if to_beat and self.ladder.strength(play) <= self.ladder.strength(to_beat):
            return illegal_move("too_low", f"Beat {' '.join(to_beat.cards)}, or pass.")
        return None

    def after_move(self, state: Climb, seat: int, move: str) -> Climb:
        return climb.after_move(state, seat, move)

    def next_events(self, state: Climb, table: Table) -> Sequence[Event]:
        event = self._next_event(state) if state.in_play else self._deal(state, table)
        return [event] if event else []

    def after(self, state: Climb, event: Event) -> Climb:
        return climb.after(state, event)

    def ending(self, state: Climb) -> str | None:
        return "deals" if state.deal == state.deals and not state.in_play else None

    def draw(self, view: Mapping[str, Any], seat: int) -> str:
        return "\n".join(climbing_lines(view))

    def _deal(self, state: Climb, table: Table) -> Dealt:
        deal = state.deal + 1
        pack = shuffled_for(deal, DECK, table)
        return Dealt.of(deal, *self.dealt(pack, state.seats, deal % state.seats))

    def _next_event(self, state: Climb) -> Event | None:
        if not (best := state.best):
            return self.before_the_lead(state) if state.turn is None else None
        if not state.hands[best.seat] and best.seat not in state.out:
            return WentOut(seat=best.seat, place=len(state.out) + 1)
        if points := self.points(state):
            left = tuple(map(len, state.hands))
            return DealScored(deal=state.deal, points=tuple(points), cards_left=left)
        return TrickWon(seat=best.seat) if state.turn is None else None
