"""Mexican Train, as the table sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from domain.events import Event
from domain.games.mexican_train import laying, yard
from domain.games.mexican_train.settings import MexicanTrainSettings
from domain.games.mexican_train.views import MexicanTrainView, as_text, yard_view
from domain.games.mexican_train.yard import RoundScored, Yard
from domain.refusals import Refused
from domain.rules import MOVE, Duty, RulesText, Table
from domain.tables.events import TABLE_EVENTS, Dealt, Drawn
from domain.tables.rules import TableRules


class MexicanTrain(TableRules[MexicanTrainSettings, Yard]):
    slug, name, family = "mexican-train", "Mexican Train", "Dominoes"
    seat_counts = (2, 3, 4, 5, 6, 7, 8)
    settings_form = MexicanTrainSettings
    state_view = MexicanTrainView
    events = (*TABLE_EVENTS, Dealt, Drawn, RoundScored)
    lowest_wins = True

    def text(self) -> RulesText:
        return {
            "object": (
                "Get rid of your dominoes. The pips that you hold when a round ends count against "
                "you, and the lowest total wins."
            ),
            "board": (
                "A double lies in the middle, one lower in each round. From it run a train for "
                "each player and a public one."
            ),
            "play": (
                "Add one matching tile to your own train, the public one, or one that is marked. "
                "If nothing fits, draw; if that does not fit either, pass, which marks your train "
                "until you next lay on it. After a double you go again, and nobody may lay "
                "elsewhere until it is covered."
            ),
            "house_rules": (
                "The first turn is one tile like any other, and you may not hold back a tile that "
                "fits. You can go out on a double. The double blank costs nothing. A round also "
                "ends when the stock is gone and everybody has passed."
            ),
        }

    def start(self, settings: MexicanTrainSettings, seats: int) -> Yard:
        return Yard(scores=(0,) * seats, hands=((),) * seats, settings=settings, hub=settings.set)

    def duties(self, state: Yard) -> Mapping[int, Duty]:
        is_waiting = state.step in ("lay", "drawn") and not state.is_played_out
        return {state.turn: MOVE} if is_waiting else {}

    def moves(self, state: Yard, seat: int) -> Sequence[str]:
        return laying.moves(state, seat)

    def read(self, text: str) -> str:
        return laying.read(text)

    def objection(self, state: Yard, seat: int, move: str) -> Refused:
        return laying.objection(state, seat, move)

    def after_move(self, state: Yard, seat: int, move: str) -> Yard:
        return laying.after_move(state, seat, move)

    def next_events(self, state: Yard, table: Table) -> Sequence[Event]:
        event = yard.next_event(state, table)
        return [event] if event else []

    def after(self, state: Yard, event: Event) -> Yard:
        return yard.after(state, event)

    def ending(self, state: Yard) -> str | None:
        return "rounds" if state.step == "deal" and state.deal == state.settings.rounds else None

    def view(self, state: Yard, seats: Sequence[int]) -> MexicanTrainView:
        return yard_view(state, seats)

    def draw(self, view: Mapping[str, Any], seat: int) -> str:
        return as_text(view)
