"""A layout in the course of being cleared."""

from dataclasses import dataclass, replace
from typing import Self

from domain.mahjong.dealing import Line, redeal
from domain.mahjong.notation import read_pair
from domain.mahjong.notation import written as written
from domain.mahjong.stack import Pair, Stack
from domain.refusals import illegal_move
from scoresheet.record.chance import Chance

UNDO, SHUFFLE = "undo", "shuffle"
NOTATION = (
    "Write the places of two free tiles that match, as in 12-57. There are also `undo`, and "
    "`shuffle` when no pair is left."
)


@dataclass(frozen=True, slots=True)
class Step:
    stack: Stack
    line: Line
    """The order that its deal, or its latest shuffle, was made from."""
    shuffles: int = 0

    def pair_on_the_line(self) -> Pair | None:
        """The next of the line, unless play has split one of its pairs."""
        tiles = self.stack.tiles
        if any(bool(tiles[a]) != bool(tiles[b]) for a, b in self.line):
            return None
        return next((pair for pair in self.line if tiles[pair[0]]), None)


@dataclass(frozen=True, slots=True)
class Board:
    steps: tuple[Step, ...]
    """From the deal until now, less what has been undone."""
    shuffle_seed: bytes
    hint: Pair | None = None

    @property
    def stack(self) -> Stack:
        return self.steps[-1].stack

    def read(self, text: str) -> str:
        """A legal move in its usual spelling, or `Refused`."""
        move = " ".join(text.lower().split())
        if move == UNDO and len(self.steps) == 1:
            raise illegal_move("nothing_to_undo", "This is the deal.")
        if move == SHUFFLE and self.stack.pairs():
            raise illegal_move("pair_left", "You may shuffle only when no pair can be taken.")
        if move in (UNDO, SHUFFLE):
            return move
        pair = read_pair(text, NOTATION)
        if objection := self.stack.objection_to_taking(*pair):
            raise objection
        return written(pair)

    def after(self, move: str) -> Self:
        step, stack = self.steps[-1], self.stack
        if move == UNDO:
            return replace(self, steps=self.steps[:-1], hint=None)
        if move == SHUFFLE:
            chance = Chance(self.shuffle_seed, f"shuffle/{step.shuffles}")
            dealt = redeal(stack.layout, stack.tiles, chance)
            step = Step(replace(stack, tiles=dealt.tiles), dealt.line, step.shuffles + 1)
        else:
            a, b = map(int, move.split("-"))
            step = replace(step, stack=stack.without((a, b)))
        return replace(self, steps=(*self.steps, step), hint=None)

    def pair_to_hint(self) -> Pair:
        if self.hint:
            raise illegal_move("hint_showing", f"The hint is still {written(self.hint)}.")
        if not (pairs := self.stack.pairs()):
            raise illegal_move("no_pair_left", "No pair can be taken. Shuffle, or undo.")
        return self.steps[-1].pair_on_the_line() or pairs[0]
