"""A backgammon match as one seat sees it, read from that seat's ordinary view."""

from dataclasses import dataclass, replace
from typing import Literal

from domain.games.backgammon.board import Board, Dice
from domain.games.backgammon.settings import MONEY
from domain.games.backgammon.view import BackgammonView, board_in
from workers.bots.backgammon.stakes import Score

Owner = Literal["centered", "player", "opponent"]
_TURNED: dict[Owner, Owner] = {"centered": "centered", "player": "opponent", "opponent": "player"}


@dataclass(frozen=True, slots=True)
class Situation:
    board: Board
    """The player is its mover."""
    on_turn: bool = True
    dice: Dice | None = None
    cube: int = 1
    """While a double waits for its answer, this is what a pass costs."""
    owner: Owner = "centered"
    length: int = MONEY
    score: Score = Score()  # noqa: RUF009 (it is frozen)
    crawford: bool = False
    jacoby: bool = False

    @classmethod
    def of(cls, view: BackgammonView, seat: int) -> "Situation":
        length, dice, owner = view["length"], view["dice"], view["cube"]["owner"]
        mine, theirs = view["score"][seat], view["score"][1 - seat]
        return cls(
            board=board_in(view, seat),
            on_turn=view["turn"] == seat,
            dice=(dice[0], dice[1]) if dice else None,
            cube=view["cube"]["value"],
            owner="centered" if owner is None else "player" if owner == seat else "opponent",
            length=length,
            score=Score() if length == MONEY else Score(length - mine, length - theirs),
            crawford=view["crawford"],
            jacoby=view["jacoby"],
        )

    @property
    def gammons_count(self) -> bool:
        return not (self.jacoby and self.owner == "centered")

    def turned(self) -> "Situation":
        """As the opponent sees it."""
        return replace(
            self,
            board=self.board.turned(),
            on_turn=not self.on_turn,
            owner=_TURNED[self.owner],
            score=self.score.turned(),
        )
