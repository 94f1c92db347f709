"""The switches that a game of draughts can set, and its rules in words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from domain.boards.board import AnyBoard
from domain.boards.game import BoardGame, Setup
from domain.games.draughts.board import DraughtsBoard, men_each, rows_of_men
from domain.games.draughts.draws import Draws
from domain.games.draughts.moves import Movement
from domain.games.draughts.view import DraughtsView
from domain.rules import RulesText
from domain.wording import sentences


@dataclass(frozen=True, kw_only=True)
class DraughtsGame(BoardGame):
    view = DraughtsView

    game_type: int | None = None
    """Its number in PDN, if it has one."""
    movement: Movement
    draws: Draws
    algebraic: bool = False
    """Squares are written as points, such as `c3`, and not by number."""

    def board(self, setup: Setup) -> AnyBoard:
        return DraughtsBoard(setup, self.movement, self.draws, algebraic=self.algebraic)

    def text(self) -> RulesText:
        return {
            "object": "Leave your opponent with no move, by taking or blocking all their pieces.",
            "board": (
                f"Each side has {men_each(self.size)} men on its nearest {rows_of_men(self.size)} "
                "rows, with Black at the top. The board is played on its dark squares alone."
            ),
            "play": sentences(_play(self.movement)),
            "house_rules": sentences(_draws(self.draws)),
        }

    def remarks(self, view: Mapping[str, Any]) -> Sequence[str]:
        taken = " and ".join(f"{colour} {count}" for colour, count in view["captured"].items())
        return [f"Kings are B and W. Pieces taken: by {taken}.", view["fen"]]


def _play(movement: Movement) -> Iterator[str]:
    ways = "forwards or backwards" if movement.men_capture_backwards else "forwards only"
    yield (
        "A man goes one square diagonally forwards. It captures by jumping a neighbouring enemy "
        f"piece to the empty square behind, {ways}."
    )
    yield "A man whose turn ends on the far row becomes a king."
    if movement.crowns_in_passing:
        yield "So does one that lands there during a capture, and it jumps on as a king."
    elif movement.men_capture_backwards:
        yield "One that only passes through that row during a capture stays a man."
    else:
        yield "Being crowned ends a capture."
    if movement.kings_fly:
        yield (
            "A king flies any distance along a clear diagonal, and captures from afar. It lands on "
            "any empty square behind its victim, choosing one from which it can jump again if "
            "there is one."
        )
    else:
        yield "A king moves and jumps like a man, but in all four directions."
    yield "You must capture if you can, and keep jumping with that piece until it has no jump left."
    if movement.must_take_most:
        yield "Of several captures you must make one that takes the most pieces, kings or men."
    else:
        yield "Of several captures you may make any."
    yield "Captured pieces are lifted only when the turn is over, and none is jumped twice."


def _draws(draws: Draws) -> Iterator[str]:
    yield (
        f"The game is drawn after {draws.quiet_plies // 2} turns each with no capture and no man "
        "moved."
    )
    if draws.by_repetition:
        yield "It is drawn when a position stands for the third time with the same side to move."
    for endgame in draws.endgames:
        since = ", counted afresh after any capture or crowning" if endgame.restarts else ""
        yield f"With {endgame.material}, it is drawn after {endgame.turns_each} turns each{since}."
    yield "These draws need no claim."
