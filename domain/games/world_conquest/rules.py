"""World Conquest: its settings, who is to move, and who has won."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from domain.events import Event
from domain.forms import Form
from domain.games.world_conquest import events as own
from domain.games.world_conquest import legality, turns
from domain.games.world_conquest.campaign import Campaign
from domain.games.world_conquest.notation import Order, read_order
from domain.games.world_conquest.setting_up import STARTING_ARMIES
from domain.games.world_conquest.view import WorldConquestView, drawn, view_of
from domain.games.world_conquest.world import held_by
from domain.refusals import Refused
from domain.rules import MOVE, Duty, RulesText, Table
from domain.tables.events import TABLE_EVENTS, Dealt, Drawn, Restocked, TurnEnded
from domain.tables.rules import TableRules


class WorldConquestSettings(Form):
    length: Literal[10, 20, 60] = 60
    """The rounds after which the most territories win."""
    placing: Literal["random", "by-hand"] = "random"
    """How the starting armies are placed. By hand, the players put down one each in turn."""


class WorldConquest(TableRules[WorldConquestSettings, Campaign]):
    slug, name, family = "world-conquest", "World Conquest", "Party"
    seat_counts = tuple(STARTING_ARMIES)
    usual_seats = 3
    settings_form = WorldConquestSettings
    state_view = WorldConquestView
    events = (
        *TABLE_EVENTS,
        Dealt,
        Drawn,
        Restocked,
        own.TerritoriesDealt,
        own.TurnBegan,
        own.SetCashed,
        own.BattleFought,
        own.TerritoryTaken,
        own.SeatConquered,
        TurnEnded,
    )

    def text(self) -> RulesText:
        return {
            "object": (
                "Drive every other player off the map, or hold the most territories when the "
                "rounds run out. Armies break a tie."
            ),
            "board": (
                "Six continents are divided into 42 territories, which are shared out by lot. Two "
                "players start with 40 armies each, and each further player means five fewer. A "
                "game for two also has a neutral side, which never attacks."
            ),
            "play": (
                "Your turn begins with an army for every three territories, three at the least, "
                "and more for whole continents. Then attack neighbours as often as you like, with "
                "up to three dice against up to two. The best dice are paired off, and the lower "
                "of each pair costs its side an army; the defender wins a tie. Move into what you "
                "take with at least an army for each die. You may finish by moving armies once "
                "across your own land, which is never left empty. A turn with a conquest earns a "
                "card. Three cards of one kind, of three kinds, or with a wild buy armies: 4, 6, "
                "8, 10, 12, 15, and then five more each time that anybody trades."
            ),
            "house_rules": (
                "With five cards you must trade before placing. The first territory of yours "
                "that a set shows gains two armies. Whoever takes a player's last territory gets "
                "their cards, and with six or more trades down to four or fewer after moving in. "
                "The defender always rolls all the dice allowed. A player who gives up goes on "
                "getting armies, but only defends."
            ),
        }

    def start(self, settings: WorldConquestSettings, seats: int) -> Campaign:
        return Campaign(
            scores=(0,) * seats,
            hands=((),) * seats,
            reserves=(0,) * seats,
            length=settings.length,
            by_hand=settings.placing == "by-hand",
        )

    def duties(self, state: Campaign) -> Mapping[int, Duty]:
        return {} if state.due or self.ending(state) else {state.turn: MOVE}

    def moves(self, state: Campaign, seat: int) -> Sequence[str]:
        return list(legality.listed(state))

    def read(self, text: str) -> str:
        return str(read_order(text))

    def fault(self, state: Campaign, seat: int, move: str) -> Refused | None:
        return legality.fault(state, read_order(move))

    def idle_move(self, state: Campaign, seat: int, table: Table) -> str:
        """It never attacks, and trades only when it must, so that it decides nobody's game."""
        if state.phase in ("attack", "fortify"):
            return "end"
        if state.phase == "occupy" or state.must_trade:
            return self.moves(state, seat)[0]
        held = held_by(state.owners, seat)
        territory = table.chance(f"idle/{state.idle_moves + 1}").choice(held)
        count = 1 if state.phase == "set-up" else state.reserves[seat]
        return str(Order("place", (territory,), count))

    def after_move(self, state: Campaign, seat: int, move: str) -> Campaign:
        return turns.after_order(state, read_order(move))

    def next_events(self, state: Campaign, table: Table) -> Sequence[Event]:
        event = turns.next_event(state, table)
        return [event] if event else []

    def after(self, state: Campaign, event: Event) -> Campaign:
        return turns.after(state, event)

    def ending(self, state: Campaign) -> str | None:
        if state.conquered and len(self.contenders(state)) == 1:
            return "conquest"
        return "most-territories" if state.round > state.length else None

    def standing(self, state: Campaign, seat: int) -> tuple[int, ...]:
        return state.scores[seat], state.armies_of(seat)

    def contenders(self, state: Campaign) -> list[int]:
        return [seat for seat in super().contenders(state) if seat not in state.conquered]

    def view(self, state: Campaign, seats: Sequence[int]) -> WorldConquestView:
        return view_of(state, seats)

    def draw(self, view: Mapping[str, Any], seat: int) -> str:
        return drawn(view)
