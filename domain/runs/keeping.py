"""What the write side keeps of a member's runs: those that can be resumed, and their attempts."""

from dataclasses import dataclass

from domain.lobby.rosters import RosterNoted, roster
from domain.runs.editions import Edition

MAX_KEPT_RUNS = 20


@dataclass(frozen=True, slots=True, kw_only=True)
class KeptNoted(RosterNoted):
    name = "kept_noted"


@dataclass(frozen=True, slots=True, kw_only=True)
class AttemptNoted(RosterNoted):
    name = "attempt_noted"


KEPT = roster("kept-runs", KeptNoted)
"""By player: their runs that are not over."""
ATTEMPTS = roster("attempts", AttemptNoted)
"""By player, game and edition: the latest run alone. The stream's version counts them all."""


def attempts_key(player: str, slug: str, edition: Edition) -> str:
    return f"{player}/{slug}/{edition.key}"
