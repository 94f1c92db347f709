"""A cube in the course of being solved."""

from dataclasses import dataclass, replace
from typing import Self

from domain.games.cube import guide, notation
from domain.games.cube.turning import Turn, is_solved, solved, turned
from domain.refusals import illegal_move
from scoresheet.record.canonical import Json
from scoresheet.record.chance import Chance

MOST_MOVES = 10_000
_ASK, _APPLY = ["guide"], ["guide", "apply"]


def scramble(side: int, length: int, chance: Chance) -> list[Turn]:
    turns: list[Turn] = []
    while len(turns) < length or is_solved(turned(solved(side), side, turns)):
        face = chance.choice("RUFLDB")
        layer = 1 + chance.below((side + 1) // 2)
        turn = Turn(face, layer, layer, 1 + chance.below(3))
        if not turns or turn.axis != turns[-1].axis:
            turns.append(turn)
    return turns


@dataclass(frozen=True, slots=True)
class Board:
    side: int
    scramble: tuple[Turn, ...]
    stickers: str
    trail: tuple[Turn, ...]
    """What leads here from a solved cube, less the turns that were taken straight back."""
    moves: int = 0
    guided: bool = False
    advice: tuple[str, str] | None = None
    """The stage and the turns that the guide has given, until the cube is turned."""

    @classmethod
    def scrambled(cls, side: int, written: str) -> Self:
        turns = tuple(notation.read(written, side))
        return cls(side, turns, turned(solved(side), side, turns), turns)

    def enter(self, move: str) -> Json:
        """`move` has the turns that are made, `stage` marks a request, and `advice` is unmade."""
        words, side = move.lower().split(), self.side
        if words in (_ASK, _APPLY):
            if side not in guide.STAGES:
                raise illegal_move("no_guide", "The guide knows only the cubes of side 2 and 3.")
            stage, turns = guide.next_step(self.stickers, side)
            if words == _ASK:
                return {"move": "guide", "stage": stage, "advice": notation.write(turns, side)}
            entry: Json = {"stage": stage}
        else:
            entry, turns = {}, notation.read(move, side)
        counted = sum(not turn.is_whole(side) for turn in turns)
        if self.moves + counted > MOST_MOVES:
            raise illegal_move("too_many_moves", f"A run holds at most {MOST_MOVES:,} moves.")
        return entry | {"move": notation.write(turns, side), "counted": counted}

    def after(self, entry: Json) -> Self:
        if "advice" in entry:
            return replace(self, guided=True, advice=(entry["stage"], entry["advice"]))
        turns, trail = notation.read(entry["move"], self.side), [*self.trail]
        for turn in turns:
            if trail[-1:] == [turn.inverse()]:
                trail.pop()
            else:
                trail.append(turn)
        return replace(
            self,
            stickers=turned(self.stickers, self.side, turns),
            trail=tuple(trail),
            moves=self.moves + entry["counted"],
            guided=self.guided or "stage" in entry,
            advice=None,
        )
