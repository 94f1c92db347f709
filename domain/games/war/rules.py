"""War: its one move, its endings and what can be seen."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal

from typing_extensions import TypedDict

from domain.cards.deck import by_rank
from domain.events import Event
from domain.forms import Form
from domain.games.war import battles
from domain.games.war.battles import BattleFought, Field, PilesDealt
from domain.refusals import unreadable_move
from domain.rules import MOVE, Duty, RulesText, Table
from domain.tables.events import TABLE_EVENTS
from domain.tables.hands import HandsView, hands_view, seat_lines
from domain.tables.rules import TableRules

FLIP = "flip"


class WarSettings(Form):
    length: Literal[50, 100, 200, 1000] = 100
    """After this many turns, the larger pile wins."""


class BattleView(TypedDict):
    face_up: list[list[str]]
    """By seat: its first card, and one more for each war, which also cost three face down."""
    winner: int | None
    """Null if a pile was too short for a war, which ends the game."""
    won: int
    """How many cards the winner took, its own included."""


class WarView(HandsView):
    """War as it stands. A score is the size of a pile. `hands` are null until the game is over."""

    turns: int
    """How many have been played."""
    battles: list[BattleView]
    """The last two, oldest first."""


class War(TableRules[WarSettings, Field]):
    slug, name, family = "war", "War", "Cards"
    settings_form = WarSettings
    state_view = WarView
    events = (*TABLE_EVENTS, PilesDealt, BattleFought)

    def text(self) -> RulesText:
        return {
            "object": "Win the whole pack, or hold more of it when the turns run out.",
            "board": "Each has half the pack in a pile that nobody looks at.",
            "play": (
                "Flip, and both top cards are shown. The higher wins the two, and an ace beats "
                "a king. Equal cards mean war: each stakes three more unseen and shows a fourth, "
                "until one wins the lot."
            ),
            "house_rules": (
                "The players take turns to flip for both. Winnings are shuffled and put at the "
                "bottom. A war that either cannot afford ends the game in favour of the larger "
                "pile."
            ),
        }

    def start(self, settings: WarSettings, seats: int) -> Field:
        return Field(scores=(0, 0), hands=((), ()), length=settings.length)

    def duties(self, state: Field) -> Mapping[int, Duty]:
        return {state.turns % 2: MOVE} if state.deal and not self.ending(state) else {}

    def moves(self, state: Field, seat: int) -> Sequence[str]:
        return (FLIP,)

    def read(self, text: str) -> str:
        if text.strip().lower() != FLIP:
            raise unreadable_move(text, "The only move is `flip`.")
        return FLIP

    def after_move(self, state: Field, seat: int, move: str) -> Field:
        return replace(state, is_flipping=True)

    def next_events(self, state: Field, table: Table) -> Sequence[Event]:
        return battles.next_events(state, table)

    def after(self, state: Field, event: Event) -> Field:
        return battles.after(state, event)

    def ending(self, state: Field) -> str | None:
        if not state.battles:
            return None
        if state.battles[-1].seat is None:
            return "short-for-war"
        if not all(state.hands):
            return "all-cards"
        return "turns" if state.turns == state.length else None

    def view(self, state: Field, seats: Sequence[int]) -> WarView:
        return {
            **hands_view(state, (), by_rank),
            "turns": state.turns,
            "battles": [
                {"face_up": list(map(list, it.face_up)), "winner": it.seat, "won": it.won}
                for it in state.battles
            ],
        }

    def opened_view(self, state: Field, seats: Sequence[int]) -> Mapping[str, Any]:
        return {**self.view(state, seats), "hands": list(map(list, state.hands))}

    def draw(self, view: Mapping[str, Any], seat: int) -> str:
        lines = [*seat_lines(view), f"Turns played: {view['turns']}"]
        for battle in view["battles"]:
            shown = ", ".join(f"{a} against {b}" for a, b in zip(*battle["face_up"], strict=True))
            taken = f"seat {battle['winner']} takes {battle['won']}"
            lines.append(f"{shown}: {taken if battle['won'] else 'too few cards for a war'}")
        return "\n".join(lines)
