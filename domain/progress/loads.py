"""XP for a full load: keeping many games going, and nobody waiting."""

from dataclasses import dataclass, field

from domain.progress import awards
from domain.progress.awards import Claim
from domain.progress.days import day_name
from domain.time_controls import DAY_MS

FULL_HOUSE_GAMES = 20
OVERDUE_MS = DAY_MS
JUDGED_WITHIN_DAYS = 31


@dataclass(slots=True)
class Load:
    """One player's running games. Every move changes two of these, so they change in place.

    Only a day with a move can be swept, and any move has the day before judged first. So there
    is never more than one day to judge.
    """

    games: int = 0
    """Those in which somebody else has moved."""
    waits: dict[str, int] = field(default_factory=dict)
    """Since when each match has been waiting on this player."""
    full_on: int = 0
    spoiled_on: int = 0

    day: int = 0
    """The latest with a move. The next three fields are about it."""
    day_ends: int = 0
    """0 once it has been judged."""
    full: bool = False
    clean: bool = False

    swept_on: int = 0
    sweeps_running: int = 0

    def count(self, change: int, today: int) -> list[Claim]:
        """One game more, or one fewer."""
        before, self.games = self.games, self.games + change
        if max(before, self.games) >= FULL_HOUSE_GAMES:
            self.full_on = today
            self.full |= today == self.day
        return [Claim(awards.FULL_HOUSE)] if before < FULL_HOUSE_GAMES <= self.games else []

    def move(self, today: int, ends: int) -> list[Claim]:
        claims = self.act(today)
        if today > self.day:
            self.day, self.day_ends = today, ends
            self.full = self.games >= FULL_HOUSE_GAMES or self.full_on == today
            self.clean = self.spoiled_on != today
        return claims

    def act(self, today: int) -> list[Claim]:
        """Anything that the player does on a later day has the last one judged."""
        if not self.day_ends or today <= self.day:
            return []
        overdue = any(map(self._overdue_at_days_end, self.waits.values()))
        self.day_ends = 0
        if overdue or not (self.full and self.clean) or today - self.day > JUDGED_WITHIN_DAYS:
            return []
        self.sweeps_running = self.sweeps_running + 1 if self.day == self.swept_on + 1 else 1
        self.swept_on = self.day
        daily = (awards.CLEAN_SWEEP, awards.SWEEPS_RUNNING.get(self.sweeps_running))
        return [*(Claim(a, day_name(self.day)) for a in daily if a), Claim(awards.FIRST_SWEEP)]

    def wait(self, match: str, at: int) -> None:
        self.waits.setdefault(match, at)

    def stop_waiting(self, match: str, at: int) -> None:
        since = self.waits.pop(match, None)
        if since is not None and at >= self.day_ends and self._overdue_at_days_end(since):
            self.clean = False

    def give_up(self, match: str, at: int, today: int) -> None:
        """By resigning or by running out of time."""
        if at - self.waits.get(match, at) > OVERDUE_MS:
            self.spoiled_on = today
            self.clean &= today != self.day
        self.stop_waiting(match, at)

    def _overdue_at_days_end(self, since: int) -> bool:
        return self.day_ends - since > OVERDUE_MS
