"""Things that start apart, and are joined into ever larger groups."""

from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)


class Partition(Generic[T]):
    def __init__(self, things: Iterable[T]) -> None:
        self.leaders = {thing: thing for thing in things}
        """By thing, the member that stands for its group."""
        self.groups = {thing: [thing] for thing in self.leaders}
        """By leader."""

    def group_of(self, thing: T) -> list[T]:
        return self.groups[self.leaders[thing]]

    def join(self, one: T, other: T) -> bool:
        """Whether they were apart."""
        kept, lost = self.leaders[one], self.leaders[other]
        if kept == lost:
            return False
        # The smaller group moves, so that nothing moves more than log n times.
        if len(self.groups[kept]) < len(self.groups[lost]):
            kept, lost = lost, kept
        for member in (moved := self.groups.pop(lost)):
            self.leaders[member] = kept
        self.groups[kept] += moved
        return True
