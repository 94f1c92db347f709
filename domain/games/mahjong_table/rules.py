"""Mahjong for a table: choosing a pair, and what everyone sees."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from typing_extensions import TypedDict

from domain.events import Event
from domain.forms import Form
from domain.games.mahjong_table import spread
from domain.games.mahjong_table.spread import PairTaken, Spread, TilesLaid
from domain.mahjong.layouts import LayoutName, layout_named
from domain.mahjong.notation import read_pair, written
from domain.mahjong.showing import drawn_as_text, faces_showing
from domain.mahjong.stack import Stack
from domain.refusals import Refused
from domain.rules import MOVE, Duty, RulesText, Table
from domain.tables.events import TABLE_EVENTS
from domain.tables.rules import TableRules
from domain.tables.sitting import TableView, table_view

_WINDS = ("East", "South", "West", "North")
_NOTATION = "Write the places of two free tiles that match, as in 12-57."


class MahjongTableSettings(Form):
    layout: LayoutName = "fuji"
    """Of 64, 100, 120 or 144 tiles."""
    identical: bool = False
    """Flowers and seasons come in identical pairs, and match only their like."""


class TakenPairView(TypedDict):
    seat: int
    places: list[int]
    tiles: list[str]
    points: int


class MahjongTableView(TableView):
    """Mahjong for a table as it stands. Everybody sees the same."""

    places: list[list[int]]
    """Each as x, y and layer. A tile is two wide and two high."""
    tiles: list[str | None]
    """By place: a face such as `5p`, `?` for one that is wholly covered, or null once taken."""
    free: list[int]
    left: int
    taken: list[TakenPairView]
    """Oldest first."""
    shuffled: bool
    """The last pair left no other, so the tiles have just been shuffled."""


class MahjongTable(TableRules[MahjongTableSettings, Spread]):
    slug, name, family = "mahjong-table", "Mahjong for a table", "Mahjong"
    seat_counts = (2, 3, 4)
    settings_form = MahjongTableSettings
    state_view = MahjongTableView
    events = (*TABLE_EVENTS, TilesLaid, PairTaken)

    def text(self) -> RulesText:
        return {
            "object": "Score the most from the pairs that you take.",
            "board": "One stack of 64 to 144 mahjong tiles, laid out as for the solitaire.",
            "play": (
                "From East onwards, each in turn takes two matching tiles that have nothing on "
                "them and an open left or right side. Dragons score 4, winds 3, ones and nines 2 "
                "and other numbers 1. Two flowers or two seasons score 2, and you go again."
            ),
            "house_rules": (
                "You cannot pass. When no pair can be taken, the tiles are shuffled where they "
                "lie and nobody loses a turn. Play ends when fewer than two tiles are free. "
                "Nobody sees the face of a tile until some part of it is uncovered."
            ),
        }

    def start(self, settings: MahjongTableSettings, seats: int) -> Spread:
        layout = layout_named(settings.layout)
        stack = Stack(layout, (None,) * len(layout), settings.identical)
        return Spread(scores=(0,) * seats, stack=stack)

    def duties(self, state: Spread) -> Mapping[int, Duty]:
        return {state.turn: MOVE} if state.deal and not self.ending(state) else {}

    def moves(self, state: Spread, seat: int) -> Sequence[str]:
        return list(map(written, state.pairs))

    def read(self, text: str) -> str:
        return written(read_pair(text, _NOTATION))

    def objection(self, state: Spread, seat: int, move: str) -> Refused:
        objection = state.stack.objection_to_taking(*read_pair(move, _NOTATION))
        assert objection is not None
        return objection

    def after_move(self, state: Spread, seat: int, move: str) -> Spread:
        return replace(state, taking=read_pair(move, _NOTATION))

    def next_events(self, state: Spread, table: Table) -> Sequence[Event]:
        event = spread.next_event(state, table)
        return [event] if event else []

    def after(self, state: Spread, event: Event) -> Spread:
        return spread.after(state, event)

    def ending(self, state: Spread) -> str | None:
        if not state.deal or len(state.free) > 1:
            return None
        return "no-moves" if state.stack.left else "cleared"

    def view(self, state: Spread, seats: Sequence[int]) -> MahjongTableView:
        return {
            **table_view(state),
            "places": [[*spot] for spot in state.stack.layout],
            "tiles": faces_showing(state.stack, state.buried),
            "free": list(state.free),
            "left": state.stack.left,
            "taken": list(map(_pair_view, state.taken)),
            "shuffled": state.is_fresh and state.deal > 1,
        }

    def opened_view(self, state: Spread, seats: Sequence[int]) -> MahjongTableView:
        return {**self.view(state, seats), "tiles": list(state.stack.tiles)}

    def draw(self, view: Mapping[str, Any], seat: int) -> str:
        scores = ", ".join(f"{_WINDS[n]} {score}" for n, score in enumerate(view["scores"]))
        return "\n".join([*drawn_as_text(view), f"Scores: {scores}."])

    def side(self, view: Mapping[str, Any], seat: int) -> str:
        return _WINDS[seat]


def _pair_view(pair: PairTaken) -> TakenPairView:
    places, tiles = list(pair.places), list(pair.tiles)
    return {"seat": pair.seat, "places": places, "tiles": tiles, "points": pair.points}
