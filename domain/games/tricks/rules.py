"""Trick-taking: deal, follow suit, take the trick, score, and deal again.

What comes between the deal and the first lead is a game's own. Its moves then begin with a verb,
while a move in the play is a bare card.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from domain.cards.deck import DECK, SUIT_NAMES, Card
from domain.cards.notation import read_cards
from domain.events import Event
from domain.games.tricks.deal import DealScored, DealT, Row, Trick, TrickWon
from domain.games.tricks.ranking import NO_TRUMPS
from domain.games.tricks.views import table_lines
from domain.refusals import Refused, illegal_move, unreadable_move
from domain.rules import MOVE, Duty, SettingsT, Table
from domain.tables.events import TABLE_EVENTS, Dealt
from domain.tables.hands import check_held, dealt_round, shuffled_for, without
from domain.tables.rules import TableRules
from domain.tables.sitting import at_seat


@dataclass(frozen=True, slots=True)
class Limit:
    """A rule on which card may be played. It gives way for a hand that cannot obey it."""

    admits: Callable[[Card], bool]
    reason: str
    detail: str


def not_led_until_broken(suit: str) -> Limit:
    name = SUIT_NAMES[suit]
    detail = f"Lead another suit: {name} cannot be led until one has been played."
    return Limit(lambda card: card[1] != suit, f"{name}_not_broken", detail)


class TrickRules(TableRules[SettingsT, DealT]):
    family = "Tricks"
    events: tuple[type[Event], ...] = (*TABLE_EVENTS, Dealt, TrickWon, DealScored)
    turns_a_card: bool = False
    advice: str
    """How this game's moves are written."""

    # The deal

    def pack(self, state: DealT) -> Sequence[Card]:
        return DECK

    def hand_size(self, state: DealT) -> int:
        """For the deal that comes next."""
        return len(self.pack(state)) // state.seats

    @abstractmethod
    def opening(self, state: DealT) -> DealT:
        """A fresh deal, put into its first phase."""

    # Before the play

    @abstractmethod
    def calls(self, state: DealT, seat: int) -> Sequence[str]:
        """The moves of any phase but the play."""

    @abstractmethod
    def read_call(self, text: str) -> str | None:
        """None for text that is not one of them, and so may be a card."""

    @abstractmethod
    def after_call(self, state: DealT, seat: int, move: str) -> DealT: ...

    # The play

    def limits(self, state: DealT) -> Iterator[Limit]:
        """Each narrows what those before it have left."""
        if state.trick:
            suit = state.ranking.suit
            led = suit(state.trick[0])
            detail = f"Follow suit: {SUIT_NAMES[led]} were led, and you hold one."
            yield Limit(lambda card: suit(card) == led, "must_follow_suit", detail)

    @abstractmethod
    def scored(self, state: DealT) -> DealScored:
        """For a deal that has been played out."""

    # A table game's protocol

    def duties(self, state: DealT) -> Mapping[int, Duty]:
        return {} if state.phase == "scored" else {state.turn: MOVE}

    def moves(self, state: DealT, seat: int) -> Sequence[str]:
        if state.phase != "play":
            return self.calls(state, seat)
        return sorted(self._playable(state, seat), key=state.ranking.held_order)

    def read(self, text: str) -> str:
        if call := self.read_call(text):
            return call
        _, cards = read_cards(text, ("play",), self.advice)
        if len(cards) != 1:
            raise unreadable_move(text, self.advice)
        return cards[0]

    def fault(self, state: DealT, seat: int, move: str) -> Refused | None:
        """Before the play it is the game's own `objection`, which may be to a bare card too."""
        if state.phase != "play":
            return super().fault(state, seat, move)
        if move not in DECK:
            return illegal_move("card_expected", "The play has begun, so play a card.")
        check_held(state.hands[seat], [move])
        broken = (limit for limit, left in self._narrowing(state, seat) if move not in left)
        return next((illegal_move(limit.reason, limit.detail) for limit in broken), None)

    def after_move(self, state: DealT, seat: int, move: str) -> DealT:
        if state.phase != "play":
            return self.after_call(state, seat, move)
        hands = at_seat(state.hands, seat, without(state.hands[seat], [move]))
        return replace(state, hands=hands, trick=(*state.trick, move), turn=state.left_of(seat))

    def next_events(self, state: DealT, table: Table) -> Sequence[Event]:
        if state.phase == "scored":
            return [self._dealt(state, table)]
        if len(state.trick) == state.seats:
            # The turn has come round to the leader.
            winner = state.left_of(state.turn, state.trick.index(state.ranking.best(state.trick)))
            return [TrickWon(seat=winner, cards=state.trick)]
        return () if any(state.hands) else [self.scored(state)]

    def after(self, state: DealT, event: Event) -> DealT:
        if isinstance(event, TrickWon):
            trick = Trick(state.turn, event.cards, event.seat)
            state = replace(state, trick=(), tricks=(*state.tricks, trick), last_trick=trick)
            return to_lead(state, event.seat)
        if isinstance(event, DealScored):
            scores = state.scores_with(event.points)
            sheet = (*state.sheet, Row(state.bids, event.tricks_won, event.points))
            return replace(state, scores=scores, sheet=sheet, phase="scored", leader=None)
        assert isinstance(event, Dealt)
        return self.opening(
            replace(
                state,
                deal=event.deal,
                hands=event.hands,
                stock=event.stock,
                turned=event.face_up[0] if event.face_up else None,
                ranking=NO_TRUMPS,
                bids=(None,) * state.seats,
                tricks=(),
            )
        )

    def draw(self, view: Mapping[str, Any], seat: int) -> str:
        return "\n".join([*table_lines(view), *self.notes(view)])

    def notes(self, view: Mapping[str, Any]) -> Sequence[str]:
        """The lines that this game adds in a terminal."""
        return ()

    def _dealt(self, state: DealT, table: Table) -> Dealt:
        deal, cards = state.deal + 1, self.hand_size(state) * state.seats
        pack = shuffled_for(deal, self.pack(state), table)
        hands, rest = dealt_round(pack, state.seats, cards, first=deal % state.seats)
        turned = int(self.turns_a_card)
        return Dealt.of(deal, hands, rest[turned:], face_up=rest[:turned])

    def _playable(self, state: DealT, seat: int) -> Sequence[Card]:
        steps = list(self._narrowing(state, seat))
        return steps[-1][1] if steps else state.hands[seat]

    def _narrowing(self, state: DealT, seat: int) -> Iterator[tuple[Limit, Sequence[Card]]]:
        """Each limit, with the cards that are left after it."""
        left: Sequence[Card] = state.hands[seat]
        for limit in self.limits(state):
            left = list(filter(limit.admits, left)) or left
            yield limit, left


def to_lead(state: DealT, seat: int) -> DealT:
    return replace(state, phase="play", leader=seat, turn=seat)
