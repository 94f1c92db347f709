"""A roll one die at a time, in any order, so that a board can take a play and hold no rules."""

from collections.abc import Iterator

from domain.games.backgammon.board import BAR, OFF, Board, Dice, Step
from domain.games.backgammon.meaning import obstacle, without
from domain.games.backgammon.notation import listed, spell
from scoresheet.record.canonical import Json

_Stage = tuple[Board, tuple[int, ...]]
"""The board so far, and the dice that are left."""


def partial_plays(board: Board, dice: Dice) -> list[Json]:
    """Every stage on the way to a legal play, the unmoved board first."""
    moves = {play.board: move for move, play in listed(board, dice).items()}
    stages: list[Json] = []
    places: dict[_Stage, int | None] = {}

    def place_of(stage: _Stage) -> int | None:
        """None for a dead end, such as a first die that leaves the second unplayable."""
        if stage not in places:
            place, possible = len(stages), list(_steps(*stage))
            stages.append({})
            steps = [
                {"step": spell([step]), "die": die, "to": to}
                for step, die, after in possible
                if (to := place_of(after)) is not None
            ]
            move = None if possible else moves.get(stage[0])
            if steps or move:
                stages[place], places[stage] = {"steps": steps, "move": move}, place
            else:
                stages.pop()
                places[stage] = None
        return places[stage]

    place_of((board, dice * 2 if dice[0] == dice[1] else dice))
    return stages


def _steps(board: Board, dice: tuple[int, ...]) -> Iterator[tuple[Step, int, _Stage]]:
    for die in sorted(set(dice), reverse=True):
        for start in range(BAR, OFF, -1):
            if board.mover[start] and not obstacle(board, start, die):
                step = start, max(start - die, OFF)
                yield step, die, (board.after([step]), without(dice, die))
