"""Other people's programs as the strongest grade's movers: UCI for chess, and GTP for Go.

Only the move is theirs. Offers are still answered by the built-in search.
"""

import os
from collections.abc import Callable
from functools import partial
from select import select
from subprocess import DEVNULL, PIPE, Popen
from time import monotonic

from scoresheet.record.canonical import Json
from workers.bots.boards.families.chess import with_history
from workers.bots.boards.levels import GRADES
from workers.bots.boards.turns import HARD_STOP_S, command
from workers.bots.thinker import Think

_START_S = 20.0
_UCI_NODES, _UCI_MS = 100_000, 1000
_GNUGO = (
    *("--mode", "gtp", "--level", "1", "--seed", "1", "--chinese-rules", "--never-resign"),
    # Nothing is marked dead here, so it must not pass while it has stones to capture.
    "--capture-all-dead",
)


class EngineError(Exception):
    """The program has ended, is too slow, or has given an answer that cannot be used."""


class _Program:
    """It ends when its input does, and so with the thinking process."""

    def __init__(self, *arguments: str) -> None:
        self._process = Popen(arguments, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, bufsize=0)
        self._unread = b""

    def ask(self, lines: list[str], is_answer: Callable[[str], bool], within_s: float) -> str:
        assert self._process.stdin
        assert self._process.stdout
        self._process.stdin.write("".join(f"{line}\n" for line in lines).encode())
        deadline, output = monotonic() + within_s, self._process.stdout.fileno()
        while True:
            while b"\n" not in self._unread:
                if not select([output], [], [], max(0, deadline - monotonic()))[0]:
                    raise EngineError(f"no answer came in {within_s:g} s")
                if not (more := os.read(output, 1 << 16)):
                    raise EngineError("the program has ended")
                self._unread += more
            line, _, self._unread = self._unread.partition(b"\n")
            if is_answer(text := line.decode(errors="replace").strip()):
                return text


def uci(program: str) -> Think:
    engine = _Program(program)
    engine.ask(["uci"], "uciok".__eq__, _START_S)
    engine.ask(["isready"], "readyok".__eq__, _START_S)
    return partial(command, GRADES[5], engine=partial(_uci_move, engine))


def gtp(program: str) -> Think:
    engine = _Program(program, *_GNUGO)
    engine.ask(["1 protocol_version"], _is_gtp_answer, _START_S)
    return partial(command, GRADES[5], engine=partial(_gtp_move, engine))


def _uci_move(engine: _Program, view: Json) -> str:
    board = with_history(view["state"]["fen"], view["state"]["moves"])
    moves = " ".join(move.uci() for move in board.move_stack)
    lines = [
        "ucinewgame",  # What it learnt in another match must not sway this one.
        f"position fen {board.root().fen()} moves {moves}",
        f"go nodes {_UCI_NODES} movetime {_UCI_MS}",
    ]
    answer = engine.ask(lines, lambda line: line.startswith("bestmove "), HARD_STOP_S)
    return _legal(answer.split()[1], view)


def _gtp_move(engine: _Program, view: Json) -> str | None:
    state = view["state"]
    mover, last = state["to_move"], state["last_move"]
    other = "white" if mover == "black" else "black"
    lead = 2 * (state["area"]["black"] - state["area"]["white"]) - state["komi_half_points"]
    if state["passes_in_a_row"] and (lead > 0) == (mover == "black"):
        return "pass"  # It ends the game, won by the count as it stands.
    stones = [(colour, point) for colour in (mover, other) for point in state["points"][colour]]
    if state["ko"]:
        # The ban follows from playing the capture again.
        stones = [(mover, state["ko"]), *sorted(stones, key=lambda stone: stone[1] == last)]
    lines = [
        f"boardsize {state['grid']['columns']}",
        "clear_board",
        f"komi {state['komi_half_points'] / 2}",
        *(f"play {colour} {point}" for colour, point in stones),
        f"1 genmove {mover}",
    ]
    move = _legal(engine.ask(lines, _is_gtp_answer, HARD_STOP_S).split()[-1].lower(), view)
    # It takes dead stones for captured, and so might end a game that the count here gives away.
    return None if move == "pass" and state["passes_in_a_row"] else move


def _is_gtp_answer(line: str) -> bool:
    """To the one command that was given the id 1."""
    if line.startswith("?"):
        raise EngineError(f"it refused a command: {line}")
    return line.startswith("=1")


def _legal(move: str, view: Json) -> str:
    if move not in view["legal"]["moves"]:
        raise EngineError(f"{move!r} is not a legal move")
    return move
