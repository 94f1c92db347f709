"""How a game wants the match around it to behave. These are data, so the match knows no game."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True, kw_only=True)
class Customs:
    draw_offers: bool = False
    """Two seats may agree a draw."""
    giving_up: Literal["resign", "abandon"] = "resign"
    """Which of the two commands that give up the whole match is listed. Both are taken."""
    disputable_endings: tuple[str, ...] = ()
    """Those that are judged otherwise elsewhere, so that an imported game keeps its result."""

    default_clock: str = "none"
    keeps_own_time: bool = False
    """It takes no clock. The rules implement `elapse`, and `time_left_ms` for any limit."""
    clock_at_one_device: bool = True
    turns_can_be_lost: bool = False
    """A missed deadline can cost just the turn: the rules implement `lose_turn`."""

    rated: bool = True
    rated_against_bots: bool = True
    rated_with_custom_clock: bool = True

    expires_after_ms: int | None = None
    """With no clock, a match in which nobody moves for this long expires."""
    claim_after_ms: int | None = None
    """With no clock, a player who is kept waiting for this long may claim the match."""
    abandoned_after_ms: int | None = None
    """Outside correspondence play, a match in which nothing happens for this long is aborted."""
    away_grace_ms: int | None = None
    """Outside correspondence play, a seat whose sockets stay closed for this long forfeits."""

    needs_a_person: bool = False
    """Bots cannot have it to themselves, so it also ends when the last person gives up."""
    wins_earn_xp: bool = True
    """Otherwise XP is for finishing and for first plays alone."""
