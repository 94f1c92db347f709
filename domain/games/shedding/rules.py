"""Shedding, whichever the pack and the house."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from domain.events import Event
from domain.games.shedding import choices, dealer, effects
from domain.games.shedding.events import HandScored
from domain.games.shedding.notation import read_move
from domain.games.shedding.packs import Pack
from domain.games.shedding.shed import House, Shed
from domain.games.shedding.views import SheddingView, as_text, shedding_view
from domain.refusals import Refused
from domain.rules import MOVE, Duty, SettingsT, Table
from domain.tables.events import TABLE_EVENTS, Dealt, Drawn, Restocked
from domain.tables.rules import TableRules


class SheddingRules(TableRules[SettingsT, Shed]):
    state_view = SheddingView
    events = (*TABLE_EVENTS, Dealt, Drawn, Restocked, HandScored)

    @abstractmethod
    def pack(self) -> Pack: ...

    @abstractmethod
    def house(self, settings: SettingsT, seats: int) -> House: ...

    def start(self, settings: SettingsT, seats: int) -> Shed:
        return Shed(scores=(0,) * seats, hands=((),) * seats, house=self.house(settings, seats))

    def duties(self, state: Shed) -> Mapping[int, Duty]:
        return {state.turn: MOVE} if state.is_waiting else {}

    def moves(self, state: Shed, seat: int) -> Sequence[str]:
        return choices.moves(state, seat)

    def read(self, text: str) -> str:
        return read_move(self.pack(), text)

    def fault(self, state: Shed, seat: int, move: str) -> Refused | None:
        """Beyond the listed moves, it allows a needless call with a card that moves hands."""
        return choices.objection(state, seat, move)

    def after_move(self, state: Shed, seat: int, move: str) -> Shed:
        return dealer.less_hopeless_debts(effects.after_move(state, seat, move))

    def next_events(self, state: Shed, table: Table) -> Sequence[Event]:
        event = dealer.next_event(state, table)
        return [event] if event else []

    def after(self, state: Shed, event: Event) -> Shed:
        return dealer.less_hopeless_debts(dealer.after(state, event))

    def ending(self, state: Shed) -> str | None:
        if state.in_play or not state.last_hand or max(state.scores) < state.house.target:
            return None
        return "target" if state.house.target else "hand"

    def standing(self, state: Shed, seat: int) -> tuple[int, ...]:
        """A single hand goes to whoever won it, even for no points."""
        won = not state.house.target and state.last_hand and seat in state.last_hand.winners
        return state.scores[seat], bool(won)

    def view(self, state: Shed, seats: Sequence[int]) -> SheddingView:
        return shedding_view(state, seats)

    def draw(self, view: Mapping[str, Any], seat: int) -> str:
        return as_text(view)
