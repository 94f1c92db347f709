"""An installed GNU Backgammon, asked for hints through its pipes. It ends when they close."""

import os
import re
from subprocess import PIPE, STDOUT, Popen
from tempfile import TemporaryDirectory

from domain.games.backgammon.board import Board, Dice
from domain.games.backgammon.meaning import meant
from domain.games.backgammon.state import Backgammon, Cube, Game, Stakes
from domain.games.backgammon.xgid import write_xgid
from workers.bots.backgammon.chances import Chances
from workers.bots.backgammon.player import Player
from workers.bots.backgammon.situation import Situation

# It prints no prompt into a pipe, so its complaint at a word it does not know ends each answer.
_LAST_WORD = "scoresheet"
_PLAY = re.compile(r"^ +1\. Cube\w+ \d-ply +(.+?) +(?:Eq\.|MWC):", re.MULTILINE)
_CUBE_ACTION = re.compile(r"^Proper cube action: ([\w ]+), (take|pass|beaver)", re.MULTILINE)
_CHANCES = re.compile(r"^ *2 ply:" + r"\s+([\d.]+)" * len(Chances._fields), re.MULTILINE)
_OWNERS = {"centered": None, "player": 0, "opponent": 1}


class GnuBackgammon(Player):
    def __init__(self, program: str) -> None:
        # It will not start without a folder for its preferences, and needs none afterwards.
        with TemporaryDirectory(prefix="scoresheet-gnubg-") as preferences:
            self._process = Popen(
                [program, "--tty", "--quiet", "--no-rc", "--prefsdir", preferences],
                stdin=PIPE,
                stdout=PIPE,
                stderr=STDOUT,
                text=True,
                env=os.environ | {"LC_ALL": "C"},
            )
            self._tell("set player 0 human", "set player 1 human")

    def play(self, situation: Situation, dice: Dice) -> str:
        return meant(situation.board, dice, self._ask(_xgid(situation, dice), "hint 1", _PLAY)[1])

    def doubles(self, situation: Situation) -> bool:
        # An optional double is one that gains nothing, and so would do as well a turn later.
        return self._ask(_xgid(situation), "hint", _CUBE_ACTION)[1] in ("Double", "Redouble")

    def takes(self, situation: Situation) -> bool:
        return self._ask(_xgid(situation.turned()), "hint", _CUBE_ACTION)[2] != "pass"

    def chances_after(self, board: Board) -> Chances:
        found = self._ask(_xgid(Situation(board.turned())), "eval", _CHANCES)
        return Chances(*map(float, found.groups())).turned()

    def close(self) -> None:
        self._process.communicate()

    def _ask(self, xgid: str, question: str, answer: re.Pattern[str]) -> re.Match[str]:
        said = self._tell(f"set xgid {xgid}", question)
        if found := answer.search(said):
            return found
        raise ValueError(f"gnubg answered `{question}` at {xgid} with {said[-200:]!r}")

    def _tell(self, *commands: str) -> str:
        assert self._process.stdin and self._process.stdout  # noqa: PT018
        print(*commands, _LAST_WORD, sep="\n", file=self._process.stdin, flush=True)
        said = ""
        for line in self._process.stdout:
            if f"`{_LAST_WORD}'" in line:
                return said
            said += line
        raise ConnectionError("gnubg has ended")


def _xgid(on_roll: Situation, dice: Dice | None = None) -> str:
    length, score = on_roll.length, on_roll.score
    cube = Cube(on_roll.cube, _OWNERS[on_roll.owner])
    game = Game(on_roll.board, 0, dice, cube, on_roll.crawford)
    points = length - score.away, length - score.opponent_away
    return write_xgid(Backgammon(Stakes(length, on_roll.jacoby), game, None, points))
