"""What a puzzle with fixed levels adds to the protocol, and what is kept of a member's solves."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from domain.events import Event
from domain.runs.levels import Level, LevelBook
from domain.runs.puzzle import AnyPuzzle, BoardT, Puzzle, SettingsT
from domain.streams import Aggregate


class Levelled(Puzzle[SettingsT, BoardT]):
    """Its `variety` for a level is the level's own, and its `make` gives the level's `setting`."""

    book: LevelBook

    @abstractmethod
    def level(self, settings: SettingsT) -> Level | None:
        """None if the settings ask for a generated board."""

    def clears(self, assisted: str | None) -> bool:
        """Whether a solve with that assistance counts towards opening the next block."""
        return True


def level_in(puzzle: AnyPuzzle, settings: Any) -> Level | None:
    return puzzle.level(settings) if isinstance(puzzle, Levelled) else None


@dataclass(frozen=True, slots=True, kw_only=True)
class LevelSolved(Event):
    """A member's best solve of a level so far."""

    name = "level_solved"

    level: str
    """The id of its board."""
    match: str
    elapsed_ms: int
    assisted: str | None
    clears: bool

    def betters(self, other: "LevelSolved | None") -> bool:
        def merit(solve: LevelSolved) -> tuple[bool, bool, int]:
            return solve.clears, not solve.assisted, -solve.elapsed_ms

        return other is None or merit(self) > merit(other)


Progress = Mapping[str, LevelSolved]


def _evolve(before: Progress, event: Event, _: int) -> Progress:
    return {**before, event.level: event} if isinstance(event, LevelSolved) else before


PROGRESS = Aggregate[Progress]("levels", {}, (LevelSolved,), _evolve)
"""By `progress_key`. It moves in the same commit as the solve, so a block opens at once."""


def progress_key(player: str, slug: str, size: str) -> str:
    return f"{player}/{slug}/{size}"


def cleared_in(progress: Progress) -> set[str]:
    return {level for level, solve in progress.items() if solve.clears}
