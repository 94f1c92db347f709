"""Cribbage: giving to the crib, laying cards and saying go."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any, Literal

from domain.cards.deck import by_rank, pips
from domain.cards.notation import read_cards
from domain.events import Event
from domain.forms import Form
from domain.games.cribbage import board, views
from domain.games.cribbage.board import (
    TO_THE_CRIB,
    Board,
    CountEnded,
    HandShown,
    Pegged,
    StarterTurned,
)
from domain.games.cribbage.counting import THIRTY_ONE, count_of, in_play
from domain.games.cribbage.views import CribbageView
from domain.refusals import Refused, illegal_move, unreadable_move
from domain.rules import MOVE, Duty, RulesText, Table
from domain.tables.events import TABLE_EVENTS, Dealt
from domain.tables.hands import check_held, without
from domain.tables.rules import TableRules
from domain.tables.sitting import at_seat

_ADVICE = "Write `discard 2C 9H` for the crib, a card, as in `QS`, or `go`."


class CribbageSettings(Form):
    length: Literal[61, 121] = 121
    """The points that win the game."""


class Cribbage(TableRules[CribbageSettings, Board]):
    slug, name, family = "cribbage", "Cribbage", "Cards"
    settings_form = CribbageSettings
    state_view = CribbageView
    events = (*TABLE_EVENTS, Dealt, StarterTurned, Pegged, CountEnded, HandShown)

    def text(self) -> RulesText:
        return {
            "object": "Peg to the target first, by making fifteens, pairs and runs.",
            "board": (
                "Each gets six cards and gives two to the crib, an extra hand for the dealer. "
                "Then a starter is turned. Aces are one, and court cards ten."
            ),
            "play": (
                "Take turns to lay a card and add it to the count, which stops at 31; say go if "
                "none fits. Peg two for fifteen or 31, two for each pair, a point a card for a "
                "run, and one for a last card short of 31. Then each hand and the crib is "
                "counted with the starter, where a flush and the starter's jack score too."
            ),
            "house_rules": (
                "A jack as starter is two for the dealer, who also shows last. A flush in the "
                "crib must include the starter. The server does the counting, and the game is "
                "over at the very point that reaches the target."
            ),
        }

    def start(self, settings: CribbageSettings, seats: int) -> Board:
        return Board(scores=(0, 0), hands=((), ()), length=settings.length)

    def duties(self, state: Board) -> Mapping[int, Duty]:
        if state.phase == "discard":
            return {seat: MOVE for seat, cards in enumerate(state.crib) if not cards}
        return {state.turn: MOVE} if state.phase == "play" and not self.ending(state) else {}

    def moves(self, state: Board, seat: int) -> Sequence[str]:
        hand = sorted(state.hands[seat], key=by_rank)
        if state.phase == "discard":
            return [" ".join(("discard", *cards)) for cards in combinations(hand, TO_THE_CRIB)]
        room = THIRTY_ONE - count_of(state.counting)
        return [card for card in hand if pips(card) <= room] or ["go"]

    def read(self, text: str) -> str:
        verb, cards = read_cards(text, ("discard", "play", "go"), _ADVICE)
        if verb == "discard" or (not verb and cards[1:]):
            return " ".join(("discard", *sorted(cards, key=by_rank)))
        if len(cards) != (verb != "go"):
            raise unreadable_move(text, _ADVICE)
        return cards[0] if cards else "go"

    def objection(self, state: Board, seat: int, move: str) -> Refused:
        first, *cards = move.split()
        if state.phase == "discard":
            check_held(state.hands[seat], cards if len(cards) == TO_THE_CRIB else ())
            return illegal_move("discard_two", "Give the crib two cards, as in `discard 2C 9H`.")
        if first == "discard":
            return illegal_move("card_expected", "The crib is full. Lay one card, or say go.")
        if move == "go":
            return illegal_move("must_play", "You hold a card that fits, so lay one.")
        check_held(state.hands[seat], [move])
        count = count_of((*state.counting, move))
        return illegal_move("over_31", f"{move} would make {count}. Stay within 31, or say go.")

    def witnesses(self, state: Board, seat: int, move: str) -> tuple[int, ...] | None:
        return (seat,) if move.startswith("discard") else None

    def after_move(self, state: Board, seat: int, move: str) -> Board:
        if move == "go":
            return replace(state, gone=(*state.gone, seat)).passed_on_by(seat)
        cards = tuple(move.removeprefix("discard").split())
        state = replace(state, hands=at_seat(state.hands, seat, without(state.hands[seat], cards)))
        if state.phase == "discard":
            return replace(state, crib=at_seat(state.crib, seat, cards))
        counting = (*state.counting, move)
        tally = replace(state.tally, laid=(*state.tally.laid, (seat, move)))
        state = replace(state, counting=counting, tally=tally, due=in_play(counting))
        return state.passed_on_by(seat)

    def next_events(self, state: Board, table: Table) -> Sequence[Event]:
        return board.next_events(state, table)

    def after(self, state: Board, event: Event) -> Board:
        return board.after(state, event)

    def ending(self, state: Board) -> str | None:
        return "target" if max(state.scores) >= state.length else None

    def view(self, state: Board, seats: Sequence[int]) -> CribbageView:
        return views.cribbage_view(state, seats)

    def draw(self, view: Mapping[str, Any], seat: int) -> str:
        return views.drawn(view)
