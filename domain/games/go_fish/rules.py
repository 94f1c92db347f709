"""Go Fish: asking, and what each seat sees."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal

from typing_extensions import TypedDict

from domain.cards.deck import RANKS, by_rank
from domain.events import Event
from domain.forms import Form
from domain.games.go_fish import pond
from domain.games.go_fish.pond import Answered, BookLaid, Pond, Question
from domain.refusals import Refused, illegal_move, unreadable_move
from domain.rules import MOVE, Duty, RulesText, Table
from domain.tables.events import TABLE_EVENTS, Dealt, Drawn, TurnEnded
from domain.tables.hands import HandsView, hands_view, seat_lines
from domain.tables.rules import TableRules

REMEMBERED = 40
"""How many questions a view repeats. The events have them all."""
_ASKING = re.compile(rf"\s*ASK\s+([0-7])\s+(?:FOR\s+)?(10|[{RANKS}])\s*", re.ASCII)


class QuestionView(TypedDict):
    seat: int
    of: int
    rank: str
    given: list[str]
    """The cards that were handed over."""
    fished: Literal["nothing", "caught", "missed"]
    """Whether the asker then drew a card, and if so whether it was of that rank."""
    caught: list[str]
    """That card, if it was, since it is then shown."""


class GoFishView(HandsView):
    """Go Fish as it stands. A seat's score is its number of books."""

    books: list[list[str]]
    """By seat: their ranks."""
    questions: list[QuestionView]
    """The last 40, oldest first."""


class GoFish(TableRules[Form, Pond]):
    slug, name, family = "go-fish", "Go Fish", "Cards"
    seat_counts = (2, 3, 4, 5, 6)
    settings_form = Form
    state_view = GoFishView
    events = (*TABLE_EVENTS, Dealt, Answered, Drawn, BookLaid, TurnEnded)

    def text(self) -> RulesText:
        return {
            "object": "Collect the most books. A book is all four cards of a rank.",
            "board": "Two or three players get seven cards each, and more get five.",
            "play": (
                "Name a player and a rank that is in your own hand. If they have any, you get "
                "them all and ask again. If not, you fish a card from the stock, and ask again "
                "only if it is of that rank. Books go down as soon as they are made."
            ),
            "house_rules": (
                "Seat 1 asks first. With an empty hand you draw a card before asking, or miss "
                "your turn once the stock is gone. With nobody to ask, you draw a card and play "
                "moves on. The game ends with the thirteenth book."
            ),
        }

    def start(self, settings: Form, seats: int) -> Pond:
        return Pond(scores=(0,) * seats, hands=((),) * seats, books=((),) * seats)

    def duties(self, state: Pond) -> Mapping[int, Duty]:
        return {state.turn: MOVE} if state.deal and not self.ending(state) else {}

    def moves(self, state: Pond, seat: int) -> Sequence[str]:
        ranks = sorted({card[0] for card in state.hands[seat]}, key=RANKS.index)
        return [f"ask {other} {rank}" for other in state.others_with_cards(seat) for rank in ranks]

    def read(self, text: str) -> str:
        if not (asking := _ASKING.fullmatch(text.upper())):
            raise unreadable_move(text, "Write a seat and a rank, as in `ask 2 Q`.")
        return f"ask {asking[1]} {asking[2].replace('10', 'T')}"

    def objection(self, state: Pond, seat: int, move: str) -> Refused:
        _, other, rank = move.split()
        if int(other) not in state.others_with_cards(seat):
            return illegal_move("nobody_to_ask", "Ask another seat, and one that has cards.")
        return illegal_move("rank_not_held", f"You can ask for {rank} only if you hold one.")

    def after_move(self, state: Pond, seat: int, move: str) -> Pond:
        _, other, rank = move.split()
        questions = (*state.questions[1 - REMEMBERED :], Question(seat, int(other), rank))
        return replace(state, questions=questions, step="answer")

    def next_events(self, state: Pond, table: Table) -> Sequence[Event]:
        event = pond.next_event(state, table)
        return [event] if event else []

    def after(self, state: Pond, event: Event) -> Pond:
        return pond.after(state, event)

    def ending(self, state: Pond) -> str | None:
        return "books" if sum(state.scores) == len(RANKS) else None

    def view(self, state: Pond, seats: Sequence[int]) -> GoFishView:
        return {
            **hands_view(state, seats, by_rank),
            "books": [list(ranks) for ranks in state.books],
            "questions": list(map(_question_view, state.questions)),
        }

    def draw(self, view: Mapping[str, Any], seat: int) -> str:
        asked = (
            f"Seat {q['seat']} asked seat {q['of']} for {q['rank']}, and got {len(q['given'])}."
            for q in view["questions"][-len(view["scores"]) :]
        )
        books = "; ".join(" ".join(ranks) or "none" for ranks in view["books"])
        lines = [*seat_lines(view), f"Stock: {view['stock_size']}. Books: {books}.", *asked]
        return "\n".join(lines)


def _question_view(asked: Question) -> QuestionView:
    return {
        "seat": asked.seat,
        "of": asked.of,
        "rank": asked.rank,
        "given": list(asked.given),
        "fished": asked.fished,
        "caught": list(asked.caught),
    }
