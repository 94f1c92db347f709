"""Klondike as a puzzle that a run can hold."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from domain.cards.deck import DECK
from domain.games.klondike import view
from domain.games.klondike.board import NOTATION, UNDO, Board
from domain.games.klondike.settings import KlondikeSettings
from domain.games.klondike.solving import winning_line
from domain.games.klondike.table import Table
from domain.rules import RulesText, bad_settings
from domain.runs.pricing import Price
from domain.runs.puzzle import SOLVED, Commission, Effort, Puzzle, Setting, Sight
from scoresheet.record.canonical import Json
from scoresheet.record.chance import Chance

GENERATOR = 1
"""Raise it when any seed would give another deal than before."""
_RUNGS = {1: 100, 3: 110}
_NEVER_WINNABLE = "Drawing three with one pass is dealt only as `any`."


class Klondike(Puzzle[KlondikeSettings, Board]):
    slug, name, family = "klondike", "Klondike", "Cards"
    settings_form = KlondikeSettings
    state_view = view.KlondikeView
    notation = NOTATION

    def text(self) -> RulesText:
        return {
            "object": "Bring all 52 cards to the four foundations.",
            "board": (
                "Seven columns of one to seven cards, each with its top card face up, and a stock "
                "of the other 24."
            ),
            "play": (
                "Build the columns down in alternate colours, moving any face-up card with those "
                "on it. A king alone can fill an empty column. Build each foundation up in one "
                "suit from the ace; its top card may come down again. Draw one card or three to "
                "the waste, and play its top card."
            ),
            "house_rules": (
                "Easy allows any number of passes through the stock, medium three and hard one. "
                "A winnable deal is one that the server has won, seeing every card. Undo is free."
            ),
        }

    def settle(self, asked: Json) -> tuple[KlondikeSettings, Sequence[str]]:
        settings, notices = super().settle(asked)
        if settings.deal == "winnable" and not settings.can_be_winnable:
            return settings.model_copy(update={"deal": "any"}), [_NEVER_WINNABLE]
        return settings, notices

    def for_a_race(self, settings: KlondikeSettings) -> tuple[KlondikeSettings, Sequence[str]]:
        if not settings.can_be_winnable:
            raise bad_settings("settings.level", f"A race needs a winnable deal. {_NEVER_WINNABLE}")
        if settings.deal == "any":
            return settings.model_copy(update={"deal": "winnable"}), ["A race has a winnable deal."]
        return settings, ()

    def variety(self, settings: KlondikeSettings) -> str:
        return f"{settings.draw}-{settings.level}-{settings.deal}"

    def make(self, settings: KlondikeSettings, commission: Commission) -> Setting:
        chance = Chance(commission.seed, self.slug)
        while True:
            deck = chance.shuffled(DECK)
            line = (
                [] if settings.deal == "any" else winning_line(deck, settings.draw, settings.passes)
            )
            if line is not None:
                return Setting({"deck": deck, "line": " ".join(line)}, {"generator": GENERATOR})

    def board(self, settings: KlondikeSettings, setting: Setting) -> Board:
        deck, line = tuple(setting.sealed["deck"]), tuple(setting.sealed["line"].split())
        return Board(settings, deck, line, (Table.dealt(deck),))

    def enter(self, board: Board, move: str) -> Json:
        return {"move": board.read(move)}

    def after_entry(self, board: Board, entry: Json) -> Board:
        return board.after(entry["move"])

    def next_move(self, board: Board, chance: Chance) -> str:
        if not board.line:
            return chance.shuffled(board.legal_moves())[0]
        made = len(board.played)
        return board.line[made] if board.played == board.line[:made] else UNDO

    def ending(self, board: Board) -> str | None:
        return SOLVED if board.table.is_won else None

    def after_solving(self, board: Board, effort: Effort) -> Board:
        return replace(board, won_in_ms=effort.elapsed_ms)

    def points(self, board: Board, effort: Effort) -> int:
        return effort.points_for(len(DECK)) if board.table.is_won else 0

    def price(self, settings: KlondikeSettings) -> Price:
        return Price.at(settings.level, _RUNGS[settings.draw])

    def view(self, board: Board, sight: Sight) -> Mapping[str, Any]:
        return view.view(board, sight)

    def draw(self, seen: Mapping[str, Any]) -> str:
        return view.draw(seen)
