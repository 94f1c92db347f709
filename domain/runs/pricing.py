"""What a puzzle is worth in IP."""

from dataclasses import dataclass
from typing import Literal

Difficulty = Literal["easy", "medium", "hard"]
_FOR_LEVEL = {"easy": 0, "medium": 10, "hard": 25}


@dataclass(frozen=True, slots=True)
class Price:
    """The most IP that a solve can pay."""

    rung: int
    """For its size, from 50 up."""
    extra: int = 0
    """For its level."""
    reference: int | None = None
    """The score that earns all of it. Left out, any score does that has lost nothing to help."""

    @classmethod
    def at(cls, level: str, rung: int, reference: int | None = None) -> "Price":
        return cls(rung, _FOR_LEVEL[level], reference)

    @property
    def points(self) -> int:
        return self.rung + self.extra
