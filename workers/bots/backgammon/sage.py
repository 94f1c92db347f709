"""The `bgsage` neural networks. A board that cannot exist may crash the whole process."""

from typing import Any

import bgsage  # type: ignore[import-untyped, import-not-found, unused-ignore]

from domain.games.backgammon.board import BAR, Board, Dice
from domain.games.backgammon.notation import listed
from workers.bots.backgammon.chances import Chances
from workers.bots.backgammon.player import Player
from workers.bots.backgammon.situation import Situation


class Sage(Player):
    def __init__(self, level: str = "2ply") -> None:
        self.analyzer = bgsage.BgBotAnalyzer(eval_level=level, parallel_threads=1)

    def play(self, situation: Situation, dice: Dice) -> str:
        return next(iter(self.equities(situation, dice)))

    def equities(self, situation: Situation, dice: Dice, *also: str) -> dict[str, float]:
        """The plays, best first. Those in `also` get the full search however poor they look."""
        legal = listed(situation.board, dice)
        # It answers with boards, not moves.
        moves = {tuple(sage_board(play.board)): move for move, play in legal.items()}
        found = self.analyzer.checker_play(
            sage_board(situation.board),
            *dice,
            force_boards=[sage_board(legal[move].board) for move in also] or None,
            **sage_terms(situation),
        )
        return {moves[tuple(move.board)]: move.equity for move in found.moves}

    def doubles(self, situation: Situation) -> bool:
        return bool(self._cube_action(situation).should_double)

    def takes(self, situation: Situation) -> bool:
        return bool(self._cube_action(situation.turned()).should_take)

    def chances_after(self, board: Board) -> Chances:
        return Chances(*self.analyzer.post_move_analytics(sage_board(board)).probs.to_list())

    def _cube_action(self, doubler: Situation) -> Any:
        return self.analyzer.cube_action(sage_board(doubler.board), **sage_terms(doubler))


def sage_board(board: Board) -> list[int]:
    """The opponent's bar, the mover's points with the opponent's checkers negative, and the bar."""
    points = (board.mover[point] - board.facing(point) for point in range(1, BAR))
    return [board.opponent[BAR], *points, board.mover[BAR]]


def sage_terms(situation: Situation) -> dict[str, object]:
    return {
        "cube_value": situation.cube,
        "cube_owner": situation.owner,
        "away1": situation.score.away,
        "away2": situation.score.opponent_away,
        "is_crawford": situation.crawford,
        "jacoby": situation.jacoby,
        "beaver": False,
    }
