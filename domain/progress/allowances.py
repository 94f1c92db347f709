"""Which claims are paid: the daily caps, and the conditions that an award carries."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from domain.progress.awards import GAME_FINISHED, Claim


@dataclass(frozen=True, slots=True)
class Allowance:
    """How many of each capped award a member has had on their latest day."""

    day: int = 0
    used: Mapping[str, int] = field(default_factory=dict)

    def pay(
        self, claims: Iterable[Claim], day: int, *, bot: bool
    ) -> tuple["Allowance", list[Claim]]:
        """Settle one event's new claims. Among those of a result, the finish comes first."""
        # Gateways' clocks differ a little, and a day that has been left is not gone back to.
        used = {} if day > self.day else dict(self.used)
        paid, finished = [], False
        for claim in claims:
            award = claim.award
            if (bot and award.people_only) or (award.needs_finish and not finished):
                continue
            if award.cap is not None:
                if used.get(award.name, 0) >= award.cap:
                    continue
                used[award.name] = used.get(award.name, 0) + 1
            finished = finished or award is GAME_FINISHED
            paid.append(claim)
        return Allowance(max(day, self.day), used), paid
