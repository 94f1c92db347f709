"""Gin Rummy: drawing, discarding and knocking."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal

from domain.cards.deck import by_rank
from domain.cards.notation import read_cards
from domain.events import Event
from domain.forms import Form
from domain.games.gin_rummy import hand, views
from domain.games.gin_rummy.hand import KNOCK_LIMIT, DiscardTaken, Gin, HandLaidDown, HandScored
from domain.games.gin_rummy.melds import counts_after_discard
from domain.games.gin_rummy.views import GinRummyView
from domain.refusals import Refused, illegal_move, unreadable_move
from domain.rules import MOVE, Duty, RulesText, Table
from domain.tables.events import TABLE_EVENTS, Dealt, Drawn
from domain.tables.hands import check_held, without
from domain.tables.rules import TableRules
from domain.tables.sitting import at_seat

_PICKS = ("draw", "take")
_ADVICE = "Write `draw` or `take`, and then `discard 5H` or `knock 5H`."


class GinRummySettings(Form):
    length: Literal[50, 100, 150] = 100
    """The points that win the game."""


class GinRummy(TableRules[GinRummySettings, Gin]):
    slug, name, family = "gin-rummy", "Gin Rummy", "Cards"
    settings_form = GinRummySettings
    state_view = GinRummyView
    events = (*TABLE_EVENTS, Dealt, Drawn, DiscardTaken, HandLaidDown, HandScored)

    def text(self) -> RulesText:
        return {
            "object": (
                "Turn your hand into melds, which are three or more of a rank or of a suit in "
                "order, and be left with less deadwood than your opponent."
            ),
            "board": "Ten cards each, a stock and a discard pile. Aces are low, and count one.",
            "play": (
                "Pick up from either pile, then throw a card away. Down to ten of deadwood, you "
                "may knock: the hands are shown, your opponent adds what fits to your melds, "
                "and you score your lead. If you have none, they score theirs and 25. Gin, with "
                "no deadwood, earns 25 more and allows no adding."
            ),
            "house_rules": (
                "A discard that you take cannot go straight back. The server melds both hands. "
                "A hand is void once the stock is down to two. There are no other bonuses."
            ),
        }

    def start(self, settings: GinRummySettings, seats: int) -> Gin:
        return Gin(scores=(0, 0), hands=((), ()), length=settings.length)

    def duties(self, state: Gin) -> Mapping[int, Duty]:
        return {state.turn: MOVE} if state.step in ("draw", "discard") else {}

    def moves(self, state: Gin, seat: int) -> Sequence[str]:
        if state.step == "draw":
            return _PICKS
        counts = counts_after_discard(state.hands[seat])
        spare = sorted(counts.keys() - {state.just_taken}, key=by_rank)
        knocks = (f"knock {card}" for card in spare if counts[card] <= KNOCK_LIMIT)
        return [*(f"discard {card}" for card in spare), *knocks]

    def read(self, text: str) -> str:
        verb, cards = read_cards(text, (*_PICKS, "discard", "knock"), _ADVICE)
        if len(cards) != (verb not in _PICKS):
            raise unreadable_move(text, _ADVICE)
        return " ".join((verb or "discard", *cards))

    def objection(self, state: Gin, seat: int, move: str) -> Refused:
        if state.step == "draw":
            return illegal_move("draw_first", "Begin your turn with `draw` or `take`.")
        if move in _PICKS:
            return illegal_move("discard_expected", "You have picked up. Now discard, or knock.")
        card = move.split()[1]
        check_held(state.hands[seat], [card])
        if card == state.just_taken:
            return illegal_move("just_taken", f"You have just taken {card}. Throw another card.")
        count = counts_after_discard(state.hands[seat])[card]
        detail = f"That leaves {count} of deadwood, and a knock needs {KNOCK_LIMIT} or less."
        return illegal_move("too_much_deadwood", detail)

    def witnesses(self, state: Gin, seat: int, move: str) -> tuple[int, ...] | None:
        return (seat,) if move.startswith("knock") else None

    def after_move(self, state: Gin, seat: int, move: str) -> Gin:
        if move in _PICKS:
            return replace(state, step="drawing" if move == "draw" else "taking")
        verb, card = move.split()
        hands = at_seat(state.hands, seat, without(state.hands[seat], [card]))
        if verb == "knock":
            return replace(state, hands=hands, face_down=card, step="knocked")
        return replace(
            state,
            hands=hands,
            known=at_seat(state.known, seat, tuple(c for c in state.known[seat] if c != card)),
            discards=(*state.discards, card),
            turn=state.left_of(seat),
            step="draw",
        )

    def next_events(self, state: Gin, table: Table) -> Sequence[Event]:
        return hand.next_events(state, table)

    def after(self, state: Gin, event: Event) -> Gin:
        return hand.after(state, event)

    def ending(self, state: Gin) -> str | None:
        return "target" if max(state.scores) >= state.length else None

    def view(self, state: Gin, seats: Sequence[int]) -> GinRummyView:
        return views.gin_view(state, seats)

    def draw(self, view: Mapping[str, Any], seat: int) -> str:
        return views.drawn(view)
