"""Which puzzle a run is of, as the public facts of its first event say."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Self

from domain.time_controls import DAY_MS
from scoresheet.record.canonical import Json

_EPOCH = date(1970, 1, 1)
_FOR_EVER = 2**53


def day_at(at: int) -> date:
    """Daily editions go by UTC, wherever their players are."""
    return _EPOCH + timedelta(days=at // DAY_MS)


def end_of(day: date) -> int:
    return ((day - _EPOCH).days + 1) * DAY_MS


@dataclass(frozen=True, slots=True)
class Edition:
    variety: str
    day: date | None = None
    """Set for a daily edition."""
    attempt: int = 1
    """Counts one member's runs at a daily edition or a fixed level."""
    made_with: Json = field(default_factory=dict)
    """The public part of the puzzle's `Setting`."""
    level: int | None = None
    """The number of a fixed level. A puzzle with neither this nor a day is for its one match."""

    @property
    def key(self) -> str | None:
        """The same for all runs of one puzzle, if it can have several."""
        if self.level is not None:
            return self.variety
        return None if self.day is None else f"{self.variety}/{self.day}"

    @property
    def sealed_until(self) -> int:
        if self.level is not None:
            return _FOR_EVER
        return 0 if self.day is None else end_of(self.day)

    def is_unseen_at(self, at: int) -> bool:
        """Whether the answer could not be known yet, from an earlier try or from the archive."""
        return self.attempt == 1 and (self.day is None or at < self.sealed_until)

    def as_fact(self) -> Json:
        daily = {} if self.day is None else {"day": str(self.day), "attempt": self.attempt}
        fixed = {} if self.level is None else {"level": self.level, "attempt": self.attempt}
        return {"variety": self.variety, "made_with": self.made_with, **daily, **fixed}

    @classmethod
    def from_fact(cls, fact: Json) -> Self:
        day = date.fromisoformat(fact["day"]) if "day" in fact else None
        return cls(
            fact["variety"], day, fact.get("attempt", 1), fact["made_with"], fact.get("level")
        )
