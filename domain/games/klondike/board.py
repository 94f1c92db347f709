"""A deal in the course of being played: its moves, and the way back."""

import re
from dataclasses import dataclass, replace
from typing import Self

from domain.cards.deck import Card, read_card
from domain.games.klondike.settings import KlondikeSettings
from domain.games.klondike.table import DESTINATIONS, Table
from domain.refusals import Refused, illegal_move, unreadable_move

DRAW, UNDO, FINISH = "draw", "undo", "finish"
NOTATION = (
    "Write a card and where it goes: 7H-3 to the third column, with any cards on it, or AS-F to "
    "its foundation. There are also `draw`, `undo`, and `finish` once every card is in a column "
    "and face up."
)

_CARD_MOVE = re.compile(r"(\w{2,3})[- ]([1-7f])")
_BONUS, _BONUS_FROM_S = 700_000, 30
_VEGAS_STAKE, _VEGAS_A_CARD = 52, 5


@dataclass(frozen=True, slots=True)
class Board:
    settings: KlondikeSettings
    deck: tuple[Card, ...]
    line: tuple[str, ...]
    """Moves that win from the deal. A plain shuffle has none."""
    tables: tuple[Table, ...]
    """From the deal until now, less what has been undone."""
    played: tuple[str, ...] = ()
    won_in_ms: int = 0

    @property
    def table(self) -> Table:
        return self.tables[-1]

    @property
    def side_score(self) -> int | None:
        if self.settings.side_score == "vegas":
            return _VEGAS_A_CARD * len(self.table.home) - _VEGAS_STAKE
        if self.settings.side_score == "standard":
            seconds = self.won_in_ms // 1000
            bonus = _BONUS // seconds if seconds >= _BONUS_FROM_S else 0
            return self.table.standard_score + bonus
        return None

    def legal_moves(self) -> list[str]:
        table = self.table
        if table.is_won:
            return []
        return [
            f"{card}-{to}"
            for card in table.within_reach()
            for to in DESTINATIONS
            if not table.objection_to_landing(card, to)
        ] + [word for word in (DRAW, FINISH, UNDO) if not self._objection_to(word)]

    def read(self, text: str) -> str:
        """A legal move in its usual spelling, or `Refused`."""
        move = " ".join(text.lower().split())
        if move not in (DRAW, UNDO, FINISH):
            parts = _CARD_MOVE.fullmatch(move)
            if not parts or not (card := read_card(parts[1])):
                raise unreadable_move(text, NOTATION)
            move = f"{card}-{parts[2].upper()}"
        if objection := self._objection_to(move):
            raise objection
        return move

    def after(self, move: str) -> Self:
        if move == UNDO:
            return replace(self, tables=self.tables[:-1], played=self.played[:-1])
        if move == DRAW:
            table = self.table.after_drawing(self.settings.draw)
        elif move == FINISH:
            table = self.table.finished()
        else:
            table = self.table.after_moving(*move.split("-"))
        return replace(self, tables=(*self.tables, table), played=(*self.played, move))

    def _objection_to(self, move: str) -> Refused | None:
        if move == DRAW:
            return self.table.objection_to_drawing(self.settings)
        if move == UNDO:
            return None if self.played else illegal_move("nothing_to_undo", "This is the deal.")
        if move == FINISH:
            detail = "`finish` needs an empty stock and waste, and every card face up."
            return None if self.table.plays_itself else illegal_move("not_yet", detail)
        return self.table.objection_to_moving(*move.split("-"))
