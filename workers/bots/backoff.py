"""Leaves what keeps failing alone for longer and longer."""

from collections.abc import Callable
from time import monotonic


class Backoff:
    def __init__(
        self, first_s: float, longest_s: float, clock: Callable[[], float] = monotonic
    ) -> None:
        self._first_s = first_s
        self._longest_s = longest_s
        self._clock = clock
        self._pause_s = 0.0
        self._until = 0.0
        self.failures = 0
        """In a row."""

    @property
    def waiting(self) -> bool:
        return bool(self.failures) and self._clock() < self._until

    def fail(self) -> float:
        """Count a failure, and say how long to wait."""
        self._pause_s = min(2 * self._pause_s, self._longest_s) if self.failures else self._first_s
        self._until = self._clock() + self._pause_s
        self.failures += 1
        return self._pause_s

    def succeed(self) -> None:
        self.failures = 0
