"""An engine across TCP, asked in FIBS `board:` lines, as GNU Backgammon's `external` is."""

import socket

from domain.games.backgammon.board import BAR, OFF, Dice
from domain.games.backgammon.meaning import meant
from workers.bots.backgammon.player import Player
from workers.bots.backgammon.situation import Situation

_UNLIMITED = 9999
"""The length of a money session."""
_LONGEST_ANSWER = 1024
_DOUBLES = {"double": True, "roll": False}
_TAKES = {"take": True, "beaver": True, "drop": False}


class External(Player):
    """It keeps one connection, since GNU Backgammon serves one at a time.

    The protocol gives no chances, so the built-in evaluator judges beavers and resignations.
    """

    def __init__(self, address: str) -> None:
        host, _, port = address.rpartition(":")
        self._connection = socket.create_connection((host.strip("[]"), int(port)))
        self._answers = self._connection.makefile("rb")

    def play(self, situation: Situation, dice: Dice) -> str:
        return meant(situation.board, dice, self._ask(board_line(situation, dice)))

    def doubles(self, situation: Situation) -> bool:
        return _DOUBLES[self._ask(board_line(situation))]

    def takes(self, situation: Situation) -> bool:
        return _TAKES[self._ask(board_line(situation.turned(), doubled=True))]

    def close(self) -> None:
        self._answers.close()
        self._connection.close()

    def _ask(self, line: str) -> str:
        self._connection.sendall(f"{line}\n".encode())
        answer = self._answers.readline(_LONGEST_ANSWER)
        if not answer.endswith(b"\n"):
            raise ConnectionError("the engine hung up, or its answer had no end")
        return answer.decode().strip("\0 \r\n").lower()


def board_line(on_roll: Situation, dice: Dice = (0, 0), *, doubled: bool = False) -> str:
    """From the side of the player on roll, even when it is their double that needs an answer."""
    board, score, length = on_roll.board, on_roll.score, on_roll.length
    # GNU Backgammon, asking or asked, puts second the score of the side that is to answer.
    asked = score.turned() if doubled else score
    points = [board.mover[point] - board.facing(point) for point in range(1, BAR)]
    past_crawford = 1 in (score.away, score.opponent_away) and not on_roll.crawford
    fields = (
        *("board", "scoresheet", "engine", length or _UNLIMITED),
        *(length - asked.opponent_away, length - asked.away),
        *(-board.opponent[BAR], *points, board.mover[BAR]),
        *(1, *dice, 0, 0),  # Whose turn it is, and each side's dice.
        *(on_roll.cube, int(on_roll.owner != "opponent"), int(on_roll.owner != "player")),
        int(doubled),
        *(1, -1, OFF, BAR),  # The player's colour and direction, and where home and the bar are.
        *(board.mover[OFF], board.opponent[OFF], board.mover[BAR], board.opponent[BAR]),
        *(0, 0, int(past_crawford), 0),  # Checkers to move, forced, Crawford, redoubles.
    )
    return ":".join(map(str, fields))
