"""A board of Pipes in play: what a move or a help does to it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from domain.games.pipes.checker import LETTERS, Flow, Layout, fault, flow, turned
from domain.refusals import illegal_move, unreadable_move
from domain.runs.cells import cells_of
from domain.runs.puzzle import Help, Setting
from scoresheet.record.canonical import Json

NOTATION = (
    "c3 turns that piece clockwise, c3' turns it back, and c3=ne makes it open north and east. "
    "Several may be sent at once, with spaces between."
)
_TURN = re.compile(r"([a-z][0-9]+)(?:(')|=([nesw]{1,4}))?")
_ANSWER = "answer"


@dataclass(frozen=True)
class Board:
    layout: Layout
    pieces: tuple[int, ...]
    answer: tuple[int, ...]
    """0 where a piece stays dry, and so may face any way."""
    twists: Sequence[str]
    told: Json = field(default_factory=dict)
    """What the last help said, until the next move."""

    @classmethod
    def set_out(cls, setting: Setting) -> Self:
        given, answer = setting.sealed["board"], setting.sealed["answer"]
        return cls(
            Layout.of(given), _masks(given["pieces"]), _masks(answer), setting.public["twists"]
        )

    @cached_property
    def water(self) -> Flow:
        return flow(self.layout, self.pieces)

    @property
    def is_solved(self) -> bool:
        return fault(self.layout, self.pieces, self.water) is None

    @property
    def wrong(self) -> list[int]:
        return [c for c, due in enumerate(self.answer) if due and due != self.pieces[c]]

    def enter(self, move: str) -> Json:
        words = move.lower().replace(",", " ").split()
        if words[:1] == [_ANSWER]:
            pieces = self._answered(move, "".join(words[1:]))
        else:
            pieces = self._turned(move, words)
        changed = [[cell, piece] for cell, piece in enumerate(pieces) if piece != self.pieces[cell]]
        if not changed:
            raise illegal_move("no_change", "That leaves every piece as it lies.")
        return {"pieces": changed}

    def after(self, entry: Json, told: Json | None = None) -> Self:
        changed = dict(entry.get("pieces", ()))
        pieces = tuple(changed.get(cell, piece) for cell, piece in enumerate(self.pieces))
        return replace(self, pieces=pieces, told=told or {})

    def help(self, kind: Help) -> Json:
        wrong = self.wrong
        if kind != "hint":
            return {"wrong": len(wrong)} | ({"cells": wrong} if kind == "show" else {})
        width = self.layout.width
        right = [divmod(c, width) for c, due in enumerate(self.answer) if due and c not in wrong]

        def right_in_line(cell: int) -> int:
            return sum(y == cell // width or x == cell % width for y, x in right)

        cell = max(wrong, key=right_in_line)
        return {"hinted": cell, "pieces": [[cell, self.answer[cell]]]}

    def _turned(self, move: str, words: Sequence[str]) -> list[int]:
        turns = [_TURN.fullmatch(word) for word in words]
        if not turns or None in turns:
            raise unreadable_move(move, NOTATION)
        pieces = list(self.pieces)
        for name, back, sides in (turn.groups() for turn in turns if turn):
            cell = cells_of(self.layout.width, self.layout.height).read(name)
            if not pieces[cell]:
                raise illegal_move("bare", f"There is no piece on {name}.")
            if sides:
                pieces[cell] = sum(side for side, letter in LETTERS.items() if letter in sides)
            else:
                pieces[cell] = turned(pieces[cell], 3 if back else 1)
            self._check_can_lie(cell, pieces[cell])
        return pieces

    def _answered(self, move: str, digits: str) -> list[int]:
        if not re.fullmatch(f"[0-9a-f]{{{len(self.pieces)}}}", digits):
            advice = (
                f"An answer is {len(self.pieces)} hex digits, one for each cell, as in `pieces`."
            )
            raise unreadable_move(move, advice)
        pieces = [due or piece for due, piece in zip(_masks(digits), self.pieces, strict=True)]
        for cell, piece in enumerate(pieces):
            self._check_can_lie(cell, piece)
        if broken := fault(self.layout, pieces, flow(self.layout, pieces)):
            raise illegal_move(broken[0], f"That is not the answer. {broken[1]}")
        return pieces

    def _check_can_lie(self, cell: int, piece: int) -> None:
        lying, name = self.pieces[cell], self.layout.name(cell)
        if piece not in (turned(lying, quarters) for quarters in range(4)):
            raise illegal_move("other_shape", f"No turn gives {name} those openings.")
        if piece != lying and cell in self.layout.locked:
            raise illegal_move("locked", f"The piece on {name} is locked, and is right as it is.")


def openings(piece: int) -> str:
    return "".join(letter for side, letter in LETTERS.items() if piece & side)


def _masks(digits: str) -> tuple[int, ...]:
    return tuple(int(digit, 16) for digit in digits)
