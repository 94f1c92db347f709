"""The part of its state that every table game has, and the order of play round the table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from typing_extensions import TypedDict

from domain.by_seat import T as T
from domain.by_seat import at_seat as at_seat


@dataclass(frozen=True, slots=True, kw_only=True)
class Sitting:
    scores: tuple[int, ...]
    """By seat. Partners each have their pair's."""
    retired: tuple[int, ...] = ()
    """The seats that have given up. The server plays their turns, and they cannot win."""
    idle_moves: int = 0
    """How many such turns it has played."""

    @property
    def seats(self) -> int:
        return len(self.scores)

    def left_of(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % self.seats

    def scores_with(self, points: Sequence[int]) -> tuple[int, ...]:
        return tuple(map(sum, zip(self.scores, points, strict=True)))

    def round_from(self, seat: int) -> Iterator[int]:
        """Every seat in the order of play, beginning with this one."""
        return (self.left_of(seat, steps) for steps in range(self.seats))


class TableView(TypedDict):
    """A table game as it stands."""

    scores: list[int]
    """By seat. Partners each have their pair's."""
    retired: list[int]
    """The seats that have given up, whose turns the server now plays."""


def table_view(state: Sitting) -> TableView:
    return {"scores": list(state.scores), "retired": list(state.retired)}
