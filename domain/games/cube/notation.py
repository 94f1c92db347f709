"""Turns as cubers write them."""

import re
from collections.abc import Iterable

from domain.games.cube.turning import Turn
from domain.refusals import illegal_move, unreadable_move

NOTATION = (
    "Write up to 200 turns, as in R U' F2. There are U D L R F B, M E S, 2R for a second layer, Rw "
    "for two layers, and x y z for the whole cube. `guide` asks for a step, and `guide apply` "
    "makes it."
)
MOST_AT_ONCE = 200

# A 2 after a letter is a half turn, so a numbered layer needs a space before it.
_TURN = re.compile(r"(?:([1-9])?([UDLRFB])(w)?|([MESxyz]))(2'|2|')?")
_LIKE = {"M": "L", "E": "D", "S": "F", "x": "R", "y": "U", "z": "F"}
_QUARTERS = {None: 1, "2": 2, "2'": 2, "'": 3}
_SUFFIX = {1: "", 2: "2", 3: "'"}
_WHOLE = {"R": "x", "U": "y", "F": "z"}
_PRIMES = str.maketrans("\N{RIGHT SINGLE QUOTATION MARK}\N{PRIME}", "''")


def read(text: str, side: int) -> list[Turn]:
    plain = text.translate(_PRIMES)
    found = [*_TURN.finditer(plain)]
    if not 0 < len(found) <= MOST_AT_ONCE or _TURN.sub("", plain).strip():
        raise unreadable_move(text, NOTATION)
    return [_turn(written, side) for written in found]


def write(turns: Iterable[Turn], side: int) -> str:
    return " ".join(_layers(turn, side) + _SUFFIX[turn.quarters] for turn in turns)


def _turn(written: re.Match[str], side: int) -> Turn:
    number, face, wide, letter, suffix = written.groups()
    quarters = _QUARTERS[suffix]
    if letter and letter.islower():
        return Turn(_LIKE[letter], 1, side, quarters)
    if letter and side % 2 == 0:
        raise illegal_move("no_such_layer", f"A cube of side {side} has no middle layer {letter}.")
    last = side // 2 + 1 if letter else int(number or (2 if wide else 1))
    if last > side:
        raise illegal_move("no_such_layer", f"{written[0]} needs more than {side} layers.")
    return Turn(face or _LIKE[letter], 1 if wide else last, last, quarters)


def _layers(turn: Turn, side: int) -> str:
    if turn.is_whole(side) and turn.face in _WHOLE:
        return _WHOLE[turn.face]
    if turn.first < turn.last:
        return f"{turn.last if turn.last > 2 else ''}{turn.face}w"
    if 2 * turn.last == side + 1 and turn.face in "LDF":
        return "MES"["LDF".index(turn.face)]
    return f"{turn.last if turn.last > 1 else ''}{turn.face}"
