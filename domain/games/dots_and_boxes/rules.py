"""Dots and Boxes: drawing a line, and claiming what it closes."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from domain.events import Event
from domain.forms import Form
from domain.games.dots_and_boxes.lattice import dot
from domain.games.dots_and_boxes.paper import Paper, diagram_of, drawn_as_text, paper_from
from domain.refusals import Refused, illegal_move, unreadable_move
from domain.rules import MOVE, Duty, RulesText, Table
from domain.tables.events import TABLE_EVENTS
from domain.tables.rules import TableRules
from domain.tables.sitting import TableView, at_seat, table_view

_LINE = re.compile(r"[a-z][1-9][hv]")


class DotsSettings(Form):
    size: Literal[3, 4, 5, 6] = 4
    """How many boxes there are along each side."""


@dataclass(frozen=True, slots=True, kw_only=True)
class BoxesClaimed(Event):
    name = "boxes_claimed"

    seat: int
    boxes: tuple[str, ...]


class DotsView(TableView):
    """Dots and Boxes as it stands. A seat's score is its number of boxes."""

    size: int
    mover: int
    """The seat that draws next."""
    lines: dict[str, int | None]
    """Those that are drawn, each with the seat that drew it; null if it came with `start`."""
    boxes: dict[str, int]
    """Those that are closed, by their bottom left dot, each with its owner."""
    last: list[str]
    """The lines that the latest player has drawn in a row."""
    diagram: str
    """The position, as `start` takes it."""


class DotsAndBoxes(TableRules[DotsSettings, Paper]):
    slug, name, family = "dots-and-boxes", "Dots and Boxes", "Party"
    seat_counts = (2, 3, 4, 5, 6)
    has_secrets = False
    settings_form = DotsSettings
    state_view = DotsView
    events = (*TABLE_EVENTS, BoxesClaimed)

    def text(self) -> RulesText:
        return {
            "object": "Own the most boxes when the last line is drawn.",
            "board": "A square of dots, with room for three to six boxes along each side.",
            "play": (
                "Join two neighbouring dots, across or up. If that is the fourth side of a box, "
                "the box is yours and you must draw another line."
            ),
            "house_rules": (
                "You need not close a box that is there for the taking. One line that closes two "
                "boxes earns one more line, not two. In a rematch everyone moves up a seat, so "
                "whoever drew second now draws first."
            ),
        }

    def start(self, settings: DotsSettings, seats: int) -> Paper:
        return Paper(scores=(0,) * seats, size=settings.size)

    def position(self, settings: DotsSettings, seats: int, start: str) -> Paper:
        return paper_from(start, settings.size, seats)

    def duties(self, state: Paper) -> Mapping[int, Duty]:
        return {} if self.ending(state) else {state.turn: MOVE}

    def moves(self, state: Paper, seat: int) -> Sequence[str]:
        return [line for line in state.lattice.beside if line not in state.lines]

    def read(self, text: str) -> str:
        if not _LINE.fullmatch(line := "".join(text.lower().split())):
            advice = "Write a dot, then `h` for the line to its right or `v` for the one above it."
            raise unreadable_move(text, f"{advice} An example is `c3h`.")
        return line

    def objection(self, state: Paper, seat: int, move: str) -> Refused:
        if move in state.lines:
            return illegal_move("line_drawn", f"{move} is already drawn. Choose another line.")
        corner = dot(state.size, state.size)
        return illegal_move("off_board", f"{move} must join two of the dots from a1 to {corner}.")

    def after_move(self, state: Paper, seat: int, move: str) -> Paper:
        goes_on = state.last and state.lines[state.last[-1]] == seat
        last = (*state.last, move) if goes_on else (move,)
        lines = {**state.lines, move: seat}
        return replace(state, lines=lines, last=last, turn=state.left_of(seat))

    def next_events(self, state: Paper, table: Table) -> Sequence[Event]:
        if state.last and (boxes := state.unclaimed_beside(state.last[-1])):
            return [BoxesClaimed(seat=state.left_of(state.turn, -1), boxes=boxes)]
        return ()

    def after(self, state: Paper, event: Event) -> Paper:
        assert isinstance(event, BoxesClaimed)
        seat, boxes = event.seat, dict.fromkeys(event.boxes, event.seat)
        scores = at_seat(state.scores, seat, state.scores[seat] + len(boxes))
        return replace(state, boxes={**state.boxes, **boxes}, scores=scores, turn=seat)

    def ending(self, state: Paper) -> str | None:
        return "boxes" if len(state.boxes) == state.size**2 else None

    def view(self, state: Paper, seats: Sequence[int]) -> DotsView:
        return {
            **table_view(state),
            "size": state.size,
            "mover": state.turn,
            "lines": dict(state.lines),
            "boxes": dict(state.boxes),
            "last": list(state.last),
            "diagram": diagram_of(state),
        }

    def draw(self, view: Mapping[str, Any], seat: int) -> str:
        scores = ", ".join(f"seat {n} has {boxes}" for n, boxes in enumerate(view["scores"]))
        rows = drawn_as_text(view["size"], view["lines"], view["boxes"])
        return "\n".join([*rows, f"Boxes: {scores}."])
