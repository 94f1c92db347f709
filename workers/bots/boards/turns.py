"""A bot's whole turn at a board game or chess: offers first, then an opening's choice or a move."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random
from time import monotonic
from typing import Any

from domain.boards.colours import BLACK_AND_WHITE, Colour
from domain.boards.openings import OPENINGS, Choose, Lay
from scoresheet.record.canonical import Json
from workers.bots.boards.choosing import Appraisal, appraise, choose
from workers.bots.boards.levels import LEVELS, Level
from workers.bots.boards.seeing import colour_held, tactics_for
from workers.bots.boards.tactics import AnyTactics, Stance
from workers.bots.thinker import Think

HARD_STOP_S = 1.8
"""On a machine too busy for the steps to be taken. It leaves time to answer within 2 s."""
_LONG_GAME_MOVES = 60
_MOST_DECLARED = 3


def built_in(slug: str) -> Think:
    return partial(command, LEVELS[slug])


def command(
    level: Level,
    view: Json,
    chance: Random,
    engine: Callable[[Json], str | None] | None = None,
    hard_stop_s: float = HARD_STOP_S,
) -> Json | None:
    """An `engine` chooses the moves, except where it gives none."""
    turn = _Turn(level, view, chance, monotonic() + hard_stop_s)
    if taken := next(filter(turn.wants, view["legal"]["options"]), None):
        return dict(taken)
    if not view["legal"]["moves"]:
        return None
    return {"type": "move", "move": (engine and engine(view)) or turn.move()}


@dataclass(frozen=True)
class _Turn:
    level: Level
    view: Json
    chance: Random
    deadline: float

    def wants(self, option: Json) -> bool:
        match option["type"]:
            case "accept_draw":
                value, is_certain = self._outlook
                is_level = value <= 0 and (is_certain or self.view["moves"] >= _LONG_GAME_MOVES)
                return is_level or value <= -self._own.edge
            case "claim_draw":
                return self._outlook.value < 0
            case "accept_resize":
                return self._outlook.value < self._own.edge
            case "swap_seats":
                return self.level.depth > 1 and self._outlook.value <= -self._own.edge
        return False

    def move(self) -> str:
        if opening := self.view["state"].get("opening"):
            return self._in_opening(opening["name"], opening["asks"])
        return self._own.write(choose(self._own, self._own.legal(), self.level, self.deadline))

    def _in_opening(self, name: str, asks: str) -> str:
        """The stone in question is of the colour to move, whichever seat is asked about it."""
        listed, state = self.view["legal"]["moves"], self.view["state"]
        mover = BLACK_AND_WHITE.index(state["to_move"])
        tactics = self._tactics(mover)
        if asks == "declaration":
            return str(self.chance.choice(listed[:_MOST_DECLARED]))
        if asks == "colour":
            is_ahead = appraise(tactics, self.level, self.deadline).value >= 0
            return BLACK_AND_WHITE[mover if is_ahead else 1 - mover]
        moves = [move for move in tactics.legal() if tactics.write(move) in listed]
        if asks == "pick":
            return self._least(tactics, moves, float)
        if asks == "stone" and _a_swap_follows(name, state["plies"]):
            # The opponent will take whichever colour is ahead.
            return self._least(tactics, moves, abs)
        return tactics.write(choose(tactics, moves, self.level, self.deadline))

    def _least(self, tactics: AnyTactics, moves: list[Any], by: Callable[[float], float]) -> str:
        self.chance.shuffle(moves)
        values = list(map(by, tactics.glance(moves)))
        return tactics.write(moves[values.index(min(values))])

    @cached_property
    def _own(self) -> AnyTactics:
        return self._tactics(colour_held(self.view))

    @cached_property
    def _outlook(self) -> Appraisal:
        return appraise(self._own, self.level, self.deadline)

    def _tactics(self, colour: Colour) -> AnyTactics:
        stance = Stance(colour, self.level.blocking(self.view["moves"] // 2), self.chance)
        return tactics_for(self.view, stance, expert=self.level.expert)


def _a_swap_follows(opening: str, stones_laid: int) -> bool:
    for step in OPENINGS[opening].steps:
        for each in (step, *(step.branch if isinstance(step, Choose) else ())):
            stones_laid -= isinstance(each, Lay)
            if stones_laid < 0 and isinstance(each, Choose):
                return True
    return False
